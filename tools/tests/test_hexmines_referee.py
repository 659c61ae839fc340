"""The referee accepts the marks of true hints and verdicts, and no false one."""

import pytest

from gemhex.core.cells import parse_cell
from gemhex.games.hexmines import HEXMINES
from gemhex.games.hexmines.hint_ids import Aid
from gemhex.machines import SCREENS
from gemhex.script import parse_script
from gemhex.shell.snapshot import snapshot
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.replay import opened, play_lines
from gemhex_tools.games.hexmines.referee import REFEREE
from gemhex_tools.promises.state import State

PAIR = "hexmines size=S lives=2 at=b1,i9,i7\nopen a1\nopen b2\n"


def faults(last_line, marks):
    script = parse_script("pair", PAIR + last_line)
    with opened(script.deal, Platform(SCREENS["palm"])) as session:
        play_lines(session, script, lambda: None)
        assert Aid.OTHER_PROOF in session.app.overlay.values()
        session.app.overlay |= {parse_cell(name, 9, 9): aid for name, aid in marks.items()}
        return list(REFEREE.hint_faults(State(HEXMINES, snapshot(session.app))))


@pytest.mark.parametrize("last_line", ["hint", "open i9"])
def test_each_false_mark_is_a_fault(last_line):
    assert not faults(last_line, {})
    for name, aid in (
        *(("i7", Aid.SAFE), ("i9", Aid.SAFE), ("e5", Aid.MINE), ("e5", Aid.WRONG_FLAG)),
        *(("e5", Aid.PROOF), ("e5", Aid.OTHER_PROOF), ("i9", Aid.PROOF)),
    ):
        assert f"{aid.name} is untrue" in faults(last_line, {name: aid})[0]


def test_a_hint_shares_two_dark_hexes_with_one_mine():
    assert "SHARED is untrue" in faults("hint", {"a1": Aid.SHARED})[0]
    assert faults("hint", {"e5": Aid.SHARED}) == ["the shared hexes are not two with one mine"]
