"""What the author of a game is told about its mistakes."""

import sys
from dataclasses import replace

import pytest
from PIL import Image

from gemhex.core.errors import InputError
from gemhex.games import alone
from gemhex.machines import SCREENS
from gemhex_tools.cli import main
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.verify import plan, run_sitting
from gemhex_tools.pack import binaries
from gemhex_tools.pack.build import build_own
from gemhex_tools.pack.game_checks import check_games
from gemhex_tools.pack.resources import OURS


def lines(copy, error):
    return str(error).replace(f"{copy.folder}/", "").split("\n")


def faults(copy, **changes):
    """With `changes` to the descriptor, which only a game that ships with Gemhex can make."""
    with (
        copy.loaded() as game,
        alone(replace(game, **changes)),
        pytest.raises(InputError) as raised,
    ):
        check_games(OURS)
    return lines(copy, raised.value)


def test_all_mistakes_are_named_together_before_anything_is_compiled(copy, tmp_path, monkeypatch):
    copy.edit("game.toml", "title =", 'creator = "HxMn"\ntitle =')
    copy.edit("flow.py", "def step(", "def walk(")
    copy.edit("scripts.py", '"toggle"', '"press"')
    copy.edit("c/flow.c", "u32 game_points(", "static u32 points(")
    copy.edit("resources/forms.txt", "dialog no_score =", "dialog help_2 =")
    copy.edit("resources/forms.txt", "dialog what_now =", "dialog help_3 =")
    copy.declare("Note", "STUCK")
    copy.remove("resources/palm/icon.png")
    Image.new("RGBA", (100, 64)).save(copy.folder / "resources/mono/tiles.png")
    monkeypatch.setattr(binaries, "link", lambda *_: sys.exit("the compiler was started"))
    with copy.loaded() as game, pytest.raises(InputError) as raised:
        build_own(tmp_path / "out", game)
    assert sorted(lines(copy, raised.value)) == [
        "lights: its C lacks `game_points`, which every game defines",
        "lights: its creator HxMn is that of hexmines",
        "lights: its flow lacks `step`",
        "lights: its verb `press` already has a meaning in play scripts",
        "resources/forms.txt: the dialog no_score is missing",
        "resources/forms.txt: the dialog what_now is missing",
        "resources/forms.txt: the note stuck is missing",
        "resources/mono/tiles.png: the picture is 100x64, and must be 256x64",
        "resources/palm/icon.png: is missing, and must be 32x22",
    ]
    assert not (tmp_path / "out").exists()


def test_every_missing_text_file_is_named(copy):
    names = ("forms.txt", "manual.txt", "palette.toml", "tune.txt")
    for name in names:
        copy.remove(f"resources/{name}")
    assert sorted(line.partition(":")[0] for line in faults(copy)) == [
        f"resources/{name}" for name in names
    ]


def test_a_note_needs_a_place_only_where_it_has_a_text(copy):
    copy.declare("Note", "STUCK")
    copy.edit("resources/forms.txt", "atari: key", "atari: note stuck = Hm.\natari: key")
    assert faults(copy) == ["resources/forms.txt: `place note high` is missing"]
    copy.edit(
        "resources/forms.txt", "atari: key", "atari: place note high 208 20 96 44\natari: key"
    )
    with copy.loaded():
        check_games(OURS)


def test_numbers_and_a_board_that_do_not_fit_are_named(copy):
    copy.edit("ids.py", "default=1)", "default=3)\n    SOUND = ChoiceRole()")
    copy.edit("native.py", "slots = STRIDE * STRIDE", "slots = SIDE * SIDE")
    copy.edit("view.py", "left=24", "left=20")
    copy.edit("view.py", "left=40, top=40, side=16", "left=40, top=40, side=24")
    assert {
        "lights: its number 1 is that of gemhunt",
        "lights: its kinds overlap those of gemhunt, 0 to 2",
        "lights: it has two of the choice sound; the shell's ids count too",
        "lights: the default of its choice presses is none of its options",
        "lights: its board for the wide layout has cells outside the slots 1 to 24",
        "lights: its board for the wide layout has cells whose x is no multiple of 8",
        "lights: its board for the compact layout has tiles over 16 wide",
        "lights: its board for the compact layout leaves the area from 0,15 to 160,147",
    } <= set(faults(copy, number=1, first_kind=0))


def test_a_tagline_must_fit_the_chooser(copy):
    [fault] = faults(copy, tagline="switch every one of the twenty-five lights off, if you can")
    assert fault.startswith("resources/chooser/forms.txt:")
    assert "Lights Out: switch every one" in fault


def test_verify_names_an_action_that_nothing_on_the_screen_does(copy):
    copy.edit(
        "scripts.py", "sound = ", "yield from self.operator.act(Action.GIVE_UP)\n        sound = "
    )
    with copy.loaded() as game, pytest.raises(InputError) as raised:
        run_sitting(*plan(game.name, Platform(SCREENS["palm"]), 1, 1, 0))
    assert str(raised.value) == (
        "the play screen of lights on palm has no button, key or menu item for give_up"
    )


def test_replay_names_it_too(copy, tmp_path, capsys):
    copy.edit("scripts.py", "Verb(Action.NEW,", "Verb(Action.GIVE_UP,")
    (path := tmp_path / "game.play").write_text("lights seed=1\nnew\n")
    with copy.loaded():
        assert main(["replay", str(path)]) == 2
    assert capsys.readouterr().err == (
        f"gemhex: {path}:2: the play screen of lights on atari "
        "has no button, key or menu item for give_up\n"
    )
