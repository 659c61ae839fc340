"""The driver's side of the stand-in: its control block, and its memory."""

import struct
from typing import NamedTuple

from gemhex_tools.emulators.hatari.debugger import Debugger
from gemhex_tools.emulators.hatari.launcher import launcher
from gemhex_tools.emulators.hatari.loaded import DIRT, Loaded
from gemhex_tools.emulators.hatari.model import MEMORY_SIZE

_SCREEN_START = 0x78000
_VECTORS = range(8, 0x400)
_AFTER_SYSTEM_VARIABLES = 0x600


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
        fields = _CONTROL.unpack(self._debugger.read(self._control, _CONTROL.size))
        return Control._make([*fields[:10], fields[10:]])

    def set(self, **fields: int) -> None:
        for name, value in fields.items():
            self._debugger.write(self._control + 4 * Control._fields.index(name), value.to_bytes(4))

    def dirty_screen(self) -> None:
        """And the rest of memory, which lies behind it."""
        self._debugger.write(_SCREEN_START, DIRT * (MEMORY_SIZE - _SCREEN_START))

    def own_areas(self, loaded: Loaded) -> list[range]:
        """What does not change while that program runs."""
        return [
            _VECTORS,
            range(_AFTER_SYSTEM_VARIABLES, self._code.stop),
            range(self._variables.stop, loaded.basepage),
        ]
