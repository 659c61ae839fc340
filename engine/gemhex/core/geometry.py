"""Rectangles."""

from typing import NamedTuple


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlaps(self, other: "Rect") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def clipped(self, to: "Rect") -> "Rect":
        x, y = max(self.x, to.x), max(self.y, to.y)
        right, bottom = min(self.right, to.right), min(self.bottom, to.bottom)
        return Rect(x, y, max(right - x, 0), max(bottom - y, 0))

    def scaled(self, scale: int) -> "Rect":
        return Rect(*(scale * each for each in self))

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
