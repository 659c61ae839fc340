"""Noting a program's calls to TOS, with a stop before each and one after it."""

import struct

from gemhex_tools.emulators.hatari.debugger import Debugger, Stop
from gemhex_tools.emulators.hatari.loaded import Loaded
from gemhex_tools.emulators.tracing import SystemCall, number, quoted

_SYSTEMS = {1: "GEMDOS", 13: "BIOS", 14: "XBIOS"}
# An argument is a word (h), a long (i) or a string (s). Last comes the result, if there is one.
_CALLS = {
    ("BIOS", 1): "Bconstat device:h h",
    ("BIOS", 2): "Bconin device:h i",
    ("BIOS", 5): "Setexc vector:h handler:i i",
    ("XBIOS", 2): "Physbase i",
    ("XBIOS", 3): "Logbase i",
    ("XBIOS", 4): "Getrez h",
    ("XBIOS", 5): "Setscreen logical:i physical:i resolution:h",
    ("XBIOS", 6): "Setpalette colours:i",
    ("XBIOS", 16): "Keytbl plain:i shifted:i capitals:i i",
    ("XBIOS", 34): "Kbdvbase i",
    ("XBIOS", 37): "Vsync",
    ("XBIOS", 38): "Supexec function:i",
    ("GEMDOS", 0x09): "Cconws text:s",
    ("GEMDOS", 0x3C): "Fcreate name:s attributes:h i",
    ("GEMDOS", 0x3D): "Fopen name:s mode:h i",
    ("GEMDOS", 0x3E): "Fclose handle:h i",
    ("GEMDOS", 0x3F): "Fread handle:h count:i buffer:i i",
    ("GEMDOS", 0x40): "Fwrite handle:h count:i buffer:i i",
    ("GEMDOS", 0x41): "Fdelete name:s i",
    ("GEMDOS", 0x4A): "Mshrink :h block:i size:i i",
    ("GEMDOS", 0x4B): "Pexec mode:h name:s i",
    ("GEMDOS", 0x4C): "Pterm code:h",
    ("GEMDOS", 0x56): "Frename :h old:s new:s i",
}
_POLLS = ("Vsync", "Bconstat")
_LONGEST_ARGUMENTS, _LONGEST_STRING = 16, 128


class Tracer:
    def __init__(self, debugger: Debugger, calls: list[SystemCall]) -> None:
        self._debugger, self._calls = debugger, calls
        self._under_way: tuple[SystemCall, str] | None = None  # and its result's size

    def condition(self, loaded: Loaded) -> str:
        """For the next stop."""
        if self._under_way:
            return f"pc = ${loaded.base + self._under_way[0].offset + 2:x}"
        return f"pc > ${loaded.base:x} && pc < ${loaded.text.stop:x} && (pc).w & $fff0 = $4e40"

    def note(self, loaded: Loaded, stop: Stop) -> None:
        if self.condition(loaded) not in stop.conditions:
            return
        if not self._under_way:
            self.note_call(loaded)
            return
        (call, size), self._under_way = self._under_way, None
        if size:
            d0 = self._debugger.evaluate("d0").to_bytes(4)[-struct.calcsize(size) :]
            call.result = number(int.from_bytes(d0, signed=True))

    def note_call(self, loaded: Loaded) -> None:
        """The program stands at a trap."""
        debugger = self._debugger
        (_, trap), stack = debugger.read_all(
            [(debugger.pc, 2), (debugger.evaluate("a7"), _LONGEST_ARGUMENTS)]
        )
        system, opcode = _SYSTEMS.get(trap & 15, f"trap{trap & 15}"), int.from_bytes(stack[:2])
        name, *rest = _CALLS.get((system, opcode), f"{system}_{opcode:#x}").split()
        parameters = [each.split(":") for each in rest if ":" in each]
        layout = "".join(kind for _, kind in parameters).replace("s", "I")
        values = struct.unpack_from(f">{layout}", stack, 2)
        arguments = ", ".join(
            f"{label}={self._shown(loaded, kind, value)}"
            for (label, kind), value in zip(parameters, values, strict=True)
            if label
        )
        call = SystemCall(name, arguments, debugger.pc - loaded.base, polls=name in _POLLS)
        self._calls.append(call)
        if name != "Pterm":
            self._under_way = call, "".join(rest[len(parameters) :])

    def _shown(self, loaded: Loaded, kind: str, value: int) -> str:
        if kind == "s" and loaded.basepage <= value < loaded.end:
            return quoted(self._debugger.read(value, _LONGEST_STRING).partition(b"\0")[0])
        named = loaded.program.symbols.items()
        names = (name for name, at in named if at.size and loaded.base + at.address == value)
        return next(names, number(value))
