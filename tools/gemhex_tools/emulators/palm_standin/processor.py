"""Runs the program's code, and passes its traps to the managers."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from gemhex_tools.emulators.palm_standin.calls import Call, Sleeping, calls_of
from gemhex_tools.emulators.palm_standin.guard import Fault
from gemhex_tools.emulators.palm_standin.machine import (
    RETURNED,
    STUBS,
    SUPERVISOR_STACK,
    Machine,
    Violation,
    describe,
)

HANG_CYCLES = 80_000_000  # five seconds of a real Palm
_CYCLES_PER_CALL = 2000  # towards a hang only
_D0, _A0, A5, _USP = 0, 8, 13, 19
_SCRATCH_REGISTERS = (0, 1, 2, 8, 9)
_SPOILED = 0xDEADBEEF
_RESULT_MASKS = {"B": 0xFF, "H": 0xFFFF, "I": 0xFFFFFFFF}
_TRAP_15 = 47
_EXCEPTIONS = {4: "illegal instruction", 5: "division by zero", 8: "privileged instruction"}


class Processor:
    def __init__(self, machine: Machine, version: int, counts: Counter[str]) -> None:
        self._machine, self._cpu, self._guard = machine, machine.cpu, machine.guard
        self._version, self._counts = version, counts
        self._calls: dict[int, tuple[Call, Callable[..., Any]]] = {}
        self.patience = HANG_CYCLES
        self.stack_pointer = 0  # at the call in progress

    def offer(self, *managers: object) -> None:
        for manager in managers:
            self._calls |= {each.trap: (each, method) for each, method in calls_of(manager)}

    def spoil_registers(self) -> None:
        for number in range(15):
            self._cpu.w_reg(number, _SPOILED)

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
        result = self._cpu.execute(max(self.patience, 1))
        self._guard.offset_started = -1
        self.patience -= self._guard.cycles - before + _CYCLES_PER_CALL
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
        number = machine.ram.r16(address)
        if number not in self._calls:
            raise Violation(f"unknown call {number:#06x}")
        call, method = self._calls[number]
        self._counts[call.trap.name] += 1
        try:
            if call.since > self._version:
                raise Violation(f"needs Palm OS {call.since >> 8}.{call.since >> 4 & 15}")
            result = method(
                *call.arguments.unpack(machine.read(stack_pointer, call.arguments.size))
            )
            if call.sleeps:
                result = yield from result
        except Violation as violation:
            violation.args = (f"{call.trap.name}: {violation}",)
            raise
        self._guard.offset = offset
        for register in _SCRATCH_REGISTERS:
            cpu.w_reg(register, _SPOILED)
        if call.result == "P":
            cpu.w_reg(_A0, result)
        elif call.result:
            mask = _RESULT_MASKS[call.result]
            cpu.w_reg(_D0, _SPOILED & ~mask | result & mask)
        self._resume(address + 2, stack_pointer)
