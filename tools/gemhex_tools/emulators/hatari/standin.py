"""The driver's side of the stand-in: its control block, and watch over memory."""

import struct
from itertools import cycle
from typing import NamedTuple

from gemhex_tools.emulators.hatari.debugger import Debugger
from gemhex_tools.emulators.hatari.hardware import SCREEN_SIZE
from gemhex_tools.emulators.hatari.launcher import launcher
from gemhex_tools.emulators.hatari.loaded import DIRT, Loaded
from gemhex_tools.emulators.hatari.model import MEMORY_SIZE

_SCREEN_START = 0x78000
_SCREEN_END = _SCREEN_START + SCREEN_SIZE
_VECTORS = range(8, 0x400)
_AFTER_SYSTEM_VARIABLES = 0x600
_SLICE_SIZE = 8192


class Control(NamedTuple):
    """As in standin.h."""

    refuse_writes: int
    fail_call: int
    cut_after_call: int
    storage_calls: int
    false_resolution: int
    programs_started: int
    power_is_cut: int
    broken_rule: int
    broken_rule_value: int
    caller: int
    opened_by: tuple[int, ...]


_CONTROL = struct.Struct(">10I4I")


class StandIn:
    """Made while the launcher stands at its own Mshrink trap."""

    def __init__(self, debugger: Debugger, base: int) -> None:
        self._debugger = debugger
        addresses = launcher().addresses
        self._control = base + addresses["control"]
        self._variables = range(base + addresses["__bss_start"], base + addresses["__bss_end"])
        self._code = range(base, base + addresses["program_name"])

    def control(self) -> Control:
        return _parse(self._debugger.read(self._control, _CONTROL.size))

    def set(self, **fields: int) -> None:
        for name, value in fields.items():
            self._debugger.write(self._control + 4 * Control._fields.index(name), value.to_bytes(4))

    def dirty_screen(self) -> None:
        self._debugger.write(_SCREEN_START, DIRT * SCREEN_SIZE)

    def guard(self, loaded: Loaded) -> None:
        """Dirties free memory, and notes all that this program must leave alone."""
        free = [range(loaded.end, _SCREEN_START), range(_SCREEN_END, MEMORY_SIZE)]
        for area in free:
            self._debugger.write(area.start, DIRT * len(area))
        self._areas = [
            *free,
            _VECTORS,
            range(_AFTER_SYSTEM_VARIABLES, self._code.stop),
            range(self._variables.stop, loaded.basepage),
        ]
        self._expected = self._debugger.read(0, MEMORY_SIZE)
        self._loaded = loaded
        self._programs_started = self.control().programs_started
        # Stray writes land mostly at the edges of what the program owns, so those come up often.
        edges = [free[1], range(_SCREEN_START - 1024, _SCREEN_START), free[0][:1024]]
        slices = [
            area[start : start + _SLICE_SIZE]
            for area in self._areas
            for start in range(0, len(area), _SLICE_SIZE)
        ]
        self._turns = cycle([edges[n % len(edges)], each] for n, each in enumerate(slices))

    def broken_rule(self, everything: bool) -> str | None:
        """For a program that is idle or quitting. Memory is checked a few slices at a time."""
        areas = self._areas if everything else next(self._turns)
        raw, *contents = self._debugger.read_all(
            [(self._control, _CONTROL.size), *((area.start, len(area)) for area in areas)]
        )
        control = _parse(raw)
        for opener in filter(None, control.opened_by):
            return f"a file opened in {self._loaded.name_at(opener)} was left open"
        if control.programs_started != self._programs_started:
            self.guard(self._loaded)  # a child has had the free memory
            return None
        for area, content in zip(areas, contents, strict=True):
            if content != self._expected[area.start : area.stop]:
                changed = next(a for a in area if content[a - area.start] != self._expected[a])
                return f"a write outside the program's memory, {self._describe(changed)}"
        return None

    def _describe(self, address: int) -> str:
        edges = {
            "the end of the program": self._loaded.end,
            "the start of the program": self._loaded.base,
            "the start of the screen": _SCREEN_START,
            "the end of the screen": _SCREEN_END,
        }
        name = min(edges, key=lambda name: abs(address - edges[name]))
        return f"at ${address:x} ({address - edges[name]:+} from {name})"


def _parse(raw: bytes) -> Control:
    fields = _CONTROL.unpack(raw)
    return Control._make([*fields[:10], fields[10:]])
