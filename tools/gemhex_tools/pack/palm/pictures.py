"""Dialog pictures and icons, as families from which the system takes what suits its screen."""

from collections.abc import Sequence

from PIL import Image

from gemhex.graphics.palette import WHITE, channels
from gemhex.graphics.schemes import DARKEST, WEB_COLOURS, grey_level
from gemhex.graphics.tiles import CLEAR, where
from gemhex.shell.skin import Skin
from gemhex_tools.formats.palm_bitmap import Member, write_bitmap, write_family
from gemhex_tools.formats.palm_colours import system_index


def _mapped(pixels: Image.Image, values: Sequence[int], clear: int) -> Image.Image:
    return pixels.point([*values, *[0] * (CLEAR - len(values)), clear])


def _picture(skin: Skin, pixels: Image.Image) -> list[Member]:
    """With its own colours, which are then right on a screen that lacks our palette too."""
    if skin.display.greys_of:
        return [Member(_mapped(pixels, [grey_level(each) for each in skin.palette], 0), 4)]
    return [Member(pixels, 8, skin.display.scale, colours=bytes(channels(skin.palette)))]


def _icon(skin: Skin, pixels: Image.Image) -> list[Member]:
    if skin.display.greys_of:
        levels = [grey_level(each) for each in WEB_COLOURS]
        four = [round(3 * level / DARKEST) for level in levels]
        return [Member(_mapped(pixels, four, 0), 2), Member(_mapped(pixels, levels, 0), 4)]
    indexes, unused = [system_index(each) for each in WEB_COLOURS], system_index((0, 128, 128))
    return [Member(_mapped(pixels, indexes, unused), 8, skin.display.scale, transparent=unused)]


def family(skins: Sequence[Skin], tile: int, is_icon: bool = False) -> bytes:
    """The first skin is in black and white."""
    plain, *deep = skins
    pixels = plain.tiles[tile].pixels
    if not deep:
        return write_bitmap(where(pixels, WHITE).convert("1"))
    members = _icon if is_icon else _picture
    return write_family(
        [Member(pixels, 1), *(m for skin in deep for m in members(skin, skin.tiles[tile].pixels))]
    )
