"""Game codes as they come out of a mail or a web page."""

from gemhex.core import codes
from gemhex.core.errors import InputError
from gemhex.core.lines import plain_text


def decode_code(code: str) -> tuple[codes.Settings, int]:
    """The settings and the seed. Unlike the games' own fields, this takes any dash or space."""
    if not isinstance(code, str):
        raise InputError(f"a game code is a string, not {code!r}")
    return codes.decode_code(plain_text(code).strip())
