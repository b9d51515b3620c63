# Writes in.0, in.1 ... with the requests of the cases in a batch, which are numbered in its order.
BEGIN { FS = "\t"; repeats = 2000 }

source == "batch" { place[$1] = ++count }

source == "requests" && ($1 in place) {
    trial[place[$1]] = $3 == "trial"
    for (rank = 0; rank < ranks; rank++) requests[place[$1], rank] = $(6 + rank)
}

END {
    for (rank = 0; rank < ranks; rank++) {
        file = "in." rank
        for (n = 1; n <= (pass == "repeated" ? repeats : count); n++) {
            i = pass == "repeated" ? 1 : n
            if (trial[i]) print "renew" >file
            print "case " n " " seconds (ranks > 1 && pass != "alone" ? " YIELD" : "") >file
            lines = split(requests[i, rank], line, ";")
            for (j = 1; j <= lines; j++) print line[j] >file
        }
        print "quit" >file
        close(file)
    }
}
