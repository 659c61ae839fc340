"""A game that lives in one folder gets all that ours get, with no edit to shared code."""

from dataclasses import replace

import pytest

from gemhex.core.inputs import NAMED_KEYS, Key
from gemhex.core.shell_ids import Action, Dialog
from gemhex.core.traits import Trait
from gemhex.forms.form import Kind
from gemhex.games import OUR_GAMES, alone, registered
from gemhex.script import parse_script
from gemhex.storage.envelope import FileKind, read_stored, write_stored
from gemhex_tools.compare.replay import opened, play_lines, replay
from gemhex_tools.compare.verify import plan, run_sitting
from gemhex_tools.emulators.hatari import Hatari
from gemhex_tools.formats.floppy import read_floppy
from gemhex_tools.own_games.loading import loaded
from gemhex_tools.pack import binaries
from gemhex_tools.pack.atari.disk import floppy_image
from gemhex_tools.pack.own_game import COPY
from gemhex_tools.pack.resources import OURS, load_skin
from gemhex_tools.pack.targets import CHOOSER, target_for
from gemhex_tools.program import Program
from gemhex_tools.toolchain.elf import read_symbols
from support.gestures import tap
from support.player import Machine, Player
from support.roms import each_tos
from support.systems import COLOUR, on_both_machines, on_every_screen

NAME = "lights"
GAMES, EVENTS = 4, 300


@pytest.fixture(scope="module", autouse=True)
def lights_out(own_build):
    with loaded(own_build.folder / COPY) as game:
        yield game


@pytest.fixture
def among_ours(lights_out):
    """As if it shipped with Gemhex."""
    with alone(OUR_GAMES[0]), registered(OUR_GAMES[1]), registered(lights_out):
        yield


@pytest.fixture
def platform(request, own_build):
    return replace(request.param, build=own_build).following_rom()


def script(*lines):
    return parse_script("test", "\n".join(lines))


def toggle(session, *cells):
    play_lines(session, script(NAME, *(f"toggle {cell}" for cell in cells)))


def won(moves, score):
    return {"game": NAME, "status": "won", "lit": [], "moves": moves, "score": score}


def test_a_script_plays_on_the_oracle_alone():
    played = script(f"{NAME} at=a1,b2", "toggle b2", "toggle a1")
    assert replay(played, COLOUR) == won(moves=2, score=58)


def test_its_floppy_starts_it_and_holds_its_manual(own_build):
    files = read_floppy((own_build.folder / "lights.st").read_bytes())
    program, doc = ((own_build.folder / f"LIGHTS.{end}").read_bytes() for end in ("PRG", "DOC"))
    assert files.pop("AUTO/GEMHEX.PRG")
    assert files == {"LIGHTS.PRG": program, "LIGHTS.DOC": doc}
    assert doc.startswith(b"Lights Out\r\n")


@pytest.fixture
def its_chooser(own_build, tmp_path):
    files = read_floppy((own_build.folder / "lights.st").read_bytes())
    (tmp_path / CHOOSER.file_name).write_bytes(files["AUTO/GEMHEX.PRG"])
    elf = own_build.folder / "symbols" / f"{CHOOSER.name}.elf"
    return Program(tmp_path / CHOOSER.file_name, elf, read_symbols(elf))


def play_unasked(own_build, hatari, files):
    """The chooser has nothing to ask, before or after."""
    hatari.then_starts = own_build.program(target_for(NAME, "atari"))
    hatari.start(files)
    machine = Machine(COLOUR.skin(NAME), hatari)
    machine.press("Play")
    machine.keys("space space")  # the first shows the cursor
    assert (machine["moves"], machine["score"]) == (1, 59)
    hatari.send([Key(ord("q"))])
    assert (hatari.running, hatari.exit_code) == (False, 0)


def test_its_chooser_starts_it_unasked(own_build, its_chooser):
    with Hatari(its_chooser) as hatari:
        prg = (own_build.folder / "LIGHTS.PRG").read_bytes()
        play_unasked(own_build, hatari, {"LIGHTS.PRG": prg})


def test_its_chooser_can_be_left_if_the_game_is_missing(its_chooser):
    with Hatari(its_chooser) as hatari:
        hatari.start()
        hatari.send([Key(NAMED_KEYS["return"])])
        assert hatari.running
        hatari.send([Key(NAMED_KEYS["escape"])])
        assert (hatari.running, hatari.exit_code) == (False, 0)


@each_tos
def test_tos_boots_its_floppy(own_build, its_chooser, rom):
    with Hatari(its_chooser, rom, floppy=own_build.folder / "lights.st") as hatari:
        play_unasked(own_build, hatari, {})


def test_our_floppy_would_hold_it_too(own_build, among_ours):
    programs = {name: name.encode() for name in ("GEMHEX.PRG", "GEMHUNT.PRG", "HEXMINES.PRG")}
    files = read_floppy(floppy_image(programs | {"LIGHTS.PRG": b"its own"}, OURS))
    assert files["LIGHTS.PRG"] == b"its own"
    assert files["LIGHTS.DOC"] == (own_build.folder / "LIGHTS.DOC").read_bytes()
    assert {"GEMHUNT.PRG", "HEXMINES.PRG"} < set(files)


def test_our_chooser_would_start_it(own_build, among_ours, tmp_path):
    title = load_skin(CHOOSER.program, COLOUR.screen).ui.forms[Dialog.TITLE]
    [button] = [b for b in title.of_kind(Kind.BUTTON) if b.texts[0].startswith("Lights Out: ")]
    program = own_build.program(target_for(NAME, "atari"))
    binaries.generate(CHOOSER, OURS, tmp_path / "generated")
    linked, data = binaries.link(CHOOSER, tmp_path / "generated", tmp_path / "objects")
    (tmp_path / CHOOSER.file_name).write_bytes(data)
    with Hatari(Program(tmp_path / CHOOSER.file_name, linked.elf, linked.symbols)) as hatari:
        hatari.start({"LIGHTS.PRG": program.path.read_bytes()})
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
