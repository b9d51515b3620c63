# Prints the serials of one kind and number of ranks that still need a pass.
# Reads the observations so far, then requests.txt: SERIAL RANKS KIND KEY NEEDS REQUESTS...
BEGIN { FS = "\t"; most_repeated = 40 }

source == "observations" && $NF == "." && $1 ~ /^(forward|backward|alone)$/ {
    state[$1, $2] = $3
    replies = substr($0, length($1) + 1)
    if ($1 == "forward") first[$2] = replies
    if ($1 == "backward") {
        agreed[$2] = replies == first[$2]
        second[$2] = replies
    }
    # An answer that differs each time is garbage, and needs no repeating to be found wrong.
    if ($1 == "alone") odd[$2] = $3 == "done" && state["forward", $2] != "" &&
        (state["forward", $2] != "done" || replies == first[$2] || replies == second[$2])
    # A death that the probe did not report may be the scheduler's doing, so it must come twice.
    if ($1 == "alone" && ($3 != "killed" || killed[$2]++)) settled[$2] = 1
}

source == "observations" && $NF == "." && $1 == "repeated" { repeated[$2] = 1 }

function is_lost(needs,    trials, count, i) {
    count = split(needs, trials, ",")
    for (i = 1; i <= count; i++)
        if (settled[trials[i]] && state["alone", trials[i]] != "done") return 1
    return 0
}

function is_due(serial, apart) {
    if (pass == "repeated") return odd[serial] && ++candidates <= most_repeated && !repeated[serial]
    if (pass == "forward") return !apart && state["forward", serial] == ""
    if (pass == "backward") return state["forward", serial] == "done" && state["backward", serial] == ""
    return !agreed[serial] && !settled[serial]
}

source == "requests" && $2 == ranks && ($3 == "trial") == (kind == "trial") {
    if (($3 == "trial" || $4 % parts == part - 1) && !is_lost($5) && is_due($1, $3 == "apart")) due[++count] = $1
}

END {
    for (i = 1; i <= count; i++) print due[pass == "backward" ? count + 1 - i : i]
}
