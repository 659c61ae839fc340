"""What a pixel's value means to Palm OS, in a bitmap or on the screen."""

from PIL import Image

# Palm OS's 256 colours: a cube in two halves, more greys, five web colours, and black to the end.
_LEVELS = range(255, -1, -51)
_SYSTEM_PALETTE = b"".join(
    [
        *(
            bytes([red, green, blue])
            for blues in (_LEVELS[:3], _LEVELS[3:])
            for red in _LEVELS
            for blue in blues
            for green in _LEVELS
            if red or green or blue
        ),
        *(bytes([grey] * 3) for grey in range(0, 255, 17) if grey % 51),
        bytes.fromhex("c0c0c0 800000 800080 008000 008080"),
    ]
)


FIRST_SPARE_COLOUR = len(_SYSTEM_PALETTE) // 3 + 1  # the first of the blacks is in use


def default_palette(depth: int) -> bytes:
    if depth == 8:
        return _SYSTEM_PALETTE.ljust(3 * 256, b"\0")
    return b"".join(bytes([grey] * 3) for grey in range(255, -1, -255 // (2**depth - 1)))


def colours_of(palette: bytes) -> list[bytes]:
    """Red, green and blue of each entry."""
    return [palette[at : at + 3] for at in range(0, len(palette), 3)]


def system_index(colour: tuple[int, int, int]) -> int:
    """Of a colour that the system's palette has."""
    return colours_of(_SYSTEM_PALETTE).index(bytes(colour)) if any(colour) else 255


def direct_colour_picture(size: tuple[int, int], rows: bytes, row_bytes: int) -> Image.Image:
    """5, 6 and 5 bits of red, green and blue. Pillow reads that only with the low byte first."""
    swapped = bytearray(len(rows))
    swapped[::2], swapped[1::2] = rows[1::2], rows[::2]
    return Image.frombytes("RGB", size, bytes(swapped), "raw", "BGR;16", row_bytes)
