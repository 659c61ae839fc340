"""A tricky deal can take seconds, so the screen says that it has begun."""

from gemhex.core.inputs import Key
from gemhex.core.shell_ids import Action, Note
from gemhex.games.hexmines.ids import HexNote
from gemhex.shell.play_screen import note_rect
from gemhex_tools.emulators.palm_standin.canvas import Canvas
from support.systems import PALM, on, on_both_monitors

TRICKY = "size=L logic=tricky seed=1"


def dealing_note(player):
    """Its place, and its pixels as the oracle draws them."""
    app = player.session.app
    app.note = HexNote.DEALING
    rect = note_rect(player.skin, app)
    pixels = player.session.device.picture().crop(rect.box(player.skin.screen.scale)).tobytes()
    app.note = Note.NONE
    assert player.pixels(rect) != pixels
    return rect, pixels


@on_both_monitors
def test_the_st_shows_a_note_while_it_deals(launch):
    player = launch("hexmines", TRICKY)
    player.park()
    rect, pixels = dealing_note(player)
    player.emulator.deliver([Key(ord("n"))])
    player.emulator.run_to("hex_deal")
    player.emulator.step_frames(2)
    assert player.pixels(rect) == pixels
    player.emulator.settle()
    assert player.note is Note.NONE and player.pixels(rect) != pixels


@on(PALM)
def test_the_palm_shows_a_note_over_the_old_field(launch, monkeypatch):
    player = launch("hexmines", TRICKY)
    (rect, pixels), old, paste, shown = dealing_note(player), player["mines"], Canvas.paste, []

    def paste_and_look(*arguments):
        paste(*arguments)
        shown.append(player.pixels(rect) == pixels and player["mines"] == old)

    monkeypatch.setattr(Canvas, "paste", paste_and_look)
    player.act(Action.NEW)
    assert any(shown) and player["mines"] != old and player.pixels(rect) != pixels
