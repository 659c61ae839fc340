"""A saved field may have both its zones in one flood."""

from storage.field_tree import with_field
from support.stored_files import started, stored_files
from support.systems import COLOUR, PALM, on


@on(PALM, COLOUR)
def test_a_second_try_counts_each_open_hex_once(machine_for):
    machine = machine_for("hexmines")
    files, name = stored_files(machine), machine.game_file
    files[name] = with_field(files[name], "game.zone_2", 64)  # beside the first, which is 65
    player = started(machine, files)
    player.do("retry")
    assert player.state.game.opened == sum(map(str.isdigit, "".join(player["rows"])))
