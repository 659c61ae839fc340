"""One Hatari process, driven through its debugger and its command FIFO."""

import io
import os
import re
import select
import subprocess
import weakref
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from gemhex_tools.emulators.processes import end, tied_to_us
from gemhex_tools.errors import Crash

# Only for an emulator that has itself got stuck; a hung program is found by counting frames.
_SILENCE_SECONDS = 120
# Hatari reads its FIFO about once a frame, and takes 399 characters as whole commands.
_BYTES_PER_BATCH = 14
# Hatari answers this command, which shows that it has taken the batch.
_RECEIPT_COMMAND, _RECEIPT = "hatari-path printout taken\n", "printout: "
# The complaint about an unknown command marks the end of the answers before it.
_END_COMMAND, _END = "z\n", b"Command 'z' not found"
FIRST_STOP = "b pc > 0 :once :quiet\n"
EXCEPTIONS = "bus,address,illegal,zerodiv,chk,trapv,privilege"
_POSITION = re.compile(r"CPU=\$([0-9a-f]+), VBL=(\d+)")
_MATCHED = re.compile(r"(\d+)\. CPU breakpoint condition\(s\) matched")
_EXCEPTION = re.compile(r"([A-Z][\w ]*) exception at 0x[0-9a-f]+!")
_DISASSEMBLED = re.compile(r"^\$?([0-9a-fA-F]{6,8}) ", re.MULTILINE)


@dataclass(frozen=True)
class Stop:
    conditions: frozenset[str]  # the breakpoints that matched
    exception: str | None = None
    exception_address: int = 0  # of the instruction that caused it


class Debugger:
    """Between calls the emulated machine stands still."""

    def __init__(self, folder: Path, options: Sequence[str], display: str | None) -> None:
        self.pc = 0
        self.frame = 0
        self._folder = folder
        self._breakpoints: list[str] = []
        self._batches: list[str] = []
        self._batch_is_out = False
        (folder / "first-stop").write_text(f"history cpu\n{FIRST_STOP}")
        (folder / "inputrc").write_text("set history-size 1\n")  # or it keeps every command
        (folder / "fifo").unlink(missing_ok=True)
        # Memory comes through a pipe of its own, which is faster than files.
        dumps, dump_sink = os.pipe()
        self._dumps, self._dump_path = io.FileIO(dumps), f"/dev/fd/{dump_sink}"
        with io.FileIO(dump_sink, "w"):
            self._process = self._spawn(options, display, dump_sink)
        self._end = weakref.finalize(self, end, self._process)
        self._note_stop(self.ask())

    def _spawn(
        self, options: Sequence[str], display: str | None, dump_sink: int
    ) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            [
                *tied_to_us("hatari", "hatari"),
                *("--fast-forward", "on", "--frameskips", "0", "--borders", "off", "--zoom", "1"),
                *("--mousewarp", "off", "--disable-video", "off" if display else "on"),
                *("--debug-except", EXCEPTIONS),
                *("--cmd-fifo", "fifo", "--parse", "first-stop"),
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
            pass_fds=[dump_sink],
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
        self._dumps.close()

    def ask(self, *commands: str) -> str:
        """Everything that Hatari prints until it has done them."""
        return self._exchange(commands)[0].decode("latin-1")

    def _exchange(self, commands: Sequence[str]) -> tuple[bytearray, bytearray]:
        """What Hatari prints, and what it dumps."""
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin and stdout
        if stdin.closed:
            raise Crash("Hatari is no longer running")
        text, dump = bytearray(), bytearray()
        try:
            stdin.write("\n".join([*commands, _END_COMMAND]).encode())
            while True:
                finished = _END in text[-4096:]
                ready, _, _ = select.select(
                    [stdout, self._dumps], [], [], 0 if finished else _SILENCE_SECONDS
                )
                if stdout in ready:
                    text += _read_some(stdout)
                elif ready:
                    dump += _read_some(self._dumps)
                elif finished:
                    return text, dump
                else:
                    raise Crash("Hatari stopped answering")
        except BrokenPipeError:
            self._end()
            last_words = " ".join(text.decode("latin-1").splitlines()[-3:])
            raise Crash(f"Hatari ended: {last_words}") from None
        except BaseException:
            self._end()  # half an exchange cannot be picked up again
            raise

    def evaluate(self, expression: str) -> int:
        return int(re.findall(r"\$([0-9a-f]+) \(hex\)", self.ask(f"e {expression}"))[0], 16)

    def read(self, address: int, size: int) -> bytes:
        return self.read_all([(address, size)])[0]

    def read_all(self, ranges: Sequence[tuple[int, int]]) -> list[bytes]:
        """Several pieces of memory, each an address and a size, in one exchange."""
        _, dump = self._exchange(
            [f"savebin {self._dump_path} ${start:x} ${size:x}" for start, size in ranges if size]
        )
        if len(dump) != sum(size for _, size in ranges):
            raise Crash("Hatari did not dump the memory that it was asked for")
        stream = io.BytesIO(dump)
        return [stream.read(size) for _, size in ranges]

    def write(self, address: int, data: bytes) -> None:
        if data:
            (self._folder / "load").write_bytes(data)
            self.ask(f"loadbin load ${address:x}")
            (self._folder / "load").unlink()  # overwriting it would make ext4 flush it

    def type_bytes(self, data: bytes) -> None:
        """As if the keyboard processor had sent them. They arrive while the machine runs."""
        for start in range(0, len(data), _BYTES_PER_BATCH):
            batch = data[start : start + _BYTES_PER_BATCH]
            self._batches.append("".join(f"hatari-event keydown {byte:#x}\n" for byte in batch))

    @property
    def queued_batches(self) -> int:
        return len(self._batches) + self._batch_is_out

    def run(self, conditions: Sequence[str]) -> Stop:
        """Until one of them holds or the processor takes an exception, or for a frame while
        batches are queued for the FIFO."""
        if self._batches and not self._batch_is_out:
            self._send_batch()
        if self._batches:
            conditions = [*conditions, f"VBL > #{self.frame}"]
        output = self.ask(*self._change_breakpoints(conditions), "c")
        if _RECEIPT in output:
            self._batch_is_out = False
        return self._note_stop(output)

    def _send_batch(self) -> None:
        """Hatari complains every frame about a FIFO that is open and empty."""
        try:
            fifo = os.open(self._folder / "fifo", os.O_WRONLY | os.O_NONBLOCK)
        except OSError:
            raise Crash("Hatari is no longer running") from None
        with io.FileIO(fifo, "w") as file:
            file.write((self._batches.pop(0) + _RECEIPT_COMMAND).encode())
        self._batch_is_out = True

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
            # The address in the message is that of the prefetch, which may be in the next function.
            return Stop(matched, exception[1].lower(), self.history(1)[-1])
        return Stop(matched)

    def history(self, count: int) -> list[int]:
        """The addresses of the latest instructions, in their order."""
        return [int(each, 16) for each in _DISASSEMBLED.findall(self.ask(f"history {count}"))]


def _read_some(pipe: IO[bytes]) -> bytes:
    if not (data := pipe.read(65536)):
        raise BrokenPipeError
    return data
