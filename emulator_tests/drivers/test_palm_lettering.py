"""What the Palm stand-in writes can be read in a screenshot."""

import pytest
from PIL import Image

from gemhex.core.charset import SHOWN
from gemhex.graphics.fonts import cut_glyphs
from gemhex.machines import SCREENS
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.emulators.palm_standin.canvas import text_width
from gemhex_tools.emulators.palm_standin.lettering import lettering
from gemhex_tools.paths import RESOURCES
from support.player import Machine


def shapes(picture, paper):
    """The runs of columns that have ink in them, each as its set of pixels."""
    found, run = [], set()
    for x in range(picture.width + 1):
        rows = range(picture.height if x < picture.width else 0)
        if column := {(x, y) for y in rows if picture.getpixel((x, y)) != paper}:
            run |= column
        elif run:
            left, top = map(min, zip(*run, strict=True))
            found.append({(across - left, down - top) for across, down in run})
            run = set()
    return found


@pytest.mark.parametrize(("game", "title"), [("gemhunt", "Gem Hunt"), ("hexmines", "Hexmines")])
def test_the_title_has_the_letters_of_our_font_unharmed(build, game, title):
    with Image.open(RESOURCES / "font.png") as font:
        glyphs, paper = cut_glyphs(font, scale=1), font.getpixel((0, 0))
    expected = [shape for letter in title for shape in shapes(glyphs[letter], paper)]
    platform = Platform(SCREENS["palm"], build)
    with platform.emulator(game) as palm:
        palm.start()
        machine = Machine(platform.skin(game), palm)
        while machine.dialogs:
            machine.press(next(filter(machine.has_button, ("Cancel", "OK"))))
        tab = palm.screen().crop((1, 1, text_width(title, bold=True) + 4, 13))
    assert shapes(tab, tab.getpixel((0, 0))) == expected


@pytest.mark.parametrize("bold", [False, True])
def test_every_character_fits_its_real_width(bold):
    for text in (*SHOWN[1:], SHOWN):
        width = text_width(text, bold)
        assert lettering(text, width).getbbox()[2] < width
