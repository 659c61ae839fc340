"""docs/own-game.md, followed step by step, and held to the kit."""

import re
import shlex
from pathlib import Path

from gemhex import kit
from gemhex_tools.emulators import hatari
from gemhex_tools.paths import DOCS, TARGETS

HOW_TO = (DOCS / "own-game.md").read_text()


def run_console(gemhex, block):
    for command, shown in re.findall(r"^\$ gemhex (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE):
        status, out, err = gemhex(*shlex.split(command))
        pattern = re.escape(shown).replace("\\.\\.\\.\\\n", "(?s:.*)").replace("\\.\\.\\.", ".*")
        assert any(re.fullmatch(pattern, each) for each in (out + err, err + out)), (
            command + out + err
        )
        assert status == int("gemhex: " in shown), command
        assert "warning" not in err


def apply_diff(block):
    for name, old, new in re.findall(r"^--- (.*)\n-(.*\n)\+(.*\n)", block, re.MULTILINE):
        text = Path(name).read_text()
        assert text.count(old) == 1, name
        Path(name).write_text(text.replace(old, new))


def test_its_steps(gemhex, monkeypatch):
    played = []
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(hatari, "play_in_window", lambda each, *_, **__: played.append(each.path))
    for before, kind, block in re.findall(r"([^\n]*)\n\n```(\w+)\n(.*?)```", HOW_TO, re.DOTALL):
        if kind == "console":
            run_console(gemhex, block)
        elif kind == "diff":
            apply_diff(block)
        else:
            Path(re.search("Save this as `(.+)`", before)[1]).write_text(block)
    assert played == [Path("lamps/build/LAMPS.PRG")]
    [page] = Path("lamps/preview").glob("*.html")
    assert "Lamps" in page.read_text()
    assert b"each move costs two" in Path("lamps/build/LAMPS.DOC").read_bytes()


def test_it_names_all_of_the_kit():
    section = HOW_TO.partition("\n## The kit\n")[2]
    quoted = set(re.findall(r"\w+", " ".join(re.findall("`(.+?)`", section))))
    header = (TARGETS / "kit/gemhex.h").read_text()
    functions = re.findall(r"^\w.*?(\w+)\(", header, re.MULTILINE)
    assert {"game_deal", "flow_win"} < set(functions)
    assert {*kit.__all__, *functions} - quoted == set()
    assert f"This is **kit {kit.KIT_VERSION}**" in section
