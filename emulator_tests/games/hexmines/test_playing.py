"""Playing Hexmines by the rules of 1993."""

from itertools import product

from gemhex.core.shell_ids import Action, Dialog, Sound
from gemhex.games.hexmines.grid import GRIDS
from gemhex.games.hexmines.ids import HexChoice, HexDialog, HexSound
from support.hexmines import CORNERS, RING, cell_named
from support.systems import COLOUR, on, on_both_machines, on_every_screen, on_st

SHAPES = [(9, 9), (12, 12), (15, 16)]
MINES = [(10, 15, 20), (17, 26, 36), (29, 43, 60)]
SETTINGS = (HexChoice.SIZE, HexChoice.DENSITY, HexChoice.ZONES, HexChoice.LIVES)


def blank_regions(rows):
    around = GRIDS["L"].around
    blank = {cell for cell in around if "".join(rows[cell.row :][:1])[cell.column :][:1] == "0"}
    count = 0
    while blank:
        count, edge = count + 1, {blank.pop()}
        while edge := {near for cell in edge for near in around[cell]} & blank:
            blank -= edge
    return count


def check_deal(player, size, density, zones, lives):
    rows = player["rows"]
    assert (len(rows[0]), len(rows)) == SHAPES[size]
    assert len(player["mines"]) == player["flags_left"] == MINES[size][density]
    assert (blank_regions(rows), player["lives"], player["score"]) == (zones, lives + 1, 0)
    assert "".join(rows).count("#") > MINES[size][density]


def deal_with(player, options):
    player.show(HexDialog.SETTINGS)
    draft = player.draft
    for choice, option in options.items():
        if draft[choice] != option:
            player.choose(choice, option)
    player.press("New game")


@on(COLOUR)
def test_all_81_settings(launch):
    player = launch("hexmines")
    player.dismiss()
    for options in product(range(3), repeat=4):
        deal_with(player, dict(zip(SETTINGS, options, strict=True)))
        check_deal(player, *options)


@on_every_screen
def test_the_first_dialog_sets_up_the_game_and_fair_marks_a_start(launch):
    player = launch("hexmines")
    assert player.dialog is (HexDialog.SETTINGS if player.on_palm else Dialog.TITLE)
    assert player.draft[HexChoice.FAIR] == 1
    for choice, option in zip(SETTINGS, (2, 2, 0, 0), strict=True):
        player.choose(choice, option)
    player.act(Action.START)
    check_deal(player, 2, 2, 0, 0)
    player.tap(player["start"])
    start = cell_named(player["start"])
    assert player["rows"][start.row][start.column] == "0"

    deal_with(player, {HexChoice.FAIR: 0})
    assert player["start"] is None
    player.tap(player["mines"][0])
    assert player["status"] == "lost"


@on_both_machines
def test_points_lives_and_flags(launch):
    player = launch("hexmines", f"{RING} lives=2")
    player.tap("e5")
    assert (player["score"], player.sound) == (7776, HexSound.OPEN)
    player.right_click("d4", "a1", "b1", "b1", "e5")
    player.tap("d4", "e5")
    assert player["rows"][0][:2] + player["rows"][3][3] == "F#F"
    assert (player["flags_left"], player["lives"], player.sound) == (4, 2, Sound.MARK)
    assert player["percent"] == {"T": 1, "B": 33, "F": 5}
    player.tap("e4")
    assert (player["score"], player["lives"], player["flags_left"]) == (1296, 1, 4)
    assert (player["status"], player.sound) == ("playing", HexSound.BOOM)
    player.tap("i9")
    assert (player["rows"][0], player.sound) == ("000000000", HexSound.FLOOD)


@on_both_machines
def test_a_right_click_on_a_blank_hex_shows_the_score(launch):
    player = launch("hexmines", CORNERS)
    player.tap("e5")
    player.right_click("b1")
    assert player.dialog is Dialog.PLAY
    player.right_click("e5")
    assert (player.dialog, player["score"]) == (HexDialog.SCORE, 5)
    if player.on_palm:
        assert [text for *_, text in player.session.device.written()][:2] == ["5", "0"]
    else:
        player.do("click 2 2 right")
        assert player.dialog is HexDialog.SCORE
        player.do("click 2 2 left")
        assert player.dialog is Dialog.PLAY


def end_game(player, panel):
    player.deal(f"{CORNERS} lives=1")
    player.do("open e5, flag a1")
    if panel is Dialog.WIN:
        player.right_click("i9")
    else:
        player.tap("i9")
    assert (player.dialog, player["status"]) == (panel, "won" if panel is Dialog.WIN else "lost")


@on_both_machines
def test_boom_and_yeah_show_the_score_when_asked_or_when_it_is_the_best(launch):
    player = launch("hexmines")

    def after(panel, button):
        end_game(player, panel)
        if player.on_palm:
            player.press({"left": "OK", "right": "Score"}[button])
        else:
            player.do(f"click 2 2 {button}")
        return player.dialog

    assert after(Dialog.WIN, "left") is HexDialog.SCORE
    for panel in (Dialog.WIN, HexDialog.BOOM):
        assert [after(panel, "left"), after(panel, "right")] == [Dialog.PLAY, HexDialog.SCORE]
    assert player.scores.best.points == 5


@on_every_screen
def test_the_whole_field_shows_afterwards_with_its_wrong_flags(launch):
    player = launch("hexmines", f"{RING} lives=1")
    player.right_click("d4", "b7")
    player.park()
    flag, dark = player.look("d4"), player.look("d6")
    assert (player.look("b7"), player.look("h7")) == (flag, dark)
    player.do("open e4")
    player.park()
    right, wrong, exploded, mine, blank = map(player.look, ("d4", "b7", "e4", "d6", "h7"))
    assert right == flag
    assert len({right, wrong, exploded, mine, dark}) == 5
    assert blank not in {right, wrong, exploded, mine}
    assert (blank == dark) == player.on_palm  # there a safe hex stays dark


@on_st
def test_after_a_game_left_deals_again_and_right_offers_more(launch):
    player = launch("hexmines", "size=S density=H zones=2 lives=3 seed=5")
    first = player["mines"]
    player.keys("escape")
    assert player["status"] == "escaped"
    player.tap("e5")
    check_deal(player, 0, 2, 2, 2)
    assert player["mines"] != first

    player.keys("escape")
    player.right_click("e5")
    player.press("Save score")
    assert player.dialog is Dialog.NO_SCORE
    player.press("OK")
    player.right_click("e5")
    player.press("Modify settings")
    player.choose(HexChoice.SIZE, 1)
    player.press("New game")
    check_deal(player, 1, 2, 2, 2)

    player.keys("escape")
    player.right_click("e5")
    player.press("Quit")
    assert (player.emulator.running, player.emulator.exit_code) == (False, 0)
