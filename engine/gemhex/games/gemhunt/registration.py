"""Gem Hunt's registration. The game is free, so a code is only a checksum of the name."""

import unicodedata
from binascii import crc_hqx

from gemhex.core.errors import InputError

OWNER_LENGTH = 20
KEY_LENGTH = 5


def registration_code(name: str) -> str:
    """Spaces, and the case of unaccented letters, make no difference."""
    if not isinstance(name, str):
        raise InputError(f"a name is a string, not {name!r}")
    name = unicodedata.normalize("NFC", name).strip(" ")
    if not 0 < len(name) <= OWNER_LENGTH:
        raise InputError(f"a name has 1 to {OWNER_LENGTH} characters, not {len(name)}")
    try:
        written = name.encode("cp1252")
    except UnicodeEncodeError as error:
        raise InputError(f"a Palm cannot write the character {name[error.start]!r}") from None
    return f"{crc_hqx(written.upper().replace(b' ', b''), 0xFFFF):0{KEY_LENGTH}}"
