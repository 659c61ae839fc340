"""Which of a user's options may go to CloudpilotEmu."""

from collections.abc import Sequence
from itertools import pairwise
from os.path import abspath

from gemhex.core.errors import InputError

# Its debugger would listen on every interface. Listing what is harmless also covers abbreviations,
# and what a later version may add.
_FOR_68000 = ("--device-id", "--mount", "--script", "--small-window", "--trace-installer")
_FOR_ARM = ("--mips", "--nand", "--no-sound", "--ram-size", "--script", "--sd")
_TAKE_A_FILE = ("--mount", "--nand", "--script", "--sd")


def passed_on(options: Sequence[str], is_arm: bool) -> list[str]:
    """With the whole path of each file, since the emulator runs in another folder."""
    allowed = _FOR_ARM if is_arm else _FOR_68000
    words = [w for each in options for w in (each.split("=", 1) if each[:2] == "--" else [each])]
    for word in words:
        if word.startswith("-") and word not in allowed:
            raise InputError(
                f"{word} is not passed on, so that CloudpilotEmu opens no port;"
                f" with this ROM it may get {', '.join(allowed)}"
            )
    return [
        abspath(word) if before in _TAKE_A_FILE else word for before, word in pairwise(["", *words])
    ]
