"""Which games reach the Top Ten, and what the player is shown."""

import random

import pytest

from gemhex import (
    LASERS,
    Cell,
    GemHunt,
    GemHuntSettings,
    encode_code,
)
from gemhex.core.ids import Show
from gemhex.core.inputs import Gesture
from gemhex.core.shell_ids import Action, Dialog, Entry
from gemhex.games.gemhunt import GEM_HUNT
from gemhex.games.gemhunt.ids import GemAction, GemChoice, GemDialog, GemNote, Glow
from gemhex.games.gemhunt.rules import CELLS, trace
from gemhex.machines.atari import ATARI

from ...support.apps import launched, save_score


def win(app, shots):
    app.game.shots = shots
    for gem in app.game.gems:
        app.point(Gesture.PRIMARY, gem)
    app.act(GemAction.GUESS)


def test_the_top_ten_ranks_by_shots_less_the_allowance():
    app = launched(GEM_HUNT)
    for name, gems, shots in (("a", 3, 10), ("b", 5, 15), ("c", 4, 13), (" ", 3, 8)):
        app.begin(GemHunt(Cell(n, n) for n in range(gems)), ranked=True)
        win(app, shots)
        save_score(app, name)
    listed = [(entry.name, entry.points, entry.level) for entry in app.scores.table.entries]
    assert listed == [("Anonymous", 8, 3), ("b", 15, 5), ("a", 10, 3), ("c", 13, 4)]


def test_a_game_from_a_typed_code_earns_no_place():
    app = launched(GEM_HUNT)
    app.dialogs.entries[Entry.CODE] = encode_code(app.settings(), 7)
    app.act(Action.PLAY_CODE)
    win(app, 1)
    assert (app.game.status, save_score(app, "a")) == ("won", Dialog.NO_SCORE)


def test_the_player_is_told_of_a_twin():
    app = launched(GEM_HUNT)
    app.begin(GemHunt([Cell(0, 0), Cell(2, 0), Cell(2, 7)]), ranked=True)
    app.game.marks = {Cell(0, 7), Cell(2, 0), Cell(2, 7)}
    app.act(GemAction.GUESS)
    assert app.dialogs.top is GemDialog.TWIN


def test_a_spent_laser_points_out_its_other_end():
    app = launched(GEM_HUNT)
    app.begin(GemHunt([Cell(2, 3), Cell(7, 0), Cell(0, 7)]), ranked=True)
    for _ in range(2):
        app.point(Gesture.PRIMARY, Cell(8, 4))
    assert (app.game.shots, app.overlay) == (1, {Cell(3, 8): Glow.POINTED})


@pytest.mark.parametrize(("shots", "gems_now"), [(0, 5), (1, 3)])
def test_a_new_number_of_gems_waits_once_a_shot_is_fired(shots, gems_now):
    app = launched(GEM_HUNT)
    for laser in LASERS[:shots]:
        app.point(Gesture.PRIMARY, laser.place)
    app.act(Show(Dialog.PREFERENCES))
    app.shown_choices[GemChoice.GEMS] = 2
    app.act(Action.APPLY)
    assert len(app.game.gems) == gems_now
    app.act(Action.NEW_NOW)
    assert len(app.game.gems) == 5


def what_check_shows(gems, fired, marks):
    app = launched(GEM_HUNT, ATARI)
    app.begin(GemHunt(gems), ranked=True)
    for cell in (*(laser.place for laser in fired), *marks):
        app.point(Gesture.PRIMARY, cell)
    app.act(GemAction.CHECK)
    shown = [app.note, dict(app.overlay)]
    for laser in app.game.shown():
        app.point(Gesture.PRIMARY, laser.place)
        shown.append(dict(app.overlay))
    return [*shown, app.sounds, app.game.shots]


def test_gem_hunts_check_reveals_nothing_of_the_hidden_gems():
    notes = set()
    for seed in range(40):
        chance = random.Random(seed)
        gems, fired = GemHunt.deal(GemHuntSettings(), seed).gems, chance.sample(LASERS, 2)
        other = gems
        while other == gems or any(trace(other, f).exit != trace(gems, f).exit for f in fired):
            other = set(chance.sample(CELLS, 3))
        for marks in (gems, other, chance.sample(CELLS, 4)):
            shown = what_check_shows(gems, fired, marks)
            assert shown == what_check_shows(other, fired, marks)
            notes.add(shown[0])
    assert notes == {GemNote.CHECK_FITS, GemNote.CHECK_CONTRADICTS}
