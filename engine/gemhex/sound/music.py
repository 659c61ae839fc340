"""Reads tunes and sound effects from text. docs/resources.md describes the format."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import NamedTuple

from gemhex.core.errors import Faults, InputError
from gemhex.core.lines import commands, options, whole_number

TICKS_A_SECOND = 50
YM_CLOCK = 125_000  # a tone's period is this over its frequency
MOST_TONES = 2000
TUNE_VOICES = ("a", "b", "c")
LONGEST_EFFECT = 3 * TICKS_A_SECOND  # the Palm takes no input meanwhile
_SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
_OPTIONS = {"volume": (0, 15), "fade": (0, 255), "step": (1, 255)}
_NAMELESS = " "  # for a voice whose first line is faulty or missing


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


class _Reader:
    """It reads on after a fault. A voice that has one is of no certain length."""

    def __init__(self, name: str, known: Collection[str], faults: Faults) -> None:
        self._name, self._known, self._faults = name, known, faults
        self.voices: dict[str, Voice] = {}
        self.unsure: set[str] = set()
        self._current, self._voice = "", Voice(0, 0, 1)
        self._place, self._count = name, 0

    def read(self, text: str) -> None:
        for number, line in commands(text.lower()):
            self._place = f"{self._name}:{number}"
            first, *words = line.replace("|", " ").split() or [""]
            if "=" in line or get_close_matches(first, ["voice"]):
                self._begin(first, *(words or [""]))
            elif first:
                self._add([first, *words])
            if self._count > MOST_TONES:
                self._fault(f"the limit is {MOST_TONES} notes")
                self.unsure.update(self._known)
                return

    def _fault(self, cause: object) -> None:
        self._faults.add(f"{self._place}: {cause}")
        self.unsure.add(self._current)

    def _begin(self, first: str, name: str, *words: str) -> None:
        self._current, self._voice = name, Voice(volume=12, fade=0, step=1)
        if first != "voice" or name not in self._known or name in self.voices:
            form = "" if first == "voice" else "write `voice NAME` and then its options; "
            self._fault(f"{form}the voices are {', '.join(self._known)}, once each")
            self._take_as_nameless()
            if first != "voice" or "=" in name:
                return
        else:
            self.voices[name] = self._voice
        for word in re.sub(" ?= ?", "=", " ".join(words)).split():
            try:
                for option, value in options(word, tuple(_OPTIONS)).items():
                    setattr(self._voice, option, whole_number(value, option, *_OPTIONS[option]))
            except InputError as error:
                self._fault(error)
        given = [word.partition("=")[0] for word in words]
        for option in _OPTIONS:
            if given.count(option) > 1:
                self._fault(f"{option}= is given twice")

    def _take_as_nameless(self) -> None:
        """It may be the one that seems to be missing."""
        self._current = _NAMELESS
        self.unsure.add(_NAMELESS)

    def _add(self, words: list[str]) -> None:
        if not self._current:
            self._take_as_nameless()
            self._fault("notes need a `voice` line before them")
        self._count += len(words)
        for word in words[:MOST_TONES]:
            try:
                self._voice.tones.append(_tone(word, self._voice.step))
            except InputError as error:
                self._fault(error)


def _missing(voices: dict[str, Voice], wanted: Sequence[str], unsure: set[str]) -> list[str]:
    return [
        f"the voice {each} is missing or empty"
        for each in wanted
        if each not in unsure
        and (not voices[each].tones if each in voices else _NAMELESS not in unsure)
    ]


def read_effects(
    files: Sequence[tuple[str, str]], wanted: Sequence[str], known: Collection[str]
) -> list[Voice]:
    """From (name, text) pairs. A later voice replaces an earlier one."""
    voices: dict[str, Voice] = {}
    faults, unsure, homes = Faults(), set(), dict.fromkeys(wanted, files[-1][0])
    for name, text in files:
        reader = _Reader(name, known, faults)
        reader.read(text)
        for effect, voice in reader.voices.items():
            if voice.ticks > LONGEST_EFFECT:
                faults.add(
                    f"{name}: {effect} lasts {voice.ticks} ticks, and the limit is {LONGEST_EFFECT}"
                )
        voices |= reader.voices
        homes |= dict.fromkeys(reader.voices, name)
        unsure |= reader.unsure
    for effect in wanted:
        for cause in _missing(voices, [effect], unsure):
            faults.add(f"{homes[effect]}: {cause}")
    faults.report()
    return [voices[effect] for effect in wanted]


def read_tune(name: str, text: str) -> list[Voice]:
    reader = _Reader(name, TUNE_VOICES, faults := Faults())
    reader.read(text)
    for cause in _missing(reader.voices, TUNE_VOICES, reader.unsure):
        faults.add(f"{name}: {cause}")
    sure = [each for each in TUNE_VOICES if each in reader.voices and each not in reader.unsure]
    lengths = [ticks for each in sure if (ticks := reader.voices[each].ticks)]
    if len(set(lengths)) > 1:
        faults.add(f"{name}: the voices must be equally long, but last {lengths} ticks")
    faults.report()
    return [reader.voices[each] for each in TUNE_VOICES]
