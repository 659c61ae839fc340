"""A call loses its register only where nothing else can need the address."""

import pytest

from gemhex_tools.toolchain.direct_calls import with_direct_calls

LOAD = b"\tlea (paint.part.0:w,%pc),%a0\n"


@pytest.mark.parametrize("jump", [b"jsr", b"jmp"])
@pytest.mark.parametrize("between", [b"", b"\t.loc 1 9 1\n\tmovem.l (%sp)+,#1052\n.LVL18:\n"])
def test_a_call_through_a_scratch_register_becomes_direct(jump, between):
    shortened = with_direct_calls(LOAD + between + b"\t" + jump + b" (%a0)\n")
    assert shortened == between + b"\t" + jump + b" (paint.part.0:w,%pc)\n"


@pytest.mark.parametrize(
    "assembly",
    [
        b"\tlea (paint:w,%pc),%a2\n\tjsr (%a2)\n",  # which survives the call
        LOAD + b".L7:\n\tjsr (%a0)\n",  # another path leads here
        LOAD + b"\tjeq .L7\n\tjsr (%a0)\n",
        LOAD + b"\tmove.l %a0,-(%sp)\n\tjsr (%a0)\n",
        LOAD + b"\tmovem.l (%sp)+,#256\n\tjmp (%a1)\n",
        b"\tlea (.L7:w,%pc),%a0\n\tjmp (%a0)\n",  # no call
    ],
)
def test_anything_else_stays(assembly):
    assert with_direct_calls(assembly) == assembly
