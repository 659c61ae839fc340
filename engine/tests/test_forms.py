"""Reading forms.txt. A user's own must give a message, or else a program that works."""

import random
import re
from copy import copy
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gemhex.core.errors import InputError
from gemhex.core.ids import Show
from gemhex.core.inputs import Buttons, Key, Pointer
from gemhex.core.shell_ids import Dialog
from gemhex.forms.form import Kind
from gemhex.forms.messages import tagline_in
from gemhex.games import all_games
from gemhex.games.hexmines.hint_ids import HintNote
from gemhex.machines import SCREENS
from gemhex.shell.snapshot import snapshot
from gemhex.shell.state import state_record
from gemhex.skins.texts import read_forms_of
from gemhex_tools.pack.palm.forms import native_resources
from gemhex_tools.pack.resources import OURS

from .support import skins
from .support.damage import WAYS_TO_SAVE, damaged, read_or_refused, resaved, seeded

PROGRAMS = [f"{game} {screen}" for game in ("gemhunt", "hexmines") for screen in ("palm", "atari")]


@cache
def our_texts(game):
    paths = ["forms.txt"] * (game != "chooser") + [f"{game}/notes.txt", f"{game}/forms.txt"]
    return [(path, OURS.text(path)) for path in paths if OURS.has(path)]


@cache
def taglines():
    return {game: tagline_in(our_texts(game)) for game in ("gemhunt", "hexmines")}


def skin_of(program):
    game, screen = program.split()
    return skins.skin_of(game, SCREENS[screen])


def read(program, files):
    skin = skin_of(program)
    return read_forms_of(skin.program, skin.screen, skin.font, files, (), skin.book, taglines())


def overlaid(program, text):
    return read(program, [*our_texts(program.split()[0]), ("mine.txt", text)])


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_as_people_save_them(way):
    program = PROGRAMS[WAYS_TO_SAVE.index(way) % 4]
    files = [(name, resaved(text, way)) for name, text in our_texts(program.split()[0])]
    assert read(program, files) == skin_of(program).ui


@pytest.mark.parametrize("program", [*PROGRAMS, "chooser atari"])
def test_a_whole_copy_of_our_file_changes_nothing(program):
    assert overlaid(program, our_texts(program.split()[0])[-1][1]) == skin_of(program).ui


def test_later_lines_replace_earlier_ones():
    ui = overlaid(
        "hexmines palm",
        "menu = Spiel\nentry new = Neu, N\nnote hint_none = Nichts.\n"
        "place note high 2 20 156 36\nplace note low 2 110 156 36\n"
        "dialog about = Info\ntext = Hallo, Welt\nbutton close = Gut",
    )
    assert {title: [item.text for item in ui.menus[title]] for title in ui.menus} == {
        "Spiel": ["Neu"]
    }
    assert ui.notes[HintNote.HINT_NONE] == ["Nichts."]
    assert ui.note_rects == [(2, 20, 156, 36), (2, 110, 156, 36)]
    assert [w.texts for w in ui.forms[Dialog.ABOUT].widgets] == [("Hallo, Welt",), ("Gut",)]


@seeded(25)
@given(st.lists(st.text("aeimW.,=?", min_size=1, max_size=9), min_size=1, max_size=12))
def test_a_text_is_wrapped_and_loses_nothing(words):
    text = f"dialog title\ntext = {' '.join(words)}\nbutton leave = OK"
    (widget,) = overlaid("chooser atari", text).forms[Dialog.TITLE].of_kind(Kind.TEXT)
    assert " ".join(widget.texts).split() == words
    assert max(map(skin_of("chooser atari").font.width, widget.texts)) <= widget.rect.width


def about(row):
    return f"dialog about = A\n{row}\nbutton close = OK"


@pytest.mark.parametrize(
    ("program", "text", "line", "cause"),
    [
        ("hexmines atari", "= what", 1, "a line is a keyword"),
        ("hexmines atari", "text = Hello", 1, "outside a dialog"),
        ("hexmines atari", about("text = Łódź"), 2, "lacks the character 'Ł'"),
        ("hexmines atari", about("text = " + "W" * 60), 2, "the limit is 224"),
        ("hexmines palm", about("text = a\n" * 12), 1, "the limit is 156"),
        ("hexmines atari", about("text ="), 2, "text needs = and a text"),
        ("hexmines atari", about("choice fair = Fair, , On"), 2, "is empty"),
        ("hexmines atari", about("choice size = Size, S, L"), 2, "4 items"),
        # Names of the other game or the other machine.
        ("hexmines atari", about("value penalty"), 2, "has no value called 'penalty'"),
        ("hexmines atari", about("choice gems = G, 3, 4, 5"), 2, "has no choice"),
        ("hexmines palm", about("choice music = M, Off, On"), 2, "hexmines on palm has no choice"),
        ("gemhunt atari", about("field owner = Name"), 2, "has no entry"),
        ("gemhunt palm", about("button quit = Quit"), 2, "has no action"),
        ("gemhunt atari", about("button show:register = R"), 2, "has no dialog"),
        ("gemhunt atari", "place counter flags 0 0 2", 1, "has no counter"),
        ("gemhunt atari", "note hint_none = No", 1, "has no note"),
        ("hexmines atari", about("table = A, B, C"), 2, "2 items"),
        ("gemhunt atari", "menu = Game", 1, "write `palm:`"),
        ("gemhunt palm", "key n = new", 1, "write `atari:`"),
        ("chooser atari", "dialog title\nvalue code", 2, "has no value"),
        ("chooser atari", "dialog title\ntable = A, B", 2, "no keyword here"),
        ("chooser atari", "dialog title\nbutton show:unreadable = A", 2, "has no action"),
        ("chooser atari", "place counter t 0 0 1", 1, "no play screen"),
        # Things out of their place.
        ("gemhunt atari", "dialog play\nbutton close = OK", 1, "has no dialog"),
        ("gemhunt atari", "key x = show:play", 1, "has no dialog"),
        ("gemhunt atari", "key x = show:name", 1, "only the game itself"),
        ("gemhunt atari", "key x = enter_name", 1, "belongs in the dialog name"),
        ("gemhunt atari", "key x = after_panel", 1, "belongs in the dialog win or solved or twin"),
        ("gemhunt atari", about("button primary = Go"), 2, "only for a key"),
        ("gemhunt palm", about("choice mode = M, A, B"), 2, "belongs on the play screen"),
        ("hexmines palm", about("value names"), 2, "has no value"),
        ("hexmines palm", about("value note"), 2, "belongs in the dialog boom"),
        ("gemhunt palm", about("value owner = Name"), 2, "takes no label"),
        ("hexmines palm", about("picture digits"), 2, "no picture"),
        ("hexmines atari", about("picture backdrop"), 2, "does not suit"),
        ("hexmines atari", "dialog menu\nfield code = C", 2, "too narrow"),
        ("hexmines atari", about("field code = C\nfield player = P"), 3, "one field at most"),
        ("hexmines palm", about("field code = C\nfield code = D"), 3, "same field twice"),
        # Missing or empty forms.
        ("gemhunt atari", "key x = show:help_4", 1, "the dialog help_4 is missing"),
        ("gemhunt atari", "\ndialog about = A\nkey x = new", 2, "needs a button"),
        ("gemhunt palm", "dialog about = A\nbutton show:about = A", 1, "a button that closes it"),
        ("gemhunt palm", "dialog about\nbutton close = OK", 1, "needs = and a title"),
        ("gemhunt atari", "screen = Gems", 1, "the play screen needs a button"),
        # Menus.
        ("gemhunt palm", "menu = Game", 1, "has no entry"),
        ("gemhunt palm", "entry new = Deal, D", 1, "needs a `menu` line"),
        ("gemhunt palm", "menu = A\nentry new = B, N\nentry guess = C, N", 3, "shortcut already"),
        ("gemhunt palm", "menu = WWWWA\nmenu = WWWWB\nmenu = WWWWC", 3, "the limit is 152"),
        (
            "gemhunt palm",
            "menu = A" + "".join(f"\nentry new = {c}, {c}" for c in "ABCDEFGHIJKLM"),
            14,
            "at most 12",
        ),
        # Notes.
        ("gemhunt atari", "note over = " + "i " * 60 + "i", 1, "the limit is 120"),
        ("gemhunt atari", "note over =", 1, "needs = and a text"),
        ("gemhunt palm", "note practice = " + "WWWW " * 19, 1, "the limit is 2"),
        ("hexmines palm", "note provably_a_mine = " + "mine " * 23, 1, "the limit is 3"),
        ("hexmines palm", "place note low 2 119 100 26", 1, "the same size"),
        ("gemhunt palm", "place note high 20 66 120 4", 1, "the limit is 0"),
        ("gemhunt palm", "place note high 20 0 120 26", 1, "between y 15 and 147"),
        ("gemhunt palm", "place note middle 20 66 120 26", 1, "high, low, top or bottom"),
        ("gemhunt atari", "place note high 20 66 120 52", 1, "overlaps the board"),
        ("gemhunt atari", "place note high 196 60 120 52", 1, "overlaps the counter"),
        # The play screen.
        ("gemhunt atari", "place counter shots 200 0 3", 1, "placed twice"),
        ("gemhunt atari", "place counter shots 200 0 0", 1, "from 1 to 5"),
        ("gemhunt atari", "place counter shots 201 0 3", 1, "a multiple of 8"),
        ("gemhunt atari", "place tile digits 312 0 0", 1, "past the edge"),
        ("gemhunt atari", "place button quit 200 0 40 2 = Q", 1, "at least 11 pixels high"),
        ("gemhunt atari", "place button quit 200 150 40 14 = Q", 1, "overlaps the button"),
        ("gemhunt atari", "place button quit 200 90 40 14 = Q", 1, "the note overlaps"),
        ("gemhunt atari", "place button quit 40 40 40 14 = Q", 1, "overlaps the board"),
        ("gemhunt palm", "place tile title 0 0 0", 1, "no row of tiles"),
        ("gemhunt palm", "place choice gems 0 0 60 11 = A, B", 1, "gems belongs in a dialog"),
    ],
    ids=lambda value: re.sub(r"[^a-z0-9]+", " ", str(value))[-30:],
)
def test_mistakes_name_file_line_and_cause(program, text, line, cause):
    with pytest.raises(InputError, match=rf"^mine\.txt:{line}: .*{re.escape(cause)}"):
        overlaid(program, text)


def test_all_mistakes_come_in_one_report():
    text = f"key x = fly\n{about('value penalty')}\nnote chess = Mate"
    with pytest.raises(InputError) as raised:
        overlaid("hexmines atari", text)
    places = [line.split(": ")[0] for line in str(raised.value).splitlines()]
    assert places == ["mine.txt:1", "mine.txt:3", "mine.txt:5"]


def test_every_dialog_can_lie_over_the_others():
    """The C's stack has room for all, so forms.txt needs no limit."""
    skin = skin_of("gemhunt palm")
    app = skin.screen.machine.device(skin, 0).app
    for dialog in filter(None, [*skin.ui.forms] * 2):
        app.act(Show(dialog, over=True))
    state = state_record(skin.program).format.parse(snapshot(app))
    assert state.dialogs.depth == len(skin.ui.forms) - 1 <= len(state.dialogs.stack)


def test_a_dialog_that_the_game_shows_must_exist():
    with pytest.raises(InputError, match=r"forms\.txt:\d+: the dialog code is missing"):
        read("hexmines atari", our_texts("hexmines")[1:])


def use_at_random(program, ui):
    """Raises if the forms lead the oracle, or the packing, into something that is not there."""
    skin = copy(skin_of(program))
    skin.ui = ui
    on_palm, chance = skin.screen is SCREENS["palm"], random.Random(0)
    if on_palm:
        native_resources([skin])
    device = skin.screen.machine.device(skin, 0)
    for dialog in (Dialog.PLAY, Dialog.ABOUT):
        device.relaunch()
        device.app.dialogs.stack[:] = [dialog] if dialog else []
        device.picture()
        for _ in range(4):
            x, y = chance.choice([part for w in device.form.widgets for part in w.parts()]).centre
            for event in (Pointer(x, y, Buttons.LEFT), Pointer(x, y), Key(ord("x"))):
                device.send(event)
    device.picture()


NAMES = sorted({member.key for game in all_games() for member in game.declared})
SAMPLE = """screen = Game
atari: place button show:menu 288 140 30 14 = Menu
palm: place button show:about 58 148 30 11 = About
atari: place counter lives 304 22 1
palm: place tile symbols 68 3 0
atari: key x = over:scores
palm: menu = Game
palm: entry new = New, N
note hint_none = Nothing.
dialog about = About
picture title
value points = Score
field code = Code
choice sound = Sound, Off, On
button apply = OK
button show:help_1 = Help
escape close
"""


@pytest.mark.parametrize("program", PROGRAMS[2:])
def test_the_sample_works(program):
    ui = overlaid(program, SAMPLE)
    use_at_random(program, ui)
    assert ui.forms[Dialog.PLAY].title == "Game"


@seeded(80)
@given(st.sampled_from(PROGRAMS[2:]), damaged(SAMPLE, NAMES))
def test_damage_gives_a_message_or_forms_that_work(program, text):
    if ui := read_or_refused(lambda: overlaid(program, text), r"mine\.txt:\d+"):
        use_at_random(program, ui)
