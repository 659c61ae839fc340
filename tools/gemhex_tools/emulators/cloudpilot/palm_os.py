"""A real Palm OS under the debugger: runs it until it is idle, and calls it while it is."""

import struct
import time
from collections.abc import Callable
from typing import NoReturn

from gemhex_tools.emulators.cloudpilot.gdb import A0, A5, D0, PC, SP, GdbClient
from gemhex_tools.emulators.cloudpilot.process import time_left
from gemhex_tools.emulators.cloudpilot.system import TRAP_15, Buffer, Result, System, long, word
from gemhex_tools.emulators.palm.application import Application
from gemhex_tools.emulators.palm.traps import Trap
from gemhex_tools.errors import Crash
from gemhex_tools.program import Program

HANG_SECONDS = 15.0
_TRAP_TABLE = 0x122
_FAULT_VECTORS = {
    0x08: "bus error",
    0x0C: "address error",
    0x10: "illegal instruction",
    0x14: "division by zero",
}
_LONGEST_INSTRUCTION = 10
_LONG_FRAME_VECTORS = (0x08, 0x0C)
_VECTORS_END, _CHUNK_HEADER_SIZE, _ABOVE_A5 = 0x100, 8, 40
_GET_PEN_SIZE = 120


class PalmOs(System):
    """Between calls, the machine stands at the entry of the call in which Palm OS sleeps."""

    def __init__(self, gdb: GdbClient, program: Program, application: Application) -> None:
        super().__init__(program, application.code)
        self.gdb = gdb
        self.tones: list[tuple[int, int]] = []
        self.amplitudes: set[int] = set()
        self._globals_size = application.globals_size
        self._registers: tuple[int, ...] = ()
        self._sleep = self._get_pen = 0
        self._watched: dict[int, Callable[[], None]] = {}
        self._deadline = 0.0

    def read(self, address: int, size: int) -> bytes:
        return self.gdb.read(address, size)

    def write(self, address: int, data: bytes) -> None:
        self.gdb.write(address, data)

    def attach(self) -> bool:
        """Run to the first sleep. True if Palm OS had to start from cold."""
        self._deadline = time.monotonic() + HANG_SECONDS
        cold = self._table_entry(Trap.SysEvGroupWait) is None
        if cold:
            self._boot()
        else:
            # A saved session is asleep already. An interrupt handler may wake it.
            self._run_to(self._address_of(Trap.HwrIRQ6Handler))
            self.call(Trap.EvtWakeup)
            self._run_to(self._address_of(Trap.SysEvGroupWait))
        self._sleep = self._registers[PC]
        self._get_pen = self._address_of(Trap.EvtGetPen)
        self._watched = {
            self._address_of(Trap.SysFatalAlert): self._fatal_alert,
            self._address_of(Trap.SysAppStartup): self._application_starts,
        }
        # The emulator enters a fault's handler a few bytes late, where no breakpoint would be.
        self.gdb.watch_reads(set(_FAULT_VECTORS))
        return cold

    def _boot(self) -> None:
        """The table of calls is filled more than once on the way, so its changes are followed."""
        while True:
            entry = self._table_entry(Trap.SysEvGroupWait)
            sleep = {self.gdb.long(entry)} if entry else set()
            self.gdb.watch_writes({_TRAP_TABLE, entry or _TRAP_TABLE})
            if not self.gdb.run_to(sleep, time_left(self._deadline) + 0.1):
                raise Crash("Palm OS does not start; the debugger needs version 2.0 or later")
            self._registers = self.gdb.registers()
            if self._registers[PC] in sleep:
                self.gdb.watch_writes(set())
                return

    def _table_entry(self, trap: Trap) -> int | None:
        table = self.gdb.long(_TRAP_TABLE)
        return table + 4 * (trap - 0xA000) if 0 < table < 0x10000 else None

    def _address_of(self, trap: Trap) -> int:
        return self.gdb.long(self._table_entry(trap) or 0)

    def run_until_idle(self, pen_is_down: bool) -> None:
        self._deadline = time.monotonic() + HANG_SECONDS
        while True:
            self._finish_call()
            self._run_to(self._sleep)
            if pen_is_down if self._is_following_pen() else not self._only_looks():
                return

    def _only_looks(self) -> bool:
        """A long job asks for input with the kernel's "do not wait", and then goes on."""
        return self._timeout() < 0

    def _timeout(self) -> int:
        return int.from_bytes(self.gdb.read(self._registers[SP] + 20, 4), signed=True)

    def _is_following_pen(self) -> bool:
        """A control sleeps for a tick before it looks at the pen, even if that is up already."""
        return 0 < self.gdb.long(self._registers[SP]) - self._get_pen < _GET_PEN_SIZE

    def sleep_timeout(self) -> int:
        """Ticks until the present sleep would end by itself; 0 for never."""
        return 1 if self._only_looks() else self._timeout()

    def set_sleep_timeout(self, ticks: int) -> None:
        self.gdb.write(self._registers[SP] + 20, long(ticks))

    def call(self, trap: Trap, *arguments: bytes | Buffer) -> Result:
        self._deadline = time.monotonic() + HANG_SECONDS
        saved = self._registers
        code = saved[SP] - 16
        self.gdb.write(code, TRAP_15 + word(trap) + b"\x4e\x71")
        stack, buffers = self._push(code, arguments)
        self.gdb.set_registers({SP: stack, PC: code})
        self._run_to(code + 4)
        after, self._registers = self._registers, saved
        result = Result(after[D0], after[A0], [self.gdb.read(*each) for each in buffers])
        self.gdb.set_registers({n: saved[n] for n in range(PC + 1) if saved[n] != after[n]})
        return result

    def _run_to(self, address: int, passing: int | None = None) -> None:
        while True:
            stops = {address, *self._watched} - {passing}
            arrived = self.gdb.run_to({a for a in stops if a}, time_left(self._deadline) + 0.1)
            self._registers = self.gdb.registers()
            if not arrived:
                self._crash("hang")
            if self._registers[PC] == address:
                return
            if self.gdb.watched_at is not None:
                self._was_accessed(self.gdb.watched_at)
                if self._registers[PC] not in stops:
                    continue
            self._watched[self._registers[PC]]()
            if self._registers[PC] == address:
                return

    def _run_past(self, address: int) -> None:
        """The stub cannot step off a breakpoint, so it is lifted until that address is reached."""
        self._run_to(address, passing=self._registers[PC])

    def _finish_call(self) -> None:
        self._run_past(self.gdb.long(self._registers[SP]))

    def _application_starts(self) -> None:
        description = self.gdb.long(self._registers[SP] + 4)
        self._finish_call()
        start = self._registers[PC] - 4 - self._sites(Trap.SysAppStartup)[0]
        if not self._program_is_at(start):
            return
        if self.gdb.read(self.gdb.long(description), 2) != word(0):
            self._code_address = start
            return
        self._code_address, self.globals_end = start, self._registers[A5]
        self._watch_for_stray_writes(self._registers[A5])
        for site in self._sites(Trap.SndDoCmd):
            self._watched[start + site] = self._tone
        for site in self._sites(Trap.SysAppExit):
            self._watched[start + site] = self._application_ends

    def _watch_for_stray_writes(self, globals_end: int) -> None:
        """Palm OS protects only the store. This adds NULL, and both sides of the globals."""
        start = globals_end - self._globals_size
        areas = (
            (0, _VECTORS_END),
            (start - _CHUNK_HEADER_SIZE, start),
            (globals_end, globals_end + _ABOVE_A5),
        )
        self.gdb.watch_writes({at for area in areas for at in range(*area, 4)})

    def _application_ends(self) -> None:
        description = self.gdb.long(self._registers[SP])
        if self.gdb.read(description, 2) == word(0):
            own = (self._tone, self._application_ends)
            self._watched = {at: act for at, act in self._watched.items() if act not in own}
            self.gdb.watch_writes(set())
            self.globals_end = None
        else:
            self._run_past(self._registers[PC] + 4)

    def _tone(self) -> None:
        command = self.gdb.long(self._registers[SP] + 4)
        hertz, milliseconds, amplitude = struct.unpack(">2xIHH", self.gdb.read(command, 10))
        self.tones.append((hertz, milliseconds))
        self.amplitudes.add(amplitude)
        self._run_past(self._registers[PC] + 4)

    def _fatal_alert(self) -> None:
        message = self.gdb.read(self.gdb.long(self._registers[SP] + 4), 160).split(b"\0")[0]
        self._crash(f"fatal alert ({' '.join(message.decode('latin-1').split())})")

    def _was_accessed(self, address: int) -> None:
        """The machine stands just after the instruction, which may be Palm OS's own."""
        vector, pc, sp = address & ~3, self._registers[PC], self._registers[SP]
        is_vector = vector in _FAULT_VECTORS
        if is_vector and 0 <= pc - self.gdb.long(vector) <= _LONGEST_INSTRUCTION:
            frame = sp + (10 if vector in _LONG_FRAME_VECTORS else 2)
            self._blame(_FAULT_VECTORS[vector], self.gdb.long(frame), frame + 4)
        if self._offset_of(pc - 2) is not None:
            access = "read or write" if is_vector else "write"
            self._blame(f"{access} outside the globals and the stack, at {address:#x}", pc - 2, sp)

    def _crash(self, what: str) -> NoReturn:
        self._blame(what, self._registers[PC], self._registers[SP])
