"""Displays, and the layouts that they share. Neither knows a machine."""

from dataclasses import dataclass

from gemhex.core.geometry import Rect


@dataclass(frozen=True)
class Layout:
    """Where things go, in units that are one or more pixels wide."""

    name: str
    size: tuple[int, int]
    board_area: Rect
    alignment: int  # a tile's x is a multiple of this
    crowded: bool  # the board fills its area: notes lie on top, and numbers hug their symbols
    widest_tile: int | None = None


COMPACT = Layout(
    "compact", (160, 160), Rect(0, 15, 160, 132), alignment=1, crowded=True, widest_tile=16
)
WIDE = Layout("wide", (320, 200), Rect(0, 0, 320, 200), alignment=8, crowded=False)
LAYOUTS = (COMPACT, WIDE)


@dataclass(frozen=True)
class Display:
    name: str
    layout: Layout
    colours: int
    scale: int = 1  # pixels a unit
    channel_step: int = 1  # between two levels of red, green or blue that it can show
    planar: bool = False  # each bit of a colour's number is in a plane of its own
    styles: str | None = None  # its table in palette.toml; without one, black on white
    prefix: str = ""  # of its other keys there
    plainer: "Display | None" = None  # whose pictures serve where it has none
    greys_of: "Display | None" = None  # it shows that one's pictures, in grey

    @property
    def folder(self) -> str:
        """Of its pictures."""
        return (self.greys_of or self).name

    @property
    def pixels(self) -> tuple[int, int]:
        width, height = self.layout.size
        return width * self.scale, height * self.scale
