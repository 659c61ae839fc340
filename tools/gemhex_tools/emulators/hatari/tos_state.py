"""What a program borrows from TOS and must give back."""

import struct

from gemhex_tools.emulators.hatari.debugger import Debugger
from gemhex_tools.emulators.hatari.hardware import Monitor, read_ym
from gemhex_tools.emulators.hatari.keyboard import TABLE_SIZE, Layout
from gemhex_tools.emulators.hatari.model import LOW, MEDIUM, Model
from gemhex_tools.errors import Crash

_GETREZ, _SETSCREEN, _KEYTBL, _KBDVBASE, _SUPEXEC = 4, 5, 16, 34, 38
_UNUSED_VECTORS = 0x200
_MOUSE_VECTOR_OFFSET = 16
_TRAP_XBIOS = bytes.fromhex("4e4e 4e71")
_SET_REFRESH = {  # move.b #n, $ffff820a.w; rts
    50: bytes.fromhex("11fc 0002 820a 4e75"),
    60: bytes.fromhex("11fc 0000 820a 4e75"),
}
_MIXER, _PORTS_ARE_OUTPUTS, _VOLUMES = 7, 0xC0, slice(8, 11)


class TosState:
    """Made while a program stands at its Mshrink trap, before it has changed anything."""

    def __init__(self, debugger: Debugger, model: Model, basepage: int) -> None:
        self._debugger = debugger
        self._model = model
        self._monitor = Monitor(debugger, model.machine)
        self._scratch = basepage + 0xC0  # the unused end of the command line
        self._choose_video_mode()
        self._mouse_vector = self._xbios(struct.pack(">H", _KBDVBASE)) + _MOUSE_VECTOR_OFFSET
        self._at_start = self._settings()

    def keyboard_layout(self) -> Layout:
        """The system's own, which from now on can type all that a name may hold."""
        tables = self._xbios(struct.pack(">H3i", _KEYTBL, -1, -1, -1))
        addresses = struct.unpack(">2I", self._debugger.read(tables, 8))
        found = Layout(*self._debugger.read_all([(each, TABLE_SIZE) for each in addresses]))
        layout = found.completed()
        if layout != found:
            self._debugger.write(_UNUSED_VECTORS, layout.plain + layout.shifted)
            places = _UNUSED_VECTORS, _UNUSED_VECTORS + TABLE_SIZE
            self._xbios(struct.pack(">H3i", _KEYTBL, *places, -1))
        return layout

    def mute_key_click(self) -> None:
        """It would pass for a sound that the program has left on."""
        self._debugger.write(0x484, bytes([self._debugger.read(0x484, 1)[0] & ~1]))
        self._at_start = self._settings()

    def left_changed(self) -> list[str]:
        now = self._settings()
        changed = [name for name, value in self._at_start.items() if now[name] != value]
        if any(read_ym(self._debugger)[_VOLUMES]):
            changed.append("the sound (still on)")
        return changed

    def _settings(self) -> dict[str, object]:
        video = self._monitor.video()
        length, queue = struct.unpack(">HI", self._debugger.read(0x454, 6))
        places = {
            "the logical screen": (0x44E, 4),
            "the mouse vector": (self._mouse_vector, 4),
            "the VBL queue": (queue, 4 * length),
            "vector 0x101": (0x404, 4),
            "the key click ($484)": (0x484, 1),
        }
        return {
            "the resolution": video.resolution,
            "the palette": video.palette,
            "the screen base": video.base,
            # As inputs, they would cut off the floppy drives.
            "the sound chip's ports": read_ym(self._debugger)[_MIXER] & _PORTS_ARE_OUTPUTS,
            **dict(zip(places, self._debugger.read_all(list(places.values())), strict=True)),
        }

    def _choose_video_mode(self) -> None:
        """Without the desktop, nothing else would."""
        if self._model.mono:
            return
        wanted = self._model.resolution or LOW
        if wanted in (LOW, MEDIUM) and wanted != self._xbios(_GETREZ.to_bytes(2)) & 0xFFFF:
            self._xbios(struct.pack(">Hiih", _SETSCREEN, -1, -1, wanted))
        if self._model.has_68030:
            return
        routine = self._scratch + len(_TRAP_XBIOS)
        self._debugger.write(routine, _SET_REFRESH[self._model.refresh])
        self._xbios(struct.pack(">HI", _SUPEXEC, routine))

    def _xbios(self, arguments: bytes) -> int:
        """Slips a call in. The trap at which the program stands spoils the same registers."""
        debugger = self._debugger
        pc, stack = debugger.pc, debugger.evaluate("a7")
        debugger.write(self._scratch, _TRAP_XBIOS)
        debugger.write(stack - len(arguments), arguments)
        debugger.ask(f"r a7=${stack - len(arguments):x}", f"r pc=${self._scratch:x}")
        returned = f"pc = ${self._scratch + 2:x}"
        while returned not in (stop := debugger.run([returned])).conditions:
            if stop.exception:
                raise Crash(f"{stop.exception} exception while the driver called the XBIOS")
        result = debugger.evaluate("d0")
        debugger.ask(f"r a7=${stack:x}", f"r pc=${pc:x}")
        debugger.pc = pc
        return result
