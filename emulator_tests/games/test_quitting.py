"""Leaving a game on the ST, and what its disk then holds."""

from dataclasses import replace

import pytest

from gemhex.core.shell_ids import Action, Choice, Dialog
from support.positions import GAMES, POINTS, begin, earn_a_place
from support.systems import COLOUR, TOS_ROMS, each_game, on, on_both_machines, on_st

# Hatari's hard disk deletes a read-only file all the same.
with_attributes = on(COLOUR, *(replace(COLOUR, rom=rom, from_floppy=True) for rom in TOS_ROMS))


def quit_and_resume(player):
    begin(player)
    player.do("key q, switch")
    assert player.dialog is Dialog.PLAY and player.round.ranked


def leave_unsaved(player):
    earn_a_place(player)
    player.press("Cancel")
    player.dismiss()


def make_read_only(player, name):
    player.emulator.make_read_only(name)
    player.session.app.disk.read_only.add(name)


@each_game
@on_st
def test_saving_a_score_on_the_way_out_goes_on_to_quit(launch, game):
    player = launch(game)
    leave_unsaved(player)
    player.keys("q")
    player.press("Save it")
    player.type("Ada")
    player.press("Save")
    assert player.dialog is Dialog.SCORES
    player.press("OK")
    assert not player.emulator.running
    assert player.stored_table() == [("Ada", POINTS[game])]


@on_st
def test_cancelling_the_name_cancels_the_quit(launch):
    player = launch("gemhunt")
    leave_unsaved(player)
    player.keys("q")
    player.press("Save it", "Cancel")
    assert player.dialog is Dialog.PLAY and player.scores.has_best
    player.act(Action.SAVE_SCORE)
    player.press("Save", "OK")
    assert player.emulator.running


@each_game
@on_both_machines
@pytest.mark.parametrize("ending", [Action.GIVE_UP, Action.NEW])
def test_a_resumed_game_that_ends_never_comes_back_ranked(launch, game, ending):
    player = launch(game)
    begin(player)
    player.do("switch" if player.on_palm else "key q, switch")
    player.dismiss()
    hidden = player[GAMES[game].HIDDEN]
    assert player.round.ranked
    player.act(ending)
    if ending is Action.NEW:
        player.press("New game")
    # As after a reset, the program has no chance to save.
    again = launch(game, files=player.emulator.files())
    assert again[GAMES[game].HIDDEN] != hidden or again["status"] != "playing"


@each_game
@on_st
def test_switching_off_in_mid_game_keeps_the_saved_game_ranked(launch, game):
    player = launch(game)
    quit_and_resume(player)
    player.do("switch")
    assert player.round.ranked and player.round.started


@on_st
def test_a_score_outlasts_the_save_that_ends_a_resumed_game(launch):
    player = launch("hexmines")
    quit_and_resume(player)
    player.do("open e4, switch")
    assert player.scores.best.points == POINTS["hexmines"]
    player.press("Quit", "Quit")
    player.do("switch")
    assert not player.scores.has_best


@pytest.fixture
def other_disk(launch):
    """The files of another player, who has a second game going and the sound off."""

    def files(game):
        other = launch(game, "seed=76")
        other.do(GAMES[game].FIRST_MOVE)
        other.deal("seed=77")
        other.session.app.adopt({Choice.SOUND: 0})
        other.session.impose("choices", "saver")
        other.do(f"{GAMES[game].FIRST_MOVE}, key q")
        return other.emulator.files()

    return files


def swap_in(player, files):
    for name, data in files.items():
        player.put_file(name, data)
        player.session.compare()  # on a floppy each takes a second, and the clock runs


@each_game
@on_st
def test_saving_a_score_leaves_another_disks_game_alone(launch, other_disk, game):
    theirs, player = other_disk(game), launch(game)
    quit_and_resume(player)
    swap_in(player, theirs)
    GAMES[game].finish(player)
    player.press("Save")
    assert player.dialogs[-1] is Dialog.SCORES
    assert player.stored_table() == [("Anonymous", POINTS[game])]
    assert theirs.items() <= player.emulator.files().items()


@on_st
@pytest.mark.parametrize("answer", ["Replace them, and quit", "Quit without saving"])
def test_quit_asks_before_it_replaces_another_disks_game(launch, other_disk, answer):
    theirs, player = other_disk("hexmines"), launch("hexmines")
    begin(player)
    mines = player["mines"]
    swap_in(player, theirs)
    player.keys("q")
    player.press("Try again")
    assert player.dialog is Dialog.OTHER_DISK and player.emulator.files() == theirs
    player.press(answer)
    assert not player.emulator.running
    player.do("switch")
    assert (player["mines"] == mines) == answer.startswith("Replace")


@with_attributes
def test_a_read_only_saved_game_is_named_as_the_cause(launch):
    player = launch("hexmines")
    quit_and_resume(player)
    before = player.emulator.files()
    make_read_only(player, player.game_file)
    player.keys("q")
    assert player.dialog is Dialog.KEEP_READ_ONLY and player.emulator.files() == before


@with_attributes
def test_a_read_only_score_file_is_named_as_the_cause(launch):
    player = launch("gemhunt")
    player.give_table([])
    earn_a_place(player)
    make_read_only(player, player.score_file)
    player.press("Save")
    assert player.dialogs == [Dialog.NAME, Dialog.SAVE_READ_ONLY] and player.scores.has_best
