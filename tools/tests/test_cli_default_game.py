"""Which game `gemhex play` opens."""

import pytest

from gemhex_tools.emulators import hatari


@pytest.mark.parametrize(("named", "opened"), [([], "HEXMINES.PRG"), (["gemhunt"], "GEMHUNT.PRG")])
def test_the_st_opens_its_own_game_unless_one_is_named(gemhex, build, monkeypatch, named, opened):
    programs = []
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(hatari, "play_in_window", lambda each, *_, **__: programs.append(each))
    assert gemhex("play", *named).status == 0
    assert [program.path.name for program in programs] == [opened]
