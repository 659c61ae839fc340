"""The oracle's picture of the play screen."""

from gemhex.core.cells import Cell
from gemhex.machines import SCREENS
from gemhex.shell.play_screen import draw_play_screen

from .support.apps import launched
from .support.skins import skin_of


def test_the_cursor_leaves_no_trace_in_pictures_that_a_view_uses_again(monkeypatch):
    skin = skin_of("gemhunt", SCREENS["palm"])
    app = launched(skin.descriptor)
    pictures = list(skin.descriptor.view.cells(app))
    monkeypatch.setattr(skin.descriptor.view, "cells", lambda _: pictures)
    drawn = []
    for cursor in (None, Cell(3, 3), None):
        app.cursor = cursor
        drawn.append(draw_play_screen(skin, app).image.tobytes())
    assert drawn[0] == drawn[2] != drawn[1]
