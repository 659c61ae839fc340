"""The layout of a program's state in memory. No file depends on it, so it may change freely."""

from functools import cache

from gemhex.core.ids import ChoiceId, CounterId, DialogId, EntryId
from gemhex.core.records import Member, Record
from gemhex.core.scores import NAME_LENGTH, PLACES
from gemhex.forms.notes import MOST_FIGURES
from gemhex.shell.descriptor import Descriptor, Program
from gemhex.shell.progress import BOOK_ROOM

NO_KIND = 0xFFFF

SCORE = Record(
    "Score",
    Member("name", "char", "padded with NULs", (NAME_LENGTH + 2,)),
    Member("points", "u32", "as the table shows them"),
    Member("merit", "s32", "what ranks it; higher is better"),
    Member("level", "u16", "for the table's second column"),
)
SCORE_TABLE = Record(
    "ScoreTable",
    Member("count", "u16", "of the entries in use"),
    Member("entries", SCORE, "the best first", (PLACES,)),
)
_SCORES = Record(
    "Scores",
    Member("table", SCORE_TABLE, "as its file has it"),
    Member("best", SCORE, "the score that is not yet in the table"),
    Member("has_best", "u8", "whether there is one"),
    Member("new_best", "u8", "whether the game that ended last set it"),
)
_ROUND = Record(
    "Round",
    Member("seed", "u32", "that dealt this game"),
    Member("kind", "u16", "its number in a game code, or NO_KIND"),
    Member("seconds", "u16", "on the clock"),
    Member("ranked", "u8", "it can earn a place in the score table"),
    Member("started", "u8", "the player has made a move"),
    Member("puzzle", "u8", "its number in the book, or 0"),
    Member("clean", "u8", "that puzzle has had no help and no mistake"),
)
_SAVER = Record(
    "Saver",
    Member("worth_keeping", "u8", "the files are out of date, even if the game is over"),
    Member("preferences_changed", "u8", "since their file was written"),
    Member("migrating", "u8", "the saved game is of version 1, and holds the preferences too"),
    Member("holds_ranked", "u8", "the saved game would come back as a ranked one"),
    Member("dealt_since", "u8", "and another has been dealt since it was saved"),
    Member("progress_changed", "u8", "since its file was written"),
    Member("progress_due", "u8", "and it is too precious to wait for Quit"),
)
_BOOK = Record(
    "Book",
    Member("solved", "u8", "a SOLVED_ for each puzzle", (BOOK_ROOM,)),
    Member("chapter", "u8", "that the book lies open at"),
)


def entry_room(program: Program) -> int:
    """With a NUL, and even."""
    longest = max(entry.role.length for entry in program.ids.of(EntryId))
    return longest + 2 - longest % 2


def counter_room(program: Program) -> int:
    """The painting compares two at a time."""
    count = len(program.ids.of(CounterId))
    return count + 2 - count % 2


def _dialog_stack(program: Program) -> Record:
    ids = program.ids
    entries = (len(ids.of(EntryId)), entry_room(program))
    return Record(
        "DialogStack",
        Member("stack", "u8", "each at most once; the last one shows", (len(ids.of(DialogId)),)),
        Member("draft", "u8", "the choices that dialogs edit", (len(ids.of(ChoiceId)),)),
        Member("entries", "char", "the text of each field, padded with NULs", entries),
        Member("depth", "u8", "how many are open"),
        Member("new_place", "u8", "the row that the score table points out, from 1"),
        Member("changed", "u8", "another is on top than the screen shows"),
    )


def _game_members(game: Descriptor) -> list[Member]:
    native = game.native
    members = [Member("game", native.rules_record, "the board, as the rules see it")]
    if extras := native.extra_members():
        members.append(Member("extras", Record("Extras", *extras), "the rest of the game's state"))
    if game.puzzles:
        members.append(Member("book", _BOOK, "the player's way through it"))
    return [
        *members,
        Member("overlay", "u8", "the game's marks on top of its slots", (native.slot_count,)),
        Member("counters", "u16", "as the screen shows them", (counter_room(game),)),
    ]


@cache
def state_record(program: Program) -> Record:
    """The start of the program's `app`, which is compared with the oracle."""
    return Record(
        "State",
        *(_game_members(program) if isinstance(program, Descriptor) else ()),
        Member("round", _ROUND, "what the shell knows of the game in play"),
        Member("next_seed", "u32", "for the next deal"),
        Member("choices", "u8", "the option of each setting", (len(program.ids.of(ChoiceId)),)),
        Member("dialogs", _dialog_stack(program), "those that are open"),
        Member("scores", _SCORES, "the table, and the score on its way there"),
        Member("saver", _SAVER, "what the files lack"),
        Member("cursor", "u16", "the slot under the pen or the keyboard's cursor, or 0"),
        Member("held", "u8", "the pen has rested there"),
        Member("note", "u8", "the sentence on the play screen"),
        Member("figures", "u8", "that it quotes", (MOST_FIGURES,)),
        Member("note_low", "u8", "which of its two places it takes"),
        Member("overlay_changed", "u8", "since the screen was painted"),
        Member("seeded", "u8", "`next_seed` has had its share of chance"),
        Member("running", "u8", "false once the player has quit"),
        Member("quitting", "u8", "the player only stays to save a score"),
        Member("sound", "u8", "the latest effect"),
        Member("sound_count", "u8", "of all effects so far"),
    )
