"""While the game deals or searches, input is kept and the tune and the pointer go on."""

import struct

import pytest

from gemhex.core.inputs import Key, KeyName, Pointer
from gemhex.core.shell_ids import Choice, Dialog
from gemhex.games.hexmines.ids import HexAction
from gemhex.play.operator import button_for
from gemhex.play.steps import ButtonStep
from gemhex_tools.games.hexmines.bench_hints import standstills
from support.systems import on_palm, on_st

TRICKY = "size=L logic=tricky seed=1"
BUSY_FRAMES = 8
TIMER_TICKS_A_SOUND_TICK = 4


def stand_still(player):
    """With a first hint on show, so that the next one searches, for some twenty frames."""
    player.session.app.begin(next(standstills(15)), ranked=False)
    player.session.impose_all()
    player.act(HexAction.HINT)


@on_st
@pytest.mark.parametrize(("key", "job"), [("n", "hex_deal"), ("h", "search")])
def test_the_st_keeps_input_and_time(launch, key, job):
    player = launch("hexmines", TRICKY)
    if job == "search":
        stand_still(player)
    player.do("move 100 100")
    hatari = player.emulator

    def number(name):
        return int.from_bytes(hatari.read_symbol(name))

    hatari.deliver([Key(ord(key))])
    hatari.run_to(job)
    hatari.deliver([Key(ord("m"))])
    mouse = [0]
    for frame in range(BUSY_FRAMES):
        hatari.deliver([Pointer(101 + frame, 100)])
        hatari.step_frames(1)
        drawn_at, mouse_at = struct.unpack_from(">H2xH", hatari.read_symbol("pointer"))
        assert drawn_at >= mouse[-1]  # where it was a frame ago
        mouse.append(mouse_at)
        assert number("system_ticks") - number("sound_ticks") < TIMER_TICKS_A_SOUND_TICK
    assert player.dialog is Dialog.PLAY and len(set(mouse)) > BUSY_FRAMES // 2
    hatari.settle()
    assert player.dialog is Dialog.MENU


@on_palm
def test_the_palm_keeps_a_button_that_is_pressed_during_a_search(launch):
    player = launch("hexmines")
    stand_still(player)
    x, y = button_for(player.session.device.form, HexAction.HINT).rect.centre
    player.do(f"press {x} {y}")
    inputs = [Pointer(x, y), *ButtonStep(KeyName.SCROLL_DOWN).inputs()]
    for each in inputs:
        player.session.device.send(each)
    player.emulator.send(inputs)
    player.session.compare()
    assert player["hint"] and player.choices[Choice.MODE]
