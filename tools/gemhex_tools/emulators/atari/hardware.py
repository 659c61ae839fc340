"""Reading the video and sound chips."""

import re
import struct
from dataclasses import dataclass

from PIL import Image

from gemhex_tools.emulators.atari.debugger import Debugger
from gemhex_tools.emulators.atari.model import LOW, MEDIUM, MONO

SCREEN_SIZE = 32000
# Each run of 16 pixels is stored plane after plane, which Pillow can read as one row.
_LAYOUTS = {LOW: ((320, 200), "P;4L"), MEDIUM: ((640, 200), "P;2L"), MONO: ((640, 400), "P;1")}
_INVERTED = bytes(range(255, -1, -1))


@dataclass(frozen=True)
class Video:
    base: int
    resolution: int
    palette: tuple[int, ...]


def read_video(debugger: Debugger, machine: str) -> Video:
    base, registers = debugger.read_all([(0xFF8201, 3), (0xFF8240, 33)])
    *palette, resolution = struct.unpack(">16HB", registers)
    used_bits = 0xFFF if machine == "ste" else 0x777
    return Video(
        base[0] << 16 | base[2] << 8, resolution & 3, tuple(each & used_bits for each in palette)
    )


def picture(video: Video, memory: bytes) -> Image.Image:
    size, raw_mode = _LAYOUTS[video.resolution]
    if video.resolution == MONO:
        colours = [255, 255, 255, 0, 0, 0]
        if not video.palette[0] & 1:
            memory = memory.translate(_INVERTED)
    else:
        colours = [_level(colour >> shift) for colour in video.palette for shift in (8, 4, 0)]
    runs = Image.frombytes("P", (16, size[0] * size[1] // 16), memory, "raw", raw_mode)
    image = Image.frombytes("P", size, runs.tobytes())
    image.putpalette(colours)
    return image


def _level(channel: int) -> int:
    """The STE's extra bit is the highest in the register, and the lowest in value."""
    return (channel & 7) * 34 + (17 if channel & 8 else 0)


def read_ym(debugger: Debugger) -> list[int]:
    values = re.findall(r"Reg \$\w+ : \$(\w+)", debugger.ask("info ym"))
    return [int(value, 16) for value in values]
