"""The Window Manager: which window is active, and what the program itself draws."""

import struct
from dataclasses import dataclass, field

from PIL import Image

from gemhex.core.geometry import Rect
from gemhex_tools.emulators.palm.traps import Trap
from gemhex_tools.emulators.palm_standin.calls import call
from gemhex_tools.emulators.palm_standin.canvas import Canvas, shown
from gemhex_tools.emulators.palm_standin.machine import Machine, Violation
from gemhex_tools.formats.palm_bitmap import bitmap_header
from gemhex_tools.formats.palm_colours import default_palette

Point = tuple[int, int]
_BITMAP_HEADER = struct.Struct(">hhHH8s")


@dataclass(eq=False)
class Window:
    bounds: Rect
    handle: int = 0
    clip: Rect | None = None  # on the screen
    texts: dict[Point, str] = field(default_factory=dict)


class Windows:
    """A window becomes the active one only when its winEnterEvent is fetched."""

    def __init__(self, machine: Machine, canvas: Canvas) -> None:
        self._machine, self._canvas = machine, canvas
        self.drawn_on: Window | None = None  # the active form's
        self.menu: Window | None = None
        self.menu_areas: list[Rect] = []
        self.covered_by = ""  # what would be spoiled by drawing now
        self._active: Window | None = None
        self._entering: Window | None = None
        self._must_exit = False

    @property
    def change_is_due(self) -> bool:
        return self._entering is not None

    def activate(self, window: Window) -> None:
        self._entering, self._must_exit = window, self._active is not None

    def advance_change(self) -> bool:
        """False for leaving the old window, then True for entering the new."""
        if self._must_exit:
            self._must_exit = False
            return False
        self._active, self._entering = self._entering, None
        return True

    def touch(self, point: Point) -> None:
        """A pen beside an open menu activates the form before the menu has closed."""
        beside_menu = not any(area.holds(*point) for area in self.menu_areas)
        if self.menu and self._active is self.menu and beside_menu and self.drawn_on:
            self.activate(self.drawn_on)

    def origin(self) -> Point:
        return self._active.bounds[:2] if self._active else (0, 0)

    def check_uncovered(self) -> None:
        if self.covered_by:
            raise Violation(f"drawing while {self.covered_by}")

    @call(Trap.WinGetActiveWindow, "", "P")
    def active_handle(self) -> int:
        return self._active.handle if self._active else 0

    @call(Trap.WinSetClip, "I")
    def set_clip(self, address: int) -> None:
        clip = Rect(*struct.unpack(">4h", self._machine.read(address, 8, aligned=True)))
        window = self._target()
        window.clip = clip.moved(window.bounds.x, window.bounds.y)

    @call(Trap.WinResetClip)
    def reset_clip(self) -> None:
        self._target().clip = None

    @call(Trap.WinDrawBitmap, "Ihh")
    def draw_bitmap(self, address: int, x: int, y: int) -> None:
        self.check_uncovered()
        header = self._machine.read(address, _BITMAP_HEADER.size, aligned=True)
        width, height, row_bytes, flags, rest = _BITMAP_HEADER.unpack(header)
        depth, scale = rest[0] or 1, 2 if rest[1] == 3 else 1
        if depth > 1:
            header = self._check_deep(address, (width, height), depth, scale)
        elif flags or any(rest) or row_bytes % 2 or not 0 < width <= row_bytes * 8 or height <= 0:
            raise Violation(f"not a plain bitmap of version 0: {header.hex()}")
        rows = self._machine.read(address + len(header), row_bytes * height)
        window = self._target()
        x, y = x + window.bounds.x, y + window.bounds.y
        _, top, _, visible_rows = area = Rect(x, y, width // scale, height // scale).clipped(
            self._clip()
        )
        if area.width and visible_rows:
            rows = rows[(top - y) * scale * row_bytes :]
            packing = "P" if depth == 8 else f"P;{depth}"
            strip = Image.frombytes(
                "P", (width, visible_rows * scale), rows, "raw", packing, row_bytes
            )
            colours = default_palette(1) if depth == 1 else None
            self._canvas.draw(strip, colours, scale, x, top, area)

    def _check_deep(self, address: int, size: tuple[int, int], depth: int, scale: int) -> bytes:
        """Returns its header. The system would convert others, but ten times as slowly."""
        if depth != self._canvas.depth or scale > self._canvas.scale or min(size) <= 0:
            raise Violation(f"a bitmap of depth {depth} and scale {scale} does not suit the screen")
        header = bitmap_header(size, depth, scale)
        if (given := self._machine.read(address, len(header))) != header:
            raise Violation(f"not a plain bitmap: {given.hex()}")
        return header

    @call(Trap.WinDrawChars, "Ihhh")
    def draw_characters(self, address: int, length: int, x: int, y: int) -> None:
        self.check_uncovered()
        if length < 0:
            raise Violation(f"a text of {length} characters")
        text = self._machine.read(address, length).decode("latin-1")
        window = self._target()
        if text:
            window.texts[x, y] = text
        self._canvas.text(shown(text), window.bounds.x + x, window.bounds.y + y, clip=self._clip())

    def _target(self) -> Window:
        if self.drawn_on is None:
            raise Violation("no form is active")
        return self.drawn_on

    def _clip(self) -> Rect:
        window = self._target()
        return window.bounds.clipped(window.clip or window.bounds)
