"""Score tables, which games reach them, and registration."""

import pytest

from gemhex import LASERS, Cell, GemHunt, Hexmines, InputError, encode_code, registration_code
from gemhex.core.scores import Score, ScoreTable
from gemhex.games.gemhunt.flow import GemHuntApp
from gemhex.games.hexmines.deal import Field
from gemhex.games.hexmines.flow import HexminesApp
from gemhex.games.hexmines.grid import GRIDS
from gemhex.shell.ids import Action, Choice, Dialog, Entry, Glow

CENTRE = Cell(4, 4)
RING = sorted(GRIDS["S"].around[CENTRE])


def table_of(merits):
    table = ScoreTable()
    for ordinal, merit in enumerate(merits):
        table.add(Score(merit, merit, name=str(ordinal)))
    return table


def test_the_better_score_goes_first_and_on_a_tie_the_older():
    assert [entry.name for entry in table_of([5, 9, 5, -1, 9]).entries] == list("14023")


def test_a_full_table_takes_only_what_beats_the_tenth():
    table = table_of(range(10, 110, 10))
    assert [table.add(Score(n, n)) for n in (9, 10, 11, 500)] == [None, None, 9, 0]
    assert [entry.points for entry in table.entries] == [500, *range(100, 10, -10)]


def launched(kind):
    app = kind(on_palm=True, luck=1)
    app.desk.dialogs.clear()
    return app


def save(app, name):
    app.desk.dialogs.clear()
    app.act(Action.SAVE_SCORE)
    if app.desk.dialog is Dialog.NAME:
        app.desk.entries[Entry.PLAYER] = name
        app.act(Action.ENTER_NAME)
    return app.desk.dialog


def win(app, shots):
    app.game.shots = shots
    for gem in app.game.gems:
        app.point(Action.PRIMARY, gem)
    app.act(Action.GUESS)


def test_the_top_ten_ranks_by_shots_less_the_allowance():
    app = launched(GemHuntApp)
    for name, gems, shots in (("a", 3, 10), ("b", 5, 15), ("c", 4, 13), (" ", 3, 8)):
        app.begin(GemHunt(Cell(n, n) for n in range(gems)), ranked=True)
        win(app, shots)
        save(app, name)
    listed = [(entry.name, entry.points, entry.gems) for entry in app.scores.table.entries]
    assert listed == [("Anonymous", 8, 3), ("b", 15, 5), ("a", 10, 3), ("c", 13, 4)]


def test_a_game_from_a_typed_code_earns_no_place():
    app = launched(GemHuntApp)
    app.desk.entries[Entry.CODE] = encode_code(app.settings(), 7)
    app.act(Action.PLAY_CODE)
    win(app, 1)
    assert (app.game.status, save(app, "a")) == ("won", Dialog.NO_SCORE)


def test_the_player_is_told_of_a_twin():
    app = launched(GemHuntApp)
    app.begin(GemHunt([Cell(0, 0), Cell(2, 0), Cell(2, 7)]), ranked=True)
    app.game.marks = {Cell(0, 7), Cell(2, 0), Cell(2, 7)}
    app.act(Action.GUESS)
    assert app.desk.dialog is Dialog.TWIN


def test_a_spent_laser_points_out_its_other_end():
    app = launched(GemHuntApp)
    app.begin(GemHunt([Cell(2, 3), Cell(7, 0), Cell(0, 7)]), ranked=True)
    for _ in range(2):
        app.point(Action.PRIMARY, Cell(8, 4))
    assert (app.game.shots, app.desk.overlay) == (1, {Cell(3, 8): Glow.POINTED})


@pytest.mark.parametrize(("shots", "gems_now"), [(0, 5), (1, 3)])
def test_a_new_number_of_gems_waits_once_a_shot_is_fired(shots, gems_now):
    app = launched(GemHuntApp)
    for laser in LASERS[:shots]:
        app.point(Action.PRIMARY, laser.place)
    app.act(Action.SHOW + Dialog.PREFERENCES)
    app.desk.shown_choices[Choice.GEMS] = 2
    app.act(Action.APPLY)
    assert len(app.game.gems) == gems_now
    app.act(Action.NEW_NOW)
    assert len(app.game.gems) == 5


def lose(app, mines, *before_the_end):
    """Scores a sixth of what a hex with that many mines is worth."""
    app.begin(Hexmines("S", Field(frozenset(RING[:mines])), 1), ranked=True)
    app.point(Action.PRIMARY, CENTRE)
    for action in before_the_end:
        app.act(action)
    app.point(Action.PRIMARY, RING[0])


def test_the_best_of_the_sitting_is_saved_once():
    app = launched(HexminesApp)
    for mines in (4, 6, 5):
        lose(app, mines)
    assert save(app, "a") is Dialog.SCORES
    assert [entry.points for entry in app.scores.table.entries] == [1296]
    assert save(app, "a") is Dialog.NO_SCORE


@pytest.mark.parametrize(
    ("mines", "actions"),
    [(1, ()), (6, [Action.GIVE_UP]), (6, [Action.HINT_NOW]), (6, [Action.RETRY])],
    ids=["no points", "escaped", "hinted", "retried"],
)
def test_what_stays_out_of_the_best_10(mines, actions):
    app = launched(HexminesApp)
    lose(app, mines, *actions)
    assert save(app, "a") is Dialog.NO_SCORE


def test_the_player_is_warned_before_the_first_hint():
    app = launched(HexminesApp)
    app.act(Action.HINT)
    assert (app.desk.dialog, app.desk.ranked, app.desk.overlay) == (Dialog.ASK_HINT, True, {})


def test_a_registration_code_is_the_crc_of_the_name():
    assert registration_code("123456789") == "10673"  # 0x29B1, CRC-16/CCITT-FALSE's check value
    assert registration_code(" ada  Lovelace ") == registration_code("ADALOVELACE")
    assert registration_code("Zoë") != registration_code("Zoe")


@pytest.mark.parametrize(
    ("name", "cause"), [("  ", "1 to 20"), ("x" * 21, "not 21"), ("Łukasz", "character 'Ł'")]
)
def test_names_that_a_palm_cannot_take(name, cause):
    with pytest.raises(InputError, match=cause):
        registration_code(name)


def test_about_appears_at_each_launch_until_the_game_is_registered():
    app = GemHuntApp(on_palm=True, luck=1)
    app.desk.entries |= {Entry.OWNER: "123456789", Entry.KEY: "10674"}
    app.act(Action.REGISTER)
    assert app.desk.dialog is Dialog.BAD_KEY
    app.desk.dialogs.clear()
    app.keep()
    app.launch(2)
    assert app.desk.dialog is Dialog.ABOUT
    app.act(Action.FILL_KEY)
    assert app.desk.entries[Entry.KEY] == "10673"
    app.act(Action.REGISTER)
    app.act(Action.CLOSE)
    app.keep()
    app.launch(3)
    assert app.desk.dialog is Dialog.PLAY
    app.act(Action.ABOUT)
    assert (app.desk.dialog, app.desk.owner) == (Dialog.ABOUT_REGISTERED, "123456789")
