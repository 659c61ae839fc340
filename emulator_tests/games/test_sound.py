"""The Palm's beeper and the ST's YM2149."""

from dataclasses import replace
from itertools import pairwise

import pytest

from gemhex.core.shell_ids import Choice, Dialog, Sound
from gemhex.forms.form import Kind
from gemhex.games.gemhunt.ids import GemSound
from gemhex.games.hexmines.ids import HexSound
from gemhex_tools.emulators.hatari import Hatari
from gemhex_tools.emulators.palm_standin import PalmStandIn
from support.gemhunt import THREE_GEMS
from support.gestures import tap
from support.hexmines import CORNERS
from support.systems import COLOUR, MONO, TOS_ROMS, each_game, on, on_palm, on_st

CYCLES_A_SECOND = 8_021_247
MIXER, NOISE, VOLUMES = 7, 6, slice(8, 11)
# What to tap for each sound, one after the other.
TAPS = {
    "gemhunt": [
        (GemSound.STOP, "left 3"),
        (GemSound.REFLECTION, "left 7"),
        (GemSound.EXIT, "bottom e"),
        (Sound.MARK, "a8"),
        *((None, name) for name in ("b8", "h1")),
        (GemSound.WRONG, "Guess"),
        *((None, name) for name in ("OK", "h1", "d3")),
        (Sound.WIN, "Guess"),
    ],
    "hexmines": [
        (HexSound.OPEN, "b1"),
        (HexSound.FLOOD, "e5"),
        (None, "Hint"),
        (HexSound.HINT, "Show hint"),
        *((None, name) for name in ("c8", "c2")),  # to put the Palm's note away
        (HexSound.BOOM, "a1"),
        *((None, name) for name in ("c8", "c2")),
        (Sound.WIN, "i9"),
    ],
}
DEALS = {"gemhunt": THREE_GEMS, "hexmines": f"{CORNERS} lives=3"}


def prefer(player, choice, option):
    player.show(Dialog.PREFERENCES)
    player.choose(choice, option)
    player.press("OK")


def click_on(machine, name):
    buttons = machine.skin.ui.forms[machine.dialog].of_kind(Kind.BUTTON)
    place = next((each.rect.centre for each in buttons if name in each.texts), None)
    x, y = place or machine.centre(name)
    return tap(x, y)


def beeps(machine, inputs):
    for each in inputs:
        machine.emulator.send([each])
    return tuple(machine.emulator.take_tones())


def chip_tones(machine, inputs):
    """The periods that channel C sounds, in order; that of noise is negative."""
    hatari, heard = machine.emulator, []
    hatari.deliver(inputs)
    for frame in range(200):
        hatari.step_frames(1)
        ym = hatari.ym_registers()
        if ym[VOLUMES][2]:
            heard.append(ym[4] | ym[5] << 8 if ym[MIXER] & 0x20 else -ym[NOISE])
        elif frame > (50 if heard else 25):
            break
    hatari.settle()
    return tuple(dict.fromkeys(heard))


def unheard(machine, inputs):
    if machine.on_palm:
        beeps(machine, inputs)
    else:
        machine.emulator.send(inputs)


def listen(player, hear):
    machine = player.alone()
    heard = {}
    for sound, name in TAPS[player.game]:
        if sound:
            machine.emulator.wait(0.3)
            heard[sound] = hear(machine, click_on(machine, name))
        else:
            unheard(machine, click_on(machine, name))
    assert machine["status"] == "won"
    return heard


@on_palm
@each_game
def test_the_palm_has_a_sound_of_its_own_for_each_event(launch, game):
    player = launch(game, DEALS[game])
    heard = listen(player, beeps)
    assert all(heard.values())
    assert len(set(heard.values())) == len(heard)
    if game == "gemhunt":
        assert heard[GemSound.STOP] == ((196, 40), (131, 100))


@on_palm
@each_game
def test_the_palm_is_silent_with_the_sound_off(launch, game):
    player = launch(game, DEALS[game])
    prefer(player, Choice.SOUND, 0)
    assert set(listen(player, beeps).values()) == {()}


@on_palm
def test_the_game_sound_of_palm_os_2_and_later_is_obeyed(launch, platform):
    palms = [platform.emulator("gemhunt")]
    if not platform.rom:
        palms = [PalmStandIn(palms[0].program, version) for version in (0x0200, 0x0300)]
    for palm in palms:
        machine = launch("gemhunt", THREE_GEMS, palm).alone()
        palm.set_game_sound(False)
        assert beeps(machine, click_on(machine, "left 3")) == ()
        palm.set_game_sound(True)
        assert beeps(machine, click_on(machine, "left 7")) != ()


@on_st
@each_game
def test_the_st_has_a_sound_of_its_own_for_each_event(launch, game):
    player = launch(game, DEALS[game])
    prefer(player, Choice.MUSIC, 0)
    heard = listen(player, chip_tones)
    for sound, periods in heard.items():
        written = {-tone.noise or tone.period for tone in player.skin.sounds[sound].tones} - {0}
        assert set(periods) <= written and len(periods) >= len(written) / 2, sound.name
    assert len(set(heard.values())) == len(heard)
    if game == "gemhunt":
        assert heard[GemSound.STOP] == (638, 956)


@on_st
@each_game
def test_music_and_sound_each_have_a_switch(launch, game):
    player = launch(game, DEALS[game])

    def channels_heard():
        heard = set()
        for _ in range(20):
            player.emulator.step_frames(3)
            heard |= {n for n, level in enumerate(player.emulator.ym_registers()[VOLUMES]) if level}
        player.emulator.settle()
        return heard

    prefer(player, Choice.SOUND, 0)
    assert channels_heard() == {0, 1, 2}
    prefer(player, Choice.MUSIC, 0)
    assert channels_heard() == set()
    machine = player.alone()
    assert chip_tones(machine, click_on(machine, TAPS[game][0][1])) == ()
    assert machine.round.started


REAL = [replace(each, rom=rom) for rom in TOS_ROMS for each in (COLOUR, MONO)]


@on(COLOUR, MONO, *REAL)
def test_the_tune_keeps_its_tempo_at_any_frame_rate(platform):
    """Its second and sixth notes are six quavers of 0.3 s apart."""
    program, mono = platform.emulator("hexmines").program, platform.screen == MONO.screen
    for refresh in (50,) if mono else (50, 60):
        with Hatari(program, platform.rom, mono, refresh=refresh) as hatari:
            hatari.start()
            samples = []
            while not samples or samples[-1][1] < samples[0][1] + 3:
                hatari.step_frames(2)
                samples.append((hatari.ym_registers()[0], hatari.cycles() / CYCLES_A_SECOND))
        # The first sample may come before the first note.
        starts = [time for (before, _), (now, time) in pairwise(samples) if before not in (0, now)]
        assert starts[4] - starts[0] == pytest.approx(1.8, abs=0.05), refresh
