"""Which games reach the Best 10."""

import pytest

from gemhex import Cell, Hexmines
from gemhex.core.inputs import Gesture
from gemhex.core.shell_ids import Action, Dialog
from gemhex.games.hexmines import HEXMINES
from gemhex.games.hexmines.field import Field
from gemhex.games.hexmines.grid import GRIDS
from gemhex.games.hexmines.ids import HexAction, HexDialog

from ...support.apps import launched, save_score

CENTRE = Cell(4, 4)
RING = sorted(GRIDS["S"].around[CENTRE])


def lose(app, mines, *before_the_end):
    """Scores a sixth of what a hex with that many mines is worth."""
    app.begin(Hexmines("S", Field(frozenset(RING[:mines])), 1), ranked=True)
    app.point(Gesture.PRIMARY, CENTRE)
    for action in before_the_end:
        app.act(action)
    app.point(Gesture.PRIMARY, RING[0])


def test_the_best_of_the_sitting_is_saved_once():
    app = launched(HEXMINES)
    for mines in (4, 6, 5):
        lose(app, mines)
    assert save_score(app, "a") is Dialog.SCORES
    assert [entry.points for entry in app.scores.table.entries] == [1296]
    assert save_score(app, "a") is Dialog.NO_SCORE


@pytest.mark.parametrize(
    ("mines", "actions"),
    [(1, ()), (6, [Action.GIVE_UP]), (6, [HexAction.HINT_NOW]), (6, [HexAction.RETRY])],
    ids=["no points", "escaped", "hinted", "retried"],
)
def test_what_stays_out_of_the_best_10(mines, actions):
    app = launched(HEXMINES)
    lose(app, mines, *actions)
    assert save_score(app, "a") is Dialog.NO_SCORE


def test_the_player_is_warned_before_the_first_hint():
    app = launched(HEXMINES)
    app.act(HexAction.HINT)
    assert (app.dialogs.top, app.round.ranked, app.overlay) == (HexDialog.ASK_HINT, True, {})
