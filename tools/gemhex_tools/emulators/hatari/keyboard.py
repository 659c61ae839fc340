"""Which keys to strike for a character, on the layout of any country."""

from dataclasses import dataclass

from gemhex.core.charset import SHOWN, encode
from gemhex.core.inputs import NAMED_KEYS
from gemhex.machines.atari.charset import CHARACTERS

TABLE_SIZE = 128
_SHIFT, _RELEASED = 0x2A, 0x80
# Our code for each of the ST's.
_PRINTABLE = {code: encode(each)[0] for code, each in enumerate(CHARACTERS) if each in SHOWN[1:]}
_MAIN_KEYS = (*range(0x02, 0x36), 0x60)
_NUMBER_PAD = (*range(0x63, 0x72), 0x4A, 0x4E)
_NO_KEYS = (0x45, 0x46, 0x49, 0x4C, 0x4F, 0x51, *range(0x54, 0x59), *range(0x73, 0x76))
_SPARE_KEYS = (*_NUMBER_PAD, *_NO_KEYS, 0x47, 0x52, 0x62)  # and Home, Insert and Help
_NAMED_SCANCODES = {
    "backspace": 0x0E,
    "tab": 0x0F,
    "return": 0x1C,
    "escape": 0x01,
    "left": 0x4B,
    "right": 0x4D,
    "up": 0x48,
    "down": 0x50,
    "space": 0x39,
}


def _strike(scancode: int) -> bytes:
    return bytes([scancode, scancode | _RELEASED])


@dataclass(frozen=True)
class Layout:
    """Two tables of Keytbl: the character of each scancode."""

    plain: bytes
    shifted: bytes

    def keys(self) -> dict[int, bytes]:
        """What the keyboard sends for each key code that it has."""
        keys = {NAMED_KEYS[name]: _strike(scancode) for name, scancode in _NAMED_SCANCODES.items()}
        for scancode in (*_MAIN_KEYS, *_SPARE_KEYS):
            with_shift = bytes([_SHIFT, *_strike(scancode), _SHIFT | _RELEASED])
            for table, sent in ((self.plain, _strike(scancode)), (self.shifted, with_shift)):
                if table[scancode] in _PRINTABLE:
                    keys.setdefault(_PRINTABLE[table[scancode]], sent)
        return keys

    def completed(self) -> "Layout":
        """With the characters that its main keys lack put on spare ones, the shifted pad first.

        No country has keys for all letters. A German or French ST has @ and the brackets on
        Alternate, and Atari's TOS does not tell on which keys.
        """
        tables = shifted, plain = bytearray(self.shifted), bytearray(self.plain)
        present = {table[scancode] for table in tables for scancode in _MAIN_KEYS}
        lacking = (code for code in _PRINTABLE if code not in present)
        places = ((table, scancode) for table in tables for scancode in _SPARE_KEYS)
        for (table, scancode), code in zip(places, lacking, strict=False):
            table[scancode] = code
        return Layout(bytes(plain), bytes(shifted))
