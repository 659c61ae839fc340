#!/bin/sh
# Installs the Debian packages that `make` lacks for a purpose: build, play or test.
set -eu

python=${PYTHON:-python3}
missing=
need() { # package, then a command that succeeds if it is there
    package=$1
    shift
    "$@" >/dev/null 2>&1 || missing="$missing $package"
}

need python3-venv "$python" -c 'import ensurepip'
if [ -z "${CROSS:-}" ]; then
    need gcc-m68k-linux-gnu command -v m68k-linux-gnu-gcc
fi
if [ "$1" != build ]; then
    need hatari command -v hatari
fi
if [ "$1" = test ]; then
    need build-essential sh -c 'echo "#include <stdio.h>" | cc -E -'
    need python3-dev "$python" -c \
        'import sysconfig; open(sysconfig.get_path("include") + "/Python.h")'
    need git command -v git
    need mtools command -v mcopy
    need xvfb command -v Xvfb
    need xdotool command -v xdotool
fi
[ -n "$missing" ] || exit 0

install="apt-get install -y --no-install-recommends$missing"
if ! command -v apt-get >/dev/null; then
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
