"""One Hatari process, driven through its debugger and its control socket."""

import os
import re
import select
import socket
import subprocess
import weakref
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from gemhex_tools.emulators.atari.processes import end, tied_to_us
from gemhex_tools.errors import Crash

# Only for an emulator that has itself got stuck; a hung program is found by counting frames.
_SILENCE_SECONDS = 120
# Hatari reads its socket about once a frame, and takes 399 characters as whole commands.
_BYTES_PER_BATCH = 14
# Hatari answers this command, which shows that it has taken the batch.
_RECEIPT_COMMAND, _RECEIPT = "hatari-path printout taken\n", "printout: "
# The complaint about an unknown command marks the end of the answers before it.
_END_COMMAND, _END = "z\n", b"Command 'z' not found"
_EXCEPTIONS = "bus,address,illegal,zerodiv,chk,trapv,privilege"
_POSITION = re.compile(r"CPU=\$([0-9a-f]+), VBL=(\d+)")
_MATCHED = re.compile(r"(\d+)\. CPU breakpoint condition\(s\) matched")
_EXCEPTION = re.compile(r"([A-Z][\w ]*) exception at 0x([0-9a-f]+)!")


@dataclass(frozen=True)
class Stop:
    conditions: frozenset[str]  # the breakpoints that matched
    exception: str | None = None
    exception_address: int = 0


class Debugger:
    """Between calls the emulated machine stands still."""

    def __init__(self, folder: Path, options: Sequence[str], display: str | None) -> None:
        self.pc = 0
        self.frame = 0
        self._folder = folder
        self._breakpoints: list[str] = []
        self._batches: list[str] = []
        self._batch_is_out = False
        (folder / "first-stop").write_text("b pc > 0 :once :quiet\n")
        (folder / "inputrc").write_text("set history-size 1\n")  # or it keeps every command
        (folder / "socket").unlink(missing_ok=True)
        with socket.socket(socket.AF_UNIX) as listener:
            listener.bind(str(folder / "socket"))
            listener.listen(1)
            self._process = self._spawn(options, display)
            self._end = weakref.finalize(self, end, self._process)
            self._note_stop(self.ask())
            self._socket, _ = listener.accept()

    def _spawn(self, options: Sequence[str], display: str | None) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            [
                *tied_to_us("hatari", "hatari"),
                *("--fast-forward", "on", "--frameskips", "0", "--borders", "off", "--zoom", "1"),
                *("--mousewarp", "off", "--disable-video", "off" if display else "on"),
                *("--debug-except", _EXCEPTIONS),
                *("--control-socket", "socket", "--parse", "first-stop"),
                *options,
            ],
            cwd=self._folder,
            env={
                "PATH": os.environ.get("PATH", os.defpath),
                "HOME": str(self._folder),  # no settings of the user's
                "INPUTRC": "inputrc",
                "TERM": "dumb",
                "SDL_AUDIODRIVER": "dummy",
                "SDL_VIDEODRIVER": "x11" if display else "dummy",
                "DISPLAY": display or "",
            },
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,  # Ctrl-C is for us to handle
        )

    @property
    def pid(self) -> int:
        return self._process.pid

    def close(self) -> None:
        self._end()
        self._socket.close()

    def ask(self, *commands: str) -> str:
        """Everything that Hatari prints until it has done them."""
        assert self._process.stdin and self._process.stdout
        output = bytearray()
        try:
            self._process.stdin.write("\n".join([*commands, _END_COMMAND]).encode())
            while _END not in output[-4096:]:
                if not select.select([self._process.stdout], [], [], _SILENCE_SECONDS)[0]:
                    raise Crash("Hatari stopped answering")
                if not (more := self._process.stdout.read(65536)):
                    raise BrokenPipeError
                output += more
        except BrokenPipeError:
            self._end()
            last_words = " ".join(output.decode("latin-1").splitlines()[-3:])
            raise Crash(f"Hatari ended: {last_words}") from None
        except BaseException:
            self._end()  # half an exchange cannot be picked up again
            raise
        return output.decode("latin-1")

    def evaluate(self, expression: str) -> int:
        return int(re.findall(r"\$([0-9a-f]+) \(hex\)", self.ask(f"e {expression}"))[0], 16)

    def read(self, address: int, size: int) -> bytes:
        return self.read_all([(address, size)])[0]

    def read_all(self, ranges: Sequence[tuple[int, int]]) -> list[bytes]:
        """Several pieces of memory, each an address and a size, in one exchange."""
        wanted = [(n, address, size) for n, (address, size) in enumerate(ranges) if size]
        self.ask(*(f"savebin {n} ${address:x} ${size:x}" for n, address, size in wanted))
        pieces = [b""] * len(ranges)
        for n, _, _ in wanted:
            path = f"{self._folder}/{n}"
            with open(path, "rb", buffering=0) as file:
                pieces[n] = file.readall()
            os.unlink(path)  # overwriting a file makes ext4 flush it
        return pieces

    def write(self, address: int, data: bytes) -> None:
        if data:
            (self._folder / "load").write_bytes(data)
            self.ask(f"loadbin load ${address:x}")
            (self._folder / "load").unlink()

    def control(self, *commands: str) -> None:
        """Commands for the control socket, which take effect while the machine runs."""
        self._batches.append("".join(f"{command}\n" for command in commands))

    def type_bytes(self, data: bytes) -> None:
        """As if the keyboard processor had sent them."""
        for start in range(0, len(data), _BYTES_PER_BATCH):
            batch = data[start : start + _BYTES_PER_BATCH]
            self.control(*(f"hatari-event keydown {byte:#x}" for byte in batch))

    @property
    def queued_batches(self) -> int:
        return len(self._batches) + self._batch_is_out

    def run(self, conditions: Sequence[str]) -> Stop:
        """Until one of them holds or the processor takes an exception, or for a frame while
        batches are queued for the socket."""
        if self._batches and not self._batch_is_out:
            self._socket.sendall((self._batches.pop(0) + _RECEIPT_COMMAND).encode())
            self._batch_is_out = True
        if self._batches:
            conditions = [*conditions, f"VBL > #{self.frame}"]
        output = self.ask(*self._change_breakpoints(conditions), "c")
        if _RECEIPT in output:
            self._batch_is_out = False
        return self._note_stop(output)

    def _change_breakpoints(self, conditions: Sequence[str]) -> list[str]:
        old = self._breakpoints
        added = [each for each in dict.fromkeys(conditions) if each not in old]
        self._breakpoints = [each for each in old if each in conditions] + added
        removed = [number for number, each in enumerate(old, 1) if each not in conditions]
        return [f"b {each}" for each in (*reversed(removed), *added)]

    def _note_stop(self, output: str) -> Stop:
        pc, frame = _POSITION.findall(output)[-1]
        self.pc, self.frame = int(pc, 16), int(frame)
        matched = frozenset(self._breakpoints[int(n) - 1] for n in _MATCHED.findall(output))
        if exception := _EXCEPTION.search(output):
            return Stop(matched, exception[1].lower(), int(exception[2], 16))
        return Stop(matched)
