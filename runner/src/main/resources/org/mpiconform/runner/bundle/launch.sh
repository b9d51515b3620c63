# The part of run.sh that starts the probe, and ends it if it falls silent.
# shellcheck shell=sh disable=SC2086,SC2154 # Commands are split on purpose; run.sh sets the variables.

# A job may wait in a queue this long.
start_seconds=600
launches=0 launched='' watcher='' launcher_program=''

# start_ranks RANKS ARGUMENT...: becomes the launcher.
start_ranks() {
    words=$(printf '%s\n' "${launcher#"$launcher_program"}" | sed "s/{np}/$1/g; s/{exe}\$//")
    shift
    # The variables must reach the ranks and not the launcher, and env would take a path with an equals sign for one.
    # shellcheck disable=SC2016
    case $work in *=*) set -- sh -c 'exec "$0" "$@"' "$@" ;; esac
    IFS=$newline
    set -- env $settings "$@"
    unset IFS
    exec ${launcher_program:+"$launcher_program"} $words "$@"
}

# watch_launcher PROCESS SECONDS: a probe reports its own hangs, so one that is silent for longer is past doing so.
watch_launcher() {
    quiet=0 before=''
    while sleep 1 && kill -0 "$1"; do
        now=$(find "$work" -name 'out.*' -exec wc -c {} +)
        if [ "$now" = "$before" ]; then quiet=$((quiet + 1)); else quiet=0 before=$now; fi
        if [ -s "$work/out.0" ]; then patience=$(($2 + 20)); else patience=$start_seconds; fi
        if [ "$quiet" -gt "$patience" ]; then
            : >"$work/silent"
            kill "$1" && sleep 10 && kill -9 "$1"
            return
        fi
    done
}

stop_launcher() {
    if [ -n "$launched" ]; then
        kill "$launched" 2>/dev/null || :
        wait "$launched" 2>/dev/null || :
    fi
    [ -z "$watcher" ] || kill "$watcher" 2>/dev/null || :
    launched='' watcher=''
    # Ranks that are killed leave their shared memory behind.
    find "$work" -name 'out-segments.*' -exec cat {} \; -exec rm -f {} \; | grep -v / |
        while read -r segment; do rm -f "/dev/shm/$segment"; done
}

# supervise SECONDS RANKS ARGUMENT...: runs the probe to its end.
supervise() {
    if [ -z "$launcher" ]; then
        launcher_program=$(sibling mpiexec mpirun)
        launcher="${launcher_program:-mpiexec} -n {np} {exe}"
    fi
    (shift && start_ranks "$@") </dev/null >"$work/printed" 2>&1 &
    launched=$!
    watch_launcher "$launched" "$1" </dev/null >/dev/null 2>&1 &
    watcher=$!
    wait "$launched" 2>/dev/null || :
    launched=''
    stop_launcher
}

# launch RANKS PASS SECONDS OPTION: runs the cases in $work/batch. Fails unless all ranks greet as one world.
launch() {
    launches=$((launches + 1))
    rm -f "$work/silent"
    find "$work" \( -name 'out.*' -o -name 'in.*' \) -exec rm -f {} +
    (cd "$work" && awk -v ranks="$1" -v pass="$2" -v seconds="$3" -f "$bundle/input.awk" source=batch batch source=requests "$bundle/requests.txt") ||
        fail 3 "cannot write to $work; is the disk full?"
    supervise "$3" "$1" "$work/probe" "$work/in" "$work/out" "$files/file$launches" $4
    # shellcheck disable=SC2034
    if [ -e "$work/silent" ]; then silent=1; else silent=0; fi
    grep -qs '^ready$' "$work/out.0" || return 1
    if ! grep -q "^hello [0-9]* $1 " "$work/out.0"; then
        echo "The launcher did not start $1 ranks together; it probably belongs to another MPI library." >>"$work/printed"
        return 1
    fi
}

# survey RANKS: prints as KEY=VALUE where the ranks run, and which of its parts the library chooses.
survey() {
    settings=${settings}OMPI_MCA_mpi_show_mca_params=file,enviro
    for part in io pml mtl; do settings=$settings${newline}OMPI_MCA_${part}_base_verbose=10; done
    supervise "$start_seconds" "$1" "$work/probe" hints "$files/hints"
    letters=$(sed -n 's/.*placement: <\([a-z]*\)>.*/\1/p' "$work/printed")
    if [ -n "$letters" ]; then
        nodes=$(printf '%s\n' "$letters" | fold -w 1 | sort -u | wc -l)
        echo "nodes=$((nodes))"
        if [ "$nodes" -gt 1 ]; then echo "placement=$letters"; elif [ "$1" -gt 1 ]; then echo 'placement=one node'; fi
    else
        supervise "$start_seconds" 1 "$work/probe" hints "$files/hints"
    fi
    awk -f "$bundle/survey.awk" "$work/printed"
}
