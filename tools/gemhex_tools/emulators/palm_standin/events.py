"""The Event Manager: four queues, and the order in which the program is served from them."""

import struct
from collections import deque
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from gemhex_tools.emulators.palm.keys import KeyEvent
from gemhex_tools.emulators.palm.traps import Trap
from gemhex_tools.emulators.palm_standin.calls import Sleeping, call
from gemhex_tools.emulators.palm_standin.machine import Machine, Violation
from gemhex_tools.emulators.palm_standin.services import Device
from gemhex_tools.emulators.palm_standin.windows import Point, Windows

_EVENT = struct.Struct(">HBxhh8H")
_FOR_EVER = -1
_WORK_BETWEEN_POLLS = 100_000  # cycles; only a long job may ask without waiting


class Kind(IntEnum):
    NIL = 0
    PEN_DOWN = 1
    PEN_UP = 2
    PEN_MOVE = 3
    KEY_DOWN = 4
    WINDOW_ENTER = 5
    WINDOW_EXIT = 6
    CONTROL_ENTER = 7
    CONTROL_EXIT = 8
    CONTROL_SELECT = 9
    FIELD_ENTER = 15
    FIELD_CHANGED = 17
    MENU = 21
    APP_STOP = 22
    FORM_UPDATE = 26
    TITLE_ENTER = 29
    TITLE_SELECT = 30
    KEY_UP = 0x4000


class Event(NamedTuple):
    kind: int
    data: tuple[int, ...] = ()
    point: Point | None = None  # on the screen; None for wherever the pen is now


class Events:
    def __init__(self, machine: Machine, device: Device, windows: Windows) -> None:
        self._machine, self._device, self._windows = machine, device, windows
        self._posted: deque[Event] = deque()
        self._keys: deque[Event] = deque()
        self._strokes: deque[Event] = deque()  # only the ends of strokes are queued, not moves
        self.pen_is_down = False
        self.pen: Point = (0, 0)
        self._stroke_start = self._reported = self.pen
        self.timeout: int | None = None
        self.wake_at: int | None = None
        self._next_poll = 0

    def post(self, kind: Kind, *data: int) -> None:
        self._posted.append(Event(kind, data))

    def enqueue_key(self, key: KeyEvent) -> None:
        self._keys.append(Event(Kind.KEY_UP if key.is_up else Kind.KEY_DOWN, key[:3]))

    def enqueue_pen(self, point: Point | None) -> None:
        if point is None:
            ends = (value & 0xFFFF for value in (*self._stroke_start, *self.pen))
            self._strokes.append(Event(Kind.PEN_UP, tuple(ends)))
        elif not self.pen_is_down:
            self._stroke_start = point
            self._strokes.append(Event(Kind.PEN_DOWN, (), point))
        self.pen, self.pen_is_down = point or self.pen, point is not None

    def follow_pen(self) -> Iterator[None]:
        """Sleeps until the pen is up. Like Palm OS, it sees the pen as it is now, not the queue."""
        while self.pen_is_down:
            yield

    def read(self, address: int) -> Event:
        kind, _, x, y, *data = _EVENT.unpack(self._machine.read(address, _EVENT.size, aligned=True))
        left, top = self._windows.origin()
        return Event(kind, tuple(data), (x + left, y + top))

    @call(Trap.EvtGetEvent, "Ii")
    def get(self, address: int, timeout: int) -> Sleeping[None]:
        cycles = self._machine.guard.cycles
        if timeout < _FOR_EVER or (timeout == 0 and cycles < self._next_poll):
            raise Violation(f"polling with a timeout of {timeout} never lets the Palm sleep")
        self._machine.write(address, bytes(_EVENT.size))
        self.timeout = None if timeout == _FOR_EVER else timeout
        self.wake_at = None if timeout == _FOR_EVER else self._device.ticks + timeout
        while not (event := self._next()):
            yield
        self.wake_at = None
        if timeout == 0 and event.kind == Kind.NIL:
            self._next_poll = cycles + _WORK_BETWEEN_POLLS
        (x, y), (left, top) = event.point or self.pen, self._windows.origin()
        down = event.kind == Kind.PEN_DOWN or self.pen_is_down
        data = (*event.data, 0, 0, 0, 0, 0, 0, 0, 0)[:8]
        self._machine.write(address, _EVENT.pack(event.kind, down, x - left, y - top, *data))

    @call(Trap.SysHandleEvent, "I", "B")
    def system_handles(self, address: int) -> bool:
        """It takes only keys that switch programs and strokes below the screen, never sent here."""
        self.read(address)
        return False

    def _next(self) -> Event | None:
        if self._windows.change_is_due:
            return self._window_event()
        if self._posted:
            return self._posted.popleft()
        if self._keys:
            return self._keys.popleft()
        if self._strokes:
            if point := self._strokes[0].point:
                self._windows.touch(point)
                if self._windows.change_is_due:
                    return self._window_event()
                self._reported = point
            return self._strokes.popleft()
        if self.pen_is_down and self.pen != self._reported:
            self._reported = self.pen
            return Event(Kind.PEN_MOVE)
        if self.wake_at is not None and self.wake_at <= self._device.ticks:
            return Event(Kind.NIL)
        return None

    def _window_event(self) -> Event:
        return Event(Kind.WINDOW_ENTER if self._windows.advance_change() else Kind.WINDOW_EXIT)
