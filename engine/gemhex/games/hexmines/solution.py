"""`gemhex solve`: the hints with no bound on their work, and the best guess when they run out."""

import sys
from collections.abc import Mapping
from copy import deepcopy
from fractions import Fraction

from gemhex.core.cells import Cell, names
from gemhex.core.ids import NoteId
from gemhex.forms.notes import with_figures
from gemhex.games.hexmines.deduction import NO_CELLS, Reason, Step
from gemhex.games.hexmines.hints import Hint, note_for, think, visible
from gemhex.games.hexmines.masks import MASKS
from gemhex.games.hexmines.odds import mine_odds
from gemhex.games.hexmines.rules import Hexmines
from gemhex.games.hexmines.sweep import Need
from gemhex.shell.commands import Facts, in_words


def chances_of_safety(game: Hexmines) -> dict[Cell, Fraction]:
    """Of each hex that is not open."""
    masks, known, around = MASKS[game.size], visible(game), game.grid.around
    hidden = sorted(known.unknown)
    known.learn(spared=NO_CELLS)
    needs = [Need(masks.of(around[n] & known.unknown), known.need(n)) for n in known.numbers]
    count = Need(masks.of(known.unknown), known.mines_left)
    odds = mine_odds([need for need in needs if need.hexes], count)
    return {c: 1 - odds.get(masks.bit[c], Fraction(c in known.mines)) for c in hidden}


def exact_hint(game: Hexmines) -> Hint:
    found = think(game)
    if found.step.reason is not Reason.UNDECIDED:
        return found
    # Counting is much the quicker way to show that there is nothing to find.
    chances = chances_of_safety(game)
    if any(chance == 1 or not (chance or cell in game.flags) for cell, chance in chances.items()):
        return think(game, work=sys.maxsize)
    return Hint(Step(Reason.GUESS, ()))


def _told(game: Hexmines, found: Hint, reason: str) -> tuple[Facts, str]:
    step = found.step
    has_flags = len(step.mines) <= game.flags_left + len(found.wrong_flags)
    to_flag = step.mines if has_flags else NO_CELLS
    named = {"lift": names(found.wrong_flags), "open": names(step.safe), "flag": names(to_flag)}
    doing = "; ".join(f"{verb} {in_words(cells)}" for verb, cells in named.items() if cells)
    doing = doing or f"mines at {in_words(names(step.mines))}"
    proof = " and ".join(f"the {game.number(n)} at {n}" for n in step.numbers)
    if found.shared:
        proof += f"; the dots are {in_words(names(found.shared))}"
    facts = {"numbers": [str(n) for n in step.numbers], **named, "reason": reason}
    return facts, f"{doing}{f' (see {proof})' if proof else ''}: {reason}"


def solution(game: Hexmines, notes: Mapping[NoteId, list[str]]) -> tuple[Facts, str]:
    """Stops where a step would need a number that is still hidden."""
    game, steps, lines, guess = deepcopy(game), [], [], None
    while not game.over:
        found = exact_hint(game)
        reason = with_figures(" ".join(notes[note_for(found, game.flags_left)]), found.figures)
        if found.step.reason is Reason.GUESS:
            cell, chance = max(chances_of_safety(game).items(), key=lambda pair: pair[1])
            guess = {"cell": str(cell), "safe": float(chance)}
            lines += [reason, f"The safest is {cell}, with a chance of {float(chance):.1%}."]
            break
        facts, line = _told(game, found, reason)
        steps.append(facts)
        lines.append(line)
        if found.step.safe or not facts["flag"]:
            break
        game.flags |= found.step.mines
        game.judge()
    return {"steps": steps, "guess": guess}, "\n".join(lines) or "The game has ended."
