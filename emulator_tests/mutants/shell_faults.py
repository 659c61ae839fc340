"""Faults in the shell's C."""

from mutants.checks import EVERY_ENDING, GEM_PALM, HEX_PALM, TYPED_CODES
from mutants.mutant import Mutant

SHELL_FAULTS = [
    Mutant(
        "new-game-never-asks",
        GEM_PALM,
        "targets/shell/app.c",
        "game_unfinished() ? dialog_show(DIALOG_ASK_NEW)",
        "false ? (void)0",
    ),
    Mutant(
        "typed-code-is-ranked",
        TYPED_CODES,
        "targets/shell/dealing.c",
        "deal(kind, seed, false)",
        "deal(kind, seed, true)",
    ),
    Mutant(
        "solved-is-never-clean",
        EVERY_ENDING,
        "targets/shell/book.c",
        "app.round.clean ? SOLVED_CLEAN : SOLVED_SOMEHOW;",
        "SOLVED_SOMEHOW;",
    ),
    Mutant(
        "damage-goes-unreported",
        GEM_PALM,
        "targets/shell/store.c",
        "final == MISSING ? 0 : STORE_SET_ASIDE",
        "0",
    ),
    Mutant(
        "failed-save-goes-unreported",
        GEM_PALM,
        "targets/shell/store.c",
        "return error == FILE_READ_ONLY ? SAVE_READ_ONLY : SAVE_FAILED;",
        "return SAVE_DONE;",
    ),
    Mutant(
        "sound-setting-ignored",
        HEX_PALM,
        "targets/shell/app.c",
        "if (app.choices[CHOICE_SOUND])",
        "if (true)",
    ),
]
