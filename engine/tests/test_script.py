"""Reading play scripts."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gemhex import Cell, GemHuntSettings, HexminesSettings, InputError, encode_code
from gemhex.core.inputs import NAMED_KEYS, Buttons, Key, KeyMove, KeyName
from gemhex.play.steps import Burst, ButtonStep, PointerStep, SystemStep
from gemhex.script import Deal, Move, parse_script

from .support.damage import WAYS_TO_SAVE, damaged, read_or_refused, resaved, seeded

SAMPLES = [
    "gemhunt at=d3,h1,a8 # three\nfire left 3\nfire top a\nmark d3\nempty e4\ncheck\nguess\n",
    "hexmines size=S lives=2 at=a1,b2,c7\nopen c3\nflag d4\nchord c3\nhint\nretry\nescape\n",
    "hexmines size=L density=H zones=1 lives=1 fair=no seed=7 screen=atari\n"
    "click 10 20 right; move 3 4; release\nkey a; key 65; key escape\nwait 3\ndisk full\n",
    f"gemhunt code={encode_code(GemHuntSettings(4), 9)} screen=palm\n"
    "menu top ten\nshortcut n\nswitch\n",
]


def meaning(text):
    script = parse_script("my.play", text)
    return script.deal, [line.step for line in script.lines]


def test_buttons_are_read_as_they_are_written():
    line = "button scroll-up; button centre repeat"
    _, [burst] = meaning(f"gemhunt screen=palm\n{line}")
    parts = (ButtonStep(KeyName.SCROLL_UP), ButtonStep(KeyName.CENTRE, KeyMove.REPEAT))
    assert (burst, str(burst)) == (Burst(parts), line)


@pytest.mark.parametrize(
    ("screen", "line", "words"),
    [
        ("atari", "button up", "is for the Palm"),
        ("palm", "button", "takes scroll-up"),
        ("palm", "button up twice", "perhaps press"),
        ("palm", "button up press press", "perhaps press"),
        ("palm", "button up; key a", "nothing else"),
    ],
)
def test_a_wrong_button_is_refused(screen, line, words):
    with pytest.raises(InputError, match=f"my.play:2: .*{words}"):
        meaning(f"gemhunt screen={screen}\n{line}")


def test_a_layout_and_its_moves():
    deal, steps = meaning(SAMPLES[0])
    assert deal == Deal("gemhunt", GemHuntSettings(3), at=frozenset({(2, 3), (0, 7), (7, 0)}))
    assert steps == [
        *(Move("fire", Cell(2, -1)), Move("fire", Cell(-1, 0))),
        *(Move("mark", Cell(2, 3)), Move("empty", Cell(3, 4)), Move("check"), Move("guess")),
    ]


@pytest.mark.parametrize(
    ("line", "settings", "seed"),
    [
        ("gemhunt", GemHuntSettings(3), 0),
        ("gemhunt gems=5 seed=4294967295", GemHuntSettings(5), 2**32 - 1),
        ("gemhunt at=a1,b1,c1,d1", GemHuntSettings(4), 0),
        ("hexmines seed=3", HexminesSettings("M", "M", 1, 2, True), 3),
        (SAMPLES[2], HexminesSettings("L", "H", 1, 1, False), 7),
        (SAMPLES[3], GemHuntSettings(4), 9),
    ],
)
def test_deals(line, settings, seed):
    deal, _ = meaning(line)
    assert (deal.settings, deal.seed) == (settings, seed)


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_as_people_save_them(way):
    for text in SAMPLES:
        assert meaning(resaved(text, way)) == meaning(resaved(text.upper(), way)) == meaning(text)


@pytest.mark.parametrize("ending", ["\n", "\r", "\r\n"])
def test_lines_are_counted_as_an_editor_does(ending):
    text = ending.join(["# a\x0cform feed\u2028", "", "gemhunt", "guess"])
    assert parse_script("my.play", text).lines[0].number == 4


EVERY_SMALL_HEX = ",".join(f"{column}{row}" for column in "abcdefghi" for row in range(1, 10))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("chess", "gemhunt or hexmines, not 'chess'"),
        ("gemhunt gems=6", "from 3 to 5"),
        ("gemhunt size=s", "'size=s' is not one of gems="),
        ("gemhunt seed=1 seed=2", "given twice"),
        ("gemhunt seed=4294967296", "0 to 4294967295"),
        ("gemhunt seed=1 at=a1,b1,c1", "give only one"),
        ("gemhunt at=a1,b1", "3, 4 or 5 gems, not 2"),
        ("gemhunt at=a1,b1,a1", "a1 is listed twice"),
        ("gemhunt gems=4 at=a1,b1,c1", "at= lists 3"),
        ("gemhunt code=00000-00000", "mistyped"),
        (f"hexmines code={encode_code(GemHuntSettings(), 1)}", "the other game"),
        (f"gemhunt gems=3 code={encode_code(GemHuntSettings(), 1)}", "decides the settings"),
        ("hexmines size=xl", "one of S, M, L"),
        ("hexmines size=\x1b[2j", "is not one of size="),
        ("hexmines fair=maybe", "yes or no"),
        (f"hexmines size=s at={EVERY_SMALL_HEX}", "must stay free"),
        ("hexmines at=a1" + ",a1" * 100_000, "listed twice"),
        ("hexmines size=s\nopen j1", "outside the board, a1 to i9"),
        ("hexmines\nopen a0", "outside the board"),
        ("hexmines\nopen", "not a cell"),
        ("hexmines\nfire top a", "no move of hexmines"),
        ("gemhunt\nfire top 1", "not a laser"),
        ("gemhunt\nguess a1", "nothing follows guess"),
        ("gemhunt\nclick 1 1", "add screen="),
        ("gemhunt screen=palm\nclick 160 1", "from 0 to 159"),
        ("gemhunt screen=palm\nclick 1 1 right", "the button here is left"),
        ("gemhunt screen=palm\nmenu", "label of an entry"),
        ("gemhunt screen=palm\nshortcut new", "one letter"),
        ("gemhunt screen=palm\nswitch; switch", "a line of its own"),
        ("gemhunt screen=mono\nmenu about", "for the Palm"),
        ("gemhunt screen=mono\nkey a; release", "a burst is"),
        ("gemhunt screen=mono\nwait 601", "from 1 to 600"),
        ("gemhunt screen=mono\ndisk empty", "full or ok"),
    ],
    ids=lambda text: text[:30].encode("unicode_escape").decode(),
)
def test_mistakes_name_file_line_and_cause(text, cause):
    line = text.count("\n") + 1
    with pytest.raises(InputError, match=rf"^my\.play:{line}: .*{re.escape(cause)}") as caught:
        meaning(text)
    assert str(caught.value).isprintable()


def test_an_empty_script():
    with pytest.raises(InputError, match=r"my\.play: is empty"):
        meaning("# nothing\n\n")


def test_the_limit_on_length():
    with pytest.raises(InputError, match=r"my\.play:100002: .* at most 100,000 commands"):
        meaning("gemhunt\n" + "guess\n" * 100_001)


spots = (st.integers(0, 319), st.integers(0, 199))
buttons = st.sampled_from([Buttons.LEFT, Buttons.RIGHT, Buttons.BOTH])
operator = st.one_of(
    st.builds(PointerStep, st.sampled_from(["click", "press"]), *spots, buttons),
    st.builds(PointerStep, st.just("move"), *spots),
    st.just(PointerStep("release")),
)


@seeded(60)
@given(st.lists(operator, min_size=1, max_size=20), st.sampled_from(["", "why # not; key a"]))
def test_written_gestures_read_back(gestures, about):
    written = Burst(tuple(gestures), about)
    assert meaning(f"gemhunt screen=atari\n{written}")[1] == [Burst(tuple(gestures))]


def test_every_written_key_and_system_step_reads_back():
    steps = [Burst((Key(code), Key(code))) for code in (*NAMED_KEYS.values(), *range(32, 127))]
    lines = ["wait 600", "menu how to play", "shortcut x", "switch", "disk ok"]
    lines += ["spoil scores", "spoil game", "spoil preferences"]
    steps += [SystemStep(*line.split(" ", 1)) for line in lines]
    assert meaning("\n".join(["gemhunt screen=palm", *map(str, steps)]))[1] == steps


@seeded(150)
@given(st.one_of(*map(damaged, SAMPLES), st.text()))
def test_damage_gives_only_a_message(text):
    read_or_refused(lambda: meaning(text), r"my\.play(:\d+|(?=: is empty))")
