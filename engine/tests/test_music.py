"""Reading tunes and sound effects."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gemhex.core.errors import InputError
from gemhex.sound.music import read_effects, read_tune

from .support.damage import WAYS_TO_SAVE, damaged, read_or_refused, resaved, seeded

TUNE = """# A sharp is no comment.
voice a volume=11 fade=7 step=5
a4/2 f#5 | bb2 # the end
voice b step=10
r n12
voice c
c4/20
"""
SCALE = ["c", "c#", "d", "eb", "e", "f", "f#", "g", "ab", "a", "bb", "b"]


def test_pitches_lengths_and_noise():
    a, b, c = read_tune("tune.txt", TUNE)
    assert [(v.volume, v.fade) for v in (a, c)] == [(11, 7), (12, 0)]
    assert [(tone.period, tone.ticks) for tone in a.tones] == [(284, 10), (169, 5), (1073, 5)]
    assert [tone.beep for tone in (*a.tones, *c.tones)] == [
        (440, 200),
        (740, 100),
        (117, 100),
        (262, 400),
    ]
    assert [(tone.period, tone.noise) for tone in b.tones] == [(0, 0), (0, 12)]


@seeded(40)
@given(st.lists(st.tuples(st.integers(24, 95), st.integers(1, 85)), min_size=1))
def test_written_notes_read_back(notes):
    text = " ".join(f"{SCALE[pitch % 12]}{pitch // 12}/{length}" for pitch, length in notes)
    voice, _, _ = read_tune("tune.txt", "".join(f"voice {v} step=3\n{text}\n" for v in "abc"))
    for tone, (pitch, length) in zip(voice.tones, notes, strict=True):
        assert tone.hertz == pytest.approx(16.3516 * 2 ** (pitch / 12), rel=1e-5)
        assert tone.ticks == 3 * length
        assert 0 < tone.period < 4096  # the sound chip has twelve bits


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_as_people_save_them(way):
    assert read_tune("tune.txt", resaved(TUNE.upper(), way)) == read_tune("tune.txt", TUNE)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("# A sharp", "c4 #", ":1: notes need a `voice` line"),
        ("volume=11", "volume=16", ":2: volume is a whole number from 0 to 15"),
        ("f#5", "h5", ":3: 'h5' is not a note"),
        ("f#5", "c8", ":3: 'c8' is not a note"),
        ("a4/2", "a4/52", ":3: a length is a whole number from 1 to 51"),
        ("voice b", "voice a", ":4: the voices are a, b, c, once each"),
        ("n12", "n32", ":5: noise is a whole number from 1 to 31"),
        ("c4/20", "c4 " * 2000, ":7: the limit is 2000 notes"),
        ("c4/20", "", ": the voice c is missing or empty"),
        ("c4/20", "c4/21", ": the voices must be equally long, but last [20, 20, 21] ticks"),
    ],
    ids=lambda text: text[:20],
)
def test_mistakes_name_file_line_and_cause(old, new, message):
    with pytest.raises(InputError, match=re.escape(f"tune.txt{message}")):
        read_tune("tune.txt", TUNE.replace(old, new))


def test_a_sound_effect_may_not_hold_up_the_palm():
    assert read_effects([("sounds.txt", "voice boom\nn4/150")], ["boom"], ["boom"])[0].ticks == 150
    with pytest.raises(InputError, match="boom lasts 151 ticks, and the limit is 150"):
        read_effects([("sounds.txt", "voice boom\nn4/151")], ["boom"], ["boom"])


def test_a_later_file_replaces_single_effects():
    files = [("ours.txt", "voice a\nc4\nvoice b\nc4"), ("mine.txt", "voice b\nc4/7\nvoice c\nc4")]
    assert [voice.ticks for voice in read_effects(files, "ab", "abc")] == [1, 7]


@seeded(150)
@given(damaged(TUNE) | st.text())
def test_damage_gives_only_a_message(text):
    read_or_refused(lambda: read_tune("tune.txt", text), r"tune\.txt(:\d+|(?=: the voice))")
