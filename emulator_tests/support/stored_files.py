"""The samples in stored/, which our binaries wrote. Players have such files, so they never change.

Each set holds some scores, and an unfinished game with the sound off and a score unsaved.
From release 2, the first puzzle is solved, and the records count a game.
"""

from dataclasses import replace
from pathlib import Path

import pytest

from gemhex.core.shell_ids import Action, Choice, Dialog
from gemhex.storage.envelope import read_stored, write_stored
from gemhex_tools.compare.session import Session
from support.player import Player
from support.positions import POINTS
from support.systems import COLOUR, PALM

SAMPLES = Path(__file__).parents[1] / "stored"
RELEASES = (1, 2)
LATEST = RELEASES[-1]
SEED = 7
UNSAVED = {1: "Eve", 2: "Zoe"}  # whose score it is
_BEST_AND_WORST = {"gemhunt": (3, 8), "hexmines": (7818, 5)}
TROUBLES = {Dialog.SET_ASIDE, Dialog.UNREADABLE, Dialog.SAVE_FAILED, Dialog.KEEP_FAILED}

each_release = pytest.mark.parametrize("release", RELEASES)

# The games share their storage code, so by default each machine runs only its own.
each_stand_in = pytest.mark.parametrize(
    ("platform", "game"),
    [
        pytest.param(PALM, "gemhunt", id="palm-gemhunt"),
        pytest.param(COLOUR, "hexmines", id="atari-hexmines"),
        pytest.param(PALM, "hexmines", id="palm-hexmines", marks=pytest.mark.slow),
        pytest.param(COLOUR, "gemhunt", id="atari-gemhunt", marks=pytest.mark.slow),
    ],
    indirect=["platform"],
)


def sample_files(release, machine_name, game):
    paths = sorted((SAMPLES / str(release) / machine_name).glob(f"{game.upper()}.*"))
    assert paths
    return {path.name: path.read_bytes() for path in paths}


def stored_files(machine, release=LATEST):
    return sample_files(release, machine.skin.screen.machine.name, machine.game)


def new_table(game, release=LATEST):
    """Once the sample's unsaved score is in it."""
    best, worst = _BEST_AND_WORST[game]
    added = [(name, POINTS[game]) for each, name in UNSAVED.items() if each <= release]
    return [("Ada", best), *added, ("Wim", worst)]


def old_table(game, release=LATEST):
    return new_table(game, release - 1)


def started(machine, files):
    """Beside the oracle, which must make the same of them."""
    player = Player(Session(machine.skin, 1, machine.emulator, files))
    player.session.start()
    return player


def rewritten(data, **changes):
    """With a right checksum."""
    return write_stored(replace(read_stored(data), **changes))


def set_aside(machine):
    return {name: data for name, data in machine.emulator.files().items() if name[-3:].isdigit()}


def troubles(machine):
    return TROUBLES & set(machine.dialogs) if machine.emulator.running else set()


def _back_to_the_board(machine):
    while machine.dialogs:
        machine.press("Cancel")


def prepare_to_save_score(machine):
    """Returns the button that saves."""
    _back_to_the_board(machine)
    if machine.on_palm:
        machine.act(Action.SAVE_SCORE)
    else:
        machine.keys("q")
        machine.press("Save it")
    return "Save"


def prepare_to_save_game(machine):
    """Switches the sound on, which tells the new files from the old. Returns the button."""
    _back_to_the_board(machine)
    machine.show(Dialog.PREFERENCES)
    machine.choose(Choice.SOUND, 1)
    if machine.on_palm:
        return "OK"
    machine.press("OK")
    machine.keys("q")
    return "Quit"
