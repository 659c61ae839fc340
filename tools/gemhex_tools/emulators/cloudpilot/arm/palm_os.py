"""Palm OS 5: runs it until it is idle, and calls it while it is.

There are no breakpoints. But Palm OS 5 gives a waiting 68000 program an empty event ten times a
second, so that program's EvtGetEvent is made to return into a loop of ours, below its stack.
"""

from typing import NoReturn

from gemhex_tools.emulators.cloudpilot.arm.remote import SLICE, Registers, Remote
from gemhex_tools.emulators.cloudpilot.system import TRAP_15, Buffer, Result, System, long, word
from gemhex_tools.emulators.palm.keys import KeyEvent
from gemhex_tools.emulators.palm.traps import Trap
from gemhex_tools.errors import Crash
from gemhex_tools.program import Program

HANG_SECONDS = 30.0  # of emulated time, like those below
_TRACKING_SECONDS = 0.15
_CALL_SECONDS = 0.0005
_SAMPLES = 16
_NIL_EVENT, _KEY_DOWN_EVENT, _EVENT_DATA_AT = word(0), word(4), 8
_NO_WAIT = long(0)

# The loop is a branch to itself. With a NOP in its place, it runs an errand and closes again.
_CLOSED, _OPEN = b"\x60\xfe", b"\x4e\x71"
_SET_SP, _STORE_D0, _STORE_A0, _STORE_WORD = b"\x2e\x7c", b"\x23\xc0", b"\x23\xc8", b"\x33\xfc"
_JUMP = b"\x4e\xf9"
_ERRAND_AT, _ERRAND_SIZE, _RESULT_AT, _LOOP_SIZE = 2, 22, 40, 48


class PalmOs5(System):
    def __init__(self, remote: Remote, program: Program, code: bytes) -> None:
        super().__init__(program, code)
        self._remote = remote
        self._event_sites = self._sites(Trap.EvtGetEvent)
        self._held: Registers | None = None  # of the program that waits in our loop
        self._loop = self._event = 0

    def read(self, address: int, size: int) -> bytes:
        return self._remote.read(address, size)

    def write(self, address: int, data: bytes) -> None:
        self._remote.write(address, data)

    def run_for(self, seconds: float) -> None:
        self._let_go()
        self._remote.run(seconds)

    def run_until_idle(self, pen_is_down: bool) -> None:
        """A control or a menu follows a pen that is down, and takes no event until it is lifted."""
        remote = self._remote
        deadline = remote.seconds + HANG_SECONDS
        latest, since = None, remote.seconds
        while remote.seconds < deadline:
            self.run_for(SLICE)
            now = remote.registers()
            if now != latest or self._is_in(now, Trap.SndDoCmd, Trap.SysTaskDelay):
                latest, since = now, remote.seconds
            if self._waits_for_event(now):
                if self._hold(now) == _NIL_EVENT + bytes([pen_is_down]):
                    return
                latest = None
            elif pen_is_down and remote.seconds - since > _TRACKING_SECONDS:
                return
        self._crash()

    @property
    def can_be_called(self) -> bool:
        return self._held is not None

    def _is_in(self, registers: Registers, *calls: Trap) -> bool:
        return self.read(registers.pc - 4, 4) in [TRAP_15 + word(call) for call in calls]

    def _waits_for_event(self, registers: Registers) -> bool:
        in_the_call = self._is_in(registers, Trap.EvtGetEvent)
        return in_the_call and self.read(registers.sp + 4, 4) != _NO_WAIT

    def _hold(self, registers: Registers) -> bytes:
        """Catches the program as it returns. Gives its event's type and pen-down flag."""
        self._loop = (registers.sp & ~3) - _LOOP_SIZE
        close = _STORE_WORD + _CLOSED + long(self._loop)
        self.write(self._loop, _OPEN * (1 + _ERRAND_SIZE // 2) + close + _JUMP + long(self._loop))
        self._remote.return_to(self._loop)
        self._run_until_closed()
        self._held = registers
        starts = (registers.pc - 4 - site for site in self._event_sites)
        self._code_address = next(filter(self._program_is_at, starts), None)
        self.globals_end = registers.a5 if self._code_address else None
        self._event = int.from_bytes(self.read(registers.sp, 4))
        return self.read(self._event, 3)

    def hand_over_key(self, key: KeyEvent) -> None:
        """In place of the empty event that the idle program is about to get."""
        assert self._held
        self.write(self._event, _KEY_DOWN_EVENT)
        self.write(self._event + _EVENT_DATA_AT, b"".join(map(word, key[:3])))

    def _let_go(self) -> None:
        if self._held:
            self._begin_errand(_SET_SP + long(self._held.sp) + _JUMP + long(self._held.pc))
            self._held = None

    def call(self, trap: Trap, *arguments: bytes | Buffer) -> Result:
        if not self._held:
            raise Crash(f"{trap.name} cannot be called unless Palm OS 5 is idle")
        stack, buffers = self._push(self._loop, arguments)
        results = self._loop + _RESULT_AT
        store = _STORE_D0 + long(results) + _STORE_A0 + long(results + 4)
        self._begin_errand(_SET_SP + long(stack) + TRAP_15 + word(trap) + store)
        self._run_until_closed()
        d0, a0 = (int.from_bytes(self.read(at, 4)) for at in (results, results + 4))
        return Result(d0, a0, [self.read(*each) for each in buffers])

    def _begin_errand(self, code: bytes) -> None:
        self.write(self._loop + _ERRAND_AT, code)
        self.write(self._loop, _OPEN)

    def _run_until_closed(self) -> None:
        """Most calls are short, and the closed loop is costly to run."""
        deadline, step = self._remote.seconds + HANG_SECONDS, _CALL_SECONDS
        while self.read(self._loop, 2) != _CLOSED:
            if self._remote.seconds > deadline:
                self._crash()
            self._remote.run(step)
            step = min(2 * step, SLICE / 2)

    def _crash(self) -> NoReturn:
        """A fatal alert waits for its Reset button, and so looks like a hang."""
        self._held = None
        seen = [self._remote.registers()]
        for step in range(1, _SAMPLES):
            self._remote.run(step * _CALL_SECONDS)
            seen.append(self._remote.registers())
        pc, _, sp = seen[-1]
        # After a fault or in a call, the 68000 stands still behind the instruction.
        is_behind = len(set(seen)) == 1 and self.read(pc, 2) != _CLOSED
        is_behind |= self.read(pc - 4, 2) == TRAP_15
        self._blame("hang or fatal alert", pc - 2 * is_behind, sp)
