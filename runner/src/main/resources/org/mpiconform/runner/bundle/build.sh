# The part of run.sh that builds $work/probe, and writes what it learns of Fortran to $work/facts.
# shellcheck shell=sh disable=SC2086,SC2154 # Commands and flags are split on purpose; run.sh sets the variables.

# call COMMAND ARGUMENT...: a command that as a whole names a file is one word.
call() {
    tool=$1
    shift
    if [ -f "$tool" ]; then "$tool" "$@"; else $tool "$@"; fi
}

# sibling NAME...: the library's program with one of the names in place of mpicc; beside a vendor's wrapper, such as
# mpiicx, that of just the name. A system's plain names can be links into different libraries, so the one nearest to the
# far end of the wrapper's links wins.
sibling() {
    if [ -f "$mpicc" ]; then link=$mpicc; else link=$(command -v "${mpicc%% *}") || return 0; fi
    found=''
    while :; do
        for wanted; do
            case ${link##*/}:$wanted in
                *mpicc*:*) ending=${link##*mpicc} && candidate=${link%mpicc*}$wanted${ending#_abi} ;;
                mpi*:* | cc:ftn) candidate=$(dirname "$link")/$wanted ;;
                *) continue ;;
            esac
            if [ -x "$candidate" ]; then found=$candidate && break; fi
        done
        next=$(readlink "$link" 2>/dev/null) || break
        case $next in /*) link=$next ;; *) link=${link%/*}/$next ;; esac
    done
    printf '%s' "$found"
}

fortran_wrapper() {
    case ${mpicc%% *} in
        *mpiicx | *mpiicc) sibling mpiifx mpiifort ;;
        cc | */cc) sibling ftn ;;
        *) sibling mpifort mpif90 ;;
    esac
}

# Only the launcher's nodes may be able to run what is built here.
measure_kinds() {
    call "$mpifort" "-I$bundle/probe" "$bundle/probe/kinds.f90" -o "$work/kinds" || return 1
    supervise "$start_seconds" 1 "$work/kinds"
    sed -n -e 's/.*\(kind [A-Z]\)/\1/p' -e 's/.*\(default [A-Z]\)/\1/p' "$work/printed" | grep -E '[0-9]$' >"$work/facts"
}

compile() {
    call "$mpicc" -std=c99 -O2 $cflags -c "$@"
}

# link_probe COMPILER ARGUMENT...: with all objects but that of fortran.c, for which the caller names one.
link_probe() {
    for source in $sources; do
        [ "$source" = fortran.c ] || set -- "$@" "$work/${source%.c}.o"
    done
    call "$@" $libs -o "$work/probe"
}

# link_fortran INTERFACE...
link_fortran() {
    interfaces=$*
    set --
    for interface in $interfaces; do set -- "$@" "-DWITH_$interface"; done
    compile "$@" "$bundle/probe/fortran.c" -o "$work/linked.o" || return 1
    set --
    for interface in $interfaces; do set -- "$@" "$work/$interface.o"; done
    for flag in $cflags; do
        case $flag in -fsanitize=* | --coverage | -pthread) set -- "$@" "$flag" ;; esac
    done
    link_probe "$mpifort" "$work/linked.o" "$@" || return 1
    # 126 says that the program is for another processor.
    "$work/probe" check || [ $? = 126 ]
}

no_fortran() {
    printf 'no-fortran "%s\n' "$(printf '%s' "$1" | od -An -v -tx1 | tr -d ' \n')" >"$work/facts"
    echo "run.sh: $1, so Fortran's types and interfaces are left out" >&2
}

# Prints the interfaces that compile and link.
usable_interfaces() {
    for each in MPIF MPI F08; do
        if { call "$mpifort" -c "-DUSE_$each" "$bundle/probe/interfaces.F90" -o "$work/$each.o" && link_fortran "$each"; } >/dev/null 2>&1; then
            echo "$each"
        fi
    done
}

# Fails if the probe is still to be linked, with no Fortran interface.
build_fortran() {
    [ -n "$mpifort" ] || mpifort=$(fortran_wrapper)
    if [ -z "$mpifort" ]; then
        no_fortran "there is no mpifort beside $mpicc; name one with --mpifort"
    elif ! measure_kinds >/dev/null 2>&1; then
        no_fortran "the Fortran compiler $mpifort does not work"
    else
        usable=$(usable_interfaces)
        if [ -n "$usable" ] && link_fortran $usable >/dev/null 2>&1; then return; fi
    fi
    return 1
}

build_probe() {
    echo "run.sh: compiling the probe" >&2
    sources=$(grep '\.c$' "$bundle/probe/sources.txt")
    for source in $sources; do
        compile "$bundle/probe/$source" -o "$work/${source%.c}.o" || fail 3 "$mpicc cannot build the probe; name the wrapper with --mpicc"
    done
    build_fortran || link_probe "$mpicc" $cflags "$work/fortran.o" || fail 3 "$mpicc cannot link the probe"
}
