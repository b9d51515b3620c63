#!/bin/sh
# Builds the probe, runs this bundle's cases, and writes what it sees to a file for 'mpi-conform judge'.
# It needs an MPI compiler wrapper, a launcher and the POSIX tools. Run again, it goes on where it stopped.
set -euf

usage() {
    cat <<'END'
Usage: sh run.sh [OPTION]...
  --mpicc CMD        the compiler wrapper (mpicc)
  --mpifort CMD      the library's Fortran wrapper (the one beside mpicc, if there is one)
  --cflags FLAGS     for compiling and linking the probe
  --libs FLAGS       for linking it
  --launcher CMD     starts the ranks ('mpiexec -n {np} {exe}', with the mpiexec beside mpicc)
  --env K=V          a variable for the ranks; repeatable
  --io-dir DIR       a folder on the file system under test (beside the observations)
  --name NAME        of the target in the results (from what the library says it is)
  --shard I/N        only part I of N, counted from 1, for a job array
  --timeout SECONDS  when a call counts as hung (2); alone, a case gets five times as long
  --no-fork          never fork after MPI_Init
  --out FILE         in a folder that all nodes see (observations.txt, beside this script)
Commands and flags are split at spaces, and nothing in them is expanded.

Example: sh run.sh --launcher 'srun -n {np} {exe}' --shard 2/8

Exit codes: 0 finished, 2 bad usage, 3 not finished.
END
}

fail() {
    printf 'run.sh: %s\n' "$2" >&2 || :
    exit "$1"
}

absolute() {
    case $1 in
        /*) printf '%s\n' "$1" ;;
        *) printf '%s\n' "$PWD/$1" ;;
    esac
}

is_count() {
    case $1 in '' | 0* | *[!0-9]* | ??????*) return 1 ;; esac
}

newline='
'
bundle=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
mpicc=mpicc mpifort='' cflags='' libs='' launcher='' settings='' io_dir='' name='' shard=1/1 timeout=2 forking=yes out=''

set_option() {
    case $2 in *"$newline"*) fail 2 "$1 cannot take a line break" ;; esac
    case $1 in
        --mpicc) mpicc=$2 ;;
        --mpifort) mpifort=$2 ;;
        --cflags) cflags=$2 ;;
        --libs) libs=$2 ;;
        --launcher) launcher=$2 ;;
        --io-dir) io_dir=$(absolute "$2") ;;
        --name) name=$2 ;;
        --shard) shard=$2 ;;
        --timeout) timeout=$2 ;;
        --out) out=$(absolute "$2") ;;
        --env)
            case ${2%%=*} in "$2" | '' | [0-9]* | *[!A-Za-z0-9_]*) fail 2 "--env: expected K=V, found '$2'" ;; esac
            settings=$settings$2$newline
            ;;
        *) fail 2 "unknown option $1; --help shows the usage" ;;
    esac
}

while [ $# -gt 0 ]; do
    case $1 in
        -h | --help) if usage; then exit 0; else exit 3; fi ;;
        --no-fork) forking=no ;;
        --*=*) set_option "${1%%=*}" "${1#*=}" ;;
        *)
            [ $# -gt 1 ] || fail 2 "$1 is no option, or lacks its value; --help shows the usage"
            set_option "$1" "$2"
            shift
            ;;
    esac
    shift
done

part=${shard%%/*} parts=${shard#*/}
if ! { [ "$part/$parts" = "$shard" ] && is_count "$part" && is_count "$parts" && [ "$part" -le "$parts" ]; }; then
    fail 2 "--shard: expected I/N with I from 1 to N, such as 2/8, found '$shard'"
fi
is_count "$timeout" || fail 2 "--timeout: expected whole seconds, found '$timeout'"
[ -z "$io_dir" ] || [ -d "$io_dir" ] || fail 2 "--io-dir $io_dir: there is no such folder"
case $launcher in
    *'{exe}'?*) fail 2 "--launcher: {exe} must be the last word, as in 'srun -n {np} {exe}'" ;;
    '' | *'{np}'*) ;;
    *) fail 2 "--launcher needs {np} for the number of ranks, as in 'srun -n {np} {exe}'" ;;
esac
if [ -z "$out" ]; then
    if [ "$parts" = 1 ]; then out=$bundle/observations.txt; else out=$bundle/observations-$part-of-$parts.txt; fi
fi

# shellcheck source-path=SCRIPTDIR
. "$bundle/build.sh"
# shellcheck source-path=SCRIPTDIR
. "$bundle/launch.sh"

work=$(dirname "$out")/.work-$(uname -n)-$$
files=$work
mkdir "$work" || fail 3 "cannot make a folder beside $out; choose another place with --out"
trap 'stop_launcher; rm -rf "$work" "$files"' EXIT
trap 'fail 3 "stopped; the same command goes on from here"' HUP INT TERM
if [ -n "$io_dir" ]; then
    mkdir "$io_dir/.files-$(uname -n)-$$" || fail 3 "cannot make a folder in $io_dir"
    files=$io_dir/.files-$(uname -n)-$$
fi

# record FIELD...: one line of observations. The last field shows that the line is whole.
record() {
    for field; do
        printf '%s\n' "$field" | tr '\t' ' ' | sed 's/\\/\\\\/g' | awk '{ printf "%s%s", (NR > 1 ? "\\n" : ""), $0 }'
        printf '\t'
    done
    echo .
}

# Records each KEY=VALUE of its input. People publish results, so the values of secrets stay out.
record_settings() {
    secret='(^|[^a-z])(keys?|auth|pass|uuid)([^a-z]|$)|token|secret|passw|credential|cookie|apikey|precondition_transports'
    while IFS= read -r setting; do
        value=${setting#*=}
        if printf '%s\n' "${setting%=*}" | grep -Eiq "$secret"; then value='(hidden)'; fi
        record setup "${setting%%=*}" "$value"
    done
}

# What must stay the same when a run goes on.
identity() {
    grep '^bundle' "$bundle/header.txt"
    record greeting "$(cat "$work/greeting" "$work/facts" | tr '\n' ';')"
    record name "$name"
    record shard "$shard"
    record setup mpicc "$mpicc${cflags:+ $cflags}"
    [ -z "$libs" ] || record setup libs "$libs"
    printf '%s' "$settings" | sed 's/^/env./' | record_settings
}

open_observations() {
    identity >"$work/identity"
    if [ -s "$out" ]; then
        grep -E '^(bundle|greeting|name|shard|setup.(mpicc|libs|env\.))' "$out" | cmp -s - "$work/identity" ||
            fail 2 "$out is of another bundle, library or options; remove it, or choose another file with --out"
        # A run that was killed may have left half a line.
        echo >>"$out"
        return
    fi
    {
        grep -v '^bundle' "$bundle/header.txt"
        cat "$work/identity"
        record setup launcher "$launcher"
        survey "$(cut -f 2 "$bundle/requests.txt" | sort -n | tail -n 1)" | sort | record_settings
        [ -z "$io_dir" ] || record setup io-dir "$io_dir"
    } >"$work/start"
    mv "$work/start" "$out"
}

# pending KIND RANKS PASS: the serials that still need that pass.
pending() {
    awk -v kind="$1" -v ranks="$2" -v pass="$3" -v part="$part" -v parts="$parts" \
        -f "$bundle/pending.awk" source=observations - source=requests "$bundle/requests.txt" <"$out"
}

# harvest RANKS PASS OPTION: records the cases that the last launch reached, and takes them off the list.
harvest() {
    (cd "$work" && awk -v ranks="$1" -v pass="$2" -v option="$3" -v silent="$silent" -f "$bundle/harvest.awk" batch) >"$work/harvest" &&
        cat "$work/harvest" >>"$out" &&
        tail -n "+$(($(wc -l <"$work/harvest") + 1))" "$work/pending" >"$work/rest" &&
        mv "$work/rest" "$work/pending"
}

# run_pass KIND RANKS PASS: fails if the probe does not start.
run_pass() {
    batch=500 limit=$timeout option=''
    if [ "$3" = alone ] || [ "$3" = repeated ]; then batch=1 limit=$((5 * timeout)); fi
    if [ "$3" = forward ] && [ "$2" = 1 ] && [ "$forking" = yes ]; then option=fork; fi
    while pending "$@" >"$work/pending" || exit 3; [ -s "$work/pending" ]; do
        [ "$1" = trial ] || echo "run.sh: $(($(wc -l <"$work/pending"))) cases with $2 rank(s), $3" >&2
        while [ -s "$work/pending" ]; do
            head -n "$batch" "$work/pending" >"$work/batch"
            launch "$2" "$3" "$limit" "$option" || return 1
            harvest "$2" "$3" "$option" || fail 3 "cannot write to $out; is the disk full?"
        done
    done
}

# One case can damage a process so that a later one fails. So each is run twice, after different cases, and what dies
# or answers differently is run alone. If only one of the three runs stands out, the case is then repeated many times.
run_passes() {
    run_pass "$1" "$2" forward && run_pass "$1" "$2" backward && run_pass "$1" "$2" alone &&
        { [ "$1" = trial ] || run_pass "$1" "$2" repeated; }
}

build_probe
: >"$work/batch"
launch 1 alone "$timeout" '' || fail 3 "the probe does not start; it printed:$newline$(tail -n 20 "$work/printed")"
sed '/^ready$/,$d' "$work/out.0" >"$work/greeting"
open_observations

status=0
sizes=$(cut -f 2 "$bundle/requests.txt" | sort -nu)
for ranks in $sizes; do
    if run_passes trial "$ranks"; then
        # The plainest use of each facility must give the same in a forked process.
        [ "$ranks" != 1 ] || ! grep -q '^alone.t[a-z_]*-1[^0-9]' "$out" || forking=no
        if run_passes case "$ranks"; then continue; fi
    fi
    record unstarted "$ranks" "$(tail -n 20 "$work/printed")" >>"$out"
    printf 'run.sh: the probe does not start on %s rank(s); it printed:\n%s\n' "$ranks" "$(tail -n 20 "$work/printed")" >&2
    status=3
done
printf '%s\n' "Observations: $out" "Take this file to 'mpi-conform judge'." || exit 3
exit "$status"
