"""Dragging paints empties, and Undo takes back marks."""

from gemhex.core.inputs import Gesture
from gemhex.core.shell_ids import Action
from gemhex.games.gemhunt.ids import GemNote
from support.gemhunt import THREE_GEMS
from support.systems import on_both_machines, on_every_screen, on_palm, on_st


def drag(player, first, *rest, wait=False):
    if player.on_palm:
        player.session.play(player.session.operator.choose_mode(Gesture.SECONDARY))
    player.do(f"press {player.at(first)}" + ("" if player.on_palm else " right"))
    player.do(", ".join([*["wait 1"] * wait, *(f"move {player.at(n)}" for n in rest), "release"]))


@on_every_screen
def test_a_quick_drag_paints_every_square_on_its_way_but_no_gem_mark(launch):
    player = launch("gemhunt", THREE_GEMS)
    player.do("mark d2, empty f2")
    drag(player, "a2", "h2", "h4")
    assert player["empties"] == ["a2", "b2", "c2", "e2", "f2", "g2", "h2", "h3", "h4"]
    assert player["marks"] == ["d2"]
    player.do("undo")
    assert (player["empties"], player["marks"]) == (["f2"], ["d2"])


@on_both_machines
def test_a_drag_that_begins_slowly_and_runs_over_a_laser_fires_nothing(launch):
    player = launch("gemhunt", THREE_GEMS)
    drag(player, "c5", "b5", "left 5", wait=True)
    assert (player["empties"], player["shots"]) == (["a5", "b5", "c5"], 0)


@on_palm
def test_a_slide_in_gem_mode_still_corrects_a_slip(launch):
    player = launch("gemhunt", THREE_GEMS)
    player.do(f"press {player.at('c3')}, move {player.at('d3')}, release")
    assert (player["marks"], player["empties"]) == (["d3"], [])


@on_st
def test_the_left_button_and_a_lifted_right_one_paint_nothing(launch):
    player = launch("gemhunt", THREE_GEMS)
    player.do(f"press {player.at('c3')}, move {player.at('e3')}, release")
    player.do(f"click {player.at('a1')} right, move {player.at('d1')}")
    assert (player["marks"], player["empties"]) == (["c3"], ["a1"])


@on_both_machines
def test_undo_takes_back_marks_and_never_shots_or_penalties(launch):
    player = launch("gemhunt", THREE_GEMS)
    player.do("mark h1, empty h1, mark h1, fire left 3, mark h2, mark h3, guess, undo, undo, undo")
    assert (player["marks"], player["empties"], player["shots"]) == ([], ["h1"], 7)
    if not player.on_palm:
        player.act(Action.QUIT)
    player.do("switch, undo")
    assert (player["marks"], player["empties"]) == (["h1"], [])
    player.do("undo, undo")
    assert player.note is GemNote.NOTHING_TO_UNDO
    assert (player["marks"], player["lasers"], player["shots"]) == ([], {"left 3": "stop"}, 7)


@on_palm
def test_the_oldest_changes_are_forgotten(launch):
    player = launch("gemhunt", THREE_GEMS)
    for _ in range(2):
        for row in "12345678":
            drag(player, f"a{row}", f"h{row}")
        player.session.app.game.empties.clear()
        player.session.impose("game")
    player.do("mark c3, undo")
    assert (player["marks"], player.state.game.changes) == ([], 127)
