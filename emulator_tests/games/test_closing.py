"""What the ST games keep when the window of `gemhex play` is closed."""

from gemhex.core.shell_ids import Dialog
from gemhex_tools.emulators.hatari.closing import quit_unseen
from support.gemhunt import THREE_GEMS
from support.hexmines import CORNERS
from support.systems import COLOUR, each_game, on, on_st


def close_window(player):
    """Gives the machine after its next launch."""
    hatari = player.emulator
    snapshot = hatari._folder / "closed.sav"
    hatari._supervisor.debugger.ask(f"statesave {snapshot}")
    hatari.step_frames(1)
    hatari._switch_off()
    options = [*hatari._model.options(), *hatari._disk.options(protected=False)]
    quit_unseen(hatari.program, snapshot, options)
    hatari._switch_on(storage_calls=0)
    return player.alone()


@on_st
@each_game
def test_an_unfinished_game_comes_back(launch, game):
    player = launch(game, {"gemhunt": THREE_GEMS, "hexmines": CORNERS}[game])
    player.tap("b1")
    player.show(Dialog.PREFERENCES)
    before = player.state.game
    machine = close_window(player)
    assert (machine.dialog, machine.state.game) == (Dialog.PLAY, before)


@on(COLOUR)
def test_an_unsaved_score_enters_the_table(launch):
    player = launch("gemhunt", "seed=1")
    player.session.app.round.ranked = True
    player.session.impose("round.ranked")
    player.tap("left 3", *player["gems"])
    player.press("Guess")
    points = player.scores.best.points
    assert (player["status"], player.table) == ("won", [])
    assert [each for _, each in close_window(player).table] == [points]
