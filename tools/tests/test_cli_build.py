"""`gemhex build` and `gemhex dist`."""

import re
from hashlib import sha256
from pathlib import Path
from zipfile import ZipFile

import pytest

from gemhex.core.errors import InputError
from gemhex_tools.formats.floppy import read_floppy
from gemhex_tools.pack import build as building
from gemhex_tools.pack.build import find_build
from gemhex_tools.pack.dist import build_in
from gemhex_tools.writing import write_together

from .support.folders import copy_build, files_in

PRCS = ("gemhunt.prc", "gemhunt-lite.prc", "hexmines.prc", "hexmines-lite.prc")
GAMES = (*PRCS, "GEMHUNT.PRG", "HEXMINES.PRG")
PLAYERS_FILES = (*GAMES, "gemhex360.st", "gemhex.st")


def test_build_prints_each_size(gemhex, build):
    status, out, _ = gemhex("build", "--out", build.folder)
    assert status == 0
    for name, line in zip(PLAYERS_FILES, out.splitlines(), strict=True):
        assert line.split()[:2] == [name, f"{(build.folder / name).stat().st_size:,}"]


def test_our_build_is_made_again_only_after_a_change(tmp_path, monkeypatch):
    made, folder, source = [], tmp_path / "build", tmp_path / "targets" / "a.c"

    def make(*_):
        made.append(folder)
        (folder / "gemhunt.prc").write_text("built")

    def is_made():
        made.clear()
        find_build(None)
        return bool(made)

    monkeypatch.setattr(building, "_make", make)
    monkeypatch.setattr(building, "default_folder", lambda: folder)
    monkeypatch.setattr(building, "TARGETS", source.parent)
    source.parent.mkdir()
    assert (is_made(), is_made()) == (True, False)
    for changed in (source, folder / "gemhunt.prc"):
        changed.write_text("changed")
        assert (is_made(), is_made()) == (True, False)


def test_a_failed_build_leaves_the_previous_output_whole(gemhex, build):
    copy_build(build, "games")
    before = files_in("games")
    Path("mine/hexmines").mkdir(parents=True)
    Path("mine/hexmines/tune.txt").write_text("c4\n")
    assert "tune.txt:1:" in gemhex("build", "--out", "games", "--resources", "mine").complaint
    assert files_in("games") == before


def test_no_file_is_replaced_unless_all_can_be_written(tmp_path):
    (tmp_path / "first").write_text("old")
    (tmp_path / "second").mkdir()
    with pytest.raises(InputError, match="second: cannot be written"):
        write_together({tmp_path / "first": b"new", tmp_path / "second": b"new"})
    assert files_in(tmp_path) == {"first": b"old"}


def test_the_zip_for_players(gemhex, build):
    status, out, _ = gemhex("dist", "--out", "à télécharger")
    assert status == 0
    with ZipFile(out.strip()) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    sums = dict(line.split("  ")[::-1] for line in files.pop("SHA256SUMS").decode().splitlines())
    assert sums == {name: sha256(data).hexdigest() for name, data in files.items()}
    for name in (*GAMES, "gemhex.st"):
        assert files[name] == (build.folder / name).read_bytes()
    assert len(files["gemhex360.st"]) == 360 * 1024
    assert read_floppy(files["gemhex360.st"]) == read_floppy(files["gemhex.st"])
    for language in ("fr", "de"):
        for name in (*GAMES, "gemhex.st", "gemhex360.st", "GEMHUNT.DOC", "HEXMINES.DOC"):
            assert files[f"{language}/{name}"] != files[name]
        assert (
            files[f"{language}/gemhex.st"] == (build_in(language).folder / "gemhex.st").read_bytes()
        )
    assert {"LICENSE", "GEMHUNT.DOC", "HEXMINES.DOC"} <= set(files)
    for guide in ("gemhunt", "hexmines", "hardware"):
        for picture in re.findall(r"pictures/[\w.-]+\.\w+", files[f"guides/{guide}.md"].decode()):
            assert f"guides/{picture}" in files
    assert Path(gemhex("dist").out.strip()).read_bytes() == Path(out.strip()).read_bytes()
