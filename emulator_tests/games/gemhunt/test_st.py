"""Gem Hunt on the ST's keyboard."""

from support.keyboard import walk_to
from support.systems import on_both_monitors


@on_both_monitors
def test_gem_hunt_by_keyboard_alone(launch):
    player = launch("gemhunt")
    player.keys("up right return")
    assert len(player["gems"]) == 4
    walk_to(player, "top d")
    player.keys("space down e")
    assert (player["shots"], player["empties"]) == (1, ["d1"])
    for gem in player["gems"]:
        walk_to(player, gem)
        player.keys("return")
    player.keys("c g return A d a return")
    assert (player["status"], player.stored_table()) == ("won", [("Ada", 1)])
    player.keys("escape q")
    assert player.emulator.exit_code == 0
