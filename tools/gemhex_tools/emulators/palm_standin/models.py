"""The kinds of Palm that the stand-in can be. The figures are those of CloudpilotEmu's images."""

from dataclasses import dataclass

from gemhex.machines.palm import displays

_KB = 1024


@dataclass(frozen=True)
class Model:
    version: int
    heap: int  # bytes of the dynamic heap that a program can have
    depths: tuple[int, ...] = (1,)
    depth: int = 1  # at a launch
    scale: int = 1  # 2 for double density
    palette: bytes = b""  # at a launch, if not the system's
    refused_depths: tuple[int, ...] = ()  # it offers them, but has no memory for the switch
    refuses_colours: bool = False  # setting entries of the palette fails


PILOT = Model(0x0100, 32 * _KB)
GREY = Model(0x0330, 91 * _KB, (1, 2, 4))
COLOUR = Model(0x0410, 214 * _KB, (1, 2, 4, 8, 16), depth=8)
HIRES = Model(0x0520, 6 * _KB * _KB, (1, 2, 4, 8, 16), depth=16, scale=2)

MODEL_WITH = {
    displays.ONE_BIT: PILOT,
    displays.GREY: GREY,
    displays.COLOUR: COLOUR,
    displays.HIRES: HIRES,
}
