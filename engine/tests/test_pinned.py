"""What a release promises. A change that fails here breaks players' codes, files or programs."""

import re

import pytest

from gemhex.core.rng import Rng, scramble
from gemhex.core.shell_ids import Choice, Dialog, Entry, Note
from gemhex.games import find_game
from gemhex.storage import version1
from gemhex.storage.envelope import FileKind
from gemhex_tools.paths import TARGETS


def test_the_generator():
    assert [scramble(seed) for seed in (0, 1, 2**32 - 1)] == [2462723854, 2527132011, 920564995]
    rng = Rng(7)
    draws = [rng.below(limit) for limit in (64, 64, 240, 81, 40_000, 40_000, 65_535)]
    assert draws == [6, 3, 109, 20, 17720, 10427, 64094]


STORED_NAMES = {
    Dialog: (
        "play title preferences menu scores name no_score code bad_code help_1 help_2 help_3 "
        "help_4 about ask_new ask_quit save_failed keep_failed set_aside unreadable win what_now"
    ),
    Note: "none over",
    Choice: "sound music mode",
    Entry: "player code",
}


@pytest.mark.parametrize("kind", STORED_NAMES)
def test_names_that_stored_files_and_a_users_forms_hold(kind):
    assert set(STORED_NAMES[kind].split()) <= {member.key for member in kind}


def test_the_names_and_numbers_of_the_files():
    found = {kind.file_name("game"): kind.number for kind in FileKind}
    assert found == {"GAME.SCR": 1, "GAME.SAV": 2, "GAME.PRF": 3, "GAME.REC": 4}


def test_the_numbers_of_version_1():
    dialogs = (
        "play title settings preferences menu scores name no_score code bad_code help_1 help_2 "
        "help_3 help_4 about about_registered register bad_key ask_new ask_hint ask_retry "
        "ask_quit save_failed keep_failed set_aside unreadable wrong_count wrong_guess win twin "
        "boom score what_now practising"
    )
    notes = (
        "none hint_none hint_start hint_satisfied hint_crowded hint_pair hint_no_mines_left "
        "hint_all_mines hint_pair_equal hint_wrong_flag hint_flag_too_many provably_a_mine "
        "another_was_safe nothing_to_offer over practice check_fits check_contradicts "
        "check_no_shots"
    )
    assert [name for name, _ in version1._DIALOGS] == dialogs.split()
    assert [name for name, _ in version1._NOTES] == notes.split()
    assert " ".join(version1._CHOICES) == "size density zones lives fair gems sound music mode"
    assert version1._ENTRIES == ("player", "code", "owner", "key")


def test_the_c_has_the_same_names_of_version_1():
    games = {"NEITHER": None, "EITHER": 0, "GEM_HUNT": 1, "HEXMINES": 2}
    listed = re.findall(r'([A-Z_]+)\("(\w+)"\)', (TARGETS / "shell/version1.c").read_text())
    assert [(name, games[game]) for game, name in listed] == [*version1._DIALOGS, *version1._NOTES]


GEM_HUNT, HEXMINES = (find_game(name).version_1.layout for name in ("gemhunt", "hexmines"))
# Each record's size, and its members with their offsets.
VERSION_1_LAYOUTS = [
    (version1._SCORE, 24, "name:0 points:14 merit:18 level:22"),
    (version1._SCORE_TABLE, 242, "count:0 entries:2"),
    (
        version1.SHELL_PART,
        192,
        "next_seed:0 seed:4 kind:8 seconds:10 best:12 choices:36 draft:48 dialogs:60 entries:72 "
        "owner:160 depth:182 ranked:183 started:184 has_best:185 new_best:186 new_place:187 "
        "penalty:188 note:189 note_low:190 practising:191",
    ),
    (GEM_HUNT.board.subcon, 106, "cell:0 shots:100 status:102 gems:103 marks:104 fired:105"),
    (
        HEXMINES,
        812,
        "cell:0 score:300 zones:304 start:308 opened:310 size:312 status:313 lives:314 "
        "lives_at_start:315 mines:316 flags:317 exploded:318 padding:319 overlay:320 shell:620",
    ),
    (GEM_HUNT, 504, "board:0 overlay:106 shell:206 aside:398"),
]


@pytest.mark.parametrize(("layout", "size", "offsets"), VERSION_1_LAYOUTS)
def test_the_layout_of_version_1(layout, size, offsets):
    found, at = [], 0
    for member in layout.subcons:
        found.append(f"{member.name or 'padding'}:{at}")
        at += member.sizeof()
    assert (at, found) == (size, offsets.split())
