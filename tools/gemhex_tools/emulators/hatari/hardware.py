"""Reading the video and sound chips."""

import re
import struct
from dataclasses import dataclass

from PIL import Image

from gemhex.graphics.palette import BLACK_AND_WHITE, channels
from gemhex.machines.atari.displays import LEVEL
from gemhex_tools.emulators.hatari.debugger import Debugger
from gemhex_tools.emulators.hatari.model import LOW, MONO

SCREEN_SIZE = 32000
_VIDEO_REGISTERS = [(0xFF8201, 3), (0xFF8240, 33)]
_INVERTED = bytes(range(255, -1, -1))


@dataclass(frozen=True)
class Video:
    base: int
    resolution: int
    palette: tuple[int, ...]


class Monitor:
    def __init__(self, debugger: Debugger, machine: str) -> None:
        self._debugger = debugger
        self._palette_bits = 0x777 if machine == "st" else 0xFFF
        self._last_base = 0

    def video(self) -> Video:
        return self._decode(*self._debugger.read_all(_VIDEO_REGISTERS))

    def picture(self) -> Image.Image:
        """The screen seldom moves, so one exchange with Hatari usually gets it all."""
        base, registers, memory = self._debugger.read_all(
            [*_VIDEO_REGISTERS, (self._last_base, SCREEN_SIZE)]
        )
        video = self._decode(base, registers)
        if video.base != self._last_base:
            self._last_base = video.base
            memory = self._debugger.read(video.base, SCREEN_SIZE)
        return _in_mono(video, memory) if video.resolution == MONO else _in_colour(video, memory)

    def _decode(self, base: bytes, registers: bytes) -> Video:
        *colours, resolution = struct.unpack(">16HB", registers)
        palette = tuple(colour & self._palette_bits for colour in colours)
        return Video(base[0] << 16 | base[2] << 8, resolution & 3, palette)


def _in_mono(video: Video, memory: bytes) -> Image.Image:
    if not video.palette[0] & 1:
        memory = memory.translate(_INVERTED)
    image = Image.frombytes("P", (640, 400), memory, "raw", "P;1")
    image.putpalette(channels(BLACK_AND_WHITE))
    return image


def _in_colour(video: Video, memory: bytes) -> Image.Image:
    """Each run of 16 pixels is stored plane after plane, which Pillow can read as one row."""
    width, raw_mode = (320, "P;4L") if video.resolution == LOW else (640, "P;2L")
    runs = Image.frombytes("P", (16, width * 200 // 16), memory, "raw", raw_mode)
    image = Image.frombytes("P", (width, 200), runs.tobytes())
    image.putpalette([_level(colour >> shift) for colour in video.palette for shift in (8, 4, 0)])
    return image


def _level(channel: int) -> int:
    """The STE's extra bit is the highest in the register, and the lowest in value."""
    return (channel & 7) * LEVEL + (LEVEL // 2 if channel & 8 else 0)


def read_ym(debugger: Debugger) -> list[int]:
    values = re.findall(r"Reg \$\w+ : \$(\w+)", debugger.ask("info ym"))
    return [int(value, 16) for value in values]
