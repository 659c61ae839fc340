"""Hints, verdicts, the chord, the clock and the second try."""

from gemhex.games.hexmines.grid import GRIDS
from gemhex.shell.ids import Action, Counter, Dialog, HexTile, Note
from gemhex.shell.slots import slot
from support.positions import CORNERS, RING
from support.systems import on_both_machines, on_every_screen

SHOWN = (HexTile.HINT_PROOF, HexTile.HINT_SAFE, HexTile.HINT_MINE, HexTile.HINT_WRONG)
# The mines, the moves, and the hexes shown as proof | safe | mines | wrong flags.
HINTS = {
    Note.HINT_NONE: ("a1,i9", "flag a1", "|||"),
    Note.HINT_CROWDED: ("a1,i9", "open e5", "b1||a1|"),
    Note.HINT_SATISFIED: ("b1,a2,i9", "open a1, open b2, flag b1, flag a2", "b2|c1 c2 b3 c3||"),
    Note.HINT_PAIR_EQUAL: ("b1,i9", "open a1, open b2", "a1 b2|c1 c2 b3 c3||"),
    Note.HINT_PAIR: ("b1,c1,c2,b3,c3,i9", "open a1, open b2", "a1 b2||c1 c2 b3 c3|"),
    Note.HINT_NO_MINES_LEFT: ("b1,a2", "open e5, flag b1, flag a2", "|a1||"),
    Note.HINT_ALL_MINES: ("a1,b1,a2", "open e5, flag b1, flag a2", "||a1|"),
    Note.HINT_WRONG_FLAG: ("b1,a2,i9", "open a1, open b2, flag c2", "b2||b1 a2|c2"),
    Note.HINT_FLAG_TOO_MANY: ("b1,a2", "open e5, flag a1", "|||a1"),
}


def highlighted(player):
    overlay = player.state.saved.overlay
    tiles = {cell: overlay[slot("hexmines", cell)] for cell in GRIDS["S"].cells}
    return "|".join(" ".join(str(c) for c in tiles if tiles[c] == tile) for tile in SHOWN)


@on_every_screen
def test_each_hint_gives_its_reason_and_its_hexes(launch):
    player = launch("hexmines", "size=S zones=0 seed=1")
    player.do("hint")
    assert (player.note, highlighted(player)) == (Note.HINT_START, f"|{player['start']}||")
    for note, (mines, moves, shown) in HINTS.items():
        player.deal(f"size=S at={mines}")
        player.do(f"{moves}, hint")
        assert (player.note, highlighted(player)) == (note, shown)


@on_both_machines
def test_a_mine_gets_a_verdict(launch):
    player = launch("hexmines")
    for moves, verdict in (
        ("open b1", Note.NOTHING_TO_OFFER),
        ("open a1, open b2, open i9", Note.ANOTHER_WAS_SAFE),
        ("open e5, open i9", Note.PROVABLY_A_MINE),
    ):
        player.deal("size=S lives=2 at=b1,i9")
        player.do(moves)
        assert (player["lives"], player.note) == (1, verdict)


@on_both_machines
def test_a_chord_opens_round_a_number_that_has_its_flags(launch):
    player = launch("hexmines", f"{RING} lives=2")
    player.do("open f4, flag e4, chord f4, flag f5, open f4")
    assert player["rows"][3] == "####F2###"
    player.do("chord f4")
    assert (player["rows"][3][4:], player["lives"]) == ("F2000", 2)

    player.deal("size=S lives=2 at=b1,i9")
    player.do("open a1, flag a2, chord a1")
    assert (player["rows"][0][:2], player["lives"]) == ("1*", 1)


@on_both_machines
def test_the_clock_runs_from_the_first_move_to_the_last_except_in_dialogs(launch):
    player = launch("hexmines", f"{CORNERS} lives=1")

    def seconds_gained_in_five():
        before = player.desk.seconds
        player.do("wait 5")
        assert player.state.live.counters[Counter.SECONDS] == player.desk.seconds
        return player.desk.seconds - before

    assert seconds_gained_in_five() == 0
    player.tap("e5")
    assert seconds_gained_in_five() in (4, 5, 6)
    player.show(Dialog.HELP_1)
    assert seconds_gained_in_five() == 0
    player.press("Done")
    assert seconds_gained_in_five() in (4, 5, 6)
    player.do("open a1")
    assert seconds_gained_in_five() == 0
    player.act(Action.NEW)
    assert player.desk.seconds == 0


@on_both_machines
def test_hints_and_second_tries_earn_no_place_and_say_so_first(launch):
    player = launch("hexmines", f"{RING} lives=1")
    player.press("Hint")
    assert player.dialog is Dialog.ASK_HINT
    player.press("Cancel")
    assert (player.desk.ranked, player.note) == (1, Note.NONE)
    player.press("Hint", "Show hint")
    player.do("open e5, open e4")
    assert (player["score"], player.desk.has_best) == (1296, 0)

    player.deal(f"{RING} lives=1")
    mines = player["mines"]
    player.do("flag a1, open e4")
    player.show(Dialog.ASK_RETRY)
    player.press("Try again")
    assert (player["mines"], player["lives"], player["rows"]) == (mines, 1, ["#" * 9] * 9)
    player.do("open e5, open e4")
    assert (player["score"], player.desk.has_best) == (1296, 0)
