"""Each picture and row of tiles on its own, since no game shows all of them."""

from PIL import Image

from gemhex.core.geometry import Rect
from gemhex.graphics.canvas import Canvas
from gemhex.graphics.palette import FACE, TEXT, Style, channels
from gemhex.graphics.schemes import DARKEST, WEB_COLOURS, grey_level
from gemhex.graphics.sheets import Sheet
from gemhex.graphics.tiles import CLEAR, INVERT
from gemhex.shell.skin import Skin

_LETTERS_A_LINE = 32
_GREY = 128


def _palette(skin: Skin, is_icon: bool) -> list[int]:
    if not (is_icon and skin.display.plainer):
        return Canvas(skin).picture().getpalette() or []
    if skin.display.greys_of:
        return [255 - 255 * grey_level(each) // DARKEST for each in WEB_COLOURS for _ in "rgb"]
    return channels(WEB_COLOURS)


def sheet_picture(skin: Skin, sheet: Sheet) -> Image.Image:
    """What inverts is grey, as in the file."""
    scale, tiles = skin.display.scale, skin.tiles[sheet.first :][: sheet.count]
    pitch = sheet.width * scale
    row = Image.new("L", (pitch * sheet.count, sheet.height * scale), CLEAR)
    for number, tile in enumerate(tiles):
        row.paste(tile.pixels, (number * pitch, 0))
    palette = _palette(skin, sheet.icon)
    row.putpalette([*palette, *[0] * (3 * INVERT - len(palette)), *[_GREY] * 6])
    row.info["transparency"] = CLEAR
    return row


def font_picture(skin: Skin) -> Image.Image:
    """In the colours of a note."""
    letters, inks = "".join(sorted(skin.font.advances)), skin.styles[Style.NOTE]
    lines = [letters[at : at + _LETTERS_A_LINE] for at in range(0, len(letters), _LETTERS_A_LINE)]
    size = Rect(0, 0, max(map(skin.font.width, lines)) + 4, len(lines) * skin.font.line + 4)
    canvas = Canvas(skin)
    canvas.image = Image.new("L", size.scaled(canvas.scale)[2:], inks[FACE])
    canvas.text(lines, 2, 3, inks[TEXT])
    return canvas.picture()


def pointer_picture(skin: Skin) -> Image.Image:
    canvas = Canvas(skin)
    canvas.image = Image.new("L", skin.pointer.size, CLEAR)
    canvas.pointer(0, 0)
    picture = canvas.picture()
    palette = picture.getpalette() or []
    picture.putpalette(palette + [0] * (3 * 256 - len(palette)))
    picture.info["transparency"] = CLEAR
    return picture
