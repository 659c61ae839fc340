"""Small ST programs for testing the driver and the stand-in."""

import struct

from gemhex_tools.paths import TARGETS
from gemhex_tools.program import Program
from gemhex_tools.toolchain.compiler import link_program
from gemhex_tools.toolchain.executables import prg_file
from support.gestures import keys

ATARI = TARGETS / "atari"


def build(folder, name, source):
    work = folder / f"{name}.build"
    work.mkdir()
    (work / "main.c").write_text(source)
    linked = link_program("atari", [ATARI / "start.S", work / "main.c"], [ATARI], work)
    (folder / name).write_bytes(prg_file(linked))
    return Program(folder / name, linked.elf, linked.symbols)


_ON_KEY = """
#include "os.h"
#define AT(type, address) (*(volatile type *)(address))
#define APART __attribute__((noipa))
struct {{ s32 results[8]; }} app;
volatile u16 inputs_settled;
APART void idle_point(void) {{ __asm__ volatile(""); }}
{definitions}
APART void on_key(char key) {{ (void)key; {body} }}
static void toggle_key_click(void) {{ AT(u8, 0x484) ^= 1; }}
int atari_main(void) {{
    Supexec(toggle_key_click);
    for (;; Vsync()) {{
        while (Bconstat(2)) {{
            char key = Bconin(2);
            if (key == 'q') {{
                Supexec(toggle_key_click);
                return -3;
            }}
            on_key(key);
            inputs_settled++;
        }}
        idle_point();
    }}
}}
"""


def build_on_key(folder, body, definitions="", name="TINY.PRG"):
    """A program that runs `body` for each key, except that q quits with -3."""
    return build(folder, name, _ON_KEY.format(body=body, definitions=definitions))


def press(hatari, text):
    hatari.send(keys(text))


def results(hatari, count):
    return list(struct.unpack(f">{count}i", hatari.read_state(0, 4 * count)))
