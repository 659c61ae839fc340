"""A long `gemhex verify` needs no more memory than a short one."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from gemhex_tools.compare.verify import DEFAULT_GAMES

pytestmark = pytest.mark.slow

ALLOWED_GROWTH = 1.2


def peak_kilobytes(pid):
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    status = dict(line.split(":", 1) for line in lines)
    return int(status.get("VmHWM", "0").split()[0])


def peaks_of_a_run(games, *options):
    """Of the command and of its worker. Hatari is left out: its size would hide theirs."""
    command = [sys.executable, "-m", "gemhex_tools", "verify", "--jobs", "1", "--games", str(games)]
    peaks = {"command": 0, "worker": 0}
    with subprocess.Popen([*command, *options]) as process:
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
        while process.poll() is None:
            with suppress(FileNotFoundError, ProcessLookupError):
                peaks["command"] = max(peaks["command"], peak_kilobytes(process.pid))
                for worker in children.read_text().split():
                    peaks["worker"] = max(peaks["worker"], peak_kilobytes(worker))
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.1)
    assert process.returncode == 0
    return peaks


@pytest.mark.parametrize("on", ["palm", "atari", "mono"])
def test_memory_is_flat_over_ten_times_the_default_run(build, tmp_path, on):
    options = ("--on", on, "--build", os.fspath(build.folder), "--report", os.fspath(tmp_path))
    short, long = (peaks_of_a_run(times * DEFAULT_GAMES, *options) for times in (1, 10))
    print(f"{on}: peak KB {short}, then {long}")
    for process, peak in long.items():
        assert 0 < peak <= ALLOWED_GROWTH * short[process], process
