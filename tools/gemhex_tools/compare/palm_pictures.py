"""Palm OS orders a screen's colours itself, and may round them or double every pixel."""

from PIL import Image

from gemhex.core.geometry import Rect
from gemhex_tools.compare.difference import differing_pixels
from gemhex_tools.emulators.base import ALL_BITS
from gemhex_tools.formats.palm_colours import colours_of


def comparable(
    expected: Image.Image, actual: Image.Image, mask: bytes, ignored: list[Rect]
) -> tuple[Image.Image, Image.Image]:
    """The two with the same indexes for colours that agree in the bits of the mask."""
    if mask != ALL_BITS:  # two of the oracle's colours may become one
        expected = _in_terms_of(expected, expected, mask)
    actual = _in_terms_of(expected, actual, mask)
    if actual.width == 2 * expected.width:
        actual = _undoubled(actual, ignored)
    return expected, actual


def _in_terms_of(expected: Image.Image, actual: Image.Image, mask: bytes) -> Image.Image:
    """The screen with the oracle's indexes. Colours that the oracle lacks come after its own."""
    if actual.mode != "P":
        actual = _with_palette(actual)
    colours, theirs, indexes = _colours(expected), _colours(actual), bytearray(256)
    known = [_masked(colour, mask) for colour in colours]
    for index in (index for index, count in enumerate(actual.histogram()) if count):
        if (alike := _masked(theirs[index], mask)) not in known and len(colours) < 256:
            colours.append(theirs[index])
            known.append(alike)
        indexes[index] = known.index(alike) if alike in known else 255
    result = Image.frombytes("P", actual.size, actual.tobytes().translate(indexes))
    result.putpalette(b"".join(colours))
    return result


def _undoubled(screen: Image.Image, ignored: list[Rect]) -> Image.Image:
    """At half the size, if outside those areas of that size the system has doubled every pixel."""
    halved = screen.resize((screen.width // 2, screen.height // 2), Image.Resampling.NEAREST)
    doubled = halved.resize(screen.size, Image.Resampling.NEAREST)
    changes = differing_pixels(doubled, screen, [area.scaled(2) for area in ignored])
    return screen if changes.getbbox() else halved


def _masked(colour: bytes, mask: bytes) -> int:
    return int.from_bytes(colour) & int.from_bytes(mask)


def _with_palette(picture: Image.Image) -> Image.Image:
    """Exact for up to 256 colours."""
    return picture.convert("RGB").quantize(256, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)


def _colours(picture: Image.Image) -> list[bytes]:
    return colours_of(bytes(picture.getpalette() or []))
