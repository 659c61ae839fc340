"""Every beam of every layout, against figures from Black Box in Simon Tatham's Puzzles.

Layouts come in the order of `combinations(range(64), gems)`. Each gives a byte for each laser,
clockwise from the top left: the laser where the beam leaves, or 32 for a stop.
"""

import hashlib
import struct
import subprocess
from collections import Counter
from itertools import combinations

import machine68k
import pytest

from gemhex.games.gemhunt.rules import CELLS, LASERS, signature, trace
from gemhex_tools.toolchain.compiler import link_program
from support.host_core import HERE, compile_core, rule_sources, write_tables

STOP = 32
BYTES = {laser: number for number, laser in enumerate(LASERS)} | {None: STOP}
# Layouts, those with a twin, stops, reflections.
COUNTS = {
    3: (41_664, 40, 404_048, 113_384),
    4: (635_376, 4_532, 7_380_704, 2_306_752),
    5: (7_624_512, 397_964, 99_540_392, 34_318_344),
}
DIGESTS = {
    3: "c74f381ecde9ad14c9b044a5471686239c8c0c3a8d1b3aff03c9c17e9b8aca80",
    4: "cc5742f17a0a02c6bfcb0e9f48237cee7303e2b691372bb8aca6667642b9e597",
    5: "fb840b16eebecaf2ebd40bf784d4b4a141fd12e9aa3b82342ef51ff6de2f7972",
}


def tally(pieces):
    digest, layouts, stops, reflections = hashlib.sha256(), 0, 0, 0
    for piece in pieces:
        digest.update(piece)
        layouts += len(piece) // 32
        stops += piece.count(STOP)
        reflections += sum(piece[laser::32].count(laser) for laser in range(32))
    return digest.hexdigest(), layouts, stops, reflections


def check_three_gems(data):
    digest, layouts, stops, reflections = tally([data])
    alike = Counter(data[at : at + 32] for at in range(0, len(data), 32)).values()
    assert (layouts, sum(n for n in alike if n > 1), stops, reflections) == COUNTS[3]
    assert digest == DIGESTS[3]


class WatchedGems(set):
    """Notes each cell that a beam asks about."""

    def __init__(self, gems):
        super().__init__(gems)
        self.asked = set()

    def __contains__(self, cell):
        self.asked.add(cell)
        return super().__contains__(cell)


def test_the_oracle():
    """A third gem cannot change a beam that never asks about its cell, which saves most traces."""
    data = bytearray()
    for a, b in combinations(range(63), 2):
        pair, thirds, columns = {CELLS[a], CELLS[b]}, CELLS[b + 1 :], []
        for laser in LASERS:
            gems = WatchedGems(pair)
            usual = BYTES[trace(gems, laser).exit]
            columns.append(
                [BYTES[trace({*pair, c}, laser).exit] if c in gems.asked else usual for c in thirds]
            )
        data += b"".join(map(bytes, zip(*columns, strict=True)))
    check_three_gems(bytes(data))


@pytest.mark.slow
def test_the_oracle_without_that_shortcut():
    layouts = combinations(CELLS, 3)
    check_three_gems(bytes(BYTES[end] for gems in layouts for end in signature(set(gems))))


@pytest.mark.parametrize("gems", [3, *(pytest.param(n, marks=pytest.mark.slow) for n in (4, 5))])
def test_the_c_on_the_host(gems, tmp_path):
    program = compile_core("gemhunt", ["gemhunt/beams.c", "gemhunt/beams_host.c"], tmp_path)
    pipe = subprocess.PIPE
    with subprocess.Popen([program, str(gems)], stdout=pipe, stderr=pipe) as process:
        digest, layouts, stops, reflections = tally(iter(lambda: process.stdout.read(1 << 20), b""))
        twins = int(process.stderr.read())
    assert process.returncode == 0
    assert (layouts, twins, stops, reflections) == COUNTS[gems]
    assert digest == DIGESTS[gems]


@pytest.mark.parametrize("compiled_for", ["palm", pytest.param("atari", marks=pytest.mark.slow)])
def test_the_c_on_a_68000(compiled_for, tmp_path):
    code, returned, stack, out = 0x1000, 0x400, 0xF000, 0x10000
    start = tmp_path / "start.S"
    start.write_text('.section .text.start, "ax"\n.globl _start\n_start: bra.w survey_layouts\n')
    harness = (HERE / "gemhunt" / name for name in ("beams.c", "beams_68000.c"))
    sources = [start, *harness, write_tables("gemhunt", tmp_path)]
    linked = link_program(compiled_for, sources + rule_sources("gemhunt"), [tmp_path], tmp_path)
    machine = machine68k.Machine(machine68k.CPUType.M68000, 2048)
    try:
        memory, end = machine.mem, machine.create_execute_end("returned")
        memory.w_block(code, linked.image)
        for offset in linked.relocations:
            memory.w32(code + offset, memory.r32(code + offset) + code)
        memory.w_block(0, struct.pack(">2I", stack, code))
        memory.w_block(stack, struct.pack(">3I", returned, 3, out))
        memory.w16(returned, 0xA000 | machine.traps.alloc(lambda *_: end))
        machine.cpu.pulse_reset()
        assert any(machine.execute(100_000_000).result is end for _ in range(100))
        check_three_gems(bytes(memory.r_block(out, 32 * COUNTS[3][0])))
    finally:
        machine.cleanup()
