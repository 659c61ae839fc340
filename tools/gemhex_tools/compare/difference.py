"""Where a binary and the oracle disagree."""

from dataclasses import dataclass, field

from PIL import Image, ImageChops

from gemhex.core.geometry import Rect
from gemhex.graphics.displays import LAYOUTS
from gemhex.shell.descriptor import Descriptor
from gemhex.shell.state import state_record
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
