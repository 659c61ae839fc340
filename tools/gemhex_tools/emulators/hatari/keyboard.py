"""Which keys to strike for a character, on the layout of any country."""

from dataclasses import dataclass

from gemhex.core.inputs import NAMED_KEYS

TABLE_SIZE = 128
_SHIFT, _RELEASED = 0x2A, 0x80
_PRINTABLE = range(ord("!"), ord("~") + 1)
_MAIN_KEYS = (*range(0x02, 0x36), 0x60)
_NUMBER_PAD = (*range(0x63, 0x72), 0x4A, 0x4E)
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
        for scancode in (*_MAIN_KEYS, *_NUMBER_PAD):
            with_shift = bytes([_SHIFT, *_strike(scancode), _SHIFT | _RELEASED])
            for table, sent in ((self.plain, _strike(scancode)), (self.shifted, with_shift)):
                if table[scancode] in _PRINTABLE:
                    keys.setdefault(table[scancode], sent)
        return keys

    def completed(self) -> "Layout":
        """With the characters that it lacks put on the shifted number pad.

        A German or French ST has @ and the brackets on Alternate, and Atari's TOS does not tell
        on which keys.
        """
        keys, shifted = self.keys(), bytearray(self.shifted)
        lacking = (code for code in _PRINTABLE if code not in keys)
        for scancode, code in zip(_NUMBER_PAD, lacking, strict=False):
            shifted[scancode] = code
        return Layout(self.plain, bytes(shifted))
