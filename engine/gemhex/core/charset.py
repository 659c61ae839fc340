"""The characters of stored files and of Palm OS: Windows-1252."""

from gemhex.core.errors import InputError

# Windows-1252 leaves five bytes undefined. Palm OS uses some, so they map to the same code point.
_CHARACTERS = [bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256)]
_BYTES = {character: byte for byte, character in enumerate(_CHARACTERS)}


ASCII = "".join(_CHARACTERS[32:127])
# What every screen shows: the letters, but for the two that Palm OS lacks, and the usual signs.
BEYOND_ASCII = "€ŠŒšœŸ¡¢£¥§¨©ª«°±²³\xb4µº»¿" + "".join(_CHARACTERS[0xC0:])
SHOWN = ASCII + BEYOND_ASCII


def decode(raw: bytes) -> str:
    return "".join(_CHARACTERS[byte] for byte in raw)


def encode(text: str) -> bytes:
    try:
        return bytes(_BYTES[character] for character in text)
    except KeyError as error:
        raise InputError(f"{text!r} has {error.args[0]!r}, which Windows-1252 lacks") from error
