"""Tunes and effects as WAV files: what the ST's YM2149 and the Palm's beeper make of them."""

import io
import wave
from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import cycle, islice

from PIL import Image, ImageMath

from gemhex.sound.music import TICKS_A_SECOND, YM_CLOCK, Voice

RATE = 44_100
LONGEST = 300  # seconds; a tune may last for an hour
# Waves are laid out at the chip's own rate, where each edge falls on a sample, and then averaged.
_FINE_TICK = 2 * YM_CLOCK // TICKS_A_SECOND
_SILENCE, _FULL_VOLUME = 128, 15
_GAIN = 80  # three voices at full volume stay within 16 bits
_BEEPER_VOLUME = 12


@cache
def _noise() -> bytes:
    """One round of the chip's shift register of 17 bits."""
    bits, register = bytearray(), 1
    for _ in range(2**17 - 1):
        bits.append(register & 1)
        register = register >> 1 | ((register ^ register >> 3) & 1) << 16
    return bytes(bits)


@cache
def _levels(volume: int) -> bytes:
    """Translates bits into samples. Each step of volume is 3 dB."""
    swing = round(127 * 2 ** ((volume - _FULL_VOLUME) / 2)) if volume else 0
    return bytes([_SILENCE - swing, _SILENCE + swing]).ljust(256)


def _held(bits: Iterator[int], each: float, ticks: int) -> bytes:
    """Every bit lasts for `each` samples."""
    samples, length, count = bytearray(), ticks * _FINE_TICK, 0
    while len(samples) < length:
        count += 1
        samples += bytes([next(bits)]) * (round(count * each) - len(samples))
    return bytes(samples[:length])


def _chip_ticks(voice: Voice) -> Iterator[bytes]:
    square, noise = cycle((1, 0)), cycle(_noise())
    for tone in voice.tones:
        bits, each = (noise, 2 * tone.noise) if tone.noise else (square, tone.period)
        samples = _held(bits, each or _FINE_TICK, tone.ticks)
        for tick in range(tone.ticks):
            volume = voice.volume - (tick // voice.fade if voice.fade else 0) if each else 0
            part = samples[tick * _FINE_TICK : (tick + 1) * _FINE_TICK]
            yield part.translate(_levels(max(volume, 0)))


def _beeper_ticks(voice: Voice) -> Iterator[bytes]:
    for tone in voice.tones:
        hertz, _ = tone.beep
        samples = _held(cycle((1, 0)), YM_CLOCK / hertz if hertz else _FINE_TICK, tone.ticks)
        samples = samples.translate(_levels(_BEEPER_VOLUME if hertz else 0))
        yield from (samples[at : at + _FINE_TICK] for at in range(0, len(samples), _FINE_TICK))


def _resampled(ticks: Iterable[bytes]) -> Image.Image:
    """A row for each tick. Pillow averages and adds millions of samples in no time."""
    fine = b"".join(islice(ticks, LONGEST * TICKS_A_SECOND))
    rows = Image.frombuffer("L", (_FINE_TICK, len(fine) // _FINE_TICK), fine)
    return rows.resize((RATE // TICKS_A_SECOND, rows.height), Image.Resampling.BOX)


def _wav(channels: Sequence[Iterable[bytes]]) -> bytes:
    named = {str(number): _resampled(ticks) for number, ticks in enumerate(channels)}
    mixed = ImageMath.lambda_eval(
        lambda given: sum(given[name] - _SILENCE for name in named) * _GAIN, **named
    )
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array("h", memoryview(mixed.tobytes()).cast("i")))
    return data.getvalue()


def chip_wav(voices: Sequence[Voice]) -> bytes:
    """They are equally long."""
    return _wav([_chip_ticks(voice) for voice in voices])


def beeper_wav(voice: Voice) -> bytes:
    return _wav([_beeper_ticks(voice)])
