import pytest

from gemhex_tools.pack.targets import CHOOSER, game_targets

PROGRAMS = [each.file_name for each in (*game_targets(), CHOOSER) if each.machine == "atari"]


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_asks_for_fast_loading_into_global_st_memory(build, name):
    assert (build.folder / name).read_bytes()[22:26].hex() == "00000011"
