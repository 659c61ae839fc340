"""The oracle's state as a binary would hold it, and a binary's as `--json` prints it."""

from collections.abc import Mapping
from typing import Any

from gemhex.core.ids import ChoiceId, CounterId, DialogId
from gemhex.core.scores import NAME_LENGTH, PLACES, Score, Scores
from gemhex.forms.notes import MOST_FIGURES
from gemhex.shell import state
from gemhex.shell.app import App
from gemhex.shell.descriptor import Descriptor
from gemhex.shell.native import Fields, padded_text


def _score(score: Score | None) -> Fields:
    score = score or Score(0, 0)
    return vars(score) | {"name": padded_text(score.name, NAME_LENGTH + 2)}


def _scores(scores: Scores) -> Fields:
    entries = scores.table.entries
    filled = [*entries, *[None] * (PLACES - len(entries))]
    return {
        "table": {"count": len(entries), "entries": [_score(entry) for entry in filled]},
        "best": _score(scores.best),
        "has_best": scores.best is not None,
        "new_best": scores.new_best,
    }


def _round(app: App[Any]) -> Fields:
    game, kind, seed = app.descriptor, state.NO_KIND, 0
    if app.round.origin:
        settings, seed = app.round.origin
        kind = game.kind_numbers[game.kinds.index(settings)]
    return vars(app.round) | {"kind": kind, "seed": seed}


def _options(game: Descriptor, choices: Mapping[ChoiceId, int]) -> bytes:
    return bytes(choices[each] for each in game.ids.of(ChoiceId))


def _dialogs(app: App[Any]) -> Fields:
    game, dialogs = app.descriptor, app.dialogs
    stack = bytes(map(game.ids.number, dialogs.stack))
    return {
        "stack": stack.ljust(len(game.ids.of(DialogId)), b"\0"),
        "draft": _options(game, dialogs.draft),
        "entries": [padded_text(text, state.entry_room(game)) for text in dialogs.entries.values()],
        "depth": len(stack),
        "new_place": 0 if dialogs.new_place is None else dialogs.new_place + 1,
        "changed": False,
    }


def _book(app: App[Any]) -> Fields:
    progress = app.progress
    return {"solved": bytes(progress.solved), "chapter": progress.chapter} if progress else {}


def snapshot(app: App[Any]) -> bytes:
    game, shown = app.descriptor, app.counters()
    native, ids = game.native, game.ids
    counters = [shown[each] for each in ids.of(CounterId)]
    fields = {
        "game": native.rules_fields(app.game),
        "extras": native.extra_fields(app),
        "book": _book(app),
        "overlay": native.slot_array(app.overlay, 0),
        "counters": counters + [0] * (state.counter_room(game) - len(counters)),
        "round": _round(app),
        "next_seed": app.next_seed,
        "choices": _options(game, app.choices),
        "dialogs": _dialogs(app),
        "scores": _scores(app.scores),
        "saver": vars(app.saver),
        "cursor": native.slot(app.cursor) if app.cursor else 0,
        "held": app.held,
        "note": ids.number(app.note),
        "figures": bytes(app.figures).ljust(MOST_FIGURES, b"\0"),
        "note_low": app.note_low,
        "overlay_changed": False,
        "seeded": True,
        "running": app.running,
        "quitting": app.quitting,
        "sound": ids.number(app.sounds[-1]) if app.sounds else 0,
        "sound_count": len(app.sounds) % 256,
    }
    return bytes(state.state_record(game).format.build(fields))


def summary(game: Descriptor, memory: bytes) -> dict[str, object]:
    parsed = state.state_record(game).format.parse(memory)
    counters = dict(zip(game.ids.of(CounterId), parsed.counters, strict=False))
    return (
        {"game": game.name}
        | game.native.summary(parsed.game, counters)
        | game.native.aids_summary(parsed)
    )
