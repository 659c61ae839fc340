"""Renumbering the colours makes text cheap, and changes no picture."""

from copy import copy

import pytest

from gemhex.core.geometry import Rect
from gemhex.games import game_names
from gemhex.graphics.canvas import Canvas
from gemhex.graphics.palette import FACE, TEXT, Style
from gemhex.graphics.planes import renumber_for_planes
from gemhex.machines import SCREENS

from .support.skins import skin_of


def sampler(skin):
    canvas = Canvas(skin)
    canvas.tile(skin.sheets["backdrop"].first, 0, 0)
    canvas.tile(0, 16, 100)
    for style in Style:
        canvas.box(Rect(20 * style, 0, 18, 18), style)
        canvas.text(["Ag"], 20 * style + 3, 3, skin.styles[style][TEXT])
    canvas.pointer(200, 100)
    return canvas.picture().convert("RGB").tobytes()


@pytest.mark.parametrize("game", game_names())
def test_our_text_changes_one_plane(game):
    styles = skin_of(game, SCREENS["atari"]).styles
    for style in (Style.DIALOG, Style.BUTTON):
        assert (styles[style][FACE] ^ styles[style][TEXT]).bit_count() == 1


@pytest.mark.parametrize("inks", [(3, 12, 9, 6), (0, 15, 15, 0), (5, 5, 5, 10), (7, 2, 2, 7)])
def test_any_styles_look_the_same_afterwards(inks):
    before = copy(skin_of("hexmines", SCREENS["atari"]))
    before.styles = before.styles | {
        Style.DIALOG: (0, 4, 1, *inks[:2]),
        Style.BUTTON: (0, 15, 4, *inks[2:]),
    }
    after = copy(before)
    renumber_for_planes(after)
    assert sampler(after) == sampler(before)
