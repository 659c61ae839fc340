#!/bin/sh
# Installs the Debian packages that `make` lacks for a purpose: build, play or test.
# Without apt, it names the programs instead.
set -eu

python=${PYTHON:-python3}
missing=
programs=
need() { # package, what it is on any system, then a command that succeeds if it is there
    package=$1 program=$2
    shift 2
    "$@" >/dev/null 2>&1 || missing="$missing $package" programs="$programs
  $program"
}

if command -v "$python" >/dev/null &&
    ! "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
    echo "$python is too old: Python 3.11 or later is needed. PYTHON names another." >&2
    exit 2
fi
need python3-venv "Python 3.11 or later, with venv and pip" "$python" -c 'import ensurepip'
if [ -z "${CROSS:-}" ]; then
    need gcc-m68k-linux-gnu \
        "gcc 12 or later and binutils 2.39 or later for m68k ELF; set CROSS to their prefix" \
        command -v m68k-linux-gnu-gcc
fi
if [ "$1" != build ]; then
    need hatari "Hatari 2.4 or later" command -v hatari
fi
if [ "$1" = test ]; then
    need build-essential "a C compiler for this computer, as cc" \
        sh -c 'echo "#include <stdio.h>" | cc -E -'
    need python3-dev "Python's C headers" "$python" -c \
        'import sysconfig; open(sysconfig.get_path("include") + "/Python.h")'
    need git git command -v git
    need mtools mtools command -v mcopy
    need xvfb Xvfb command -v Xvfb
    need xdotool xdotool command -v xdotool
fi
[ -n "$missing" ] || exit 0

install="apt-get install -y --no-install-recommends$missing"
if ! command -v apt-get >/dev/null; then
    echo "Install these, then make again:$programs" >&2
    sudo=none
elif [ "$(id -u)" = 0 ]; then
    sudo=
elif command -v sudo >/dev/null; then
    sudo=sudo
else
    sudo=none
fi
if [ "$sudo" != none ]; then
    echo "Installing system packages as root${sudo:+, through sudo}:$missing"
    $sudo apt-get update -qq && $sudo env DEBIAN_FRONTEND=noninteractive $install && exit 0
fi
echo "Some packages are missing. On Debian, run this as root, then make again:" >&2
echo "  apt-get update && $install" >&2
exit 2
