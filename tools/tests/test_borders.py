"""All that belongs to a game is in its folders, and no game asks which machine it is on."""

from pathlib import Path

import pytest

from .support.borders import MAY_NAME_GAMES, crossings

ROOT = Path(__file__).parents[2]
FOLDERS = ("engine/gemhex", "tools/gemhex_tools", "targets", "resources")


def sources():
    """Without the catalogues, which translate the texts of every game."""
    paths = [ROOT / "Makefile", ROOT / "tools/setup.sh"]
    paths += [path for folder in FOLDERS for path in sorted((ROOT / folder).rglob("*"))]
    return {
        path.relative_to(ROOT).as_posix(): path.read_text()
        for path in paths
        if path.is_file() and path.suffix not in (".png", ".pyc", ".po") and path.name[0] != "."
    }


def test_nothing_crosses_a_border():
    files = sources()
    assert {".py", ".c", ".h", ".S", ".inc", ".txt", ".toml"} <= {Path(p).suffix for p in files}
    assert set(files) > MAY_NAME_GAMES
    found = [each for path, text in files.items() for each in crossings(path, text)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("path", "line", "fault"),
    [
        ("engine/gemhex/shell/app.py", 'slow = game.name == "hexmines"', "names hexmines"),
        ("engine/gemhex/shell/app.py", "# As in Gem Hunt.", "names gemhunt"),
        ("engine/gemhex/shell/app.py", "dialog = HexDialog.BOOM", "names hexmines"),
        ("engine/gemhex/script.py", 'asks = dialog.key == "ask_retry"', "names hexmines"),
        ("engine/gemhex/script.py", 'pen = screen.machine.name == "palm"', "names a machine"),
        ("tools/gemhex_tools/cli/verify.py", 'DEFAULT = "gemhunt"', "names gemhunt"),
        ("tools/gemhex_tools/cli/verify.py", '"""Example: gemhunt"""', "names gemhunt"),
        ("tools/gemhex_tools/pack/dist.py", 'CREATOR = "HxMn"', "names hexmines"),
        ("targets/shell/app.c", "#ifdef GAME_GEM_HUNT", "names gemhunt"),
        ("targets/shell/app.c", "dialog_show(DIALOG_BOOM);", "names hexmines"),
        ("targets/palm/gfx.c", "if (bits & CELL_LASER)", "names gemhunt"),
        ("targets/atari/blit.S", "lea hex_rows, %a0", "names hexmines"),
        ("Makefile", "GAME ?= hexmines", "names hexmines"),
        ("resources/forms.txt", "atari: key h = take_back", "names hexmines"),
        ("resources/forms.txt", "button show:register = Register", "names gemhunt"),
        ("resources/sounds.txt", "voice boom", "names hexmines"),
        ("resources/chooser/forms.txt", "item run_gemhunt = Play", "names gemhunt"),
        ("engine/gemhex/games/gemhunt/flow.py", "import gemhex.games.hexmines", "names hexmines"),
        ("targets/games/hexmines/flow.c", "case ACTION_GUESS:", "names gemhunt"),
        ("resources/hexmines/manual.txt", "Try Gem Hunt too.", "names gemhunt"),
        ("engine/gemhex/games/gemhunt/flow.py", "small = on is PALM", "asks for the machine"),
        ("engine/gemhex/games/gemhunt/view.py", "on = screen.machine", "asks for the machine"),
        ("targets/games/gemhunt/flow.c", "#ifdef MACHINE_ATARI", "asks for the machine"),
        ("targets/shell/app.c", "#ifdef MACHINE_PALM", "names a machine"),
        ("targets/lib/runtime.S", "// Faster on the ST.", "names a machine"),
    ],
)
def test_a_planted_line_is_found(path, line, fault):
    text = (ROOT / path).read_text()
    number = len(text.splitlines()) + 1
    assert crossings(path, f"{text}{line}\n") == [f"{path}:{number}: {fault}: {line}"]
