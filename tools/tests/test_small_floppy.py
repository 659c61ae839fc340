"""The single-sided floppy, and what a build says when something is too large."""

from pathlib import Path

import pytest

from gemhex_tools.cli import building
from gemhex_tools.formats.floppy import SINGLE_SIDED, FloppyFull, read_floppy, write_floppy
from gemhex_tools.pack.targets import game_editions


def build_of_size(gemhex, monkeypatch, kilobytes):
    """Runs the command as if every game had come out at that size."""

    def build_all(out, resources):
        files = {target.file_name: bytes(kilobytes * 1024) for target in game_editions()}
        files["gemhex.st"] = write_floppy({n: d for n, d in files.items() if n.endswith("PRG")})
        for name, data in files.items():
            (out / name).write_bytes(data)

    monkeypatch.setattr(building, "build_all", build_all)
    return gemhex("build", "--out", ".")


def test_it_has_80_tracks_on_one_side_and_holds_352_kilobytes():
    image = write_floppy({"A": b"x" * 352 * 1024}, SINGLE_SIDED)
    assert (len(image), image[19:28].hex(" ")) == (368_640, "d0 02 f8 02 00 09 00 01 00")
    assert read_floppy(image) == {"A": b"x" * 352 * 1024}
    with pytest.raises(FloppyFull, match="360 KB floppy: they take 353 KB, and it holds 352"):
        write_floppy({"A": bytes(352 * 1024 + 1)}, SINGLE_SIDED)


def test_there_is_room_for_two_games_of_128_kilobytes_and_their_saves(build):
    files = read_floppy((build.folder / "gemhex.st").read_bytes())
    files |= dict.fromkeys(("GEMHUNT.PRG", "HEXMINES.PRG"), bytes(128 * 1024))
    files["SAVES"] = bytes(16 * 1024)
    assert read_floppy(write_floppy(files, SINGLE_SIDED)) == files


def test_a_build_over_its_budget_says_so_and_succeeds(gemhex, monkeypatch):
    status, out, _ = build_of_size(gemhex, monkeypatch, 170)
    assert (status, out.count(" over ")) == (0, 4)
    assert set(read_floppy(Path("gemhex360.st").read_bytes())) == {"GEMHUNT.PRG", "HEXMINES.PRG"}


def test_games_that_do_not_fit_leave_no_old_image_behind(gemhex, monkeypatch):
    Path("gemhex360.st").write_text("old")
    status, out, _ = build_of_size(gemhex, monkeypatch, 180)
    assert (status, Path("gemhex360.st").exists()) == (0, False)
    assert "gemhex360.st is left out, because the files do not fit on a 360 KB floppy" in out
