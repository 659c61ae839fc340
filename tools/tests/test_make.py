"""The Makefile and tools/setup.sh, on a PATH of mock programs."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[2]
INSTALL = "apt-get install -y --no-install-recommends gcc-m68k-linux-gnu"
OUTPUTS = "gemhunt.prc hexmines.prc GEMHUNT.PRG HEXMINES.PRG gemhex360.st gemhex.st"


class Computer:
    """Has Python and a few basic tools. Its mock programs log how they were called."""

    def __init__(self, root):
        self.bin, self.log, self.project = root / "bin", root / "log", root / "mon projet"
        self.bin.mkdir()
        for tool in ["sh", "env", "make", "find", "touch", "mkdir", "cp", "rm", "sed", "expand"]:
            (self.bin / tool).symlink_to(shutil.which(tool))
        for folder in ("engine/gemhex", "tools/gemhex_tools", "resources", "targets"):
            (self.project / folder).mkdir(parents=True)
        for name in ("Makefile", "pyproject.toml", "tools/setup.sh"):
            shutil.copy(PROJECT / name, self.project / name)
        (self.project / "targets/game.c").touch()
        self.mock("pip")
        self.mock("gemhex", f"mkdir -p build; cd build; rm -rf symbols; touch {OUTPUTS}")
        venv = f'mkdir -p .venv/bin; cp "{self.bin}/pip" "{self.bin}/gemhex" .venv/bin'
        self.mock("python3", f'[ "$1" = -c ] || {{ {venv}; }}', logged=False)

    def mock(self, name, body="", logged=True):
        logging = f'echo "${{CROSS:+CROSS=$CROSS }}{name} $*" >> "{self.log}"' * logged
        (self.bin / name).write_text(f"#!/bin/sh\n{logging}\n{body}\n")
        (self.bin / name).chmod(0o755)

    def run(self, line):
        self.log.write_text("")
        environment = {"PATH": str(self.bin)}
        done = subprocess.run(
            line.split(), cwd=self.project, env=environment, capture_output=True, text=True
        )
        self.calls = self.log.read_text().splitlines()
        return done

    def builds(self, line="make"):
        done = self.run(line)
        assert done.returncode == 0, done.stderr
        return any("gemhex build" in call for call in self.calls)


@pytest.fixture
def bare(tmp_path):
    computer = Computer(tmp_path)
    computer.mock("apt-get")
    computer.mock("id", "echo 1000", logged=False)
    return computer


@pytest.fixture
def ready(bare):
    bare.mock("m68k-linux-gnu-gcc")
    assert bare.builds()
    return bare


def test_root_installs_and_says_so(bare):
    bare.mock("id", "echo 0", logged=False)
    done = bare.run("sh tools/setup.sh build")
    assert (done.returncode, bare.calls) == (0, ["apt-get update -qq", INSTALL])
    assert done.stdout == "Installing system packages as root: gcc-m68k-linux-gnu\n"


def test_a_user_installs_through_sudo(bare):
    bare.mock("sudo", 'exec "$@"')
    done = bare.run("sh tools/setup.sh play")
    assert (done.returncode, "through sudo" in done.stdout) == (0, True)
    assert [call.split()[0] for call in bare.calls] == ["sudo", "apt-get"] * 2
    assert bare.calls[-1] == f"{INSTALL} hatari"


@pytest.mark.parametrize("trouble", ["no sudo", "sudo refuses", "no apt-get"])
def test_elsewhere_the_exact_line_is_printed(bare, trouble):
    if trouble != "no sudo":
        bare.mock("sudo", "exit 1")
    if trouble == "no apt-get":
        (bare.bin / "apt-get").unlink()
    done = bare.run("make")
    assert done.returncode == 2
    assert f"  apt-get update && {INSTALL}" in done.stderr.splitlines()
    assert not (bare.project / ".venv").exists()


def test_the_tests_ask_for_all_that_they_run(bare):
    wanted = {"hatari", "build-essential", "git", "mtools", "xvfb", "xdotool"}
    assert wanted <= set(bare.run("sh tools/setup.sh test").stderr.split())


def test_a_second_make_does_nothing(ready):
    assert ready.calls == [
        "pip install -q --disable-pip-version-check -e .",
        "gemhex build --out build",
    ]
    assert (ready.builds(), ready.calls) == (False, [])


@pytest.mark.parametrize(
    "change",
    [
        "touch targets/new.c",
        "rm targets/game.c",
        "rm build/gemhex.st",
        "mkdir -p build/symbols/resources",
        "make clean",
    ],
)
def test_make_builds_again_after_a_change(ready, change):
    ready.run(change)
    assert (ready.builds(), ready.builds()) == (True, False)


def test_make_builds_again_after_an_edit(ready):
    later = (ready.project / "build/stamp").stat().st_mtime + 1
    os.utime(ready.project / "targets/game.c", (later, later))
    assert ready.builds()


def test_cross_picks_another_compiler(bare):
    assert bare.builds("make CROSS=m68k-elf-")
    assert bare.calls[-1] == "CROSS=m68k-elf- gemhex build --out build"
    assert not bare.builds("make CROSS=m68k-elf-")
    assert bare.builds("make CROSS=other-")


def test_make_dist_and_play_run_the_command(ready):
    ready.mock("hatari")
    ready.run("make dist play GAME=gemhunt ON=mono")
    assert ready.calls == ["gemhex dist", "gemhex play gemhunt --on mono"]


def test_make_emulators_installs_both(ready):
    ready.mock("id", "echo 0", logged=False)
    assert ready.run("make emulators").returncode == 0
    assert "hatari" in ready.calls[1].split()
    assert ready.calls[-1].endswith("-e .[palm]")


def test_make_help_lists_the_targets(bare):
    listed = {line.split()[0] for line in bare.run("make help").stdout.splitlines()}
    assert {"all", "play", "test", "test-full", "test-roms", "mutants", "dist", "clean"} <= listed
