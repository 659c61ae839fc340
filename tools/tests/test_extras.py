"""Without machine68k, as after a plain `make`."""

import shlex
import sys
from importlib.metadata import version

import pytest

from gemhex_tools.extras import pip_line


@pytest.fixture(autouse=True)
def without_machine68k(monkeypatch):
    monkeypatch.setitem(sys.modules, "machine68k", None)


def test_the_pip_line_is_for_this_python_and_names_only_the_extra(monkeypatch):
    monkeypatch.setattr(sys, "executable", "/mes jeux/python")
    install = ["/mes jeux/python", "-m", "pip", "install", f"machine68k=={version('machine68k')}"]
    assert shlex.split(pip_line("machine68k")) == install
    monkeypatch.setitem(sys.modules, "pip", None)
    assert shlex.split(pip_line("machine68k")) == [*install[:2], "ensurepip", "&&", *install]


def test_verify_does_the_rest_but_does_not_pass(gemhex, build):
    status, out, err = gemhex("verify", "--monkey", 5, "--game", "gemhunt")
    assert (status, pip_line("machine68k") in err) == (2, True)
    assert [line.split()[2] for line in out.splitlines()[:-1]] == ["atari", "mono"]
    assert err.splitlines()[-1].startswith("gemhex: not verified: palm;")
    assert gemhex("verify", "--monkey", 5, "--game", "gemhunt", "--on", "atari").status == 0


@pytest.mark.parametrize("line", ["verify --on palm --on atari", "replay - --on palm"])
def test_asking_for_the_palm_is_refused_with_the_pip_line(gemhex, line):
    assert pip_line("machine68k") in gemhex(*line.split(), stdin="gemhunt").complaint
