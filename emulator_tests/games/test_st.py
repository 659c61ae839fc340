"""The ST's keyboard, video modes and pointer."""

from dataclasses import replace

import pytest

from gemhex.core.inputs import Buttons, Key, Pointer
from gemhex.graphics.displays import Screen
from gemhex.shell.ids import Action, Dialog, Sound
from gemhex.shell.slots import slot
from gemhex_tools.compare.difference import differing_pixels
from gemhex_tools.compare.session import Session
from gemhex_tools.emulators.hatari import Hatari
from gemhex_tools.emulators.hatari.model import MEDIUM, UNKNOWN_MODE
from support.gestures import tap
from support.player import Machine, Player, cell_named
from support.positions import begin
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


def walk_to(player, name):
    goal = cell_named(name)
    while (here := player.session.app.cursor) != goal:
        down, right = (goal.row - here.row, goal.column - here.column) if here else (1, 0)
        sideways = ["right" if right > 0 else "left"] * abs(right)
        upright = ["down" if down > 0 else "up"] * abs(down)
        player.do("; ".join(f"key {each}" for each in sideways + upright))
    assert player.state.live.cursor == slot(player.game, goal)


@on_both_monitors
def test_gem_hunt_by_keyboard_alone(launch):
    player = launch("gemhunt")
    player.keys("up right return")
    assert len(player["gems"]) == 4
    walk_to(player, "top d")
    player.keys("space down e")
    assert (player["shots"], player["empties"]) == (1, ["d1"])
    for gem in player["gems"]:
        walk_to(player, gem)
        player.keys("return")
    player.keys("c g return A d a return")
    assert (player["status"], player.stored_table()) == ("won", [("Ada", 1)])
    player.keys("escape q")
    assert player.emulator.exit_code == 0


@on_both_monitors
def test_hexmines_by_keyboard_alone(launch):
    player = launch("hexmines")
    player.keys("up up left up up left up left return")
    mines = player["mines"]
    assert (len(mines), player["lives"]) == (10, 1)
    for mine in mines[:-1]:
        walk_to(player, mine)
        player.keys("f")
    while safe := [c for c in player.session.app.game.grid.cells if is_safe_and_dark(player, c)]:
        walk_to(player, str(safe[0]))
        player.keys("space")
    walk_to(player, mines[-1])
    player.keys("f")
    assert (player.dialog, points := player["score"]) == (Dialog.WIN, player.desk.best.points)
    player.keys("return return f return A d a return")
    assert player.stored_table() == [("Ada", points)]
    player.keys("escape q")
    assert player.emulator.exit_code == 0


def is_safe_and_dark(player, cell):
    game = player.session.app.game
    return game.is_dark(cell) and cell not in game.mines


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
        layouts.append(machine["mines" if game == "hexmines" else "gems"])
    assert layouts[0] != layouts[1]


@on_st
@each_game
def test_a_start_from_medium_resolution_switches_to_low_and_back(platform, game):
    colour = replace(platform, screen=Screen.ATARI)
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
    assert player.session.app.points() == {"gemhunt": 1, "hexmines": 7776}[game]
    player.act(Action.QUIT)
    assert player.emulator.exit_code == 0


@on_both_monitors
def test_a_mine_explodes_before_the_solver_looks_for_its_verdict(launch):
    player = launch("hexmines", "size=S lives=2 at=e5,i9")
    player.do("move 319 199, key up")
    hatari = player.emulator
    hatari.deliver([Key(ord(" "))])
    hatari.run_to("hex_verdict")
    early = hatari.screen()
    assert player.sound is Sound.BOOM
    hatari.settle()
    changes = differing_pixels(early, hatari.screen(), []).getbbox()
    assert changes == player.skin.ui.note_rects[0].box(player.skin.screen.scale)


def shows_pointer_at(machine, picture, x, y):
    scale, sprite = machine.skin.screen.scale, machine.skin.pointer
    inks = {1: 0, 0: 1} if machine.skin.screen is Screen.MONO else {1: 0, 0: 15}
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
    player.do("key up, move 260 56")
    hatari, mouse, shown = player.emulator, [260], []
    settled = hatari.read_symbol("inputs_settled")
    hatari.deliver([Key(ord("n" if work == "deal" else " "))])
    while hatari.read_symbol("inputs_settled") == settled and len(mouse) < 40:
        hatari.deliver([Pointer(260 + len(mouse), 56)])
        hatari.step_frames(1)
        picture = hatari.screen()
        # The keyboard processor may take until the next frame to report the move.
        mouse.append(int.from_bytes(hatari.read_symbol("pointer")[:2]) // player.skin.screen.scale)
        this_frame = range(mouse[-2], mouse[-1] + 1)
        shown.append(any(shows_pointer_at(player, picture, x, 56) for x in this_frame))
    assert len(set(mouse)) > 2  # so the game was busy while the mouse moved
    assert shown == [True] * len(shown)


@on_st
def test_a_real_pointer_plays(platform):
    mono = platform.screen is Screen.MONO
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
