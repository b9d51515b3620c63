# Turns out.0, out.1 ... into one line for each case of a batch that was reached: PASS SERIAL STATE REPLIES... .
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

NR > 1 && !begun[NR] { exit }

{
    state = done[NR] == ranks ? "done" : reported[NR] ? "died" : silent ? "silent" : "killed"
    printf "%s\t%s\t%s", pass, $1, state
    for (rank = 0; rank < ranks; rank++) printf "\t%s", replies[NR, rank]
    print "\t."
    if (state != "done" && option != "fork") exit
}
