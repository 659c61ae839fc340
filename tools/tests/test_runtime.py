"""targets/lib/runtime.S on an emulated 68000."""

import struct
from itertools import product

import machine68k
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gemhex_tools.toolchain.compiler import link_program

HELPERS = ("__mulsi3", "__udivsi3", "__umodsi3", "__divsi3", "__modsi3", "memcpy", "memset")
RETURN, CODE, SOURCE, TARGET, STACK = 0x400, 0x1000, 0x3000, 0x4000, 0x8000
MASK = 0xFFFFFFFF
D0, A0 = machine68k.Register.D0, machine68k.Register.A0
PRESERVED = [machine68k.Register(n) for n in (*range(2, 8), *range(10, 15))]
seeded = settings(max_examples=200)


class Runtime:
    def __init__(self, linked):
        self.symbols = linked.symbols
        self.machine = machine68k.Machine(machine68k.CPUType.M68000, 64)
        self.cpu, self.memory = self.machine.cpu, self.machine.mem
        self.memory.w_block(CODE, linked.image)
        self.memory.w32(0, STACK)
        self.cpu.pulse_reset()
        self.end = self.machine.create_execute_end("returned")
        self.memory.w16(RETURN, 0xA000 | self.machine.traps.alloc(lambda *_: self.end))
        self.odd_accesses = []
        self.memory.set_trace_func(self.note_access)
        self.memory.set_trace_mode(True)

    def note_access(self, mode, width, address, value):
        if width and address % 2:
            self.odd_accesses.append(address)

    def call(self, name, *arguments):
        frame = struct.pack(f">{len(arguments) + 1}I", RETURN, *(n & MASK for n in arguments))
        self.memory.w_block(STACK, frame)
        marks = [0x01010101 * (n + 1) for n in range(len(PRESERVED))]
        for register, mark in zip(PRESERVED, marks, strict=True):
            self.cpu.w_reg(register, mark)
        self.cpu.w_sp(STACK)
        self.cpu.w_pc(CODE + self.symbols[name].address)
        assert self.machine.execute(4_000_000).result is self.end
        assert [self.cpu.r_reg(register) for register in PRESERVED] == marks
        assert self.cpu.r_sp() == STACK + 4
        assert self.memory.r_block(STACK, len(frame)) == frame
        assert not self.odd_accesses
        return self.cpu.r_reg(D0)


@pytest.fixture(scope="module")
def linked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runtime")
    calls = "".join(f"bsr.w {name}\n" for name in HELPERS)
    (folder / "start.S").write_text(f'.section .text.start, "ax"\n.globl _start\n_start:\n{calls}')
    return link_program("palm", [folder / "start.S"], [], folder)


@pytest.fixture(scope="class")
def runtime(linked):
    runtime = Runtime(linked)
    yield runtime
    runtime.machine.cleanup()


def check_arithmetic(runtime, a, b):
    assert runtime.call("__mulsi3", a, b) == a * b & MASK
    if b:
        assert runtime.call("__udivsi3", a, b) == a // b
        assert runtime.call("__umodsi3", a, b) == a % b
        a, b = struct.unpack("2i", struct.pack("2I", a, b))
        quotient = abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)
        assert runtime.call("__divsi3", a, b) == quotient & MASK
        assert runtime.call("__modsi3", a, b) == a - quotient * b & MASK


longs = st.binary(min_size=1, max_size=4).map(int.from_bytes)
longs |= longs.map(lambda n: -n & MASK)
offsets = st.integers(0, 3)


class TestHelpers:
    @seeded
    @given(longs, longs)
    def test_arithmetic(self, runtime, a, b):
        check_arithmetic(runtime, a, b)

    def test_arithmetic_at_the_edges(self, runtime):
        edges = [(1 << bit) + near & MASK for bit in (1, 15, 16, 31, 32) for near in (-1, 0, 1)]
        for a, b in product(edges, repeat=2):
            check_arithmetic(runtime, a, b)

    @seeded
    @given(st.binary(max_size=40), offsets, offsets)
    def test_memcpy(self, runtime, data, source, target):
        runtime.memory.w_block(SOURCE, (b"<" * source + data).ljust(50, b">"))
        runtime.memory.w_block(TARGET, b"." * 50)
        result = runtime.call("memcpy", TARGET + target, SOURCE + source, len(data))
        assert result == runtime.cpu.r_reg(A0) == TARGET + target
        assert runtime.memory.r_block(TARGET, 50) == (b"." * target + data).ljust(50, b".")

    @seeded
    @given(longs, st.integers(0, 40), offsets)
    def test_memset(self, runtime, value, size, target):
        runtime.memory.w_block(TARGET, b"." * 50)
        result = runtime.call("memset", TARGET + target, value, size)
        assert result == runtime.cpu.r_reg(A0) == TARGET + target
        filled = b"." * target + bytes([value & 255]) * size
        assert runtime.memory.r_block(TARGET, 50) == filled.ljust(50, b".")
