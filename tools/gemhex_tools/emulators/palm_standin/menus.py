"""The Menu Manager: the active form's menu bar, and Graffiti shortcuts."""

from PIL import Image

from gemhex.core.geometry import Rect
from gemhex.graphics.palette import BLACK, WHITE
from gemhex.machines.palm.metrics import SCREEN
from gemhex_tools.emulators.palm.application import Application
from gemhex_tools.emulators.palm.pen import item_rows, item_with_shortcut
from gemhex_tools.emulators.palm.traps import COMMAND_KEY, MENU_KEY, Trap
from gemhex_tools.emulators.palm_standin.calls import Heap, Sleeping, call
from gemhex_tools.emulators.palm_standin.canvas import Canvas, text_width
from gemhex_tools.emulators.palm_standin.events import Events, Kind
from gemhex_tools.emulators.palm_standin.forms import Forms
from gemhex_tools.emulators.palm_standin.machine import Machine, Violation
from gemhex_tools.emulators.palm_standin.windows import Point, Window, Windows
from gemhex_tools.formats.palm_ui import MenuBar, PullDown

_BAR = Rect(1, 1, SCREEN.width - 3, 12)
_WINDOW_HANDLE = 0x500000
_COMMAND_BAR_SINCE = 0x0350
_MENU_IS_OPEN = "a menu is open"
_STATUS_IS_SHOWN = "a shortcut's name is on the screen, before MenuEraseStatus"


class Menus:
    def __init__(
        self,
        machine: Machine,
        application: Application,
        version: int,
        heap: Heap,
        canvas: Canvas,
        windows: Windows,
        events: Events,
        forms: Forms,
    ) -> None:
        self._machine, self._application, self._version = machine, application, version
        self._heap, self._canvas, self._windows = heap, canvas, windows
        self._events, self._forms = events, forms
        self._behind: Image.Image | None = None
        self._pulled_down: PullDown | None = None
        self._awaits_letter = False

    def window_bounds(self) -> Rect | None:
        if not self._behind:
            return None
        return self._pulled_down.bounds if self._pulled_down else _BAR

    @call(Trap.MenuEraseStatus, "I")
    def erase_status(self, menu: int) -> None:
        if menu:
            raise Violation("the stand-in knows only the active form's menu, NULL")
        if self._windows.covered_by == _STATUS_IS_SHOWN:
            self._windows.covered_by = ""

    @call(Trap.MenuHandleEvent, "III", "B")
    def handle(self, menu: int, address: int, error: int) -> Sleeping[bool]:
        event = self._events.read(address)
        self._machine.write(error, bytes(2))
        if menu or event.kind in (Kind.PEN_DOWN, Kind.KEY_DOWN):
            self.erase_status(menu)
        if event.kind == Kind.APP_STOP:
            self._windows.covered_by = ""
        form = self._forms.active
        bar = self._application.menu_of(form.resource.id) if form else None
        if bar is None:
            is_command = event.kind == Kind.KEY_DOWN and event.data[0] == COMMAND_KEY
            return is_command and self._version >= _COMMAND_BAR_SINCE
        if event.kind == Kind.KEY_DOWN:
            return self._take_key(bar, event.data[0])
        if event.kind == Kind.PEN_DOWN and event.point and self._behind:
            yield from self._take_pen(bar, event.point)
            return True
        return False

    def _take_key(self, bar: MenuBar, code: int) -> bool:
        awaited, self._awaits_letter = self._awaits_letter, False
        if self._behind:
            self._close()
            return code == MENU_KEY
        if code == MENU_KEY:
            self._open(bar)
        elif code == COMMAND_KEY:
            self._awaits_letter = True
        elif awaited and (item := item_with_shortcut(bar, chr(code))) is not None:
            self._windows.covered_by = _STATUS_IS_SHOWN
            self._events.post(Kind.MENU, item)
        return awaited or code in (MENU_KEY, COMMAND_KEY)

    def _take_pen(self, bar: MenuBar, point: Point) -> Sleeping[None]:
        if not any(area.holds(*point) for area in self._windows.menu_areas):
            self._close()
            return
        for menu in bar.menus:
            if menu.title_bounds.holds(*point):
                self._pulled_down = None if menu is self._pulled_down else menu
                self._paint(bar)
        yield from self._events.follow_pen()
        if shown := self._pulled_down:
            for item, row in zip(shown.items, item_rows(shown), strict=True):
                if row.holds(*self._events.pen) and item.text != "-":
                    self._close()
                    self._events.post(Kind.MENU, item.id)

    def _open(self, bar: MenuBar) -> None:
        self._behind = self._canvas.copy(SCREEN)
        self._pulled_down = self._pulled_down if self._pulled_down in bar.menus else bar.menus[0]
        self._windows.menu = Window(_BAR, _WINDOW_HANDLE)
        self._windows.activate(self._windows.menu)
        self._windows.covered_by = _MENU_IS_OPEN
        self._paint(bar)

    def _close(self) -> None:
        assert self._behind and self._forms.active
        self._canvas.paste(self._behind, 0, 0)
        self._behind = self._windows.menu = None
        self._windows.covered_by = ""
        if self._windows.active_handle() != self._forms.active.window.handle:
            self._windows.activate(self._forms.active.window)

    def _paint(self, bar: MenuBar) -> None:
        assert self._behind and self._forms.active
        canvas, shown = self._canvas, self._pulled_down
        canvas.paste(self._behind, 0, 0)
        self._windows.menu_areas = [_BAR, shown.bounds] if shown else [_BAR]
        for area in self._windows.menu_areas:
            canvas.fill(area, WHITE)
            canvas.frame(area, radius=1)
        for menu in bar.menus:
            tab = menu.title_bounds.moved(1, 1)
            paper = BLACK if menu is shown else WHITE
            canvas.fill(tab, paper)
            canvas.text(menu.title, tab.x + 4, tab.y, bold=True, ink=1 - paper, clip=_BAR)
        if shown:
            self._paint_items(shown)
        size = len(self._application.resources["MBAR", self._forms.active.resource.menu_id])
        behind = sum(canvas.bytes_in(area.grown(2)) for area in self._windows.menu_areas)
        size += behind if self._heap.has_room(size + behind) else 0
        self._heap.take(size)
        self._heap.give_back(size)

    def _paint_items(self, menu: PullDown) -> None:
        for item, (x, y, width, _) in zip(menu.items, item_rows(menu), strict=True):
            if item.text == "-":
                self._canvas.dotted_line(x, y + 2, width)
                continue
            self._canvas.text(item.text, x + 2, y, bold=True, clip=menu.bounds)
            stroke = f"/{item.shortcut}" if item.shortcut else ""
            self._canvas.text(stroke, x + width - text_width(stroke, bold=True) - 1, y, bold=True)
