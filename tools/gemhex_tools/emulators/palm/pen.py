"""Pen strokes, keys and menus, delivered in the same way to either Palm emulator."""

from abc import abstractmethod
from collections.abc import Sequence

from gemhex.core.errors import InputError
from gemhex.core.geometry import Rect
from gemhex.core.inputs import Buttons, HardKey, Input, Key, Pointer
from gemhex.machines.palm.metrics import LINE_HEIGHT, SCREEN
from gemhex_tools.emulators.base import PalmEmulator
from gemhex_tools.emulators.palm.application import Application
from gemhex_tools.emulators.palm.keys import FiveWay, KeyEvent, key_event
from gemhex_tools.emulators.palm.traps import (
    COMMAND_KEY,
    COMMAND_MODIFIER,
    MENU_KEY,
    TICKS_PER_SECOND,
)
from gemhex_tools.formats.palm_ui import MenuBar, PullDown
from gemhex_tools.program import Program

# Palm OS's queues overflow a little beyond these, and then lose input.
MOST_KEYS_AT_ONCE, MOST_POINTS_AT_ONCE = 50, 40
_HARD_KEYS_AT_ONCE = 6  # each takes seven times the room of a character
_SEPARATOR_HEIGHT = 5
SECONDS_IN_MENU = 5  # long enough to show if a game's clock runs on
_OUTSIDE_ANY_MENU = (158, 158)
_COMMAND_BAR_SECONDS = 4


class PenDriver(PalmEmulator):
    def __init__(self, program: Program) -> None:
        super().__init__(program)
        self.running = False
        self.five_way = FiveWay.NONE
        self._application = Application.read(program.path)
        self._pen: tuple[int, int] | None = None

    @abstractmethod
    def database_attributes(self, name: str) -> int: ...

    @abstractmethod
    def _enqueue_key(self, key: KeyEvent) -> None: ...

    @abstractmethod
    def _enqueue_pen(self, point: tuple[int, int] | None) -> None:
        """None lifts it."""

    @abstractmethod
    def _run(self) -> None:
        """Until the program is idle."""

    @abstractmethod
    def _wait_ticks(self, ticks: int) -> None: ...

    @abstractmethod
    def _menu_window(self) -> Rect | None:
        """The open pull-down, or else the open menu bar."""

    def send(self, inputs: Sequence[Input]) -> None:
        self._check_burst(inputs)
        queued, hard_keys = False, 0
        for each in inputs:
            if isinstance(each, Key):
                self._enqueue_key(KeyEvent(each.code))
            elif isinstance(each, HardKey):
                if not (event := key_event(each, self.five_way)):
                    continue
                if hard_keys and hard_keys % _HARD_KEYS_AT_ONCE == 0:
                    self._run()
                self._enqueue_key(event)
                hard_keys += 1
            elif (point := (each.x, each.y) if each.buttons else None) != self._pen:
                self._pen = point
                self._enqueue_pen(point)
            else:
                continue
            queued = True
        if queued:
            self._run()

    def _check_burst(self, inputs: Sequence[Input]) -> None:
        points = [each for each in inputs if isinstance(each, Pointer)]
        if len(points) > MOST_POINTS_AT_ONCE or len(inputs) - len(points) > MOST_KEYS_AT_ONCE:
            raise InputError(
                f"Palm OS queues at most {MOST_POINTS_AT_ONCE} pen positions"
                f" and {MOST_KEYS_AT_ONCE} keys at once"
            )
        down = self._pen is not None
        for each in points:
            if each.buttons and not down and not SCREEN.holds(each.x, each.y):
                raise InputError(f"a stroke must begin on the screen, not at {each.x}, {each.y}")
            down = bool(each.buttons)

    def wait(self, seconds: float) -> None:
        self._wait_ticks(round(seconds * TICKS_PER_SECOND))

    def open_menu(self) -> None:
        """And leave it open. No effect without a menu."""
        self._lift_pen()
        if self._menu_bar() and not self._menu_window():
            self._command_key(MENU_KEY)

    def choose_menu(self, item_id: int | None) -> None:
        self._lift_pen()
        if not (bar := self._menu_bar()):
            return
        place = None if item_id is None else _find_item(bar, item_id)
        self.open_menu()
        if place is None:
            self.wait(SECONDS_IN_MENU)
            self._close_menu()
            return
        menu, row = place
        if self._menu_window() != menu.bounds:  # a tap on an open one's title would close it
            self._send_one_by_one(tap(*menu.title_bounds.centre))
        self._send_one_by_one(tap(*row.centre))

    def _close_menu(self) -> None:
        self._send_one_by_one(tap(*_OUTSIDE_ANY_MENU))

    def shortcut(self, letter: str) -> None:
        self._lift_pen()
        if self._menu_window():
            self.choose_menu(None)
        bar = self._menu_bar()
        self._command_key(COMMAND_KEY)
        self.send([Key(ord(letter))])
        if not bar or item_with_shortcut(bar, letter) is None:
            # From 3.5 the command bar stays for a while, and would swallow the next tap.
            self.wait(_COMMAND_BAR_SECONDS)

    def _menu_bar(self) -> MenuBar | None:
        return self._application.menu_of(self.active_form()) if self.running else None

    def _command_key(self, code: int) -> None:
        self._enqueue_key(KeyEvent(code, 0, COMMAND_MODIFIER))
        self._run()

    def _lift_pen(self) -> None:
        if self._pen:
            self.send([Pointer(*self._pen)])

    def _send_one_by_one(self, inputs: Sequence[Input]) -> None:
        for each in inputs:
            self.send([each])


def tap(x: int, y: int) -> list[Input]:
    return [Pointer(x, y, Buttons.LEFT), Pointer(x, y)]


def item_rows(menu: PullDown) -> list[Rect]:
    x, y, width, _ = menu.bounds
    rows = []
    for item in menu.items:
        height = _SEPARATOR_HEIGHT if item.text == "-" else LINE_HEIGHT
        rows.append(Rect(x, y, width, height))
        y += height
    return rows


def item_with_shortcut(bar: MenuBar, letter: str) -> int | None:
    items = (item for menu in bar.menus for item in menu.items)
    return next((item.id for item in items if item.shortcut == letter.upper()), None)


def _find_item(bar: MenuBar, item_id: int) -> tuple[PullDown, Rect]:
    for menu in bar.menus:
        for item, row in zip(menu.items, item_rows(menu), strict=True):
            if item.id == item_id:
                return menu, row
    raise InputError(f"the menu has no item {item_id}")
