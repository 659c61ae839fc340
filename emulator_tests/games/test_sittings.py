"""Seeded whole games and random input, as `gemhex verify` plays them."""

import pytest

from gemhex.core.book_ids import BookDialog
from gemhex.core.inputs import NAMED_KEYS
from gemhex.core.shell_ids import Action, Dialog
from gemhex.games.gemhunt.ids import GemDialog
from gemhex.games.hexmines.ids import HexDialog, HexNote
from gemhex.play.steps import Burst, PointerStep
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.replay import opened
from gemhex_tools.compare.verify import plan, run_sitting
from support.systems import COLOUR, PALM, each_game, on_every_screen

SEED = 1


@on_every_screen
@each_game
def test_whole_games(platform, game):
    [sitting] = plan(game, platform, SEED, games=2, events=0)
    outcome = run_sitting(sitting)
    assert outcome.failure == "", sitting.script_text(outcome.lines)
    assert {Dialog.WIN, GemDialog.TWIN, HexDialog.BOOM, BookDialog.SOLVED} & set(outcome.seen)


@on_every_screen
@each_game
def test_a_monkey(platform, game):
    events = 60 if platform.rom else 150
    [sitting] = plan(game, platform, SEED, games=0, events=events)
    outcome = run_sitting(sitting)
    assert outcome.failure == "", sitting.script_text(outcome.lines)
    assert outcome.compared > events
    assert len(outcome.seen) > 2


@pytest.mark.parametrize("screen", [PALM.screen, COLOUR.screen], ids=str)
@each_game
def test_a_plan_reaches_every_dialog(game, screen):
    platform = Platform(screen)
    unseen = set(platform.skin(game).ui.forms)
    if screen == PALM.screen:
        unseen.remove(Dialog.UNREADABLE)  # only a failing call leads there: see test_faults.py
    # No script swaps a disk or sets an attribute: see test_quitting.py.
    unseen -= {Dialog.OTHER_DISK, Dialog.SAVE_READ_ONLY, Dialog.KEEP_READ_ONLY}
    if platform.skin(game).ui.keys.get(NAMED_KEYS["escape"]) is not Action.GIVE_UP:
        unseen.discard(Dialog.ASK_GIVE_UP)
    for sitting in plan(game, platform, SEED, games=200, events=5000):
        with opened(sitting.script([]).deal, platform) as session:  # unjudged, so nothing is drawn
            session.play(sitting.steps(session))
        unseen -= set(session.seen)
        if not unseen:
            break
    assert unseen == set()


@pytest.mark.parametrize("screen", [PALM.screen, COLOUR.screen], ids=str)
def test_a_plan_plays_tricky_fields_and_puzzles_and_uses_take_back_and_quick_open(screen):
    used = set()
    for sitting in plan("hexmines", Platform(screen), SEED, games=24, events=0):
        with opened(sitting.script([]).deal, sitting.platform) as session:
            app = session.app
            for step in sitting.steps(session):
                opened_before, on_a_number = len(app.game.opened), _clicks_a_number(session, step)
                session.step(step)
                happens = {
                    "tricky": app.round.started and app.round.origin and app.round.origin[0].tricky,
                    "puzzle": app.round.started and app.round.puzzle,
                    "take back": app.note is HexNote.TAKEN_BACK,
                    "quick open": on_a_number and len(app.game.opened) > opened_before,
                }
                used |= {name for name, so in happens.items() if so}
    assert used == {"tricky", "puzzle", "take back", "quick open"}


def _clicks_a_number(session, step):
    """With the left button or a tap."""
    centres = map(session.device.board.centre, session.app.game.opened)
    clicks = {(PointerStep("click", *each),) for each in centres}
    return isinstance(step, Burst) and step.parts in clicks and not session.app.dialogs
