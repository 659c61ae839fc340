"""The WAV files. emulator_tests/games/test_preview.py holds them against Hatari."""

import pytest

from gemhex.sound.music import read_effects, read_tune
from gemhex_tools.preview import sounds
from gemhex_tools.preview.sounds import beeper_wav, chip_wav
from support.recording import RATE, notes_in, samples_of

TICK = RATE // 50


def effect(text):
    return read_effects([("sounds.txt", f"voice win {text}")], ["win"], ["win"])


def loudness(wav):
    """Of each tick."""
    samples = samples_of(wav)
    return [max(samples[at : at + TICK]) for at in range(0, len(samples), TICK)]


@pytest.mark.parametrize("wav", [chip_wav, lambda voices: beeper_wav(*voices)], ids=["ST", "Palm"])
def test_notes_have_their_pitch_and_time(wav):
    starts, pitches = zip(*notes_in(wav(effect("step=5\na4/2 r a2/3 e6"))), strict=True)
    assert starts == pytest.approx([0, 0.3, 0.6], abs=0.01)
    assert pitches == pytest.approx([440, 110, 1318.5], rel=0.003)


def test_the_chip_fades_by_3_db_a_step_and_the_beeper_does_not():
    voices = effect("volume=15 fade=2\na4/6 r a4")
    loud = loudness(chip_wav(voices))
    halves = [1, 1, 0.71, 0.71, 0.5, 0.5, 0, 1]
    assert [each / loud[0] for each in loud] == pytest.approx(halves, abs=0.01)
    assert len(set(loudness(beeper_wav(*voices))) - {0}) == 1


def test_noise_has_no_pitch_but_on_the_palm():
    voices = effect("\nn20/20")
    assert all(loudness(chip_wav(voices)))
    hiss = samples_of(chip_wav(voices))
    assert len({bytes(hiss[n * TICK :][:TICK]) for n in range(20)}) == 20
    assert [round(hertz) for _, hertz in notes_in(beeper_wav(*voices))] == [320]


def test_three_voices_add_up_without_clipping():
    voices = read_tune("tune.txt", "".join(f"voice {each} volume=15\nc4/9\n" for each in "abc"))
    one, three = (samples_of(chip_wav(each)) for each in (voices[:1], voices))
    assert list(three) == [3 * sample for sample in one]


def test_a_very_long_tune_is_cut(monkeypatch):
    monkeypatch.setattr(sounds, "LONGEST", 2)
    assert len(samples_of(chip_wav(effect("\nc4/150")))) == 2 * RATE
