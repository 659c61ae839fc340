"""A user's resources, as people name, link and type them."""

import re
import shutil
from pathlib import Path

import pytest

from gemhex.core.errors import InputError
from gemhex.forms.comments import form_lines
from gemhex.games.hexmines import HEXMINES
from gemhex.machines import SCREENS
from gemhex_tools.pack.atari.disk import doc_file
from gemhex_tools.pack.overlay import read_overlay
from gemhex_tools.pack.resources import OURS, load_skin
from gemhex_tools.paths import RESOURCES

from .support.folders import lay

PALETTE = "hexmines/palette.toml"
TYPOGRAPHIC = "Don\u2019t \u2018go\u2019 \u201cthere\u201d \u2013 yet\u2014ever\u2026"
PLAIN = "Don't 'go' \"there\" - yet-ever..."


def forms_with(folder, text, screen=SCREENS["atari"], encoding="utf-8"):
    forms = f"dialog ask_new = New Game\ntext = {text}\nbutton close = Cancel\n".encode(encoding)
    return load_skin(HEXMINES, screen, lay(folder, {"forms.txt": forms})).ui.forms


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("text = You are #1 in the table", "text = You are #1 in the table"),
        ("text = #1 in C# # why", "text = #1 in C#"),
        ("text = Press #", "text = Press #"),
        ("button close = OK\t#\twhy", "button close = OK"),
        ("space #why", "space"),
        ("picture title #size = large", "picture title"),
        ("atari: key n = new #why", "atari: key n = new"),
        ("clicks = new, close #why", "clicks = new, close"),
        ("  #text = Gone", None),
    ],
)
def test_what_starts_a_comment_in_forms(line, kept):
    assert list(form_lines(line)) == ([(1, kept)] if kept else [])


def test_a_hash_reaches_the_dialog(tmp_path):
    assert "You are #1" in repr(forms_with(tmp_path, "You are #1 # or not"))
    assert "or not" not in repr(forms_with(tmp_path, "You are #1 # or not"))


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("screen", [SCREENS["palm"], SCREENS["atari"]])
def test_typography_in_a_dialog(tmp_path, screen, encoding):
    typed = forms_with(tmp_path / "typed", TYPOGRAPHIC, screen, encoding)
    assert typed == forms_with(tmp_path / "plain", PLAIN, screen)
    assert typed != load_skin(HEXMINES, screen).ui.forms


def test_typography_in_a_manual(tmp_path):
    resources = lay(tmp_path, {"gemhunt/manual.txt": f"{TYPOGRAPHIC}\n\ta\u202fb{' ' * 80}\n"})
    assert doc_file("gemhunt", resources) == f"{PLAIN}\r\n        a b\r\n".encode()


def test_a_manual_names_the_character_that_it_cannot_have(tmp_path):
    with pytest.raises(InputError, match=r"manual\.txt:1: the ST lacks the character 'ł'"):
        doc_file("gemhunt", lay(tmp_path, {"gemhunt/manual.txt": "One złoty.\n"}))


def test_typography_in_a_palette(tmp_path):
    curly = re.sub('"(.*?)"', "\u201c\\1\u201d", OURS.text(PALETTE))
    skin = load_skin(HEXMINES, SCREENS["atari"], lay(tmp_path, {PALETTE: curly}))
    assert skin.palette == load_skin(HEXMINES, SCREENS["atari"]).palette


def test_letter_case_does_not_matter(tmp_path):
    resources = lay(tmp_path, {"Hexmines/ATARI/hexes.PNG": "", "FORMS.TXT": ""})
    assert resources.own_files() == ["forms.txt", "hexmines/atari/hexes.png"]
    assert resources.path("forms.txt") == tmp_path / "FORMS.TXT"


def test_two_files_cannot_replace_one(tmp_path):
    with pytest.raises(InputError, match=r"forms\.txt: replaces the same file as .*Forms\.txt"):
        lay(tmp_path, {"Forms.txt": "", "forms.txt": ""}).own_files()


def test_paperwork_and_unrelated_files_are_ignored_silently(tmp_path):
    names = ["README.txt", "LICENSE.txt", "hexmines/Read Me.txt", "credits.txt", "sketch.xcf"]
    overlay = lay(tmp_path, dict.fromkeys([*names, ".git/a.txt", "forms.txt"], "")).own
    assert (list(overlay.files), overlay.warnings) == (["forms.txt"], [])


@pytest.mark.parametrize(
    ("name", "ours"),
    [
        ("hexmines/atari/backdrop.bmp", "hexmines/atari/backdrop.png"),
        ("hexmines/atari/Backdorp.JPG", "hexmines/atari/backdrop.png"),
        ("forms.txt.rtf", "forms.txt"),
        ("gemhunt/tune", "gemhunt/tune.txt"),
    ],
)
def test_a_look_alike_is_named(tmp_path, name, ours):
    (warning,) = lay(tmp_path, {name: ""}).own.warnings
    assert warning.startswith(f"{tmp_path / name} is ignored")
    assert warning.endswith(f" {ours}")


def test_the_warning_comes_also_when_nothing_else_is_there(gemhex):
    lay(Path("art"), {"forms.txt.rtf": ""})
    status, _, err = gemhex("build", "--out", "games", "--resources", "art")
    assert (status, err.startswith("warning: art/forms.txt.rtf is ignored")) == (2, True)


def test_links_in_a_circle_or_to_nowhere(tmp_path):
    lay(tmp_path, {"gemhunt/tune.txt": ""})
    (tmp_path / "gemhunt/again").symlink_to(tmp_path)
    (tmp_path / "hexmines").symlink_to("gone")
    overlay = read_overlay(tmp_path)
    assert list(overlay.files) == ["gemhunt/tune.txt"]
    assert [each.split(" is ignored")[0] for each in overlay.warnings] == [f"{tmp_path}/hexmines"]


def test_a_copy_of_all_ours_replaces_nothing(tmp_path):
    overlay = read_overlay(shutil.copytree(RESOURCES, tmp_path / "copy"))
    assert (overlay.files, overlay.warnings, list(overlay.faults)) == ({}, [], [])
