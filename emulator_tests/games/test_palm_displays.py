"""Which display a Palm game takes, on each kind of device and when something is refused.

The stand-in itself insists that depth, palette, heap and resources are as they were found.
"""

from dataclasses import replace

import pytest

from gemhex.core.shell_ids import Dialog
from gemhex.games import find_game
from gemhex.machines import SCREENS
from gemhex_tools.compare.session import Session
from gemhex_tools.emulators.palm_standin import PalmStandIn
from gemhex_tools.emulators.palm_standin.models import COLOUR, GREY, HIRES, PILOT
from gemhex_tools.formats.palm_bitmap import read_bitmap_family
from gemhex_tools.formats.palm_colours import default_palette
from gemhex_tools.formats.palm_database import read_database
from gemhex_tools.pack.resources import load_skin
from gemhex_tools.pack.targets import target_for
from support.player import Player
from support.positions import begin, earn_a_place
from support.systems import each_game

KB = 1024
ODD_PALETTE = default_palette(8)[:300] + bytes(range(234)) * 2
DEVICES = {
    "Pilot": (PILOT, "palm"),
    "3.1, which may offer greys": (replace(GREY, version=0x0310), "palm"),
    "four greys only": (replace(GREY, depths=(1, 2)), "palm"),
    "grey": (GREY, "palm-grey"),
    "grey, short of memory": (replace(GREY, heap=32 * KB), "palm"),
    "grey, switch refused": (replace(GREY, refused_depths=(4,)), "palm"),
    "colour on 3.5": (replace(COLOUR, version=0x0350), "palm-colour"),
    "colour, odd palette": (replace(COLOUR, palette=ODD_PALETTE), "palm-colour"),
    "colour, short of memory": (replace(COLOUR, heap=48 * KB, palette=ODD_PALETTE), "palm-grey"),
    "colour, shorter still": (replace(COLOUR, heap=32 * KB), "palm"),
    "OS 5 at 160x160": (replace(HIRES, scale=1), "palm-colour"),
    "OS 5": (HIRES, "palm-hires"),
    "OS 5, short of memory": (replace(HIRES, heap=128 * KB), "palm-colour"),
    "OS 5, 8 bits refused": (replace(HIRES, refused_depths=(8,)), "palm-grey"),
    "OS 5, colours refused": (replace(HIRES, refuses_colours=True), "palm-grey"),
    "OS 5, all refused": (replace(HIRES, refused_depths=(4, 8)), "palm"),
}


def stand_in(build, game, model, lite=False):
    return PalmStandIn(build.program(target_for(game, "palm", lite)), model=model)


def started(palm, game, screen, files=None):
    """Every step is compared with the oracle's picture of that screen."""
    player = Player(Session(load_skin(find_game(game), SCREENS[screen]), 1, palm, files))
    player.session.start()
    return player


@pytest.mark.parametrize(("model", "screen"), DEVICES.values(), ids=DEVICES)
def test_it_takes_the_best_display_that_it_can_have_and_gives_the_screen_back(build, model, screen):
    with stand_in(build, "hexmines", model) as palm:
        player = started(palm, "hexmines", screen)
        begin(player)
        player.do("menu about, switch")
        assert player.dialog is Dialog.ABOUT
        player.dismiss()
        palm.open_menu()
        palm.leave()
        assert not palm.running


@each_game
def test_whatever_the_heap_a_game_runs_and_more_never_gives_less(build, game):
    colours = []
    for heap in range(12 * KB, 72 * KB, 3 * KB):
        with stand_in(build, game, replace(COLOUR, depth=1, heap=heap)) as palm:
            palm.start()
            colours.append(len(palm.screen().getpalette()) // 3)
            palm.leave()
    assert (colours, set(colours)) == (sorted(colours), {2, 16, 256})


@each_game
@pytest.mark.parametrize(
    ("model", "screen"), [(GREY, "palm-grey"), (COLOUR, "palm-colour"), (HIRES, "palm-hires")]
)
def test_the_board_comes_back_if_the_system_saved_nothing_behind_a_dialog(
    build, game, model, screen
):
    with stand_in(build, game, model) as palm:
        palm.saves_behind = False
        player = started(palm, game, screen)
        earn_a_place(player)
        player.press("Save", "OK")
        assert (player.dialog, len(player.table)) == (Dialog.PLAY, 1)


@each_game
def test_the_lite_build_never_touches_the_screen_and_shares_what_is_stored(build, game):
    with stand_in(build, game, HIRES) as palm:
        player = started(palm, game, "palm-hires")
        begin(player)
        game_then, files = player.state.game, player.session.leave()
    with stand_in(build, game, HIRES, lite=True) as palm:
        assert started(palm, game, "palm", files).state.game == game_then
        assert not palm.calls.keys() & {"WinScreenMode", "MemPtrNew", "DmGet1Resource"}


@each_game
def test_pictures_and_icons_come_in_each_depth_and_density_but_in_the_lite_build(build, game):
    full, lite = (
        read_database(build.program(target_for(game, "palm", each)).path.read_bytes())
        for each in (False, True)
    )
    assert (full.name, full.creator) == (lite.name, lite.creator)

    def widths(database, kind):
        families = (each.data for each in database.resources if each.type == kind)
        found = ([member.width for member in read_bitmap_family(data)] for data in families)
        return {tuple(width // each[0] for width in each) for each in found}

    assert (widths(full, "Tbmp"), widths(full, "tAIB")) == ({(1, 1, 1, 2)}, {(1, 1, 1, 1, 2)})
    assert widths(lite, "Tbmp") == widths(lite, "tAIB") == {(1,)}
