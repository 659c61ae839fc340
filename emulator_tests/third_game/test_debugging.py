"""A fault in a user's own C is named by that user's file and line."""

import os
from pathlib import Path

STRAY = "*(volatile u8 *)0x50000 = light;"
MARK = f"static inline void mark(u16 light) {{\n    {STRAY}\n}}\n\n"


def test_a_stray_write_in_the_last_move(copy, gemhex):
    copy.add("c/rules.c", MARK, before="void lights_press")
    copy.add("c/rules.c", "    mark(slot);\n", before="    if (game->moves <")
    write, call = (Path(copy.line_of("c/rules.c", text)).name for text in (STRAY, "mark(slot)"))
    assert gemhex("build", "--game-dir", copy.folder, "--out", "out")[0] == 0
    assert not any(os.fsencode(copy.folder) in elf.read_bytes() for elf in Path().rglob("*.elf"))
    Path("a.play").write_text("lights seed=7\ntoggle c3\n")
    for on in ("palm", "atari"):
        status, out, err = gemhex("replay", "a.play", "--on", on, "--build", "out")
        assert (status, out) == (1, "")
        assert "write outside" in err
        assert f"\n  at {write}, in mark\n  inlined at {call}, in lights_press\nSee " in err
