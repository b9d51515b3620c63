#!/bin/sh
# The compiler wrappers of the library that is unpacked in the folder above this script: mpicc, mpicc_abi and mpifort.
root=$(cd "${0%/*}/.." && pwd)
# shellcheck source=/dev/null
. "$root/wrappers/settings"
libraries=$root/usr/lib/${multiarch:?}

case ${library:?}/${0##*/} in
    mpich/mpicc) options='' names=mpich ;;
    mpich/mpicc_abi) options=-DMPI_ABI names=mpi_abi ;;
    mpich/mpifort) options='-fallow-invalid-boz -fallow-argument-mismatch' names='mpichfort mpich' ;;
    ompi/mpicc) options='' names='mpi open_mpi' ;;
    ompi/mpicc_abi) options='' names=mpi_abi headers=/standard_abi ;;
    ompi/mpifort) options='' names='mpi_usempif08 mpi_usempi_ignore_tkr mpi_mpifh mpi open_mpi' ;;
esac
case $library in
    mpich) compiler=${MPICH_CC:-} fortran=${MPICH_FC:-} headers=$root/usr/include/$multiarch/mpich ;;
    ompi) compiler=${OMPI_CC:-} fortran=${OMPI_FC:-} headers=$libraries/openmpi/include${headers:-} ;;
esac
# Those variables name compilers for this machine.
if [ -n "${cross:-}" ]; then compiler=${cross}gcc fortran=${cross}gfortran; fi
if [ "${0##*/}" = mpifort ]; then
    compiler=${fortran:-gfortran}
    for modules in "$libraries"/fortran/gfortran-mod-*/openmpi; do
        [ ! -d "$modules" ] || set -- "$@" "-I$modules"
    done
fi

case " $* " in
    *' -c '* | *' -E '*) ;;
    *)
        set -- "$@" "-L$root/link" -Wl,--allow-shlib-undefined -Xlinker "-rpath-link=$libraries:$root/lib/$multiarch"
        for name in $names; do
            [ ! -e "$root/link/lib$name.so" ] || set -- "$@" "-l$name"
        done
        ;;
esac
show=''
[ "$1" != -show ] || { shift && show='echo'; }
# shellcheck disable=SC2086 # A compiler may have options.
exec $show ${compiler:-gcc} $options "-I$headers" "$@"
