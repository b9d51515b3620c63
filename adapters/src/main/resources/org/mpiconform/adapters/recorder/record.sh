#!/bin/sh
# Usage: sh record.sh RECORDING COMMAND...
# Runs COMMAND, such as "srun ./app input.dat", and records its MPI calls in the new folder RECORDING.
# All nodes must see both folders. MPICC is the library's C wrapper, by default mpicc.
# Then, anywhere: mpi-conform check --impl=NAME --recording RECORDING
set -u
[ $# -ge 2 ] || {
    sed -n '2,5s/^# //p' "$0" >&2
    exit 2
}
here=$(cd "$(dirname "$0")" && pwd) || exit 2
case $here in *[[:space:]:]*)
    echo "record.sh: a library cannot be preloaded from $here; move it to a path without a space or a colon" >&2
    exit 2
    ;;
esac
mkdir "$1" || exit 2
recording=$(cd "$1" && pwd)
shift

built=$(mktemp -d "$here/built.XXXXXX") || exit 2
trap 'rm -rf "$built"' EXIT
for part in preload recorder; do
    # shellcheck disable=SC2046,SC2086 # Both are lists of words.
    ${MPICC:-mpicc} $(cat "$here/flags.txt") "$here/$part.c" -o "$built/$part.so" -ldl || exit 3
done

# What a program has recorded before it is interrupted counts too.
trap : INT TERM
MPI_CONFORM_RECORDING=$recording LD_PRELOAD=$built/preload.so${LD_PRELOAD:+:$LD_PRELOAD} "$@"
status=$?
echo "$status" >"$recording/status.txt"
sh "$here/lines.sh" "$recording"
exit "$status"
