"""Where a binary and the oracle disagree."""

from dataclasses import dataclass, field

from PIL import Image, ImageChops

from gemhex.core.geometry import Rect
from gemhex.graphics.displays import LAYOUTS
from gemhex.shell.descriptor import Descriptor
from gemhex.shell.state import state_record
from gemhex_tools.emulators.base import ALL_BITS
from gemhex_tools.errors import Crash


@dataclass
class Mismatch:
    what: str
    expected: object
    actual: object

    def __str__(self) -> str:
        return f"{self.what} is {self.actual}, but the oracle has {self.expected}"


@dataclass
class Difference(Crash):
    mismatches: list[Mismatch]
    pictures: dict[str, Image.Image] = field(default_factory=dict)
    move: str = ""

    def __str__(self) -> str:
        shown = "; ".join(map(str, self.mismatches[:4]))
        more = f"; and {len(self.mismatches) - 4} more" if len(self.mismatches) > 4 else ""
        return f"{self.move}: {shown}{more}" if self.move else shown + more


def _slot_names(game: Descriptor) -> dict[int, str]:
    cells = game.view.boards(LAYOUTS[0])[-1].cells
    return {game.native.slot(cell): game.native.cell_name(cell) for cell in cells}


def state_mismatches(game: Descriptor, expected: bytes, actual: bytes) -> list[Mismatch]:
    if expected == actual:
        return []
    found = []
    for name, offset, member in state_record(game).leaves():
        ours, theirs = (
            data[offset : offset + member.format.sizeof()] for data in (expected, actual)
        )
        if ours == theirs:
            continue
        if member.shape == (game.native.slot_count,):
            names = _slot_names(game)
            found += [
                Mismatch(f"{name}[{names.get(at, at)}]", f"{a:#04x}", f"{b:#04x}")
                for at, (a, b) in enumerate(zip(ours, theirs, strict=True))
                if a != b
            ]
        else:
            found.append(Mismatch(name, *(_plain(member.format.parse(d)) for d in (ours, theirs))))
    return found


def _plain(value: object) -> object:
    if isinstance(value, dict):
        return tuple(_plain(each) for key, each in value.items() if not key.startswith("_"))
    if isinstance(value, list):
        return [_plain(each) for each in value]
    return value.rstrip(b"\0") if isinstance(value, bytes) else value


def in_terms_of(expected: Image.Image, actual: Image.Image, mask: bytes = ALL_BITS) -> Image.Image:
    """A screen whose system orders the colours, with the oracle's indexes.

    Other colours follow the oracle's.
    Colours are alike if they agree in the bits of the mask.
    """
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


def undoubled(screen: Image.Image, ignored: list[Rect]) -> Image.Image:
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
    palette = bytes(picture.getpalette() or [])
    return [palette[at : at + 3] for at in range(0, len(palette), 3)]


def differing_pixels(
    expected: Image.Image, actual: Image.Image, ignored: list[Rect]
) -> Image.Image:
    """Not 0 where the palette indexes differ."""
    ours, theirs = (Image.frombytes("L", p.size, p.tobytes()) for p in (expected, actual))
    changes = ImageChops.difference(ours, theirs)
    for rect in ignored:
        changes.paste(0, rect.box())
    return changes


def picture_mismatches(
    expected: Image.Image, actual: Image.Image, ignored: list[Rect]
) -> list[Mismatch]:
    if expected.size != actual.size:
        return [Mismatch("the screen's size", expected.size, actual.size)]
    ours = expected.getpalette() or []
    theirs = (actual.getpalette() or [])[: len(ours)]
    if len(ours) > 6 and ours != theirs:
        return [Mismatch("the palette", bytes(ours).hex(" ", 3), bytes(theirs).hex(" ", 3))]
    changes = differing_pixels(expected, actual, ignored)
    if not (box := changes.getbbox()):
        return []
    count = changes.width * changes.height - changes.histogram()[0]
    area = f"the pixel area {box[0]},{box[1]} to {box[2] - 1},{box[3] - 1}"
    return [Mismatch(area, "another picture", f"different in {count} pixels")]


def difference_picture(
    expected: Image.Image, actual: Image.Image, ignored: list[Rect]
) -> Image.Image:
    """The expected picture, faded, with each differing pixel in red."""
    faded = expected.convert("L").point(lambda level: 170 + level // 3).convert("RGB")
    if expected.size == actual.size:
        wrong = differing_pixels(expected, actual, ignored).point(lambda change: 255 * bool(change))
        faded.paste((220, 0, 0), mask=wrong)
    return faded
