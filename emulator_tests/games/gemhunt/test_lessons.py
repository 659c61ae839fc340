"""A newcomer can learn the game from its lessons, and loses nothing by taking them."""

from gemhex.core.ids import Show
from gemhex.core.shell_ids import Action, Dialog
from gemhex.games.gemhunt.ids import GemDialog, GemNote, Glow, LessonNote
from support.gemhunt import THREE_GEMS, start_lessons, tap_note
from support.systems import on_both_machines, on_every_screen

# What each lesson shows by itself, a shot that misses its task, and one that meets it.
COURSE = [
    ({"left 2": 1, "right 2": 1}, "left 2", "left 5"),
    ({"left 3": "stop"}, "left 1", "top c"),
    ({"left 3": 1, "top e": 1}, "top c", "top d"),
    ({"left 4": "stop"}, "left 4", "left 3"),
    ({"left 3": "reflection"}, "top c", "top d"),
    ({"left 3": "stop"}, "top a", "right 4"),
    ({"left 1": 1, "right 1": 1, "left 3": "reflection", "left 5": "reflection"}, "top e", "top f"),
]


@on_every_screen
def test_the_whole_course_from_the_first_launch(launch):
    player = launch("gemhunt")
    hidden = player["gems"]
    player.press("Lessons", "Start")
    for number, (shown, miss, answer) in enumerate(COURSE, 1):
        assert (player["status"], player["lasers"]) == ("practice", shown)
        assert player.note is LessonNote[f"WATCH_{number}"]
        tap_note(player)
        assert (player.note, player["lasers"]) == (LessonNote[f"TRY_{number}"], {})
        player.tap(miss)
        assert player.note is LessonNote[f"MISS_{number}"]
        player.tap(answer)
        assert player.note is LessonNote.PASSED
        tap_note(player)
    tap_note(player)
    assert player["status"] == "playing"
    player.tap("left 2", "top f", "f2")
    assert bool(player.note) != player.on_palm  # there it would hide the bottom lasers
    player.press("Guess")
    assert player.dialog is GemDialog.LESSONS_DONE
    player.press("Play")
    assert (player["gems"], player["shots"], player.round.ranked) == (hidden, 0, 1)


@on_both_machines
def test_help_leads_to_the_lessons_and_the_game_waits(launch):
    player = launch("gemhunt", THREE_GEMS)
    player.do("fire left 3, mark d3")
    player.act(Show(Dialog.HELP_1))
    player.press("Lessons", "Start")
    assert player.overlay("c2") == Glow.LEFT | Glow.RIGHT
    player.press("Guess", "Next step", "Guess", "Leave")
    assert (player["marks"], player["shots"], player["status"]) == (["d3"], 1, "playing")
    assert player.round.ranked


@on_both_machines
def test_a_lesson_goes_on_at_the_next_launch(launch):
    player = launch("gemhunt", THREE_GEMS)
    player.do("fire left 3")
    start_lessons(player)
    tap_note(player)
    if not player.on_palm:
        player.act(Action.QUIT)
    player.do("switch")
    player.dismiss()
    player.tap("left 5")
    assert player.note is LessonNote.PASSED


@on_both_machines
def test_a_lesson_cannot_give_up_or_hint_at_the_game(launch):
    player = launch("gemhunt", THREE_GEMS)
    start_lessons(player)
    player.do("giveup, hint, practice")
    assert (player["status"], player.round.ranked) == ("playing", 1)


@on_every_screen
def test_practice_says_so_all_the_time(launch):
    player = launch("gemhunt", THREE_GEMS)
    place = player.skin.ui.banner_rect
    player.park()
    plain = player.pixels(place)
    player.do("practice")
    player.session.play(player.session.operator.put_note_away())
    player.park()
    banner = player.pixels(place)
    player.do("mark c3, fire left 2, guess")
    player.park()
    assert plain != banner == player.pixels(place)
    assert player.skin.ui.notes[GemNote.BANNER_PRACTICE] == ["PRACTICE"]
    player.do("practice")
    player.park()
    assert player.pixels(place) == plain
