"""Shortens the calls in gcc's position-independent assembly.

gcc loads a function's address into a0 or a1 and calls that, although a 68000 can call relative to
the program counter. A call may destroy both registers, so nothing needs the address afterwards.
"""

import re

_DEBUGGING = rb"\t\.(?:loc|cfi_\w+) .*|\.L(?:VL|BB|BE|BI|CFI)\d+:"
_OTHER_WORK = rb"\t(?:move|clr|pea|lea|addq)(?!.*(?P=register)).*"
_CALL = re.compile(
    rb"^\tlea (?P<function>\([A-Za-z_][\w.]*:w,%%pc\)),(?P<register>%%a[01])\n"
    rb"(?P<between>(?:(?:%s|%s)\n)*)"
    rb"\t(?P<jump>jsr|jmp) \((?P=register)\)$" % (_DEBUGGING, _OTHER_WORK),
    re.MULTILINE,
)


def with_direct_calls(assembly: bytes) -> bytes:
    return _CALL.sub(rb"\g<between>\t\g<jump> \g<function>", assembly)
