"""What a TOS image says about itself."""

import struct
from dataclasses import dataclass
from pathlib import Path

from gemhex.core.errors import InputError
from gemhex_tools.errors import MissingTool

_KILOBYTES = (192, 256, 512, 1024)
_HEADER = struct.Struct(">BxHII16xH14x4s")
_BRANCH = 0x60
_ADDRESSES = (0xE00000, 0xFC0000)


@dataclass(frozen=True)
class Tos:
    kilobytes: int
    version: int  # 0x0104 is 1.04
    country: int  # 0 is the USA
    is_emutos: bool

    @property
    def needs_floppy(self) -> bool:
        """Hatari's hard disk and its starting of a program both need 1.04."""
        return self.version < 0x0104

    @property
    def machines(self) -> tuple[str, ...]:
        """Those that Hatari will emulate under it, rather than quietly taking another."""
        if self.kilobytes == 192:
            return ("st",)
        if self.is_emutos and self.kilobytes >= 512:
            return ("st", "ste", "megaste", "tt", "falcon")
        return ("st", "ste", "megaste") if self.version >= 0x0200 else ("st", "ste")


def read_tos(path: Path) -> Tos:
    if not path.is_file():
        raise MissingTool(f"there is no TOS image at {path}")
    size = path.stat().st_size
    if size / 1024 not in _KILOBYTES:
        raise InputError(f"{path} is not a TOS image: those have 192, 256, 512 or 1024 KB")
    branch, version, entry, address, settings, mark = _HEADER.unpack_from(path.read_bytes())
    placed = address in _ADDRESSES and 0 < entry - address < size
    if branch != _BRANCH or not placed or not 0x0100 <= version < 0x0500:
        raise InputError(f"{path} is not a TOS image: it has the size of one, but not the header")
    return Tos(size // 1024, version, settings >> 1, mark == b"ETOS")
