"""An unknown game or machine is an error wherever it can be named. None stands in for it."""

from dataclasses import replace
from pathlib import Path

import pytest

from gemhex import InputError, decode_code
from gemhex.core.codes import MOST_KINDS, write_code
from gemhex.games import find_game
from gemhex.machines import MACHINES, SCREENS, find_machine
from gemhex.script import Deal, parse_script
from gemhex.shell.descriptor_checks import descriptor_faults
from gemhex.storage.envelope import FileKind, Stored, write_stored
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.replay import opened
from gemhex_tools.pack.targets import Target, target_for

ORACLE = Platform(SCREENS["atari"])
USES = {
    "find_game": lambda: find_game("chess"),
    "find_machine": lambda: find_machine("amiga"),
    "a script's game": lambda: parse_script("my.play", "chess"),
    "a script's screen": lambda: parse_script("my.play", "gemhunt screen=amiga"),
    "a target's game": lambda: target_for("chess", "palm"),
    "a target's machine": lambda: target_for("gemhunt", "amiga"),
    "a target's sources": lambda: Target("chess", "palm").sources(),
    "a skin": lambda: ORACLE.skin("chess"),
    "a session": lambda: opened(Deal("chess", None), ORACLE).__enter__(),
}


@pytest.mark.parametrize("use", USES)
def test_the_error_names_it(use):
    with pytest.raises(InputError, match=r"'(chess|amiga)'"):
        USES[use]()


def test_as_the_home_of_a_game():
    (fault,) = descriptor_faults(replace(find_game("gemhunt"), home="amiga"), [], MACHINES)
    assert "amiga" in fault


def test_in_a_code():
    with pytest.raises(InputError, match="mistyped"):
        decode_code(write_code(MOST_KINDS - 1, 7))


@pytest.mark.parametrize(
    "line",
    [
        *("play chess", "play gemhunt --on amiga", "verify --game chess", "verify --on amiga"),
        *("replay chess.play", "solve chess.play", "replay good.play --on amiga"),
    ],
)
def test_on_the_command_line(gemhex, line):
    Path("chess.play").write_text("chess seed=1")
    Path("good.play").write_text("gemhunt")
    assert f"'{'amiga' if 'amiga' in line else 'chess'}'" in gemhex(*line.split()).complaint


@pytest.mark.parametrize("kind", FileKind, ids=lambda kind: kind.key)
def test_in_a_stored_file(gemhex, kind):
    Path("file").write_bytes(write_stored(Stored(99, kind, kind.version, b"")))
    assert "unknown game (99)" in gemhex("inspect", "file").complaint


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("chess/forms.txt", "", "replaces none"),
        ("gemhunt/amiga/title.png", "", "replaces none"),
        ("forms.txt", "amiga: key n = new", "not 'amiga'"),
        ("chooser/forms.txt", "dialog title\nitem run_chess = Chess", "'run_chess'"),
    ],
)
def test_in_resources(gemhex, name, text, cause):
    (path := Path("art", name)).parent.mkdir(parents=True)
    path.write_text(text)
    status, _, err = gemhex("build", "--out", "games", "--resources", "art")
    assert (status, cause in err, Path("games").exists()) == (2, True, False)
