"""The preview's sounds and its chooser, against Hatari."""

import pytest

from gemhex.core.inputs import NAMED_KEYS, Key
from gemhex.core.shell_ids import Choice, Dialog
from gemhex.games.hexmines.ids import HexSound
from gemhex.graphics.art import POINTER_SIZE
from gemhex_tools.emulators.hatari import Hatari
from gemhex_tools.pack.resources import load_skin
from gemhex_tools.pack.targets import CHOOSER
from gemhex_tools.preview.chooser import ChooserScreen
from gemhex_tools.preview.sounds import chip_wav
from support.gestures import tap
from support.hexmines import CORNERS
from support.recording import notes_in, sound_recorded
from support.systems import COLOUR, MONO, on


@on(COLOUR)
def test_effects_have_the_pitch_and_timing_of_hataris(launch, monkeypatch):
    record = sound_recorded(monkeypatch)
    player = launch("hexmines", CORNERS)
    player.show(Dialog.PREFERENCES)
    player.choose(Choice.MUSIC, 0)
    player.press("OK")
    machine = player.alone()
    for sound, cell in ((HexSound.OPEN, "b1"), (HexSound.FLOOD, "e5")):
        heard = notes_in(record(machine.emulator, 70, tap(*machine.centre(cell))))
        written = notes_in(chip_wav([player.skin.sounds[sound]]))
        assert len(written) == sum(bool(tone.hertz) for tone in player.skin.sounds[sound].tones)
        for (start, hertz), (our_start, our_hertz) in zip(heard, written, strict=True):
            assert hertz == pytest.approx(our_hertz, rel=0.01)  # a semitone is 6%
            assert start - heard[0][0] == pytest.approx(our_start - written[0][0], abs=0.01)


@on(COLOUR, MONO)
def test_the_preview_draws_the_chooser_as_it_is(build, platform):
    skin = load_skin(CHOOSER.program, platform.screen)
    with Hatari(build.program(CHOOSER), mono=platform.screen == MONO.screen) as hatari:
        hatari.start()
        for dialog in (Dialog.TITLE, Dialog.UNREADABLE):
            form = skin.ui.forms[dialog]
            pictures = (hatari.screen(), ChooserScreen(skin, form).picture())
            real, drawn = (each.convert("RGB") for each in pictures)
            x, y = (middle * skin.display.scale for middle in (160, 100))
            for picture in (real, drawn):
                picture.paste(0, (x, y, x + POINTER_SIZE, y + POINTER_SIZE))
            assert real.tobytes() == drawn.tobytes()
            hatari.send([Key(NAMED_KEYS["return"])])
