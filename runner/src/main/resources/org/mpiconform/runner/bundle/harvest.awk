# Turns out.0, out.1 ... into one line for each case of a batch that was reached: PASS SERIAL STATE REPLIES... .
# A case that was repeated gets one too: repeated SERIAL DIFFERING RUNS STATE REPLIES... .
# It prints at least one, so that every launch makes progress.
function read_rank(rank,    file, line, words, current) {
    file = "out." rank
    while ((getline line <file) > 0) {
        if (line ~ /^begin /) {
            split(line, words, " ")
            current = words[2]
            begun[current] = 1
        } else if (line == "renewed") {
            current = ""
        } else if (current != "" && line != "") {
            gsub(/[^ -~]|[;\\]/, "?", line)
            replies[current, rank] = replies[current, rank] line ";"
            if (line ~ /^(crash|hang) /) reported[current] = 1
            if (line == "done") {
                done[current]++
                current = ""
            }
        }
    }
    close(file)
}

BEGIN {
    for (rank = 0; rank < ranks; rank++) read_rank(rank)
}

function attempt(n,    text, rank) {
    text = done[n] == ranks ? "done" : reported[n] ? "died" : silent ? "silent" : "killed"
    for (rank = 0; rank < ranks; rank++) text = text "\t" replies[n, rank]
    return text
}

pass == "repeated" {
    odd = usual = attempt(1)
    for (runs = 1; begun[runs + 1]; runs++)
        if (attempt(runs + 1) != usual && !differing++) odd = attempt(runs + 1)
    printf "%s\t%s\t%d\t%d\t%s\t.\n", pass, $1, differing, runs, odd
    exit
}

NR > 1 && !begun[NR] { exit }

{
    printf "%s\t%s\t%s\t.\n", pass, $1, attempt(NR)
    if (done[NR] != ranks && option != "fork") exit
}
