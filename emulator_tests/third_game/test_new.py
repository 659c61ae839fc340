"""`gemhex new`, and what keeps one game apart from another."""

from itertools import product
from pathlib import Path
from string import ascii_lowercase

import pytest

from gemhex.core.errors import InputError
from gemhex.games import OUR_GAMES
from gemhex_tools.own_games.loading import loaded
from gemhex_tools.own_games.manifest import MOST_OWN_KINDS, Manifest, read_manifest


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("typed", "name", "title"),
    [
        ("Lamps", "lamps", "Lamps"),
        ("my-game/", "my-game", "My Game"),
        ("mes jeux/2048", "2048", "2048"),
        ("class", "class", "Class"),
        ("random", "random", "Random"),
    ],
)
def test_a_name_as_people_type_it(gemhex, typed, name, title):
    assert gemhex("new", typed)[0] == 0
    with loaded(Path(typed)) as game:
        import random

        assert (game.name, game.title, random.Random.__module__) == (name, title, "random")
    texts = [data for path, data in contents(typed).items() if path.suffix in (".txt", ".md")]
    assert not [text for text in texts if b"Lights" in text or b"LIGHTS" in text]
    readme = Path(typed, "README.md").read_text()
    assert f"{name}.prc, {name.upper()}.PRG" in readme
    assert f"printf '{name} seed" in readme
    assert "Press a light" in readme


def test_a_title_may_be_longer_and_have_accents(gemhex):
    assert gemhex("new", "lum", "--title", "Lumières d\u2019été")[0] == 0
    assert read_manifest(Path("lum")).title == "Lumières d'été"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["lightsout"], "at most 8 characters"),
        (["my game"], "cannot name a game"),
        (["été"], "cannot name a game"),
        (["a.b"], "cannot name a game"),
        (["Hexmines"], "hexmines is taken"),
        (["gemhex"], "gemhex is taken"),
        (["gems", "--title", "Gem Hunt"], "one of our games"),
        (["gems", "--title", 'A "B"'], "a title is up to"),
        (["gems", "--title", "Игра"], "lacks"),
        (["gems", "--title", "W" * 20], "give another --title"),
    ],
)
def test_a_name_that_cannot_be_is_refused(gemhex, arguments, cause):
    status, _, err = gemhex("new", *arguments)
    assert (status, err.count("\n"), list(Path().iterdir())) == (2, 1, [])
    assert cause in err


def test_nothing_is_overwritten(gemhex):
    Path("full").mkdir()
    Path("full/rules.py").write_text("mine")
    Path("file").write_text("mine")
    Path("link").symlink_to("nowhere")
    before = contents(".")
    for name in ("full", "file", "link"):
        assert "is there already" in gemhex("new", name)[2]
    assert contents(".") == before


def test_an_empty_folder_will_do(gemhex, monkeypatch):
    Path("lamps").mkdir()
    monkeypatch.chdir("lamps")
    assert gemhex("new", ".")[0] == 0
    assert read_manifest(Path()).name == "lamps"


def test_what_follows_from_a_name_never_changes():
    game = Manifest("lamps", "Lamps")
    assert (game.creator, game.number, game.first_kind) == ("TGcP", 186, 520)


def test_games_keep_clear_of_ours_and_of_each_other():
    games = [Manifest("".join(name), "") for name in product(ascii_lowercase, repeat=2)]
    assert len({game.creator for game in (*games, *OUR_GAMES)}) == len(games) + len(OUR_GAMES)
    assert not [game for game in games if game.creator.islower()]  # the system's
    assert min(game.number for game in games) > max(game.number for game in OUR_GAMES)
    firsts = [game.first_kind for game in games]
    assert max(game.kind_numbers[-1] for game in OUR_GAMES) < min(firsts)
    assert max(firsts) + MOST_OWN_KINDS <= 29**2


def test_a_renamed_copy_refuses_the_codes_of_its_original(copy):
    with copy.loaded() as game:
        code = game.encode_code(game.kinds[0], 7)
        assert game.decode_code(code) == (game.kinds[0], 7)
    copy.edit("game.toml", '"lights"', '"torch"')
    with copy.loaded() as game, pytest.raises(InputError, match="mistyped"):
        game.decode_code(code)
