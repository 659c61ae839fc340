"""What must catch the faults.

Seeded play meets a rare state only by luck, which any change to a game or its player may end.
A fault that needs such a state is therefore left to a test that leads there.
"""

from mutants.mutant import Check


def verify(game: str, on: str, amount: str) -> Check:
    """One job, so that the sittings run in order and the first failure is always the same."""
    options = f"--game {game} --on {on} {amount}"
    command = f"gemhex_tools verify {options} --seed 1 --jobs 1 --no-shrink"
    return Check(f"verify {options}", tuple(command.split()), "(stand-in), move ")


def a_test(file: str, name: str) -> Check:
    """Its own assertions do not count: the comparison must find the fault."""
    command = ("pytest", "-q", "--tb=line", f"emulator_tests/{file}.py::test_{name}")
    return Check(f"test_{name}", command, ", but the oracle has ")


GEM_PALM = verify("gemhunt", "palm", "--games 60")
HEX_PALM = verify("hexmines", "palm", "--games 24")
GEM_ST = verify("gemhunt", "atari", "--games 4")
HEX_ST = verify("hexmines", "atari", "--games 4")
GEM_MONO = verify("gemhunt", "mono", "--games 2")
HEX_GREY = verify("hexmines", "palm", "--display grey --games 2")
GEM_COLOUR = verify("gemhunt", "palm", "--display colour --games 2")
PALM_MONKEY = verify("hexmines", "palm", "--monkey 500")
ST_MONKEY = verify("gemhunt", "atari", "--monkey 500")
# A wrong constant reaches the oracle and the C alike, so they still agree.
TABLES = Check("test_tables.py", ("pytest", "-xq", "engine/tests", "-k", "test_tables"), "FAILED ")

EVERY_ENDING = a_test("games/test_finished", "a_field_says_it_however_it_ended[palm]")
EVERY_HINT = a_test("games/hexmines/test_aids", "each_hint_gives_its_reason_and_its_hexes[palm]")
EVERY_ST_DIALOG = a_test(
    "storage/test_resuming", "every_dialog_of_the_st_leaves_the_screen_as_it_was[hexmines-atari]"
)
RECORDS = a_test(
    "games/hexmines/test_records", "records_count_games_wins_the_best_run_and_the_best_time[palm]"
)
TAKE_BACK = a_test(
    "games/hexmines/test_records", "take_back_undoes_the_fatal_move_even_after_a_launch[palm]"
)
TYPED_CODES = a_test(
    "games/hexmines/test_codes", "a_hexmines_code_deals_its_field_and_earns_no_place[palm]"
)
SECOND_ESC = a_test(
    "games/hexmines/test_slips", "an_esc_after_one_that_closed_a_dialog_asks_first[atari]"
)
RESUMED_AND_LOST = a_test(
    "games/test_quitting", "a_score_outlasts_the_save_that_ends_a_resumed_game[atari]"
)
KEYBOARD = a_test("games/gemhunt/test_st", "gem_hunt_by_keyboard_alone[atari]")
FIVE_WAY_AND_NOTE = a_test(
    "games/test_buttons", "a_move_of_the_cursor_puts_the_note_away[gemhunt-palm]"
)
