# Reads what "probe hints" printed. Prints as KEY=VALUE the I/O layer, the transport, and the settings in force.

# What follows the first match of the pattern in this line, up to the first character that is not one of those wanted.
function after(pattern, wanted,    rest) {
    match($0, pattern)
    rest = substr($0, RSTART + RLENGTH)
    match(rest, "^[" wanted "]*")
    return substr(rest, 1, RLENGTH)
}

/hints:/ { opened = 1 }
/hints:.* romio_/ { hinted = "romio" }
/Selected io module / && !selected { selected = after("Selected io module ", "a-z") }
/selected [a-z0-9]+ best priority/ { pml = after("selected ", "a-z0-9") }
/mtl\) Selected component \[/ { under["cm"] = after("Selected component .", "a-z0-9") }
/\] btl=[a-z,]+ \(/ {
    under["ob1"] = after(" btl=", "a-z,")
    gsub(/^self,|,self/, "", under["ob1"])
}
/Device[ \t]*:/ && !device { device = after("Device[ \t]*:[ \t]*", "^ \t") }
/\] [A-Za-z0-9_]+=.* \(file \(/ {
    sub(/^[^]]*\] /, "")
    sub(/ \(file \(.*/, "")
    if (!seen[$0]++) print "mca." $0
}

END {
    print "io=" (!opened ? "none" : selected ? selected : hinted ? hinted : "other")
    if (pml) print "transport=" pml (under[pml] ? "/" under[pml] : "")
    else if (device) print "transport=" device
    for (name in ENVIRON) {
        if (name ~ /^(OMPI|OPAL|PMIX_MCA|PRTE_MCA|MPICH|MPIR|HYDRA|MV2|MVP|I_MPI|ROMIO|UCX|UCC|HCOLL|FI|PSM[23]?|HWLOC)_/ ||
            name ~ /^LD_(PRELOAD|LIBRARY_PATH)$/) {
            value = ENVIRON[name]
            gsub(/\n/, " ", value)
            print "inherited." name "=" value
        }
    }
}
