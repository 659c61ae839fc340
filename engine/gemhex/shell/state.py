"""The layout of a game's state in memory. `Saved` and `ScoreTable` are stored formats too:
changing either needs a new FORMAT_VERSION, and a migration.
"""

from functools import cache

from gemhex.core.records import Member, Record
from gemhex.core.scores import NAME_LENGTH, PLACES
from gemhex.games.gemhunt.registration import OWNER_LENGTH
from gemhex.shell.ids import Entry
from gemhex.shell.slots import SLOT_COUNTS

FORMAT_VERSION = 1
NO_KIND = 0xFFFF
CHOICE_ROOM = 12
DIALOG_DEPTH = 12
COUNTER_ROOM = 10
NAME_ROOM = NAME_LENGTH + 2
TEXT_ROOM = OWNER_LENGTH + 2


def _each(kind: str, names: str) -> list[Member]:
    return [Member(name, kind) for name in names.split()]


SCORE = Record(
    "Score",
    Member("name", "char", (NAME_ROOM,)),
    Member("points", "u32"),
    Member("merit", "s32"),
    Member("gems", "u16"),
)
SCORE_TABLE = Record("ScoreTable", Member("count", "u16"), Member("entries", SCORE, (PLACES,)))
DESK = Record(
    "Desk",
    *_each("u32", "luck seed"),
    *_each("u16", "kind seconds"),
    Member("best", SCORE),
    Member("choices", "u8", (CHOICE_ROOM,)),
    Member("draft", "u8", (CHOICE_ROOM,)),
    Member("dialogs", "u8", (DIALOG_DEPTH,)),
    Member("entries", "char", (len(Entry), TEXT_ROOM)),
    Member("owner", "char", (TEXT_ROOM,)),
    *_each("u8", "depth ranked touched has_best new_best new_place penalty note note_low shelved"),
)
GEM_HUNT = Record(
    "GemHunt",
    Member("cell", "u8", (SLOT_COUNTS["gemhunt"],)),
    Member("shots", "u16"),
    *_each("u8", "status gems marks fired"),
)
HEXMINES = Record(
    "Hexmines",
    Member("cell", "u8", (SLOT_COUNTS["hexmines"],)),
    Member("score", "u32"),
    Member("zones", "u16", (2,)),
    *_each("u16", "start opened"),
    *_each("u8", "size status lives lives_at_start mines flags exploded padding"),
)
LIVE = Record(
    "Live",
    Member("table", SCORE_TABLE),
    Member("counters", "u16", (COUNTER_ROOM,)),  # as the screen shows them
    Member("cursor", "u16"),
    *_each("u8", "held worth_keeping stirred running sound sound_count"),
    *_each("u8", "dialog_changed overlay_changed"),  # since the screen was painted
)


@cache
def state_record(game: str) -> Record:
    """The start of the program's `app`."""
    saved = Record(
        "Saved",
        Member("game", HEXMINES if game == "hexmines" else GEM_HUNT),
        Member("overlay", "u8", (SLOT_COUNTS[game],)),
        Member("desk", DESK),
        *([Member("shelved", GEM_HUNT)] if game == "gemhunt" else []),
    )
    return Record("State", Member("saved", saved), Member("live", LIVE))
