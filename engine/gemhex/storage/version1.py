"""Reads the files of release 1, which were plain structs, by turning them into fields.

Players have such files, so all here is frozen. It checks what the fields do not carry over; the
reader of the fields checks the rest. Each game's own part is in its folder.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from construct import Array, Bytes, Construct, Int8ub, Int16ub, Int32ub, Struct

from gemhex.core.codes import MOST_KINDS, write_code
from gemhex.storage.fields import Group, is_typable, require

WALL = 0x80
LEVEL_KEY = "gems"  # what `inspect` calls a score's level, as this version did
_NO_KIND = 0xFFFF
_PLACES = 10

_SCORE = Struct("name" / Bytes(14), "points" / Int32ub, "merit" / Int32ub, "level" / Int16ub)
_SCORE_TABLE = Struct("count" / Int16ub, "entries" / Array(_PLACES, _SCORE))
SHELL_PART = Struct(
    "next_seed" / Int32ub,
    "seed" / Int32ub,
    "kind" / Int16ub,
    "seconds" / Int16ub,
    "best" / _SCORE,
    "choices" / Bytes(12),
    "draft" / Bytes(12),
    "dialogs" / Bytes(12),
    "entries" / Array(4, Bytes(22)),
    "owner" / Bytes(22),
    "depth" / Int8ub,
    "ranked" / Int8ub,
    "started" / Int8ub,
    "has_best" / Int8ub,
    "new_best" / Int8ub,
    "new_place" / Int8ub,
    "penalty" / Int8ub,
    "note" / Int8ub,
    "note_low" / Int8ub,
    "practising" / Int8ub,
)

# By their numbers: each name, and the game that had it if only one did.
_ANY, _GEM_HUNT, _HEXMINES = 0, 1, 2
_DIALOGS = (
    ("play", None),
    ("title", _ANY),
    ("settings", _HEXMINES),
    ("preferences", _ANY),
    ("menu", _ANY),
    ("scores", _ANY),
    ("name", _ANY),
    ("no_score", _ANY),
    ("code", _ANY),
    ("bad_code", _ANY),
    ("help_1", _ANY),
    ("help_2", _ANY),
    ("help_3", _ANY),
    ("help_4", _ANY),
    ("about", _ANY),
    ("about_registered", _GEM_HUNT),
    ("register", _GEM_HUNT),
    ("bad_key", _GEM_HUNT),
    ("ask_new", _ANY),
    ("ask_hint", _HEXMINES),
    ("ask_retry", _HEXMINES),
    ("ask_quit", _ANY),
    ("save_failed", _ANY),
    ("keep_failed", _ANY),
    ("set_aside", _ANY),
    ("unreadable", _ANY),
    ("wrong_count", _GEM_HUNT),
    ("wrong_guess", _GEM_HUNT),
    ("win", _ANY),
    ("twin", _GEM_HUNT),
    ("boom", _HEXMINES),
    ("score", _HEXMINES),
    ("what_now", _ANY),
    ("practising", _GEM_HUNT),
)
_NOTES = (
    ("none", _ANY),
    ("hint_none", _HEXMINES),
    ("hint_start", _HEXMINES),
    ("hint_satisfied", _HEXMINES),
    ("hint_crowded", _HEXMINES),
    ("hint_pair", _HEXMINES),
    ("hint_no_mines_left", _HEXMINES),
    ("hint_all_mines", _HEXMINES),
    ("hint_pair_equal", _HEXMINES),
    ("hint_wrong_flag", _HEXMINES),
    ("hint_flag_too_many", _HEXMINES),
    ("provably_a_mine", _HEXMINES),
    ("another_was_safe", _HEXMINES),
    ("nothing_to_offer", _HEXMINES),
    ("over", _ANY),
    ("practice", _GEM_HUNT),
    ("check_fits", _GEM_HUNT),
    ("check_contradicts", _GEM_HUNT),
    ("check_no_shots", _GEM_HUNT),
)
# With their numbers of options.
_CHOICES = {
    "size": 3,
    "density": 3,
    "zones": 3,
    "lives": 3,
    "fair": 2,
    "gems": 3,
    "sound": 2,
    "music": 2,
    "mode": 2,
}
_ENTRIES = ("player", "code", "owner", "key")
_LONGEST_OWNER = 20


class SavedGame(NamedTuple):
    """A game's part of the reader."""

    layout: "Construct[Any, Any]"  # with a member `shell`
    convert: Callable[[Any], Group]  # gives the fields `game` and `overlay`


def _parse(layout: "Construct[Any, Any]", payload: bytes) -> Any:
    size = layout.sizeof()
    require(len(payload) == size, f"the payload has {len(payload)} bytes, not {size}")
    return layout.parse(payload)


def _text(raw: bytes) -> bytes:
    require(0 in raw, "a text has no end")
    return raw.partition(b"\0")[0]


def _score(score: Any) -> Group:
    numbers = {name: score[name] for name in ("points", "merit", "level")}
    return {"name": _text(score.name), **numbers}


def _named(names: tuple[tuple[str, int | None], ...], number: int, game: int, what: str) -> str:
    require(
        number < len(names) and names[number][1] in (_ANY, game), f"there is no {what} {number}"
    )
    return names[number][0]


def _choices(options: bytes) -> Group:
    for (name, count), option in zip(_CHOICES.items(), options, strict=False):
        require(option < count, f"the setting {name} is {option}")
    return dict(zip(_CHOICES, options, strict=False))


def scores_fields(payload: bytes) -> Group:
    table = _parse(_SCORE_TABLE, payload)
    require(table.count <= _PLACES, f"the score table claims {table.count} entries")
    return {"score": [_score(entry) for entry in table.entries[: table.count]]}


def saved_game_fields(game: int, own: SavedGame, payload: bytes) -> tuple[Group, Group]:
    """The position and the preferences."""
    saved = _parse(own.layout, payload)
    shell = saved.shell
    require(shell.depth <= len(shell.dialogs), f"{shell.depth} dialogs are open")
    require(shell.kind < MOST_KINDS or shell.kind == _NO_KIND, "its game code is none")
    require(shell.has_best <= 1, "it has several best scores")
    owner = _text(shell.owner)
    require(len(owner) <= _LONGEST_OWNER and is_typable(owner), "its owner's name is none")
    copied = ("next_seed", "seconds", "ranked", "started", "new_best", "new_place", "note_low")
    position: Group = {
        **own.convert(saved),
        **{name: shell[name] for name in copied},
        "code": None if shell.kind == _NO_KIND else write_code(shell.kind, shell.seed),
        "best": _score(shell.best) if shell.has_best else None,
        "note": _named(_NOTES, shell.note, game, "note"),
        "dialog": [_named(_DIALOGS, n, game, "dialog") for n in shell.dialogs[: shell.depth]],
        "draft": _choices(shell.draft),
        "typed": {name: _text(raw) for name, raw in zip(_ENTRIES, shell.entries, strict=True)},
    }
    return position, {"choices": _choices(shell.choices), "game": {"owner": owner}}
