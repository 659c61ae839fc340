"""A compiler's warnings fail our tests. A user, whose compiler may be newer, only sees them."""

import os
import sys

from gemhex_tools.errors import BuildError

STRICT_VARIABLE = "GEMHEX_STRICT"


def report_warnings(warnings: str) -> None:
    if warnings and os.environ.get(STRICT_VARIABLE):
        raise BuildError(warnings)
    if warnings:
        print(warnings, file=sys.stderr)
