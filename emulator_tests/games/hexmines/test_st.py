"""Hexmines on the ST: its keys, and the order in which it paints."""

from gemhex.core.inputs import Key
from gemhex.core.shell_ids import Dialog
from gemhex.games.hexmines.ids import HexSound
from gemhex_tools.compare.difference import differing_pixels
from support.keyboard import walk_to
from support.systems import on_both_monitors


@on_both_monitors
def test_hexmines_by_keyboard_alone(launch):
    player = launch("hexmines")
    player.keys("up up left up up left up left return")
    mines = player["mines"]
    assert (len(mines), player["lives"]) == (10, 1)
    for mine in mines[:-1]:
        walk_to(player, mine)
        player.keys("f")
    while safe := [c for c in player.session.app.game.grid.cells if is_safe_and_dark(player, c)]:
        walk_to(player, str(safe[0]))
        player.keys("space")
    walk_to(player, mines[-1])
    player.keys("f")
    assert (player.dialog, points := player["score"]) == (Dialog.WIN, player.scores.best.points)
    player.keys("return return f return A d a return")
    assert player.stored_table() == [("Ada", points)]
    player.keys("escape q")
    assert player.emulator.exit_code == 0


def is_safe_and_dark(player, cell):
    game = player.session.app.game
    return game.is_dark(cell) and cell not in game.mines


@on_both_monitors
def test_a_mine_explodes_before_the_solver_looks_for_its_verdict(launch):
    player = launch("hexmines", "size=S lives=2 at=e5,i9")
    player.do("move 319 199, key up")
    hatari = player.emulator
    hatari.deliver([Key(ord(" "))])
    hatari.run_to("hex_verdict")
    early = hatari.screen()
    assert player.sound is HexSound.BOOM
    hatari.settle()
    changes = differing_pixels(early, hatari.screen(), []).getbbox()
    assert changes == player.skin.ui.note_rects[0].box(player.skin.screen.scale)
