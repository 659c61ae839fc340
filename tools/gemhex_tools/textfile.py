"""Text files as people save them."""

import re

from charset_normalizer import from_bytes

from gemhex.core.errors import InputError

MAX_TEXT_SIZE = 4 * 1024 * 1024
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "utf_16_le", "utf_16_be", "cp1252"]


def decode_text(name: str, data: bytes) -> str:
    # Scripts and tunes are not prose: none is too untidy, has a language, or declares an encoding.
    match = from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        threshold=float("inf"),
        language_threshold=float("inf"),
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise InputError(f"{name}: is not UTF-8, UTF-16, UTF-32 or Windows-1252 text")
    text = str(match)
    if "\0" in text:
        line = len(re.split(r"\r\n|\r|\n", text[: text.index("\0")]))
        raise InputError(f"{name}:{line}: holds a zero byte, so it is damaged or not a text file")
    return text
