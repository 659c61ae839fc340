"""Scores and the cache stay where release 1 put them."""

import pytest

from gemhex_tools.paths import user_folder


@pytest.mark.parametrize(("kind", "usual"), [("cache", ".cache"), ("data", ".local/share")])
def test_the_user_folders(monkeypatch, tmp_path, kind, usual):
    variable = f"XDG_{kind.upper()}_HOME"
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv(variable, raising=False)
    assert user_folder(kind) == tmp_path / usual / "gemhex"
    monkeypatch.setenv(variable, "")
    assert user_folder(kind) == tmp_path / usual / "gemhex"
    monkeypatch.setenv(variable, str(tmp_path / "else where"))
    assert user_folder(kind) == tmp_path / "else where" / "gemhex"
