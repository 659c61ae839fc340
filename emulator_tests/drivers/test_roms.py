import pytest

from support.roms import palm_roms, tos_roms


@pytest.mark.roms
def test_there_are_roms_to_test_on():
    roms = tos_roms() + palm_roms()
    if not roms:
        pytest.fail("These tests need ROMs: set TOS_ROM, PALM_ROM or both.", pytrace=False)
    if missing := [str(rom) for rom in roms if not rom.is_file()]:
        pytest.fail(f"There is no ROM at {', '.join(missing)}.", pytrace=False)
