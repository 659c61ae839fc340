"""The Palm's Game Sound preference sets how loud the games are."""

import pytest

from gemhex_tools.emulators.palm_standin import PalmStandIn
from support.gemhunt import THREE_GEMS
from support.hexmines import CORNERS
from support.systems import PALM, each_game, on, on_palm

LOW, MEDIUM, HIGH = 8, 32, 64
DEALS = {"gemhunt": THREE_GEMS, "hexmines": CORNERS}
PLACES = {"gemhunt": ("left 3", "left 7", "bottom e"), "hexmines": ("b1", "a2", "h9")}


def amplitudes_at(player, volume, place):
    player.emulator.take_amplitudes()
    player.emulator.set_game_volume(volume)
    player.tap(place)
    return player.emulator.take_amplitudes()


@on_palm
@each_game
def test_the_preference_is_the_amplitude(launch, platform, game):
    palm = platform.emulator(game)
    player = launch(game, DEALS[game], palm if platform.rom else PalmStandIn(palm.program, 0x0300))
    for volume, place in zip((LOW, MEDIUM, HIGH), PLACES[game], strict=True):
        assert amplitudes_at(player, volume, place) == {volume}


@on(PALM)
@pytest.mark.parametrize("version", [0x0100, 0x0200])
def test_a_system_without_a_volume_plays_loudly(launch, platform, version):
    palm = PalmStandIn(platform.emulator("gemhunt").program, version)
    assert amplitudes_at(launch("gemhunt", THREE_GEMS, palm), LOW, "left 3") == {HIGH}
