"""Reads tunes and sound effects from text. docs/resources.md describes the format."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gemhex.core.errors import Faults, InputError
from gemhex.core.lines import blaming, commands, options, whole_number

TICKS_A_SECOND = 50
YM_CLOCK = 125_000  # a tone's period is this over its frequency
MOST_TONES = 2000
TUNE_VOICES = ("a", "b", "c")
LONGEST_EFFECT = 3 * TICKS_A_SECOND  # the Palm takes no input meanwhile
_SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}


class Tone(NamedTuple):
    hertz: float  # 0 for a rest or for noise
    noise: int  # the YM2149's noise period, or 0
    ticks: int

    @property
    def period(self) -> int:
        return round(YM_CLOCK / self.hertz) if self.hertz else 0

    @property
    def beep(self) -> tuple[int, int]:
        """Hertz and milliseconds for the Palm's beeper, where a growl stands for noise."""
        hertz = 600 - 14 * self.noise if self.noise else round(self.hertz)
        return hertz, self.ticks * 1000 // TICKS_A_SECOND


@dataclass
class Voice:
    volume: int
    fade: int  # ticks for each step down in volume; 0 holds it
    step: int
    tones: list[Tone] = field(default_factory=list)

    @property
    def ticks(self) -> int:
        return sum(tone.ticks for tone in self.tones)


def _tone(word: str, step: int) -> Tone:
    match = re.fullmatch(r"(?:r|n([0-9]+)|([a-g])([#b]?)([2-7]))(?:/(.*))?", word)
    if not match:
        raise InputError(f"{word!r} is not a note like c4, f#5/2, r or n12; octaves are 2 to 7")
    noise, letter, accidental, octave, length = match.groups()
    ticks = step * whole_number(length or "1", "a length", 1, 255 // step)
    if letter:
        semitone = 12 * int(octave) + _SEMITONES[letter] + {"#": 1, "b": -1, "": 0}[accidental]
        return Tone(440 * 2 ** ((semitone - 57) / 12), 0, ticks)
    return Tone(0, whole_number(noise, "noise", 1, 31) if noise else 0, ticks)


def read_voices(name: str, text: str, known: Collection[str]) -> dict[str, Voice]:
    voices: dict[str, Voice] = {}
    voice = None
    for number, line in commands(text.lower()):
        with blaming(f"{name}:{number}"):
            if match := re.fullmatch(r"voice (\S+)(.*)", line):
                if match[1] not in known or match[1] in voices:
                    raise InputError(f"the voices are {', '.join(known)}, once each")
                given = options(match[2], ("volume", "fade", "step"))
                voice = voices[match[1]] = Voice(
                    whole_number(given.get("volume", "12"), "volume", 0, 15),
                    whole_number(given.get("fade", "0"), "fade", 0, 255),
                    whole_number(given.get("step", "1"), "step", 1, 255),
                )
            elif voice is None:
                raise InputError("notes need a `voice` line before them")
            else:
                voice.tones += [_tone(word, voice.step) for word in line.replace("|", " ").split()]
            if sum(len(each.tones) for each in voices.values()) > MOST_TONES:
                raise InputError(f"the limit is {MOST_TONES} notes")
    return voices


def _picked(name: str, voices: dict[str, Voice], wanted: Sequence[str]) -> list[Voice]:
    faults = Faults()
    for each in wanted:
        if each not in voices or not voices[each].tones:
            faults.add(f"{name}: the voice {each} is missing or empty")
    faults.report()
    return [voices[each] for each in wanted]


def read_effects(
    files: Sequence[tuple[str, str]], wanted: Sequence[str], known: Collection[str]
) -> list[Voice]:
    """From (name, text) pairs. A later voice replaces an earlier one."""
    voices: dict[str, Voice] = {}
    for name, text in files:
        for effect, voice in read_voices(name, text, known).items():
            if voice.ticks > LONGEST_EFFECT:
                raise InputError(
                    f"{name}: {effect} lasts {voice.ticks} ticks, and the limit is {LONGEST_EFFECT}"
                )
            voices[effect] = voice
    return _picked(files[-1][0], voices, wanted)


def read_tune(name: str, text: str) -> list[Voice]:
    voices = _picked(name, read_voices(name, text, TUNE_VOICES), TUNE_VOICES)
    lengths = [voice.ticks for voice in voices]
    if len(set(lengths)) > 1:
        raise InputError(f"{name}: the voices must be equally long, but last {lengths} ticks")
    return voices
