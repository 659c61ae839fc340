"""The `message` lines of forms.txt: words that stand neither in a dialog nor in a note."""

import re
from collections.abc import Iterable
from enum import Enum

from gemhex.core.charset import SHOWN
from gemhex.core.errors import InputError
from gemhex.core.scores import NAME_LENGTH
from gemhex.forms.comments import form_lines


class Message(Enum):
    NAMELESS = "nameless"  # in the score table, for a player who gave no name
    TAGLINE = "tagline"  # after the game's title, in the chooser
    LOADING = "loading"  # above the chooser's progress bar
    # Why a program cannot take over the screen.
    UNKNOWN_MODE = "unknown_mode"
    QUEUE_FULL = "queue_full"
    PRESS_A_KEY = "press_a_key"


_LONGEST = 120
_SHORTER = {Message.NAMELESS: NAME_LENGTH, Message.LOADING: 30}
_TAGLINE = re.compile(r"(?:\w+ ?: ?)?message tagline ?= ?(.+)", re.IGNORECASE)


def read_message(name: str, text: str) -> dict[Message, str]:
    names = [each.value for each in Message]
    if name.lower() not in names:
        raise InputError(f"a message is one of {', '.join(names)}, not {name!r}")
    message = Message(name.lower())
    if lacking := [character for character in text if character not in SHOWN]:
        raise InputError(f"the font lacks the character {lacking[0]!r}")
    if len(text) > (longest := _SHORTER.get(message, _LONGEST)):
        raise InputError(f"{text!r} has {len(text)} characters, and the limit is {longest}")
    return {message: text}


def tagline_in(files: Iterable[tuple[str, str]]) -> str:
    """For the chooser, which reads nothing else of a game's forms."""
    lines = (line for _, text in files for _, line in form_lines(text))
    return ["", *(found[1] for found in map(_TAGLINE.fullmatch, lines) if found)][-1]
