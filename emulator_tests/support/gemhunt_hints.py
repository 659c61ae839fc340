"""Gem Hunt's hint and verdict, compiled for a 68000 and run on a bare one."""

import struct
from typing import NamedTuple

import machine68k

from gemhex.games.gemhunt.hints import Advice, AdviceBit, Finding, Proof
from gemhex.games.gemhunt.native import GemHuntNative, gem_slot
from gemhex.games.gemhunt.rules import CELLS, LASERS
from gemhex_tools.toolchain.compiler import link_program
from support.host_core import HERE, rule_sources, write_tables

CODE, RETURNED, STACK, EXCHANGE = 0x1000, 0x400, 0xF000, 0x10000
STACK_ROOM, UNTOUCHED = 2048, b"\xa5"
ENDLESS = 0xFFFF
NATIVE = GemHuntNative()


class Run(NamedTuple):
    answer: object
    calls: int  # of `keep_going`
    cycles: int
    stack: int  # bytes


class Reasoner:
    def __init__(self, compiled_for, folder):
        self.compiled_for = compiled_for
        start = folder / "start.S"
        start.write_text('.section .text.start, "ax"\n.globl _start\n_start: bra.w ask\n')
        sources = [start, HERE / "gemhunt" / "hints_68000.c", write_tables("gemhunt", folder)]
        self.linked = link_program(
            compiled_for, sources + rule_sources("gemhunt"), [folder], folder
        )

    def advise(self, game, patience=ENDLESS):
        """`keep_going` says yes as often as there is patience."""
        run, signs = self._run(game, False, patience)

        def cells(bit):
            return frozenset(cell for cell in CELLS if signs[gem_slot(cell)] == bit)

        def lasers(bit):
            return frozenset(laser for laser in LASERS if signs[gem_slot(laser.place)] == bit)

        parts = cells(AdviceBit.GEM), cells(AdviceBit.EMPTY), lasers(AdviceBit.PROOF)
        (fire,) = lasers(AdviceBit.FIRE) or [None]
        assert len(signs) - signs.count(0) == sum(map(len, parts)) + bool(fire)
        return run._replace(answer=Advice(Finding(run.answer), *parts, fire))

    def judge(self, game, patience=ENDLESS):
        run, slots = self._run(game, True, patience)
        other = [cell for cell in CELLS if gem_slot(cell) in slots]
        assert slots.rstrip(b"\0") == bytes(map(gem_slot, other))
        return run._replace(answer=(Proof(run.answer), frozenset(other)))

    def _run(self, game, judging, patience):
        state = NATIVE.rules_record.format.build(NATIVE.rules_fields(game))
        machine = machine68k.Machine(machine68k.CPUType.M68000, 128)
        try:
            memory, end = machine.mem, machine.create_execute_end("returned")
            memory.w_block(CODE, self.linked.image)
            for offset in self.linked.relocations:
                memory.w32(CODE + offset, memory.r32(CODE + offset) + CODE)
            memory.w_block(0, struct.pack(">2I", STACK, CODE))
            memory.w_block(STACK - STACK_ROOM, UNTOUCHED * STACK_ROOM)
            memory.w32(STACK, RETURNED)
            memory.w16(RETURNED, 0xA000 | machine.traps.alloc(lambda *_: end))
            memory.w_block(EXCHANGE, struct.pack(">2H104x", judging, patience) + state)
            machine.cpu.pulse_reset()
            done = machine.execute(100_000_000)
            assert done.result is end
            calls, answer, signs = struct.unpack(">4x2H100s", memory.r_block(EXCHANGE, 108))
            stack = bytes(memory.r_block(STACK - STACK_ROOM, STACK_ROOM)).lstrip(UNTOUCHED)
            return Run(answer, calls, done.cycles, len(stack)), signs
        finally:
            machine.cleanup()
