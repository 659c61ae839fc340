"""The files in stored/1, which our binaries wrote. Players have such files, so they never change.

Each pair holds two scores, and an unfinished game with the sound off and Eve's score unsaved.
"""

from pathlib import Path

import pytest

from gemhex.shell.ids import Action, Choice, Dialog
from support.systems import COLOUR, PALM

OLD_TABLES = {"gemhunt": [("Ada", 3), ("Wim", 8)], "hexmines": [("Ada", 7818), ("Wim", 5)]}
NEW_TABLES = {
    "gemhunt": [("Ada", 3), ("Eve", 1), ("Wim", 8)],
    "hexmines": [("Ada", 7818), ("Eve", 1296), ("Wim", 5)],
}
SEED = 7
TROUBLES = {Dialog.SET_ASIDE, Dialog.UNREADABLE, Dialog.SAVE_FAILED, Dialog.KEEP_FAILED}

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


def stored_files(machine):
    folder = Path(__file__).parents[1] / "stored" / "1" / machine.skin.screen.machine
    return {name: (folder / name).read_bytes() for name in (machine.score_file, machine.game_file)}


def troubles(machine):
    return TROUBLES & set(machine.dialogs) if machine.emulator.running else set()


def prepare_to_save_score(machine):
    """Returns the button that saves."""
    if machine.on_palm:
        machine.act(Action.SAVE_SCORE)
    else:
        machine.keys("q")
        machine.press("Save it")
    return "Save"


def prepare_to_save_game(machine):
    """Switches the sound on, which tells the new file from the old. Returns the button."""
    machine.show(Dialog.PREFERENCES)
    machine.choose(Choice.SOUND, 1)
    if machine.on_palm:
        return "OK"
    machine.press("OK")
    machine.keys("q")
    return "Quit"
