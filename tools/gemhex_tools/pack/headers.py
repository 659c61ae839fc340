"""The generated headers, through which the C learns every number that Python defines."""

import struct
from collections.abc import Collection

from gemhex.core import codes, scores
from gemhex.core.errors import InputError
from gemhex.core.ids import Padding
from gemhex.core.inputs import NAMED_KEYS, Gesture
from gemhex.core.tables import Table
from gemhex.core.traits import Trait
from gemhex.forms import notes, placing
from gemhex.forms.form import Kind
from gemhex.graphics import fonts, sheets
from gemhex.graphics.palette import Style
from gemhex.shell import state
from gemhex.shell.app import App
from gemhex.shell.book import MOST_CHAPTERS
from gemhex.shell.contents import LONGEST_TIME
from gemhex.shell.descriptor import Descriptor, Program
from gemhex.shell.native import WALL, Constants, enum_constants
from gemhex.shell.progress import Solved
from gemhex.shell.tables import rule_tables
from gemhex.storage.envelope import LARGEST_FILE, MAGIC, FileKind
from gemhex_tools.pack.id_tables import id_constants
from gemhex_tools.pack.packer import Generated

SCRATCH_SIZE = LARGEST_FILE + 256  # a file, and a board beside it


def _header(name: str, includes: list[str], constants: Constants, body: str) -> str:
    defines = "".join(f"#define {key} {value}\n" for key, value in sorted(constants.items()))
    included = "".join(f'#include "{path}"\n' for path in includes)
    guard = f"{name.upper()}_H"
    return (
        f"/* Generated. */\n#ifndef {guard}\n#define {guard}\n{defines}"
        f"#ifndef __ASSEMBLER__\n{included}{body}#endif\n#endif\n"
    )


def _extern(name: str, table: Table, with_length: bool = True) -> str:
    length = len(table.values) if with_length and not table.struct else ""
    return f"extern const {table.struct or table.type} {name}[{length}];\n"


def _is_text_or_art(name: str, table: Table) -> bool:
    """The C does not learn their lengths, so that editing one needs no new objects."""
    return table.type == "char" or name.startswith("art_")


def _refuse_namesakes(program: Program, shells: Collection[str]) -> None:
    """A game's constant or table would silently take the place of the shell's."""
    if isinstance(program, Descriptor):
        own = (*program.native.constants(), *program.native.tables())
        if taken := [name for name in own if name in shells]:
            raise InputError(f"{program.name}: the shell has a `{taken[0]}` too; rename the game's")


def _game_constants(game: Descriptor) -> Constants:
    return {
        "SLOTS": game.native.slot_count,
        "CELL_IN_VIEW": game.native.in_view,
        "FIRST_KIND": game.first_kind,
        "KINDS": len(game.kinds),
        "GAME_NUMBER": game.number,
        "FILE_STEM": f'"{game.name.upper()}"',
        "CREATOR": hex(int.from_bytes(game.creator.encode())),
        "IS_TIMED": int(game.timed),
        **enum_constants("TILE", game.view.tiles),
    }


def rule_header(program: Program) -> str:
    """All that is the same on every machine."""
    game = program if isinstance(program, Descriptor) else None
    constants = {
        "IS_GAME": int(bool(game)),
        "HAS_BOOK": int(bool(program.puzzles)),
        "HAS_DRAGS": int(bool(game and game.flow.drag is not App.drag)),
        "IDLE_ROOM": game.native.idle_room if game else 0,
        "MOST_CHAPTERS": MOST_CHAPTERS,
        **enum_constants("SOLVED", Solved),
        "CELL_WALL": WALL,
        "PLACES": scores.PLACES,
        "NAME_LENGTH": scores.NAME_LENGTH,
        "NAMELESS": f'"{scores.NAMELESS}"',
        "CODE_LENGTH": codes.CODE_LENGTH,
        "CODE_BASE": codes.BASE,
        "CODE_KIND_DIGITS": codes.KIND_DIGITS,
        "MOST_FIGURES": notes.MOST_FIGURES,
        "HIGHEST_FIGURE": notes.HIGHEST_FIGURE,
        "NO_KIND": state.NO_KIND,
        "LONGEST_TIME": LONGEST_TIME,
        "SCRATCH_SIZE": SCRATCH_SIZE,
        "LARGEST_FILE": LARGEST_FILE,
        "STORE_MAGIC": hex(int.from_bytes(MAGIC)),
        **{f"FILE_{kind.name}": kind.number for kind in FileKind},
        **enum_constants("GESTURE", Gesture),
        **id_constants(program.ids),
        **(_game_constants(game) if game else {"SLOTS": 0, "IS_TIMED": 0}),
    }
    _refuse_namesakes(program, constants)
    constants |= game.native.constants() if game else {}
    *parts, whole = state.state_record(program).nested()
    body = "".join(record.c_type() for record in (*parts, whole))
    body += " \\\n    ".join(["#define STATE_MEMBERS", *whole.c_members()]) + "\n"
    own = [game.native.table_header] if game and game.native.table_header else []
    body += "".join(_extern(name, table) for name, table in rule_tables(program).items())
    return _header("rule_tables", ["lib/types.h", *own], constants, body)


def edition_header(lite: bool) -> str:
    return _header("edition", [], {"IS_LITE": int(lite)}, "")


def file_formats() -> Table:
    """Indexed by FILE_, which counts from 1."""
    formats = [("", 0), *((kind.ending, kind.version) for kind in FileKind)]
    data = b"".join(struct.pack(">4sH", ending.encode(), version) for ending, version in formats)
    return Table("u8", data, "FileFormat")


def screen_header(program: Program, traits: Trait, data: Generated) -> str:
    constants = {
        **{f"HAS_{trait.name}": int(trait in traits) for trait in Trait},
        "GLYPH_HEIGHT": fonts.GLYPH_HEIGHT,
        "CAPITAL_HEIGHT": fonts.CAPITAL_HEIGHT,
        "MOST_DIGITS": placing.MOST_DIGITS,
        "DIGIT_BLANK": sheets.DIGIT_BLANK,
        "VALUE_ROOM": notes.LONGEST_NOTE + 1,  # no text that a game fills in is longer
        "ONWARD_MARK": ord(notes.ONWARD),
        "NOTE_MARGIN": notes.NOTE_MARGIN,
        **{f"KEY_{name.upper()}": code for name, code in NAMED_KEYS.items()},
        **enum_constants("STYLE", Style),
        "STYLE_COUNT": len(Style),
        **enum_constants("KIND", Kind),
        **{f"PADDING_{padding.name}": number for number, padding in enumerate(Padding)},
        **data.constants,
    }
    _refuse_namesakes(program, {*constants, *data.tables})
    includes = ["rule_tables.h", "shell/screen_types.h"]
    body = "".join(
        _extern(name, table, with_length=not _is_text_or_art(name, table))
        for name, table in data.tables.items()
    )
    return _header("screen_tables", includes, constants, body)
