"""The three screens, and rectangles on them."""

from enum import StrEnum
from typing import NamedTuple


class Screen(StrEnum):
    PALM = "palm"
    ATARI = "atari"
    MONO = "mono"  # the ST's monochrome monitor: the colour layout at twice the size

    @property
    def machine(self) -> str:
        return "palm" if self is Screen.PALM else "atari"

    @property
    def size(self) -> tuple[int, int]:
        """In layout units, which are `scale` pixels each."""
        return (160, 160) if self is Screen.PALM else (320, 200)

    @property
    def scale(self) -> int:
        return 2 if self is Screen.MONO else 1


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height

    def grown(self, by: int) -> "Rect":
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, right: int, down: int) -> "Rect":
        return self._replace(x=self.x + right, y=self.y + down)

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def box(self, scale: int = 1) -> tuple[int, int, int, int]:
        """Left, top, right and bottom in pixels, as Pillow takes them."""
        x, y, width, height = (scale * side for side in self)
        return x, y, x + width, y + height
