"""A Palm program may have more code than the 32 KB that a 68000's relative call reaches."""

from itertools import pairwise

import pytest

from gemhex_tools.emulators.palm_standin import PalmStandIn
from gemhex_tools.errors import BuildError
from gemhex_tools.paths import TARGETS
from gemhex_tools.program import Program
from gemhex_tools.toolchain.compiler import link_program
from gemhex_tools.toolchain.elf import read_elf
from gemhex_tools.toolchain.executables import prc_file
from gemhex_tools.toolchain.reach import REACH

MAIN = """
#include "os.h"
register u32 *globals_end __asm__("a5");
u32 part0(u32 trail);

void palm_main(void) {
    EventType event;
    globals_end[-1] = part0(0);
    do
        EvtGetEvent(&event, evtWaitForever);
    while (event.eType != appStopEvent);
}
"""
# Each part is a file. The calls go from end to end, forwards and backwards.
ROUTE = (0, 5, 1, 4, 2, 3)


def part(number, padding, reads_table):
    """Appends its entry of the table to a number, in hexadecimal, and hands that on."""
    following = dict(pairwise(ROUTE)).get(number)
    declaration, call = "", ""
    if following:
        declaration, call = f"unsigned part{following}(unsigned trail);", f"part{following}"
    entry = f"table[{number}]" if reads_table else number + 1
    return f"""
        extern const unsigned char table[];
        {declaration}
        unsigned part{number}(unsigned trail) {{
            __asm__ volatile(".rept {padding // 2}\\n nop\\n .endr");
            return {call}(trail << 4 | {entry});
        }}"""


def link(folder, padding, table_size, readers=ROUTE, unused=2):
    files = {"main.c": MAIN + f'void unused(void) {{ __asm__(".space {unused}"); }}'}
    files |= {f"part{n}.c": part(n, padding, n in readers) for n in sorted(ROUTE)}
    files["table.c"] = f"const unsigned char table[{table_size}] = {{1, 2, 3, 4, 5, 6}};"
    for name, text in files.items():
        (folder / name).write_text(text)
    sources = [TARGETS / "palm" / "start.S", *(folder / name for name in files)]
    return link_program("palm", sources, [TARGETS / "palm"], folder / "work")


def result_of(linked, folder):
    (path := folder / "far.prc").write_bytes(prc_file(linked, "Far", "GxFr", 4, []))
    with PalmStandIn(Program(path, linked.elf, linked.symbols)) as palm:
        palm.start()
        return palm.read_state(0, 4).hex()


def relayed(linked):
    return {name.removeprefix("__wrap_") for name in linked.symbols if name.startswith("__wrap_")}


def test_calls_cross_between_the_halves_in_both_directions(tmp_path):
    linked = link(tmp_path, padding=9000, table_size=4000)
    at = {n: linked.symbols[f"part{n}"].address for n in ROUTE}
    assert at[5] - at[0] - 9000 > REACH < at[5] - at[1]
    assert {"part5", "part1"} <= relayed(linked)
    assert result_of(linked, tmp_path) == "00162534"


def test_a_small_program_has_no_relays(tmp_path):
    linked = link(tmp_path, padding=100, table_size=6)
    assert (relayed(linked), result_of(linked, tmp_path)) == (set(), "00162534")


def test_the_first_half_leaves_room_to_call_across_the_tables(tmp_path):
    linked = link(tmp_path, padding=7000, table_size=14_000, readers=(0, 1))
    assert linked.symbols["table"].address + 14_000 < REACH
    assert relayed(linked) and result_of(linked, tmp_path) == "00162534"


def test_a_table_that_only_the_relays_put_out_of_reach(tmp_path):
    """Code that the linker drops makes the first half the shorter one."""
    shape = {"padding": 7000, "readers": (5,), "unused": 14_000}
    linked = link(tmp_path, table_size=2000, **shape)
    elf, table = read_elf(linked.elf), linked.symbols["table"].address
    [read] = [each for each in elf.relocations if each.value == table + 5]
    assert relayed(linked) and read.address > table
    spare = REACH - (read.address - read.value)
    linked = link(tmp_path, table_size=2000 + (spare + 2 & ~1), **shape)
    assert result_of(linked, tmp_path) == "00162534"


def test_tables_that_are_out_of_reach_are_named(tmp_path):
    message = r"part5: is over 32768 bytes from table; the Palm's tables and half of the code"
    with pytest.raises(BuildError, match=message):
        link(tmp_path, padding=4000, table_size=30_000)
