"""The generated headers, through which the C learns every number that Python defines."""

from collections.abc import Mapping
from enum import Enum

from gemhex.core import codes, scores
from gemhex.core.inputs import NAMED_KEYS
from gemhex.forms import form as forms
from gemhex.forms import notes, placing
from gemhex.games.gemhunt import rules as gemhunt
from gemhex.games.gemhunt.registration import KEY_LENGTH
from gemhex.games.hexmines import deal, grid
from gemhex.games.hexmines import rules as hexmines
from gemhex.games.hexmines.flow import LONGEST_TIME
from gemhex.graphics import fonts, sheets
from gemhex.shell import ids, slots, state, tables
from gemhex.shell.tables import Table
from gemhex_tools.formats import stored
from gemhex_tools.pack import palm_forms
from gemhex_tools.pack.targets import GAMES, PALM_NAMES

Constants = Mapping[str, int | str]


def _members(prefix: str, kind: type[Enum]) -> dict[str, int]:
    """A string's number is its position."""
    return {
        f"{prefix}_{name}": member.value if isinstance(member.value, int) else position
        for position, (name, member) in enumerate(kind.__members__.items())
    }


def _header(name: str, includes: str, constants: Constants, body: str) -> str:
    defines = "".join(f"#define {key} {value}\n" for key, value in constants.items())
    guard = f"{name.upper()}_H"
    return (
        f"/* Generated. */\n#ifndef {guard}\n#define {guard}\n{defines}"
        f"#ifndef __ASSEMBLER__\n{includes}\n{body}#endif\n#endif\n"
    )


def _externs(listed: Mapping[str, Table]) -> str:
    return "".join(
        f"extern const {table.struct} {name}[];\n"
        if table.struct
        else f"extern const {table.type} {name}[{len(table.values)}];\n"
        for name, table in listed.items()
    )


def _game_constants(game: str) -> Constants:
    if game != "hexmines":
        return {
            **_members("CELL", slots.GemBit),
            **_members("STATUS", gemhunt.Status),
            **_members("TILE", ids.GemTile),
            **_members("GLOW", ids.Glow),
            "CELL_IN_VIEW": "CELL_LASER",
            "SIDE": gemhunt.SIDE,
            "LASERS": len(gemhunt.LASERS),
            "FEWEST_GEMS": gemhunt.GEM_COUNTS[0],
            "PENALTY": gemhunt.PENALTY,
            "ALLOWANCE": gemhunt.ALLOWANCE,
            "MOST_SHOTS": gemhunt.MOST_SHOTS,
        }
    offsets = tables.NEIGHBOUR_OFFSETS
    ring = [f"X({o}, {1 << side}, {1 << offsets.index(-o)})" for side, o in enumerate(offsets)]
    return {
        **_members("CELL", slots.HexBit),
        **_members("STATUS", hexmines.Status),
        **_members("TILE", ids.HexTile),
        "CELL_IN_VIEW": "CELL_OPEN",
        "EACH_NEIGHBOUR(X)": " ".join(ring),
        "NEIGHBOURS": len(offsets),
        "PAIRS": len(tables.rule_tables(game)["hex_pairs"].values) // 4,
        "MOST_HEXES": len(grid.GRIDS["L"].cells),
        "POINT_BASE": hexmines.POINT_BASE,
        "MOST_REPAIRS": deal.MOST_REPAIRS,
        "MOST_SHUFFLES": deal.MOST_SHUFFLES,
    }


def _rules_of(game: str) -> str:
    """The chooser has no rules, and borrows the smaller state."""
    return game if game in GAMES else "gemhunt"


def rule_header(game: str) -> str:
    """All that targets/lib needs."""
    game = _rules_of(game)
    settings = grid.HexminesSettings if game == "hexmines" else gemhunt.GemHuntSettings
    kinds = [number for number, kind in enumerate(codes.KINDS) if isinstance(kind, settings)]
    constants = {
        f"GAME_{game.upper()}": 1,
        "SLOTS": slots.SLOT_COUNTS[game],
        "CELL_WALL": slots.WALL,
        "PLACES": scores.PLACES,
        "CODE_LENGTH": codes.LENGTH,
        "CODE_BASE": codes.BASE,
        "CODE_KIND_DIGITS": codes.KIND_DIGITS,
        "FIRST_KIND": kinds[0],
        "KINDS": len(kinds),
        **_members("NOTE", ids.Note),
        **_game_constants(game),
    }
    records = "".join(record.c_type() for record in state.state_record(game).nested())
    body = records + _externs(tables.rule_tables(game))
    return _header("rule_tables", '#include "lib/table_types.h"', constants, body)


def _storage_constants(game: str) -> Constants:
    return {
        "FORMAT_VERSION": state.FORMAT_VERSION,
        "STORE_MAGIC": hex(int.from_bytes(stored.MAGIC)),
        "GAME_NUMBER": next(number for number, name in stored.GAMES.items() if name == game),
        "FILE_STEM": f'"{game.upper()}"',
        **{f"STORE_{kind.upper()}": number for number, kind in stored.KINDS.items()},
        **{f"{kind.upper()}_ENDING": f'"{ending}"' for kind, ending in stored.ENDINGS.items()},
    }


def screen_header(game: str, listed: Mapping[str, Table], own: Constants) -> str:
    constants: dict[str, int | str] = {
        "IS_GAME": int(game in GAMES),
        "IS_HEXMINES": int(game == "hexmines"),
        "LONGEST_TIME": LONGEST_TIME,
        "CREATOR": hex(int.from_bytes(PALM_NAMES[_rules_of(game)][1].encode())),
        **_storage_constants(_rules_of(game)),
        "NO_KIND": state.NO_KIND,
        "NAMELESS": f'"{scores.NAMELESS}"',
        "KEY_LENGTH": KEY_LENGTH,
        "GLYPH_HEIGHT": fonts.GLYPH_HEIGHT,
        "CAPITAL_HEIGHT": fonts.CAPITAL_HEIGHT,
        "MOST_DIGITS": placing.MOST_DIGITS,
        "DIGIT_BLANK": sheets.DIGIT_BLANK,
        "VALUE_ROOM": notes.LONGEST_NOTE + 1,  # no text that a game fills in is longer
        "NOTE_MARGIN": notes.NOTE_MARGIN,
        "FIRST_FORM_ID": palm_forms.FIRST_FORM_ID,
        "FIRST_ACTION_ID": palm_forms.FIRST_ACTION_ID,
        "FIRST_CHOICE_ID": palm_forms.FIRST_CHOICE_ID,
        "IDS_A_CHOICE": palm_forms.IDS_A_CHOICE,
        **{f"KEY_{name.upper()}": code for name, code in NAMED_KEYS.items()},
        **own,
    }
    kinds = (ids.Dialog, ids.Action, ids.Choice, ids.Entry, ids.Value, ids.Counter, ids.Sound)
    for kind in (*kinds, ids.Style, forms.Kind):
        prefix = kind.__name__.upper()
        constants |= _members(prefix, kind) | {f"{prefix}_COUNT": len(kind)}
    includes = '#include "rule_tables.h"\n#include "shell/screen_types.h"'
    return _header("screen_tables", includes, constants, _externs(listed))
