"""Hexmines under the pen."""

from gemhex.core.geometry import Rect
from gemhex.core.shell_ids import Choice
from support.hexmines import CORNERS, RING
from support.systems import on_palm, on_palm_and_os5


@on_palm
def test_a_hex_acts_where_the_pen_lifts(launch):
    player = launch("hexmines", f"{RING} lives=1")
    dark = player.pixels(area := Rect(*player.centre("e4"), 1, 1).grown(5))
    player.do(f"press {player.at('e4')}")
    assert player.pixels(area) != dark
    player.do(f"move {player.at('a1')}")
    assert player.pixels(area) == dark
    player.do(f"move {player.at('e5')}, release")
    assert (player["score"], player["lives"]) == (7776, 1)
    player.do(f"press {player.at('e4')}, move 1 80, release")
    assert "".join(player["rows"]).replace("#", "") == "6"


@on_palm_and_os5
def test_a_hold_or_the_second_mode_flags_a_hex(launch):
    player = launch("hexmines", CORNERS)
    player.do(f"press {player.at('a1')}, wait 1, release")
    assert player["rows"][0] == "F########"
    player.choose(Choice.MODE, 1)
    player.do(f"click {player.at('a1')}, click {player.at('c1')}")
    assert player["rows"][0] == "##F######"
    player.choose(Choice.MODE, 0)
    player.do(f"press {player.at('a1')}, wait 1, move {player.at('b1')}, release")
    assert player["rows"][0] == "#FF######"
