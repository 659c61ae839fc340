"""The oracle's state as a binary would hold it."""

from collections.abc import Iterable
from typing import Any

from gemhex.core.codes import KINDS
from gemhex.core.scores import PLACES, Score, ScoreTable
from gemhex.games.gemhunt import rules as gemhunt
from gemhex.games.hexmines import rules as hexmines
from gemhex.games.hexmines.grid import SIZES
from gemhex.shell import state
from gemhex.shell.app import AnyApp
from gemhex.shell.ids import Choice, Counter, Entry
from gemhex.shell.slots import SLOT_COUNTS, WALL, GemBit, HexBit, gem_slot, hex_slot, slot

Fields = dict[str, Any]
_NOTHING_SHELVED = state.GEM_HUNT.format.parse(bytes(state.GEM_HUNT.size))


def _padded(values: Iterable[int], size: int) -> bytes:
    return bytes(values).ljust(size, b"\0")


def _text(text: str, size: int = state.TEXT_ROOM) -> bytes:
    return _padded(text.encode("cp1252"), size)


def _score(score: Score | None) -> Fields:
    score = score or Score(0, 0)
    return vars(score) | {"name": _text(score.name, state.NAME_ROOM)}


def _table_fields(table: ScoreTable) -> Fields:
    entries = [*table.entries, *[None] * PLACES][:PLACES]
    return {"count": len(table.entries), "entries": [_score(entry) for entry in entries]}


def _gemhunt_fields(game: gemhunt.GemHunt) -> Fields:
    cells = bytearray([WALL] * SLOT_COUNTS["gemhunt"])
    for cell in gemhunt.CELLS:
        cells[gem_slot(cell)] = (
            GemBit.GEM * (cell in game.gems)
            | GemBit.MARK * (cell in game.marks)
            | GemBit.EMPTY * (cell in game.empties)
        )
    shown = game.shown()
    for laser in gemhunt.LASERS:
        result = shown.get(laser, 0)
        number = result if isinstance(result, int) else GemBit[result.upper()]
        cells[gem_slot(laser.place)] = GemBit.LASER | number
    return {
        "cell": bytes(cells),
        "shots": game.shots,
        "status": list(gemhunt.Status).index(game.status),
        "gems": len(game.gems),
        "marks": len(game.marks),
        "fired": len(game.exits),
    }


def _hexmines_fields(game: hexmines.Hexmines) -> Fields:
    cells = bytearray([WALL] * SLOT_COUNTS["hexmines"])
    for cell in game.grid.cells:
        cells[hex_slot(cell)] = game.number(cell)
    for bit, having in (
        (HexBit.MINE, game.mines),
        (HexBit.OPEN, game.opened | game.exploded),
        (HexBit.FLAG, game.flags),
        (HexBit.START, {game.field.start} if game.field.start else set()),
    ):
        for cell in having:
            cells[hex_slot(cell)] |= bit
    return {
        "cell": bytes(cells),
        "score": game.score,
        "zones": [*map(hex_slot, game.field.zones), 0, 0][:2],
        "start": slot("hexmines", game.field.start),
        "opened": len(game.opened),
        "size": SIZES.index(game.size),
        "status": list(hexmines.Status).index(game.status),
        "lives": game.lives,
        "lives_at_start": game.lives_at_start,
        "mines": len(game.mines),
        "flags": len(game.flags),
        "exploded": len(game.exploded),
        "padding": 0,
    }


def _game_fields(game: gemhunt.GemHunt | hexmines.Hexmines) -> Fields:
    return _gemhunt_fields(game) if isinstance(game, gemhunt.GemHunt) else _hexmines_fields(game)


def _desk_fields(app: AnyApp) -> Fields:
    desk = app.desk
    return vars(desk) | {
        "kind": KINDS.index(desk.origin[0]) if desk.origin else state.NO_KIND,
        "seed": desk.origin[1] if desk.origin else 0,
        "best": _score(desk.best),
        "has_best": desk.best is not None,
        "choices": _padded((desk.choices[each] for each in Choice), state.CHOICE_ROOM),
        "draft": _padded((desk.draft[each] for each in Choice), state.CHOICE_ROOM),
        "dialogs": _padded(desk.dialogs, state.DIALOG_DEPTH),
        "depth": len(desk.dialogs),
        "entries": [_text(desk.entries[each]) for each in Entry],
        "owner": _text(desk.owner),
        "new_place": 0 if desk.new_place is None else desk.new_place + 1,
        "shelved": app.shelved is not None,
    }


def snapshot(app: AnyApp) -> bytes:
    overlay = bytearray(SLOT_COUNTS[app.name])
    for cell, look in app.desk.overlay.items():
        overlay[slot(app.name, cell)] = look
    counters = app.counters()
    fields = {
        "saved": {
            "game": _game_fields(app.game),
            "overlay": bytes(overlay),
            "desk": _desk_fields(app),
            "shelved": _game_fields(app.shelved) if app.shelved else _NOTHING_SHELVED,
        },
        "live": {
            "table": _table_fields(app.scores.table),
            "counters": _counter_list(counters),
            "cursor": slot(app.name, app.cursor),
            "held": app.held,
            "worth_keeping": app.worth_keeping,
            "stirred": True,
            "running": app.running,
            "dialog_changed": False,
            "overlay_changed": False,
            "sound": app.sounds[-1] if app.sounds else 0,
            "sound_count": len(app.sounds) % 256,
        },
    }
    return bytes(state.state_record(app.name).format.build(fields))


def _counter_list(counters: dict[Counter, int]) -> list[int]:
    return [counters.get(each, 0) for each in Counter] + [0] * (state.COUNTER_ROOM - len(Counter))
