"""Compilers that are older or newer than ours."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from gemhex_tools.emulators import host_library
from gemhex_tools.emulators.hatari import launcher
from gemhex_tools.errors import BuildError
from gemhex_tools.paths import TARGETS
from gemhex_tools.toolchain.compiler import link_program
from gemhex_tools.toolchain.cross import Cross
from gemhex_tools.toolchain.strictness import STRICT_VARIABLE
from gemhex_tools.toolchain.versions import LEAST, too_old, version_of

SETUP = Path(__file__).parents[1] / "setup.sh"


def script(path, body):
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path


@pytest.fixture
def wrap(tmp_path, monkeypatch):
    """Makes one of the cross tools do something first."""

    def wrap_tool(chosen, first):
        for tool in ("gcc", "ld", "objdump"):
            real = f'exec "{Cross.choose().find(tool)}" "$@"'
            script(tmp_path / f"other-{tool}", f"{first * (tool == chosen)}\n{real}")
        monkeypatch.setenv("CROSS", str(tmp_path / "other-"))

    return wrap_tool


@pytest.mark.parametrize(
    ("banner", "version"),
    [
        ("m68k-linux-gnu-gcc (Debian 12.2.0-13) 12.2.0", "12.2.0"),
        ("m68k-elf-gcc (crosstool-NG 1.26.0) 13.2.0", "13.2.0"),
        ("GNU ld (GNU Binutils for Debian) 2.40", "2.40"),
        ("GNU ld version 2.41-38.fc40", "2.41"),
        ("\nHatari v2.6.1 - the Atari ST, STE, TT and Falcon emulator.", "2.6.1"),
        ("no idea", None),
    ],
)
def test_a_version_is_read_from_the_banner(tmp_path, banner, version):
    assert version_of(script(tmp_path / "tool", f"echo '{banner}'")) == version


def test_versions_are_compared_as_numbers():
    refused = [bool(too_old("gcc", "gcc", each)) for each in ("9.4.0", "12.0.1", "100.1", None)]
    assert refused == [True, False, False, False]


@pytest.mark.parametrize(
    ("tool", "old", "floor"), [("gcc", "11.4.0", "12"), ("ld", "2.38", "2.39")]
)
def test_build_and_doctor_name_the_floor(gemhex, wrap, tool, old, floor):
    wrap(tool, f'[ "$1" != --version ] || exec echo "{tool} (Ubuntu) {old}"')
    complaint = f"other-{tool} is version {old}, and {floor} or later is needed"
    assert complaint in gemhex("build", "--out", "games").complaint
    assert complaint in gemhex("doctor").out


def test_doctor_shows_the_versions(gemhex):
    [line] = [each for each in gemhex("doctor").out.splitlines() if each.startswith("versions")]
    for name in ("Python", "gcc", "ld", "hatari", " cc", "machine68k"):
        assert re.search(rf"{name} \d+\.\d+", line)


@pytest.mark.parametrize("tool", ["gcc", "ld"])
def test_a_warning_fails_a_test_but_not_a_build(wrap, tool, tmp_path, monkeypatch, capsys):
    (tmp_path / "main.c").write_text(
        "int atari_main(void) { return 0; }" + "static int unused;" * (tool == "gcc")
    )
    wrap("ld", 'echo "ld: warning: an unused feature" >&2' * (tool == "ld"))
    sources = [TARGETS / "atari/start.S", tmp_path / "main.c"]
    with pytest.raises(BuildError, match="unused"):
        link_program("atari", sources, [], tmp_path / "work")
    monkeypatch.delenv(STRICT_VARIABLE)
    assert "atari_main" in link_program("atari", sources, [], tmp_path / "work").symbols
    assert "unused" in capsys.readouterr().err


def test_so_does_one_of_the_host_compiler(tmp_path, monkeypatch):
    monkeypatch.setenv("CC", str(script(tmp_path / "cc", 'echo "warning: new" >&2; exec cc "$@"')))
    with pytest.raises(BuildError, match="warning: new"):
        host_library.compile_host_library("palm_guard", tmp_path)
    monkeypatch.delenv(STRICT_VARIABLE)
    assert host_library.compile_host_library("palm_guard", tmp_path).is_file()


def test_the_emulators_helpers_are_free_of_warnings(tmp_path):
    """test_install.py holds the games to that."""
    assert launcher._build().prg
    for source in (TARGETS / "host").glob("*.c"):
        assert host_library.compile_host_library(source.stem, tmp_path).is_file()


def set_up_on(folder, purpose):
    command = [shutil.which("sh"), SETUP, purpose]
    return subprocess.run(command, env={"PATH": str(folder)}, capture_output=True, text=True)


def test_without_apt_the_set_up_names_programs_and_least_versions(tmp_path):
    done = set_up_on(tmp_path, "test")
    floors = (f"gcc {LEAST['gcc']}", f"binutils {LEAST['ld']}", f"Hatari {LEAST['hatari']}")
    assert done.returncode == 2
    for each in ("Python 3.11", *floors):
        assert f"{each} or later" in done.stderr
    assert {"  git", "  mtools", "  Xvfb", "  xdotool"} <= set(done.stderr.splitlines())


def test_the_set_up_names_only_what_is_missing(tmp_path):
    script(tmp_path / "python3", "")
    script(tmp_path / "m68k-linux-gnu-gcc", "")
    listed = set_up_on(tmp_path, "play").stderr.splitlines()
    assert [line for line in listed if "or later" in line] == ["  Hatari 2.4 or later"]


def test_the_set_up_refuses_an_old_python(tmp_path):
    script(tmp_path / "python3", 'case "$2" in *version_info*) exit 1; esac')
    done = set_up_on(tmp_path, "build")
    assert (done.returncode, "Python 3.11 or later is needed" in done.stderr) == (2, True)
