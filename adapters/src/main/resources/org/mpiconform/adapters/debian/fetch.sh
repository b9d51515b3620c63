#!/bin/sh
# Usage: fetch.sh SUITE PACKAGE DEVELOPMENT_PACKAGE
# Unpacks a package of Debian with all that it needs into the folder above this script. It has a package database of
# its own, so it needs no root. A SUITE of "installed" is that of this machine.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=/dev/null
. "$root/wrappers/settings"
suite=$1 state=$root/apt

# shellcheck disable=SC2016 # These are apt's variables.
source=$(apt-get indextargets --format '$(REPO_URI) $(CODENAME)' 'Origin: Debian' 'Label: Debian' | sort -k 2 | head -n 1)
if [ -z "$source" ]; then
    echo "apt knows no mirror of Debian; on Debian run 'sudo apt-get update', and elsewhere use a container of Debian"
    exit 1
fi
[ "$suite" != installed ] || suite=${source#* }

mkdir -p "$state/lists/partial" "$state/cache/archives/partial"
: >"$state/status"
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${source% *} $suite main" >"$state/sources.list"
# The hooks that a system runs after an update belong to its own database.
printf '#clear APT::Update::%s;\n' Pre-Invoke Post-Invoke Post-Invoke-Success >"$state/apt.conf"
private_apt() {
    apt-get -qq -c "$state/apt.conf" -o APT::Architecture="${architecture:?}" -o APT::Architectures="$architecture" \
        -o APT::Sandbox::User="$(id -un)" -o APT::Update::Error-Mode=any -o Debug::NoLocking=1 \
        -o Dir::State="$state" -o Dir::State::status="$state/status" -o Dir::Cache="$state/cache" \
        -o Dir::Etc::sourcelist="$state/sources.list" -o Dir::Etc::sourceparts=/dev/null "$@"
}
private_apt update
private_apt install --yes --download-only --no-install-recommends "$2" libgfortran5
# It depends on compilers, which are not wanted.
(cd "$state/cache/archives" && private_apt download "$3")
for package in "$state"/cache/archives/*.deb; do dpkg -x "$package" "$root"; done
rm -rf "$state" "$root/usr/share/doc" "$root/usr/share/man" "$root/usr/share/locale"
find "$root" -type l -lname '/*' | while IFS= read -r link; do ln -sfn "$root$(readlink "$link")" "$link"; done
[ -e "$root/lib" ] || ln -s usr/lib "$root/lib"

# These links are made when a package is installed.
libraries=$root/usr/lib/${multiarch:?}
for file in "$libraries"/libmpi_abi_*.so.1.* "$root"/usr/lib/libpsm1/libpsm_infinipath.so.1.*; do
    name=${file##*/}
    case $name in libmpi_abi*) name=libmpi_abi.so ;; esac
    [ ! -e "$file" ] || ln -sf "$file" "$libraries/${name%%.so*}.so.1"
done

# The linker gets a folder without the C library, and so takes that of the compiler.
mkdir "$root/link"
find "$libraries" -maxdepth 3 -name 'lib*mpi*.so' -exec test -e {} \; -exec ln -sf {} "$root/link" \;

# A launcher starts its helpers by their paths, and the system cannot run those by itself.
cd "$root/usr/bin"
for name in mpiexec.hydra hydra_pmi_proxy orterun orted mpirun.openmpi prte prted ompi_info; do
    if [ -f "$name" ] && [ ! -L "$name" ]; then
        mv "$name" "$name.elf"
        # shellcheck disable=SC2016
        printf '#!/bin/sh\nCALLED_AS=$0 exec "${0%%/*}/../../wrappers/run" "${0%%/*}/%s.elf" "$@"\n' "$name" >"$name"
        chmod +x "$name"
    fi
done
chmod +x "$root"/wrappers/*
