"""Faults in the C, the packing or the oracle alone."""

from mutants.mutant import Check, Mutant, verify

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

_RULES = [
    Mutant(
        "beam-turns-wrong-way",
        GEM_PALM,
        "targets/games/gemhunt/rules.c",
        "on_left ? 1 + on_right : 3",
        "on_left ? 3 - on_right : 1",
    ),
    Mutant(
        "beam-exit-unlabelled",
        GEM_PALM,
        "targets/games/gemhunt/rules.c",
        "game->cell[laser] = game->cell[exit] =",
        "game->cell[laser] =",
    ),
    Mutant(
        "penalty-ignores-count",
        GEM_PALM,
        "targets/games/gemhunt/rules.c",
        "PENALTY * gem_wrong_marks(game)",
        "PENALTY * game->marks",
    ),
    Mutant(
        "two-marks-on-a-square",
        GEM_PALM,
        "targets/games/gemhunt/rules.c",
        "(before & CELL_GEM) | mark",
        "mark ? before | mark : before & CELL_GEM",
    ),
    Mutant(
        "undo-splits-a-stroke",
        GEM_PALM,
        "targets/games/gemhunt/rules.c",
        "joins ? WAS_BLANK_IN_STROKE : WAS_BLANK",
        "joins ? WAS_BLANK : WAS_BLANK",
    ),
    Mutant(
        "lucky-wins-count-as-proved",
        GEM_PALM,
        "targets/games/gemhunt/flow.c",
        "app.extras.proof == PROOF_PROVED",
        "app.extras.proof != PROOF_UNDECIDED",
    ),
    Mutant(
        "mine-halves-score",
        HEX_PALM,
        "targets/games/hexmines/rules.c",
        "game->score /= POINT_BASE;",
        "game->score /= 2;",
    ),
    Mutant(
        "escape-keeps-score",
        HEX_PALM,
        "targets/games/hexmines/rules.c",
        "STATUS_ESCAPED;\n        game->score = 0;",
        "STATUS_ESCAPED;",
    ),
    Mutant(
        "percent-rounds-up",
        HEX_PALM,
        "targets/games/hexmines/rules.c",
        "multiply(100, part), whole",
        "multiply(100, part) + 1, whole",
    ),
    Mutant(
        "dealer-never-shuffles",
        HEX_PALM,
        "targets/games/hexmines/deal.c",
        "shuffles < MOST_SHUFFLES",
        "shuffles > MOST_SHUFFLES",
    ),
    Mutant(
        "hint-marks-mines-safe",
        HEX_PALM,
        "targets/games/hexmines/hints.c",
        "pair.a_mines, AID_MINE",
        "pair.a_mines, AID_SAFE",
    ),
    Mutant("generator-shift", GEM_PALM, "targets/lib/rng.c", "state >> 17", "state >> 16"),
    Mutant("code-check-digit", HEX_PALM, "targets/lib/codes.c", "u16 sum = 1;", "u16 sum = 0;"),
    Mutant(
        "name-keeps-spaces",
        GEM_PALM,
        "targets/lib/text.c",
        "from[length - 1] == ' '",
        "from[length - 1] == '_'",
    ),
]

_FRONT_ENDS = [
    Mutant(
        "new-game-never-asks",
        GEM_PALM,
        "targets/shell/app.c",
        "game_unfinished() ? dialog_show(DIALOG_ASK_NEW)",
        "false ? (void)0",
    ),
    Mutant(
        "typed-code-is-ranked",
        HEX_PALM,
        "targets/shell/dealing.c",
        "deal(kind, seed, false)",
        "deal(kind, seed, true)",
    ),
    Mutant(
        "hint-stays-ranked",
        HEX_PALM,
        "targets/games/hexmines/flow.c",
        "app.round.ranked = app.round.clean =",
        "app.round.clean =",
    ),
    Mutant(
        "take-back-keeps-the-penalty",
        HEX_PALM,
        "targets/games/hexmines/rules.c",
        "game->lives = 1;\n    game->score = score;",
        "game->lives = 1;\n    (void)score;",
    ),
    Mutant(
        "quick-open-never-opens",
        HEX_PALM,
        "targets/games/hexmines/flow.c",
        "if (app.choices[CHOICE_QUICK_CHORD] &&",
        "if (false &&",
    ),
    Mutant(
        "solved-is-never-clean",
        HEX_PALM,
        "targets/shell/book.c",
        "app.round.clean ? SOLVED_CLEAN : SOLVED_SOMEHOW;",
        "SOLVED_SOMEHOW;",
    ),
    Mutant(
        "win-starts-no-streak",
        verify("hexmines", "palm", "--games 60"),  # few wins are ranked
        "targets/games/hexmines/records.c",
        "record[STREAK] += record[STREAK] < record[WINS];",
        "",
    ),
    Mutant(
        "practice-loses-game",
        GEM_PALM,
        "targets/games/gemhunt/flow.c",
        "app.game = app.extras.waiting;",
        "",
    ),
    Mutant(
        "gun-faces-away",
        GEM_ST,
        "targets/games/gemhunt/board.c",
        "laser_headings[slot]",
        "laser_headings[slot] ^ 2",
    ),
    Mutant(
        "palm-flag-mode-ignored",
        HEX_PALM,
        "targets/palm/main.c",
        "CHOICE_MODE] ? GESTURE_SECONDARY",
        "CHOICE_MODE] ? GESTURE_PRIMARY",
    ),
    Mutant(
        "palm-tap-through-note",
        HEX_PALM,
        "targets/palm/main.c",
        "note && rect_holds",
        "false && rect_holds",
    ),
    Mutant(
        "palm-form-leaks",
        GEM_PALM,
        "targets/palm/forms.c",
        "FrmDeleteForm(app.machine.dialog_form);",
        "",
    ),
    Mutant(
        "palm-grey-tile-always-even",
        HEX_GREY,
        "targets/palm/deep_gfx.c",
        "[number][x & 1]",
        "[number][0]",
    ),
    Mutant(
        "palm-colours-one-entry-off",
        GEM_COLOUR,
        "targets/palm/deep_screen.c",
        "FIRST_SPARE_COLOUR, art",
        "FIRST_SPARE_COLOUR + 1, art",
    ),
    Mutant(
        "palm-depth-not-restored",
        HEX_GREY,
        "targets/palm/deep_screen.c",
        "    restore(screen);\n    release",
        "    release",
    ),
    Mutant(
        "palm-clip-too-narrow",
        HEX_PALM,
        "targets/palm/gfx.c",
        "app.machine.dirty_right = right;",
        "app.machine.dirty_right = right - 2;",
    ),
    Mutant(
        "st-buttons-swapped",
        HEX_ST,
        "targets/atari/controls.c",
        "BUTTON_LEFT ? GESTURE_PRIMARY",
        "BUTTON_RIGHT ? GESTURE_PRIMARY",
    ),
    Mutant(
        "st-button-acts-after-sliding-off",
        ST_MONKEY,
        "targets/atari/controls.c",
        "if (control == pressed)",
        "if (pressed)",
    ),
    Mutant(
        "st-arrow-keys-swapped",
        ST_MONKEY,
        "targets/atari/input.c",
        "SCAN_UP = 0x48, SCAN_LEFT = 0x4B",
        "SCAN_UP = 0x4B, SCAN_LEFT = 0x48",
    ),
    Mutant(
        "st-focus-ring-stays",
        GEM_ST,
        "targets/atari/dialogs.c",
        "if (changes & FOCUSED)",
        "if (changes & state & FOCUSED)",
    ),
    Mutant(
        "st-mono-mouse-unscaled",
        GEM_MONO,
        "targets/atari/input.c",
        "pointer.mouse_y >> screen.mono",
        "pointer.mouse_y",
    ),
]

_STORAGE = [
    Mutant("palm-exit-saves-nothing", HEX_PALM, "targets/palm/main.c", "    keep();\n", ""),
    Mutant(
        "palm-record-stays-locked",
        GEM_PALM,
        "targets/palm/files.c",
        "MemHandleUnlock(record);\n        DmRelease",
        "DmRelease",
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
        "st-missing-file-is-an-error",
        GEM_ST,
        "targets/atari/game/files.c",
        "? FILE_MISSING : FILE_FAILED",
        "? FILE_FAILED : FILE_MISSING",
    ),
]

_SOUND = [
    Mutant(
        "palm-beep-too-long",
        GEM_PALM,
        "targets/palm/sound.c",
        "beep[0], beep[1], volume",
        "beep[0], beep[1] + 1, volume",
    ),
    Mutant(
        "sound-setting-ignored",
        HEX_PALM,
        "targets/shell/app.c",
        "if (app.choices[CHOICE_SOUND])",
        "if (true)",
    ),
    Mutant(
        "st-flood-sounds-like-one-hex",
        HEX_ST,
        "targets/games/hexmines/flow.c",
        "? SOUND_FLOOD : SOUND_OPEN",
        "? SOUND_OPEN : SOUND_FLOOD",
    ),
]

_PACKING = [
    Mutant(
        "table-points-for-a-three",
        HEX_PALM,
        "engine/gemhex/games/hexmines/native.py",
        "[points(n) for",
        "[points(n) + (n == 3) for",
    ),
    Mutant(
        "table-pixel-row",
        PALM_MONKEY,
        "engine/gemhex/shell/tables.py",
        "board.top + y))",
        "board.top + y + 1))",
    ),
    Mutant(
        "bitmap-planes-reversed",
        GEM_ST,
        "engine/gemhex/machines/atari/bitmaps.py",
        "i >> plane & 1",
        "i >> 3 - plane & 1",
    ),
    Mutant(
        "bitmap-palm-loses-inversion",
        HEX_PALM,
        "engine/gemhex/machines/palm/bitmaps.py",
        "bits(wide, 1, INVERT)",
        "bits(wide, 1)",
    ),
    Mutant(
        "bitmap-mono-pointer-inverted",
        GEM_MONO,
        "engine/gemhex/machines/atari/bitmaps.py",
        "+ bits_of(art.pointer, 0)",
        "+ bits_of(art.pointer, 1)",
    ),
    Mutant(
        "relocation-dropped",
        GEM_ST,
        "tools/gemhex_tools/pack/atari/__init__.py",
        "prg_file(linked)",
        'prg_file(Linked(**vars(linked) | {"relocations": linked.relocations[1:]}))',
    ),
]

_ORACLE = [
    Mutant(
        "oracle-mine-costs-no-points",
        HEX_PALM,
        "engine/gemhex/games/hexmines/rules.py",
        "self.score //= POINT_BASE",
        "pass",
    ),
    Mutant(
        "oracle-mark-is-silent",
        GEM_PALM,
        "engine/gemhex/games/gemhunt/flow.py",
        "self.play(Sound.MARK)",
        "pass",
    ),
    Mutant(
        "shared-point-base",
        TABLES,
        "engine/gemhex/games/hexmines/rules.py",
        "POINT_BASE = 6",
        "POINT_BASE = 5",
    ),
    Mutant(
        "shared-mine-count",
        TABLES,
        "engine/gemhex/games/hexmines/grid.py",
        "(17, 26, 36)",
        "(17, 27, 36)",
    ),
]

FAULTS = [*_RULES, *_FRONT_ENDS, *_STORAGE, *_SOUND, *_PACKING, *_ORACLE]
