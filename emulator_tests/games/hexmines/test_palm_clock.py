"""The Palm's clock runs only while the field is in reach, and shows each second."""

from gemhex.games.hexmines.ids import HexCounter, HexDialog
from support.hexmines import CORNERS
from support.systems import PALM, on, on_palm_and_os5


def playing(launch):
    player = launch("hexmines", CORNERS)
    player.do("open b1, wait 3")
    return player.alone()


@on_palm_and_os5
def test_it_stands_still_in_a_menu_and_then_runs_again(launch):
    palm = playing(launch)
    before = palm.round.seconds
    palm.emulator.open_menu()
    palm.emulator.wait(30)
    palm.emulator.choose_menu(None)
    palm.emulator.wait(4)
    assert 3 <= palm.round.seconds - before <= 5


@on(PALM)
def test_it_stands_still_while_the_device_is_off(launch):
    palm = playing(launch)
    before = palm.round.seconds
    palm.emulator.switch_off_for(600)
    palm.emulator.wait(4)
    assert 3 <= palm.round.seconds - before <= 5


@on(PALM)
def test_the_clock_counts_the_seconds_that_the_pen_rests_on_a_button(launch):
    player = launch("hexmines", "size=S lives=3 at=b1,a2,i9")
    player.do("open a1, press 5 156" + ", wait 1" * 6 + ", release")
    assert player.round.seconds == 6


def about_to_show_two_seconds(launch):
    player = launch("hexmines", "size=S lives=3 at=b1,a2,i9")
    player.do("open a1")
    for _ in range(100):
        if not player.round.seconds:
            player.emulator.wait(0.01)
    player.emulator.wait(0.99)
    assert player.round.seconds == 1
    return player


@on(PALM)
def test_a_second_that_passes_in_the_sound_after_a_dialog_is_shown(launch):
    player = about_to_show_two_seconds(launch)
    player.press("Hint")
    assert (player.dialog, player.round.seconds) == (HexDialog.ASK_HINT, 1)
    player.do("button centre press")  # held, so that no later event paints the clock
    assert (player.dialogs, player.counters[HexCounter.SECONDS]) == ([], 2)


@on(PALM)
def test_a_second_that_passes_in_the_sound_before_a_menu_is_not_painted_over_it(launch):
    player = about_to_show_two_seconds(launch)
    player.do("open c1, menu none")  # the stand-in refuses drawing while a menu is open
    assert player.counters[HexCounter.SECONDS] == 2
