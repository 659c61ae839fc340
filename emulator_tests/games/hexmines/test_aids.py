"""Hints, verdicts, the chord, the clock and the second try."""

from gemhex.core.shell_ids import Action, Dialog, Note
from gemhex.games.hexmines.grid import GRIDS
from gemhex.games.hexmines.hint_ids import Aid, HintNote
from gemhex.games.hexmines.ids import HexCounter, HexDialog
from gemhex.games.hexmines.native import hex_slot
from support.hexmines import CORNERS, RING
from support.systems import on_both_machines, on_every_screen

SHOWN = (Aid.PROOF, Aid.OTHER_PROOF, Aid.SHARED, Aid.SAFE, Aid.MINE, Aid.WRONG_FLAG)
# The mines, the moves, and the hexes shown as proof | other | shared | safe | mines | wrong flags.
HINTS = {
    HintNote.HINT_GUESS: ("a1,i9", "flag a1", "|||||"),
    HintNote.HINT_CROWDED: ("a1,i9", "open e5", "b1||||a1|"),
    HintNote.HINT_RESTS_ON_MINES: ("a1,c1", "open e5, hint", "a2|||b1|a1|"),
    HintNote.HINT_SATISFIED: (
        "b1,a2,i9",
        "open a1, open b2, flag b1, flag a2",
        "b2|||c1 c2 b3 c3||",
    ),
    HintNote.HINT_PAIR_EQUAL: ("b1,i9", "open a1, open b2", "a1|b2|b1 a2|c1 c2 b3 c3||"),
    HintNote.HINT_PAIR_MINES: (
        "b1,c1,c2,b3,c3,i9",
        "open a1, open b2",
        "b2|a1|b1 a2||c1 c2 b3 c3|",
    ),
    HintNote.HINT_NO_MINES_LEFT: ("b1,a2", "open e5, flag b1, flag a2", "|||a1||"),
    HintNote.HINT_ALL_MINES: ("a1,b1,a2", "open e5, flag b1, flag a2", "||||a1|"),
    HintNote.HINT_COUNT_SAFE: ("b1", "open a1", "a1|||i9||"),
    HintNote.HINT_WRONG_FLAG: ("b1,a2,i9", "open a1, open b2, flag c2", "b2||||b1 a2|c2"),
    HintNote.HINT_FLAG_TOO_MANY: ("b1,a2", "open e5, flag a1", "||||b1 a2|a1"),
}


def highlighted(player):
    overlay = player.state.overlay
    aids = {cell: overlay[hex_slot(cell)] for cell in GRIDS["S"].cells}
    return "|".join(" ".join(str(c) for c in aids if aids[c] == aid) for aid in SHOWN)


@on_every_screen
def test_each_hint_gives_its_reason_and_its_hexes(launch):
    player = launch("hexmines", "size=S zones=0 seed=1")
    player.do("hint")
    assert (player.note, highlighted(player)) == (HintNote.HINT_START, f"|||{player['start']}||")
    for note, (mines, moves, shown) in HINTS.items():
        player.deal(f"size=S at={mines}")
        player.do(f"{moves}, hint")
        assert (player.note, highlighted(player)) == (note, shown)


@on_both_machines
def test_a_mine_gets_a_verdict(launch):
    player = launch("hexmines")
    for moves, verdict, shown in (
        ("open b1", HintNote.HAD_TO_GUESS, "|||||"),
        ("open a1, open b2, open i9", HintNote.SAFE_BY_TWO, "a1|b2|b1 a2|c1 c2 b3 c3||"),
        ("open e5, open i9", HintNote.MINE_AND_SAFE, "a2|||a1|b1|"),
    ):
        player.deal("size=S lives=2 at=b1,i9")
        ranked = player.round.ranked
        player.do(moves)
        assert (player["lives"], player.note, highlighted(player)) == (1, verdict, shown)
        assert player.round.ranked == ranked


@on_every_screen
def test_a_verdict_may_mark_the_number_that_a_hint_marked(launch):
    """The chord paints that hex anew, between the two."""
    player = launch("hexmines", "size=S lives=2 at=a1,c1")
    player.do("open e5, flag b1, hint")
    before = highlighted(player)
    player.do("chord a2")
    assert (player["lives"], player.note) == (1, HintNote.HINT_WRONG_FLAG)
    assert highlighted(player).split("|")[0] == before.split("|")[0] == "a2"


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
        before = player.round.seconds
        player.do("wait 5")
        assert player.counters[HexCounter.SECONDS] == player.round.seconds
        return player.round.seconds - before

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
    assert player.round.seconds == 0


@on_both_machines
def test_hints_and_second_tries_earn_no_place_and_say_so_first(launch):
    player = launch("hexmines", f"{RING} lives=1")
    player.press("Hint")
    assert player.dialog is HexDialog.ASK_HINT
    player.press("Cancel")
    assert (player.round.ranked, player.note) == (1, Note.NONE)
    player.press("Hint", "Show hint")
    player.do("open e5, open e4")
    assert (player["score"], player.scores.has_best) == (1296, 0)

    player.deal(f"{RING} lives=1")
    mines = player["mines"]
    player.do("flag a1, open e4")
    player.show(HexDialog.ASK_RETRY)
    player.press("Try again")
    assert (player["mines"], player["lives"], player["rows"]) == (mines, 1, ["#" * 9] * 9)
    player.do("open e5, open e4")
    assert (player["score"], player.scores.has_best) == (1296, 0)
