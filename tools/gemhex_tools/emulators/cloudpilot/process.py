"""Starts and ends CloudpilotEmu, and types on its command line."""

import os
import select
import shutil
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from gemhex_tools.emulators.processes import end
from gemhex_tools.errors import Crash, MissingTool

TIMEOUT_SECONDS = 60
OTHER_APPLICATION = "Calculator"  # in every ROM, and content with a full store


def find_cloudpilot() -> Path:
    name = os.environ.get("CLOUDPILOT") or "cloudpilot-emu"
    found = shutil.which(name)
    if found is None:
        raise MissingTool(
            f"{name} was not found; build the native CloudpilotEmu"
            " (https://github.com/cloudpilot-emu/cloudpilot-emu) and set CLOUDPILOT to it"
        )
    return Path(found).resolve()


def require_rom(rom: Path) -> Path:
    if not rom.is_file():
        raise MissingTool(f"{rom} is not there; name a Palm OS ROM or a CloudpilotEmu session")
    return rom.resolve()


class Process:
    def __init__(
        self,
        command: Sequence[str | Path],
        folder: Path,
        environment: Mapping[str, str],
        pipes: Sequence[int] = (),
    ) -> None:
        self._child = subprocess.Popen(
            command,
            cwd=folder,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
            pass_fds=pipes,
            start_new_session=True,  # Ctrl-C is ours to handle
        )
        self.pid = self._child.pid
        self._output = self._last_line = ""

    def ends_within(self, seconds: float) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(seconds)
        return self._child.returncode is not None

    def type(self, line: str) -> None:
        assert self._child.stdin
        with suppress(BrokenPipeError):  # `expect` reports that it has ended
            self._child.stdin.write(f"{line}\n".encode())

    def expect(self, *phrases: str, seconds: float = TIMEOUT_SECONDS) -> str:
        """The rest of the next line that holds one of the phrases, from that phrase on."""
        if (line := self.said(*phrases, seconds=seconds)) is None:
            raise Crash(f"CloudpilotEmu does not answer: {self._last_line}")
        return line

    def said(self, *phrases: str, seconds: float = 0) -> str | None:
        """As `expect`, but None if no such line comes in that time."""
        assert self._child.stdout
        deadline = time.monotonic() + seconds
        while True:
            while "\n" in self._output:
                line, self._output = self._output.split("\n", 1)
                self._last_line = line.strip() or self._last_line
                for phrase in phrases:
                    if phrase in line:
                        return line[line.index(phrase) :].strip()
            if not select.select([self._child.stdout], [], [], time_left(deadline))[0]:
                return None
            chunk = self._child.stdout.read(4096)
            if not chunk:
                raise Crash(f"CloudpilotEmu has ended: {self._last_line}")
            self._output += chunk.decode(errors="replace")

    def end(self) -> None:
        end(self._child)


def time_left(deadline: float) -> float:
    return max(0.0, deadline - time.monotonic())
