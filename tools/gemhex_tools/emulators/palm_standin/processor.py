"""Runs the program's code, and passes its traps to the managers."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from gemhex_tools.emulators.palm.traps import Trap
from gemhex_tools.emulators.palm_standin.calls import Call, Sleeping, calls_of
from gemhex_tools.emulators.palm_standin.guard import Fault
from gemhex_tools.emulators.palm_standin.machine import (
    RETURNED,
    STACK_TOP,
    STUBS,
    SUPERVISOR_STACK,
    Machine,
    Violation,
    describe,
)
from gemhex_tools.emulators.palm_standin.tracing import arguments_of, event_at
from gemhex_tools.emulators.tracing import SystemCall, number

HANG_CYCLES = 80_000_000  # five seconds of a real Palm
_CYCLES_PER_CALL = 2000  # towards a hang only
_D0, _A0, _USP = 0, 8, 19
_SCRATCH_REGISTERS = (0, 1, 2, 8, 9)
_SPOILED = 0xDEADBEEF
_RESULT_MASKS = {"B": 0xFF, "H": 0xFFFF, "I": 0xFFFFFFFF}
_TRAP_15, _SUPERVISOR = 47, 0x2000
_EXCEPTIONS = {4: "illegal instruction", 5: "division by zero", 8: "privileged instruction"}


class Processor:
    def __init__(self, machine: Machine, version: int, counts: Counter[str]) -> None:
        self._machine, self._cpu, self._guard = machine, machine.cpu, machine.guard
        self._version, self._counts = version, counts
        self._calls: dict[int, tuple[Call, Callable[..., Any]]] = {}
        self.cycles_left = HANG_CYCLES
        self.stack_pointer = 0  # at the call in progress
        self.trace: list[SystemCall] | None = None

    def offer(self, *managers: object) -> None:
        for manager in managers:
            self._calls |= {each.trap: (each, method) for each, method in calls_of(manager)}

    def spoil_registers(self) -> None:
        for register in range(15):
            self._cpu.w_reg(register, _SPOILED)

    def stack(self) -> bytes:
        """The program's, also while an exception is being taken."""
        in_exception = self._cpu.r_sr() & _SUPERVISOR
        top = self._cpu.r_reg(_USP) if in_exception else self._cpu.r_sp()
        return bytes(self._machine.ram.r_block(top, STACK_TOP - top)) if top < STACK_TOP else b""

    def run(self, function: int, stack_pointer: int, arguments: bytes = b"") -> Sleeping[int]:
        """Call one of the program's functions. Returns d0."""
        frame = (STUBS + 2 * RETURNED).to_bytes(4) + arguments
        self._machine.write(stack_pointer - len(frame), frame)
        self._resume(function, stack_pointer - len(frame))
        while (exception := self._run_to_exception()) != RETURNED:
            if exception != _TRAP_15:
                raise Violation(_EXCEPTIONS.get(exception, f"exception {exception}"))
            yield from self._system_call()
        return int(self._cpu.r_reg(_D0))

    def _resume(self, address: int, stack_pointer: int) -> None:
        cpu = self._cpu
        cpu.w_sr(0)
        cpu.w_isp(SUPERVISOR_STACK)
        cpu.w_sp(stack_pointer)
        cpu.w_pc(address)

    def _run_to_exception(self) -> int:
        before = self._guard.cycles
        result = self._cpu.execute(max(self.cycles_left, 1))
        self._guard.offset_started = -1
        self.cycles_left -= self._guard.cycles - before + _CYCLES_PER_CALL
        if fault := self._guard.fault:
            self._guard.fault = 0
            raise Violation(describe(Fault(fault), self._guard.fault_address))
        if not result.was_trap:
            raise Violation("hang")
        stub = (int(self._cpu.r_pc()) - 2 - STUBS) // 2
        if not 0 <= stub <= RETURNED:
            raise Violation("illegal instruction")
        return stub

    def _system_call(self) -> Sleeping[None]:
        cpu, machine = self._cpu, self._machine
        address, offset = machine.ram.r32(SUPERVISOR_STACK - 4), self._guard.offset
        self.stack_pointer = stack_pointer = cpu.r_reg(_USP)
        trap = machine.ram.r16(address)
        if trap not in self._calls:
            raise Violation(f"unknown call {trap:#06x}")
        call, method = self._calls[trap]
        self._counts[call.trap.name] += 1
        try:
            if call.since > self._version:
                raise Violation(f"needs Palm OS {call.since >> 8}.{call.since >> 4 & 15}")
            values = call.arguments.unpack(machine.read(stack_pointer, call.arguments.size))
            noted = self._note(call, method, values)
            result = method(*values)
            if call.sleeps:
                result = yield from result
        except Violation as violation:
            violation.args = (f"{call.trap.name}: {violation}",)
            raise
        self._guard.offset = offset
        if noted:
            self._note_result(noted, call, values, result)
        for register in _SCRATCH_REGISTERS:
            cpu.w_reg(register, _SPOILED)
        if call.result == "P":
            cpu.w_reg(_A0, result)
        elif call.result:
            mask = _RESULT_MASKS[call.result]
            cpu.w_reg(_D0, _SPOILED & ~mask | result & mask)
        self._resume(address + 2, stack_pointer)

    def _note(
        self, call: Call, method: Callable[..., Any], values: tuple[Any, ...]
    ) -> SystemCall | None:
        if self.trace is None:
            return None
        arguments = arguments_of(self._machine, call, method, values)
        noted = SystemCall(call.trap.name, arguments, self._guard.offset)
        if call.trap != Trap.EvtGetEvent:
            self.trace.append(noted)
        return noted

    def _note_result(
        self, noted: SystemCall, call: Call, values: tuple[Any, ...], result: int
    ) -> None:
        """A wait for an event is listed as it ends, with the move that ended it."""
        assert self.trace is not None
        if call.trap == Trap.EvtGetEvent:
            noted.result = event_at(self._machine, values[0])
            self.trace.append(noted)
        elif call.result:
            noted.result = number(int(result))
