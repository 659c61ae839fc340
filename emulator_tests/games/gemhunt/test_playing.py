"""Playing Gem Hunt."""

from gemhex.core.shell_ids import Action, Dialog, Sound
from gemhex.games.gemhunt.ids import GemChoice, GemCounter, GemDialog, GemNote, GemSound, Glow
from support.gemhunt import THREE_GEMS, guess_right
from support.gestures import tap
from support.systems import PALM, on, on_both_machines, on_every_screen, on_st

ACROSS, UPRIGHT = Glow.LEFT | Glow.RIGHT, Glow.UP | Glow.DOWN
PATH_FROM_BOTTOM_E = {
    "bottom e": Glow.POINTED,
    "e8": UPRIGHT,
    "e5": UPRIGHT,
    "e4": Glow.DOWN | Glow.RIGHT,
    "e3": Glow.NONE,
    "h4": ACROSS,
    "right 4": Glow.POINTED,
}


def glows(player, names):
    return {name: player.overlay(name) for name in names}


def choose_gems(player, gems):
    player.show(Dialog.PREFERENCES)
    player.choose(GemChoice.GEMS, gems - 3)
    player.press("OK")


@on_every_screen
def test_shots_show_their_results_and_hide_the_gems(launch):
    player = launch("gemhunt", THREE_GEMS)
    sounds = []
    for laser in ("left 3", "left 7", "bottom e"):
        player.tap(laser)
        sounds.append(player.sound)
    assert sounds == [GemSound.STOP, GemSound.REFLECTION, GemSound.EXIT]
    results = {"left 3": "stop", "left 7": "reflection", "bottom e": 3, "right 4": 3}
    assert player["lasers"] == results
    player.park()
    assert player.look("bottom e") == player.look("right 4")
    assert len({player.look(name) for name in ("left 1", "left 3", "left 7", "right 4")}) == 4
    assert player.look("d3") == player.look("e4") == player.look("f2")

    player.tap("right 4")
    assert player.overlay("bottom e") == Glow.POINTED
    counters = player.counters
    assert (counters[GemCounter.SHOTS], counters[GemCounter.GEMS]) == (3, 3)


@on_both_machines
def test_marks_and_guesses(launch):
    player = launch("gemhunt", THREE_GEMS)
    player.tap("d3", "h1", "c5", "c5")
    player.right_click("b2", "c2", "c2")
    assert (player["marks"], player["empties"]) == (["h1", "d3"], ["b2"])
    player.press("Guess")
    assert (player.dialog, player["shots"]) == (GemDialog.WRONG_COUNT, 0)
    player.press("OK")

    player.tap("h2")
    player.press("Guess")
    assert (player.dialog, player.sound) == (GemDialog.WRONG_GUESS, GemSound.WRONG)
    assert (player["shots"], player.state.extras.penalty, player["status"]) == (4, 4, "playing")
    player.press("OK")

    player.tap("h1", "h2", "a8", "b8")
    player.press("Guess")
    assert (player.dialog, player.sound) == (Dialog.WIN, Sound.WIN)
    assert (player["shots"], player["status"]) == (4, "won")

    player.deal("at=a1,a3,h3")
    player.tap("h1", "a3", "h3")
    player.press("Guess")
    assert (player.dialog, player["status"]) == (GemDialog.TWIN, "won")


@on_both_machines
def test_the_shot_count_stops_at_999(launch):
    player = launch("gemhunt", THREE_GEMS)
    player.session.app.game.shots = 996
    player.session.impose("game")
    player.do("mark h1, mark h2, mark h3, guess, fire left 3")
    assert (player["shots"], player["lasers"]) == (999, {"left 3": "stop"})


@on_both_machines
def test_a_new_number_of_gems_applies_at_once_until_a_shot_is_fired(launch):
    player = launch("gemhunt")
    player.dismiss()
    assert len(player["gems"]) == 3
    player.show(Dialog.PREFERENCES)
    player.choose(GemChoice.GEMS, 1)
    player.press("Cancel")
    assert len(player["gems"]) == 3
    choose_gems(player, 5)
    assert len(gems := player["gems"]) == 5
    player.tap("top a")
    choose_gems(player, 4)
    assert player["gems"] == gems
    player.press("New", "Cancel")
    assert player["gems"] == gems
    player.press("New", "New game")
    assert (len(player["gems"]), player["shots"]) == (4, 0)


@on_every_screen
def test_after_giving_up_or_winning_the_gems_and_paths_show(launch):
    player = launch("gemhunt", THREE_GEMS)
    player.act(Action.GIVE_UP)
    player.park()
    assert (player["status"], player.scores.has_best) == ("given up", 0)
    assert player.look("d3") == player.look("a8") != player.look("f2")
    player.tap("bottom e")
    assert glows(player, PATH_FROM_BOTTOM_E) == PATH_FROM_BOTTOM_E

    player.deal(THREE_GEMS)
    guess_right(player)
    player.dismiss()
    player.tap("bottom e")
    assert glows(player, PATH_FROM_BOTTOM_E) == PATH_FROM_BOTTOM_E
    assert player["shots"] == 0


@on_st
def test_the_st_animates_a_path(launch):
    player = launch("gemhunt", THREE_GEMS)
    player.act(Action.GIVE_UP)
    path, (x, y) = ("e7", "e5", "f4", "h4"), player.centre("bottom e")
    dark, stages = player.look("e7"), []
    player.emulator.deliver(tap(x, y))
    for _ in range(40):
        player.emulator.step_frames(2)
        stages.append(tuple(name for name in path if player.look(name) != dark))
    assert list(dict.fromkeys(filter(None, stages))) == [path[:n] for n in (1, 2, 3, 4)]


@on(PALM)
def test_the_palm_pauses_along_a_path(launch):
    player = launch("gemhunt", THREE_GEMS)
    player.act(Action.GIVE_UP)
    before = player.emulator.calls["SysTaskDelay"]
    player.tap("bottom e")
    assert player.emulator.calls["SysTaskDelay"] - before >= 8


@on_both_machines
def test_check_holds_the_marks_against_the_shots(launch):
    player = launch("gemhunt", THREE_GEMS)
    player.press("Check")
    assert player.note is GemNote.CHECK_NO_SHOTS
    player.do("fire left 3, fire bottom e, mark a3, check")
    assert player.note is GemNote.CHECK_CONTRADICTS
    assert player.overlay("left 3") == Glow.FITS
    assert player.overlay("bottom e") & player.overlay("right 4") & Glow.CONTRADICTS
    assert player.overlay("d4") == ACROSS  # from right 4; the hidden gem would turn it at e4
    player.tap("left 3")
    assert glows(player, ("a3", "b3", "e3")) == {"a3": Glow.LEFT, "b3": 0, "e3": 0}
    player.do("mark a3, mark d3, check")
    assert (player.note, player["shots"], player.round.ranked) == (GemNote.CHECK_FITS, 2, 1)


@on_both_machines
def test_practice_shows_gems_and_beams_while_the_game_waits(launch):
    player = launch("gemhunt", "at=a1,b1,c1")
    player.do("fire top a, mark h8, practice")
    assert (player["status"], player["gems"]) == ("practice", [])
    player.tap("d3", "bottom e")
    assert player["gems"] == ["d3"]
    assert glows(player, PATH_FROM_BOTTOM_E) == PATH_FROM_BOTTOM_E
    player.press("Guess")
    assert player.dialog is GemDialog.PRACTISING
    player.press("Back to game")
    assert (player["status"], player["gems"]) == ("playing", ["a1", "b1", "c1"])
    assert (player["lasers"], player["marks"]) == ({"top a": "stop"}, ["h8"])
