"""The ST's own characters: those of its keyboard, its file names and its text viewer."""

import unicodedata

from gemhex.core.charset import BEYOND_ASCII
from gemhex.core.errors import InputError

_HEBREW = "אבגדהוזחטיכלמנסעפצקרשתןךםףץ"
CHARACTERS = (
    "".join(map(chr, range(128)))
    + "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥ßƒáíóúñÑªº¿⌐¬½¼¡«»ãõØøœŒÀÃÕ¨´†¶©®™ĳĲ"  # noqa: RUF001
    + _HEBREW
    + "§∧∞αβΓπΣσµτΦΘΩδ∮ϕ∈∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²³¯"
)
_STAND_INS = {"Ð": "D", "ð": "d", "Þ": "Th", "þ": "th", "€": "EUR", "\xd7": "x"}

# TOS has no dead keys, so our fields join an accent to the letter that follows it.
_ACCENTS = {"\u0300": "`", "\u0301": "\xb4", "\u0302": "^", "\u0303": "~", "\u0308": "¨"}
JOINED = {
    _ACCENTS[parts[1]] + parts[0]: letter
    for letter in BEYOND_ASCII
    if (parts := unicodedata.normalize("NFD", letter))[1:] in _ACCENTS
}


def typed_on(text: str, character: str) -> str:
    joined = JOINED.get(text[-1:] + character)
    return text[:-1] + joined if joined else text + character


def strokes(text: str) -> str:
    """The keys that type it. A letter that has none is its accent, and then the bare letter."""
    apart = {letter: keys for keys, letter in JOINED.items() if letter not in CHARACTERS}
    return "".join(apart.get(character, character) for character in text)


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
