"""Positions and reasoning, in words."""

from copy import deepcopy
from typing import Any

from gemhex.core.cells import names
from gemhex.core.errors import InputError
from gemhex.games.gemhunt.rules import GemHunt, Status
from gemhex.games.gemhunt.solver import analyse
from gemhex.games.hexmines.flow import note_for
from gemhex.games.hexmines.hints import hint
from gemhex.games.hexmines.rules import Hexmines
from gemhex.shell.skin import Skin

Facts = dict[str, Any]


def _words(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {each}" for key, each in value.items()) or "-"
    if isinstance(value, list):
        return " ".join(value) or "-"
    return "-" if value is None else str(value)


def describe(summary: Facts) -> str:
    lines = [f"{key}: {_words(value)}" for key, value in summary.items() if key != "rows"]
    rows = [
        " " * (number % 2) + " ".join(row) for number, row in enumerate(summary.get("rows", []))
    ]
    return "\n".join(lines + rows)


def _solve_gemhunt(game: GemHunt) -> tuple[Facts, str]:
    if game.status is Status.PRACTICE:
        raise InputError("the script ends in practice, where nothing is hidden")
    found = analyse(len(game.gems), game.exits)
    facts = {
        "game": "gemhunt",
        "layouts": found.layouts,
        "certain_gems": names(found.gems),
        "certain_empty": names(found.empty),
        "best_shot": found.best_shot and found.best_shot.name,
        "bits": round(found.bits, 3),
    }
    shot = f"{found.best_shot} ({found.bits:.2f} bits)" if found.best_shot else "none tells more"
    return facts, (
        f"layouts that remain: {found.layouts:,}\n"
        f"certain gems: {_words(facts['certain_gems'])}\n"
        f"certainly empty: {_words(facts['certain_empty'])}\n"
        f"most informative shot: {shot}"
    )


def _solve_hexmines(game: Hexmines, skin: Skin) -> tuple[Facts, str]:
    """Stops where a step would need a number that is still hidden."""
    game, steps, lines = deepcopy(game), [], []
    while not game.over and (found := hint(game)):
        step, reason = found.step, " ".join(skin.ui.notes[note_for(found)])
        moves = {"lift": found.wrong_flags, "open": step.safe, "flag": step.mines}
        named = {verb: names(cells) for verb, cells in moves.items()}
        steps.append({"numbers": [str(n) for n in step.numbers], **named, "reason": reason})
        doing = "; ".join(f"{verb} {_words(cells)}" for verb, cells in named.items() if cells)
        proof = " and ".join(f"the {game.number(n)} at {n}" for n in step.numbers)
        lines.append(f"{doing}{f' (see {proof})' if proof else ''}: {reason}")
        if step.safe:
            break
        game.flags |= step.mines
    nothing = "The game has ended." if game.over else " ".join(skin.ui.notes[note_for(None)])
    return {"game": "hexmines", "steps": steps}, "\n".join(lines) or nothing


def solve(game: GemHunt | Hexmines, skin: Skin) -> tuple[Facts, str]:
    return _solve_gemhunt(game) if isinstance(game, GemHunt) else _solve_hexmines(game, skin)
