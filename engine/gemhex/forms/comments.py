"""Comments in forms.txt, whose texts may hold a # of their own."""

import re
from collections.abc import Iterator

from gemhex.core.lines import commands

# In these lines, what follows the = is no text.
_NAMES_ACTIONS = re.compile(r"(\w+ ?: ?)?(key|clicks)\b", re.IGNORECASE)


def form_lines(text: str) -> Iterator[tuple[int, str]]:
    """Within a text, only a # with a space on both sides starts a comment."""
    for number, line in commands(text, comment=r"^ *#.*| # .*"):
        if " #" in line.partition("=")[0] or _NAMES_ACTIONS.match(line):
            line = line.partition(" #")[0]
        yield number, line
