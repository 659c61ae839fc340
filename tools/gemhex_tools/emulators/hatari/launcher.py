"""Building the stand-in's launcher, once for each version of its sources."""

import hashlib
import json
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from gemhex.core.errors import InputError
from gemhex_tools.formats.prg import HEADER_SIZE
from gemhex_tools.paths import TARGETS, user_folder
from gemhex_tools.toolchain import compiler
from gemhex_tools.toolchain.executables import prg_file
from gemhex_tools.writing import write_whole

LAUNCHER_NAME = "LAUNCH.PRG"
_LONGEST_NAME = 12
_ATARI = TARGETS / "atari"


@dataclass(frozen=True)
class Launcher:
    prg: bytes
    addresses: dict[str, int]

    def for_program(self, name: str) -> bytes:
        if len(name) > _LONGEST_NAME or not name.isascii():
            raise InputError(f"{name} is not an 8.3 file name")
        start = HEADER_SIZE + self.addresses["program_name"]
        return self.prg[:start] + name.encode() + b"\0" + self.prg[start + len(name) + 1 :]


@cache
def launcher() -> Launcher:
    path = user_folder("cache") / f"launcher-{_fingerprint()}.json"
    try:
        saved = json.loads(path.read_text())
        return Launcher(bytes.fromhex(saved["prg"]), saved["addresses"])
    except (OSError, ValueError, KeyError):
        built = _build()
        text = json.dumps({"prg": built.prg.hex(), "addresses": built.addresses})
        with suppress(InputError):  # without a cache, each process builds its own
            write_whole(path, text.encode())
        return built


def _build() -> Launcher:
    standin = _ATARI / "standin"
    with tempfile.TemporaryDirectory() as work:
        sources = [_ATARI / "start.S", *sorted(standin.glob("*.[cS]"))]
        linked = compiler.link_program("atari", sources, [_ATARI, standin], Path(work))
    addresses = {name: symbol.address for name, symbol in linked.symbols.items()}
    return Launcher(prg_file(linked), addresses)


def _fingerprint() -> str:
    inputs = [
        *sorted((_ATARI / "standin").glob("*.[chS]")),
        *(_ATARI / name for name in ("os.h", "start.S", "link.ld")),
        *(TARGETS / "lib" / name for name in ("types.h", "runtime.S", "function.inc")),
        Path(compiler.__file__),
    ]
    return hashlib.sha256(b"\0".join(path.read_bytes() for path in inputs)).hexdigest()[:16]
