"""Hints, and the verdict on a mine that went off. Both use only what the player can see."""

from typing import NamedTuple

from gemhex.core.cells import Cell
from gemhex.forms.notes import HIGHEST_FIGURE
from gemhex.games.hexmines.deduction import NO_CELLS, Cells, Knowledge, Reason, Step
from gemhex.games.hexmines.hint_ids import Aid, HintNote
from gemhex.games.hexmines.masks import MASKS
from gemhex.games.hexmines.rules import Hexmines
from gemhex.games.hexmines.search import MOST_WORK, MOST_WORK_A_VERDICT, Search

_BY_THE_COUNT = (Reason.NO_MINES_LEFT, Reason.ALL_MINES, Reason.SEARCH_AND_COUNT)
_VERDICTS = {
    HintNote.HINT_NONE: HintNote.NOTHING_TO_OFFER,
    HintNote.HINT_GUESS: HintNote.HAD_TO_GUESS,
    HintNote.HINT_SATISFIED: HintNote.SAFE_BY_ONE,
    HintNote.HINT_RESTS_ON_MINES: HintNote.SAFE_BY_ONE,
    HintNote.HINT_PAIR: HintNote.SAFE_BY_TWO,
    HintNote.HINT_PAIR_EQUAL: HintNote.SAFE_BY_TWO,
    HintNote.HINT_DEEP_SAFE: HintNote.ANOTHER_WAS_SAFE,
    HintNote.HINT_NO_MINES_LEFT: HintNote.SAFE_BY_COUNT,
    HintNote.HINT_COUNT_SAFE: HintNote.SAFE_BY_COUNT,
}
_VERDICTS_ON_A_PROVABLE_MINE = {
    HintNote.NOTHING_TO_OFFER: HintNote.PROVABLY_A_MINE,
    HintNote.HAD_TO_GUESS: HintNote.PROVABLY_A_MINE,
    HintNote.SAFE_BY_ONE: HintNote.MINE_AND_SAFE,
    HintNote.SAFE_BY_TWO: HintNote.MINE_AND_SAFE,
    HintNote.ANOTHER_WAS_SAFE: HintNote.MINE_AND_SAFE,
}


class Hint(NamedTuple):
    step: Step  # its mines include those without a flag that it rests on
    wrong_flags: Cells = NO_CELLS
    shared: Cells = NO_CELLS  # by a pair
    figures: tuple[int, ...] = ()  # for its note, as notes.txt lists them


class Advice(NamedTuple):
    note: HintNote
    marks: dict[Cell, Aid]
    figures: tuple[int, ...] = ()


def visible(game: Hexmines) -> Knowledge:
    known = Knowledge(game.grid, len(game.mines), {c: game.number(c) for c in game.opened})
    known.mines |= game.exploded
    known.unknown -= game.exploded
    return known


def _explained(game: Hexmines, known: Knowledge, step: Step) -> Hint:
    rings = [game.grid.around[number] for number in step.numbers]
    rests_on = known.mines if step.reason in _BY_THE_COUNT else known.mines & set().union(*rings)
    figures, shared = [0, 0, 0, min(known.mines_left, HIGHEST_FIGURE)], NO_CELLS
    if step.reason in (Reason.SATISFIED, Reason.CROWDED, Reason.PAIR):
        figures[0], figures[2] = known.numbers[step.numbers[0]], known.need(step.numbers[0])
    if step.reason is Reason.PAIR:
        figures[1], shared = known.numbers[step.numbers[1]], rings[0] & rings[1] & known.unknown
    mines = step.mines.union(filter(game.is_dark, rests_on))
    return Hint(step._replace(mines=mines), step.safe & game.flags, shared, tuple(figures))


def _easy_hint(game: Hexmines, known: Knowledge, further: bool) -> Hint | None:
    """A provably wrong flag if there is one, or else the simplest step that tells the player news.

    A flag is never taken on trust: it counts only once the numbers prove it.
    """
    known.learn(spared=game.flags, only=game.flags)
    if further:
        known.learn(spared=game.grid.around.keys())
    step = next(known.steps(), None)
    simplest = step and _explained(game, known, step)

    # Once all else is settled, any step that remains clears a flagged hex.
    known.learn(spared=game.flags)
    clearing = next(known.steps(), None)
    return _explained(game, known, clearing) if clearing else simplest


def _think(game: Hexmines, known: Knowledge, further: bool, suspects: Cells, work: int) -> Hint:
    """A suspect that the search proves a mine is no news, but easy steps may follow from it."""
    start = game.field.start
    if start and start not in game.opened:
        only = frozenset({start})
        return Hint(Step(Reason.START, (), safe=only), only & game.flags)
    search = Search(MASKS[game.size], known, work)
    while not (found := _easy_hint(game, known, further)):
        step = search.find(suspects, safe_only=further)
        if step.reason is not Reason.SUSPECT:
            return _explained(game, known, step) if step.safe or step.mines else Hint(step)
        known.mines |= step.mines
        known.unknown -= step.mines
    return found


def think(game: Hexmines, further: bool = False, work: int = MOST_WORK) -> Hint:
    """The next step; with `further`, the first that opens a hex, unless only mines are left."""
    further &= len(game.opened) + len(game.mines) < len(game.grid.cells)
    return _think(game, visible(game), further, frozenset(game.flags), work)


def hint(game: Hexmines) -> Hint | None:
    """The next step, if one is found."""
    found = think(game)
    return found if found.step.safe or found.step.mines else None


def note_for(found: Hint, flags_left: int) -> HintNote:
    reason, _, safe, mines = found.step
    if found.wrong_flags and reason is not Reason.START:
        return HintNote.HINT_FLAG_TOO_MANY if reason in _BY_THE_COUNT else HintNote.HINT_WRONG_FLAG
    if not safe and len(mines) > flags_left:
        return HintNote.HINT_OUT_OF_FLAGS
    if reason is Reason.PAIR and safe:
        # The dotted hexes hold one mine, or else one number would settle them.
        return HintNote.HINT_PAIR if found.figures[2] > 1 else HintNote.HINT_PAIR_EQUAL
    return {
        Reason.START: HintNote.HINT_START,
        Reason.SATISFIED: HintNote.HINT_RESTS_ON_MINES if mines else HintNote.HINT_SATISFIED,
        Reason.CROWDED: HintNote.HINT_CROWDED,
        Reason.PAIR: HintNote.HINT_PAIR_MINES,
        Reason.NO_MINES_LEFT: HintNote.HINT_NO_MINES_LEFT,
        Reason.ALL_MINES: HintNote.HINT_ALL_MINES,
        Reason.SEARCH: HintNote.HINT_DEEP_SAFE if safe else HintNote.HINT_DEEP_MINE,
        Reason.SEARCH_AND_COUNT: HintNote.HINT_COUNT_SAFE if safe else HintNote.HINT_COUNT_MINE,
        Reason.GUESS: HintNote.HINT_GUESS,
        Reason.UNDECIDED: HintNote.HINT_NONE,
    }[reason]


def _marks(found: Hint) -> dict[Cell, Aid]:
    step, marks = found.step, dict[Cell, Aid]()
    for aid, cells in (
        (Aid.PROOF, step.numbers),
        (Aid.OTHER_PROOF, step.numbers[1:] if step.reason is Reason.PAIR else ()),
        (Aid.SHARED, found.shared),
        (Aid.SAFE, step.safe),
        (Aid.MINE, step.mines),
        (Aid.WRONG_FLAG, found.wrong_flags),
    ):
        marks |= dict.fromkeys(cells, aid)
    return marks


def advise(game: Hexmines, further: bool) -> Advice:
    found = think(game, further)
    return Advice(note_for(found, game.flags_left), _marks(found), found.figures)


def verdict(game: Hexmines, mine: Cell) -> Advice:
    """What could have been opened instead. Call this before the mine is opened."""
    known = visible(game)
    found = _think(game, known, True, frozenset({mine, *game.flags}), MOST_WORK_A_VERDICT)
    note = note_for(found, game.flags_left)
    note = _VERDICTS.get(note, note)
    if mine in known.mines:
        note = _VERDICTS_ON_A_PROVABLE_MINE.get(note, note)
    marks = _marks(found)
    marks.pop(mine, None)  # the explosion stays in sight
    return Advice(note, marks, found.figures)
