"""Faults in the tables, the pictures, the packing or the oracle."""

from mutants.checks import GEM_MONO, GEM_PALM, GEM_ST, HEX_PALM, PALM_MONKEY, TABLES
from mutants.mutant import Mutant

PYTHON_FAULTS = [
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
        "+ bits_of(skin.pointer, 0)",
        "+ bits_of(skin.pointer, 1)",
    ),
    Mutant(
        "relocation-dropped",
        GEM_ST,
        "tools/gemhex_tools/pack/atari/__init__.py",
        "prg_file(linked)",
        'prg_file(Linked(**vars(linked) | {"relocations": linked.relocations[1:]}))',
    ),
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
