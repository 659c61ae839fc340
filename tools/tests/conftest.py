import io
from typing import NamedTuple

import pytest

from gemhex_tools.cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def complaint(self):
        """The one line that an ordinary mistake earns."""
        assert (self.status, self.out, self.err.count("\n")) == (2, "", 1), self
        assert self.err.startswith("gemhex: ")
        return self.err


@pytest.fixture
def gemhex(capsys, monkeypatch, tmp_path):
    """Runs the command in an empty folder. What would be a traceback fails the test."""
    monkeypatch.chdir(tmp_path)
    for name in ("TOS_ROM", "PALM_ROM", "CLOUDPILOT", "CLOUDPILOT_ARM"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))

    def run(*arguments, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        return Result(main([str(argument) for argument in arguments]), *capsys.readouterr())

    return run
