"""A game that lives in one folder gets all that ours get, with no edit to shared code."""

from dataclasses import replace

import pytest

from fixtures.lightsout import LIGHTS_OUT
from gemhex.core.inputs import NAMED_KEYS, Key
from gemhex.core.shell_ids import Action, Dialog
from gemhex.core.traits import Trait
from gemhex.forms.form import Kind
from gemhex.games import registered
from gemhex.script import parse_script
from gemhex.storage.envelope import FileKind, read_stored, write_stored
from gemhex_tools.compare.replay import opened, play_lines, replay
from gemhex_tools.compare.verify import plan, run_sitting
from gemhex_tools.emulators.hatari import Hatari
from gemhex_tools.formats.floppy import read_floppy
from gemhex_tools.pack.atari.disk import FLOPPY
from gemhex_tools.pack.build import build_all
from gemhex_tools.pack.resources import load_skin
from gemhex_tools.pack.targets import CHOOSER, target_for
from support.gestures import tap
from support.player import Machine, Player
from support.systems import COLOUR, on_both_machines, on_every_screen

NAME = LIGHTS_OUT.name
GAMES, EVENTS = 4, 300


@pytest.fixture(autouse=True)
def lights_out():
    with registered(LIGHTS_OUT):
        yield


@pytest.fixture(scope="session")
def three_games(tmp_path_factory):
    with registered(LIGHTS_OUT):
        return build_all(tmp_path_factory.mktemp("three-games"))


@pytest.fixture
def platform(request, three_games):
    return replace(request.param, build=three_games).following_rom()


def script(*lines):
    return parse_script("test", "\n".join(lines))


def toggle(session, *cells):
    play_lines(session, script(NAME, *(f"toggle {cell}" for cell in cells)))


def won(moves, score):
    return {"game": NAME, "status": "won", "lit": [], "moves": moves, "score": score}


def test_a_script_plays_on_the_oracle_alone():
    played = script(f"{NAME} at=a1,b2", "toggle b2", "toggle a1")
    assert replay(played, COLOUR) == won(moves=2, score=58)


def test_the_floppy_holds_it_and_its_manual(three_games):
    files = read_floppy((three_games.folder / FLOPPY).read_bytes())
    assert files["LIGHTS.PRG"] == (three_games.folder / "LIGHTS.PRG").read_bytes()
    assert files["LIGHTS.DOC"].startswith(b"LIGHTS OUT\r\n")
    assert {"GEMHUNT.PRG", "HEXMINES.PRG"} < set(files)


def test_the_chooser_starts_it(three_games):
    title = load_skin(CHOOSER.program, COLOUR.screen).ui.forms[Dialog.TITLE]
    [button] = [b for b in title.of_kind(Kind.BUTTON) if b.texts[0].startswith("Lights Out: ")]
    program = three_games.program(target_for(NAME, "atari"))
    with Hatari(three_games.program(CHOOSER)) as hatari:
        hatari.start({"LIGHTS.PRG": (three_games.folder / "LIGHTS.PRG").read_bytes()})
        menu = hatari.screen().tobytes()
        hatari.follow(program, tap(*button.rect.centre))
        machine = Machine(COLOUR.skin(NAME), hatari)
        machine.press("Play")
        assert (machine["status"], machine["score"]) == ("playing", 60)
        hatari.send([Key(ord("q"))])
        assert hatari.screen().tobytes() == menu
        hatari.send([Key(NAMED_KEYS["escape"])])
        assert (hatari.running, hatari.exit_code) == (False, 0)


@on_every_screen
def test_it_agrees_with_its_oracle(platform):
    outcomes = [run_sitting(sitting) for sitting in plan(NAME, platform, 1, GAMES, EVENTS)]
    assert [outcome.failure for outcome in outcomes] == ["", ""]
    games, monkey = outcomes
    assert Dialog.WIN in games.seen
    assert monkey.compared >= EVENTS


@on_every_screen
def test_a_win_earns_a_place_in_the_table(platform):
    with opened(script(f"{NAME} presses=3 at=a1,c3,e4").deal, platform) as session:
        player = Player(session)
        crosses = {"a1": "a1 b1 a2", "c3": "c2 b3 c3 d3 c4", "e4": "e3 d4 e4 e5"}
        assert set(player["lit"]) == set(" ".join(crosses.values()).split())
        toggle(session, "c3", "e4", "b2")
        assert player["lit"] == ["a1", "b2", "c2", "b3"]
        toggle(session, "b2", "a1")
        assert session.summary() == won(moves=5, score=25)
        player.act(Action.SAVE_SCORE)
        player.type("Ada")
        player.press("Save")
        assert player.dialog is Dialog.SCORES
        assert player.stored_table() == [("Ada", 25)]


def files_after_a_move(platform):
    """With only a1, b1 and a2 still lit."""
    with opened(script(f"{NAME} presses=9 at=a1,c3").deal, platform) as session:
        toggle(session, "c3")
        if not session.app.has(Trait.SUSPENDS):
            Player(session).act(Action.QUIT)
        return session.leave()


@on_both_machines
def test_it_resumes_from_its_files(platform):
    files = files_after_a_move(platform)
    with opened(script(f"{NAME} launch=1").deal, platform, files=files) as session:
        assert Player(session)["lit"] == ["a1", "b1", "a2"]
        toggle(session, "a1")
        assert session.summary() == won(moves=2, score=88)


@on_both_machines
def test_a_saved_position_that_cannot_be_solved_is_set_aside(platform):
    files, name = files_after_a_move(platform), FileKind.GAME.file_name(NAME)
    stored = read_stored(files[name])
    payload = stored.payload.replace(b"**...*....", b"*.........")
    files[name] = write_stored(replace(stored, payload=payload))
    with opened(script(f"{NAME} launch=1").deal, platform, files=files) as session:
        player = Player(session)
        assert (player.dialog, player["moves"]) == (Dialog.SET_ASIDE, 0)
