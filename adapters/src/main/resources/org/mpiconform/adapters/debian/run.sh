#!/bin/sh
# Usage: run PROGRAM ARGUMENT...
# Runs a program with the libraries that are unpacked in the folder above this script.
root=${0%/wrappers/run}
root=${root%/usr/bin/../..}
# shellcheck source=/dev/null
. "$root/wrappers/settings"
name=${CALLED_AS:-$1}
unset CALLED_AS
export OMPI_PRTERUN="$root/usr/bin/prterun"
if [ -n "${emulator:-}" ]; then
    # These are meant for a launcher that has run without the emulator.
    unset OPAL_DESTDIR PMIX_DESTDIR PRTE_DESTDIR PMIX_MCA_mca_base_component_path
    # The emulator has no call with which one process reads another's memory, and Open MPI does not notice.
    export OMPI_MCA_btl_vader_single_copy_mechanism="${OMPI_MCA_btl_vader_single_copy_mechanism:-emulated}"
    export OMPI_MCA_smsc="${OMPI_MCA_smsc:-^cma}"
    export MPI_CONFORM_EMULATED=1
    exec "$emulator" -L "$root" -0 "$name" "$@"
fi

# Nothing redirects the paths that were built into the programs, so they are told.
export OPAL_DESTDIR="$root" PMIX_DESTDIR="$root" PRTE_DESTDIR="$root"
libraries=$root/usr/lib/${multiarch:?}
export PMIX_MCA_mca_base_component_path="$libraries/pmix2/lib/pmix"
loader=$(echo "$root/lib/$multiarch"/ld-linux*.so.?)
exec "$loader" --inhibit-cache --argv0 "$name" --library-path "$libraries:$root/lib/$multiarch" "$@"
