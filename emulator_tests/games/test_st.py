"""The ST's keyboard, video modes and pointer."""

from dataclasses import replace

import pytest

from gemhex.core.inputs import Buttons, Key, Pointer
from gemhex.core.shell_ids import Action, Dialog
from gemhex_tools.compare.session import Session
from gemhex_tools.emulators.hatari import Hatari
from gemhex_tools.emulators.hatari.model import MEDIUM, UNKNOWN_MODE
from support.gestures import tap
from support.player import Machine, Player
from support.positions import GAMES, begin
from support.real_pointer import RealPointer, VirtualDisplay
from support.systems import COLOUR, MONO, each_game, on, on_both_monitors, on_st


def hatari_for(platform, game, **options):
    return Hatari(
        platform.emulator(game).program,
        platform.rom,
        machine=platform.machine,
        from_floppy=platform.from_floppy,
        **options,
    )


@on_st
@each_game
def test_the_first_click_decides_the_first_deal(machine_for, game):
    machine, layouts = machine_for(game), []
    for shift in (0, 1):
        machine.emulator.start()
        buttons = machine.skin.ui.forms[Dialog.TITLE].widgets
        x, y = next(each for each in buttons if each.texts == ("Play",)).rect.centre
        machine.emulator.send(tap(x + shift, y))
        assert machine.dialog is Dialog.PLAY
        layouts.append(machine[GAMES[game].HIDDEN])
    assert layouts[0] != layouts[1]


@on_st
@each_game
def test_a_start_from_medium_resolution_switches_to_low_and_back(platform, game):
    colour = replace(platform, screen=COLOUR.screen)
    with hatari_for(colour, game, resolution=MEDIUM) as hatari:
        player = Player(Session(colour.skin(game), 1, hatari))
        player.session.start()
        begin(player)
        assert hatari.screen().size == (320, 200)
        player.act(Action.QUIT)
        assert (hatari.exit_code, hatari.screen().size) == (0, (640, 200))


@on(COLOUR)
@each_game
def test_an_unknown_video_mode_is_named_and_left_alone(platform, game):
    with hatari_for(platform, game, resolution=UNKNOWN_MODE) as hatari:
        hatari.typed_ahead = [Key(ord(" "))]
        hatari.start()
        assert "video mode is unknown" in hatari.console
        assert (hatari.running, hatari.exit_code, hatari.files()) == (False, 1, {})


@on(replace(COLOUR, machine="ste"), replace(MONO, machine="ste"))
@each_game
def test_an_ste(launch, game):
    player = launch(game)
    begin(player)
    assert player.session.app.points() == GAMES[game].FIRST_POINTS
    player.act(Action.QUIT)
    assert player.emulator.exit_code == 0


def shows_pointer_at(machine, picture, x, y):
    scale, sprite = machine.skin.screen.scale, machine.skin.pointer
    inks = {1: 0, 0: 1} if machine.skin.screen == MONO.screen else {1: 0, 0: 15}
    places = {(x * scale + n % 16, y * scale + n // 16): v for n, v in enumerate(sprite.tobytes())}
    return all(
        picture.getpixel(place) == inks[value]
        for place, value in places.items()
        if value in inks and place[0] < picture.width and place[1] < picture.height
    )


@on_both_monitors
def test_the_pointer_reaches_every_edge_and_leaves_no_marks(launch):
    player = launch("hexmines", "size=L seed=1")
    player.do("move 100 100")
    before = player.emulator.screen().tobytes()
    corners = [(0, 0), (319, 0), (319, 199), (0, 199)]
    for x, y in [*corners, (150, 0), (305, 90), (312, 90), (319, 90), (150, 190), (0, 90)]:
        player.do(f"move {x} {y}")
        assert shows_pointer_at(player, player.emulator.screen(), x, y)
    player.do("move 100 100")
    assert player.emulator.screen().tobytes() == before


@on_both_monitors
@pytest.mark.parametrize("work", ["deal", "flood"])
def test_the_pointer_moves_on_every_frame_while_the_game_is_busy(launch, work):
    player = launch("hexmines", "size=L density=H seed=3" if work == "deal" else "size=L at=a1,o16")
    player.do("key up, move 260 20")
    hatari, mouse, shown = player.emulator, [260], []
    settled = hatari.read_symbol("inputs_settled")
    hatari.deliver([Key(ord("n" if work == "deal" else " "))])
    while hatari.read_symbol("inputs_settled") == settled and len(mouse) < 40:
        hatari.deliver([Pointer(260 + len(mouse), 20)])
        hatari.step_frames(1)
        picture = hatari.screen()
        # The keyboard processor may take until the next frame to report the move.
        mouse.append(int.from_bytes(hatari.read_symbol("pointer")[:2]) // player.skin.screen.scale)
        this_frame = range(mouse[-2], mouse[-1] + 1)
        shown.append(any(shows_pointer_at(player, picture, x, 20) for x in this_frame))
    assert len(set(mouse)) > 2  # so the game was busy while the mouse moved
    assert shown == [True] * len(shown)


@on_st
def test_a_real_pointer_plays(platform):
    mono = platform.screen == MONO.screen
    with (
        VirtualDisplay() as display,
        hatari_for(platform, "gemhunt", mono=mono, display=display.name) as hatari,
    ):
        hatari.start()
        machine, pointer = Machine(platform.skin("gemhunt"), hatari), RealPointer(display, hatari)
        pointer.key("Return")
        pointer.click(*machine.centre("left 3"))
        pointer.click(*machine.centre("h8"))
        pointer.click(*machine.centre("b2"), Buttons.RIGHT)
        assert "left 3" in machine["lasers"]
        assert (machine["marks"], machine["empties"]) == (["h8"], ["b2"])
