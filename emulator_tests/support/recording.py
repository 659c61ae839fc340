"""What Hatari's sound chip plays, and the notes in a recording."""

import io
import wave
from array import array
from itertools import groupby, pairwise

from gemhex_tools.emulators.hatari import emulator
from gemhex_tools.emulators.hatari.debugger import Debugger

RATE = 44_100


def sound_recorded(monkeypatch):
    """Gives a function that records what the next Hatari plays during some frames."""
    folders = []

    def with_sound(folder, options, *others):
        folders.append(folder)
        options[options.index("--sound") + 1] = str(RATE)
        return Debugger(folder, options, *others)

    def toggle(hatari):
        (folders[-1] / "fifo").write_text("hatari-shortcut recsound\n")
        hatari.step_frames(3)

    def record(hatari, frames, inputs=()):
        toggle(hatari)
        hatari.deliver(inputs)
        hatari.step_frames(frames)
        toggle(hatari)
        return next(folders[-1].rglob("hatari.wav")).read_bytes()

    monkeypatch.setattr(emulator, "Debugger", with_sound)
    return record


def samples_of(wav):
    with wave.open(io.BytesIO(wav)) as file:
        assert (file.getframerate(), file.getsampwidth()) == (RATE, 2)
        return array("h", file.readframes(file.getnframes()))[:: file.getnchannels()]


def notes_in(wav):
    """Start in seconds, and hertz, of each note of one loud voice. Its edges tell them."""
    samples = samples_of(wav)
    slopes = [later - earlier for earlier, later in zip(samples, samples[3:], strict=False)]
    steep = max(slopes) / 12
    runs = groupby(enumerate(slopes), lambda each: each[1] > steep)
    edges = [max(run, key=lambda each: each[1])[0] for rises, run in runs if rises]
    notes = []
    for start, end in pairwise(edges):
        if notes and abs(end - start - (notes[-1][1] - notes[-1][0])) <= 2:
            notes[-1].append(end)
        else:
            notes.append([start, end])
    return [(n[0] / RATE, RATE * (len(n) - 1) / (n[-1] - n[0])) for n in notes if len(n) > 4]
