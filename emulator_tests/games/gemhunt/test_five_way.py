"""Gem Hunt without the pen."""

import pytest

from gemhex.core.inputs import HardKey, KeyMove, KeyName
from gemhex.core.shell_ids import Dialog
from gemhex.games.gemhunt.ids import AdviceNote, GemDialog, LessonNote
from gemhex.games.gemhunt.lessons import LESSONS
from gemhex_tools.emulators.palm.keys import FiveWay
from support.buttons import hold, push, take_offer, tap
from support.gemhunt import THREE_GEMS, start_lessons
from support.gemhunt_positions import slow_position
from support.systems import PALM, on, on_palm_and_os5


@on_palm_and_os5
def test_a_hunt_is_won_after_a_wrong_guess_and_the_next_dealt(launch):
    player = launch("gemhunt", THREE_GEMS)
    push(player, "left")
    tap(player, "left 3", "d3", "a8", "c8")
    hold(player, "e5")
    assert (player["shots"], player["empties"]) == (1, ["e5"])
    take_offer(player, "down")
    assert player.dialog is GemDialog.WRONG_GUESS
    push(player, "centre")
    tap(player, "c8", "b8")
    take_offer(player, "down")
    assert (player["status"], player.dialog) == ("won", Dialog.WIN)
    push(player, "centre centre centre")  # and the name, and the table
    assert (player.dialogs, len(player.table)) == ([], 1)
    take_offer(player, "down")
    push(player, "centre")
    assert (player["status"], player["shots"], player.dialogs) == ("playing", 0, [])


@on(PALM)
def test_a_lesson_goes_on_through_its_note(launch):
    player = launch("gemhunt", THREE_GEMS)
    start_lessons(player)
    push(player, "centre")
    assert player.note is LessonNote.TRY_1
    push(player, "left")
    tap(player, next(iter(LESSONS[0].task.lasers)).name)
    assert player.note is LessonNote.PASSED
    push(player, "centre")
    assert player.note is LessonNote.WATCH_2


@on(PALM)
@pytest.mark.parametrize("five_way", [each for each in FiveWay if each is not FiveWay.NONE])
@pytest.mark.parametrize("another", [False, True])
def test_only_another_press_stops_a_long_search(launch, five_way, another):
    player = launch("gemhunt", THREE_GEMS)
    player.emulator.fit_five_way(five_way)
    slow_position(player)
    player.session.app.round.ranked = True
    player.session.impose("round")
    player.press("Hint")
    assert player.dialog is GemDialog.ASK_HINT
    keys = [HardKey(KeyName.CENTRE, move) for move in KeyMove]
    machine = player.alone()
    machine.emulator.send(keys + [HardKey(KeyName.LEFT, KeyMove.PRESS)] * another)
    assert bool(machine["hint"]) is not another
    assert bool(machine.state.cursor) is another
    assert machine.note is not AdviceNote.HINT_UNDECIDED
