"""A crash names the instruction that caused it, though the 68000 has fetched further."""

import pytest

from gemhex_tools.emulators.hatari import Hatari
from gemhex_tools.errors import Crash
from support.atari_programs import build_on_key, press

FUNCTION = r"""
void culprit(void);
__asm__(".text; .type culprit, @function; culprit: lea 0x1001, %a0; INSTRUCTION\n"
        ".size culprit, . - culprit\n"
        ".type innocent, @function; innocent: .rept 8; nop; .endr; rts\n"
        ".size innocent, . - innocent");
"""


@pytest.mark.parametrize(
    ("instruction", "exception"),
    [
        ("move.w %d0, (%a0); rts", "address error"),
        ("move.w (%a0), %d0; rts", "address error"),
        ("move.l #1, 0x1000(%a0); rts", "address error"),
        ("jmp (%a0)", "address error"),
        ("clr.w 0xffff8240; rts", "bus error"),
        ("divu #0, %d0", "div by zero"),
        ("illegal", "illegal instruction"),
    ],
)
def test_the_last_instructions_of_a_function(tmp_path, instruction, exception):
    program = build_on_key(tmp_path, "culprit();", FUNCTION.replace("INSTRUCTION", instruction))
    address = program.symbols["culprit"].address + 4
    with Hatari(program) as hatari, pytest.raises(Crash) as crash:
        hatari.start()
        press(hatari, "a")
    heading = str(crash.value).splitlines()[0]
    assert heading == f"{exception} exception in culprit, at {address:#x} of TINY.PRG"
