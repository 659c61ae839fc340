"""Hints, and the verdict on a mine that went off. Both use only what the player can see."""

from enum import Enum, auto
from typing import NamedTuple

from gemhex.core.cells import Cell
from gemhex.games.hexmines.deduction import NO_CELLS, Cells, Knowledge, Reason, Step
from gemhex.games.hexmines.hint_ids import Aid, HintNote
from gemhex.games.hexmines.rules import Hexmines


class Hint(NamedTuple):
    step: Step
    wrong_flags: Cells = NO_CELLS


class Verdict(Enum):
    PROVABLY_A_MINE = auto()
    ANOTHER_WAS_SAFE = auto()
    NOTHING_TO_OFFER = auto()


def _visible(game: Hexmines) -> Knowledge:
    known = Knowledge(game.grid, len(game.mines), {c: game.number(c) for c in game.opened})
    known.mines |= game.exploded
    known.unknown -= game.exploded
    return known


def _unused_start(game: Hexmines) -> Cell | None:
    return None if game.field.start in game.opened else game.field.start


def hint(game: Hexmines) -> Hint | None:
    """A provably wrong flag if there is one, or else the simplest step that tells the player news.

    A flag is never taken on trust: it counts only once the numbers prove it.
    """
    if start := _unused_start(game):
        only = frozenset({start})
        return Hint(Step(Reason.START, (), safe=only), only & game.flags)

    known = _visible(game)
    known.learn(spared=game.flags, only=game.flags)
    simplest = next(known.steps(), None)

    # Once all else is settled, any step that remains clears a flagged hex.
    known.learn(spared=game.flags)
    if clearing := next(known.steps(), None):
        relied_on = {m for n in clearing.numbers for m in game.grid.around[n] & known.mines}
        unflagged = frozenset(mine for mine in relied_on if game.is_dark(mine))
        return Hint(clearing._replace(mines=clearing.mines | unflagged), clearing.safe & game.flags)
    return simplest and Hint(simplest)


def _verdict(game: Hexmines, mine: Cell) -> Verdict:
    """Call this before the mine is opened."""
    known = _visible(game)
    safe = known.learn()
    if mine in known.mines:
        return Verdict.PROVABLY_A_MINE
    return Verdict.ANOTHER_WAS_SAFE if safe or _unused_start(game) else Verdict.NOTHING_TO_OFFER


def note_for(found: Hint | None, flags_left: int) -> HintNote:
    if found is None:
        return HintNote.HINT_NONE
    step = found.step
    if found.wrong_flags and step.reason is not Reason.START:
        return HintNote.HINT_WRONG_FLAG if step.numbers else HintNote.HINT_FLAG_TOO_MANY
    if not step.safe and len(step.mines) > flags_left:
        return HintNote.HINT_OUT_OF_FLAGS
    if step.reason is Reason.PAIR and not step.mines:
        return HintNote.HINT_PAIR_EQUAL
    return HintNote[f"HINT_{step.reason.name}"]


class Advice(NamedTuple):
    note: HintNote
    marks: dict[Cell, Aid]
    figures: tuple[int, ...] = ()


def advise(game: Hexmines, further: bool) -> Advice:
    found, marks = hint(game), {}
    if found:
        for aid, cells in (
            (Aid.PROOF, found.step.numbers),
            (Aid.SAFE, found.step.safe),
            (Aid.MINE, found.step.mines),
            (Aid.WRONG_FLAG, found.wrong_flags),
        ):
            marks |= dict.fromkeys(cells, aid)
    return Advice(note_for(found, game.flags_left), marks)


def verdict(game: Hexmines, mine: Cell) -> Advice:
    return Advice(HintNote[_verdict(game, mine).name], {})
