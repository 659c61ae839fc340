"""The ST's own characters: those of its keyboard, its file names and its text viewer."""

import unicodedata

from gemhex.core.errors import InputError

_HEBREW = "אבגדהוזחטיכלמנסעפצקרשתןךםףץ"
CHARACTERS = (
    "".join(map(chr, range(128)))
    + "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥ßƒáíóúñÑªº¿⌐¬½¼¡«»ãõØøœŒÀÃÕ¨´†¶©®™ĳĲ"  # noqa: RUF001
    + _HEBREW
    + "§∧∞αβΓπΣσµτΦΘΩδ∮ϕ∈∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²³¯"
)
_STAND_INS = {"Ð": "D", "ð": "d", "Þ": "Th", "þ": "th", "€": "EUR", "\xd7": "x"}


def decode(raw: bytes) -> str:
    return "".join(CHARACTERS[byte] for byte in raw)


def _nearest(character: str) -> str:
    if character in CHARACTERS:
        return character
    bare = unicodedata.normalize("NFD", character)[0]
    if bare.isascii() and bare.isalpha():
        return bare
    if character not in _STAND_INS:
        raise InputError(f"the ST lacks the character {character!r}")
    return _STAND_INS[character]


def spelt(text: str) -> bytes:
    """A letter that the ST lacks loses its accent, or is spelt out."""
    return bytes(map(CHARACTERS.index, "".join(map(_nearest, text))))
