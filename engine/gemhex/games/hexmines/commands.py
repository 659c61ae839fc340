"""Hexmines in play scripts, and in `gemhex solve`."""

from collections.abc import Mapping
from copy import deepcopy

from gemhex.core.cells import Cell, names
from gemhex.core.errors import InputError
from gemhex.core.ids import ActionId, DialogId, NoteId, Show
from gemhex.core.inputs import Gesture
from gemhex.core.lines import whole_number
from gemhex.core.shell_ids import Action
from gemhex.games.hexmines.deal import Field
from gemhex.games.hexmines.deduction import NO_CELLS
from gemhex.games.hexmines.grid import GRIDS, LIVES, ZONES, HexminesSettings
from gemhex.games.hexmines.hints import hint, note_for
from gemhex.games.hexmines.ids import HexAction, HexDialog
from gemhex.games.hexmines.rules import Hexmines
from gemhex.shell.commands import Commands, Facts, Verb, in_words


class HexminesCommands(Commands):
    options = ("size", "density", "zones", "lives", "fair", "logic")
    verbs: Mapping[str, Verb] = {
        "open": Verb(Gesture.PRIMARY),
        "flag": Verb(Gesture.SECONDARY),
        "chord": Verb(Gesture.BOTH, applies=lambda game, cell: cell in game.opened),
        "escape": Verb(Action.GIVE_UP),
        "flagrest": Verb(HexAction.FLAG_REST),
        "takeback": Verb(HexAction.TAKE_BACK, after_the_end=True),
        "hint": Verb(HexAction.HINT),
        "retry": Verb(Show(HexDialog.ASK_RETRY), after_the_end=True),
    }
    confirmations: Mapping[DialogId, ActionId] = {
        HexDialog.ASK_HINT: HexAction.HINT_NOW,
        HexDialog.ASK_RETRY: HexAction.RETRY,
    }

    def settings(self, given: Mapping[str, str]) -> HexminesSettings:
        usual = HexminesSettings()
        fair = given.get("fair", "yes")
        if fair not in ("yes", "no"):
            raise InputError(f"fair is yes or no, not {fair!r}")
        if given.get("logic", "tricky") != "tricky":
            raise InputError(f"logic can only be tricky, not {given['logic']!r}")
        if "logic" in given and fair == "no":
            raise InputError("a tricky field is always fair; leave fair=no out")
        return HexminesSettings(
            given.get("size", usual.size).upper(),
            given.get("density", usual.density).upper(),
            whole_number(given.get("zones", str(usual.zones)), "zones", ZONES[0], ZONES[-1]),
            whole_number(given.get("lives", str(usual.lives)), "lives", LIVES[0], LIVES[-1]),
            fair == "yes",
            "logic" in given,
        )

    def largest_settings(self) -> HexminesSettings:
        return HexminesSettings("L")

    def columns_and_rows(self, settings: HexminesSettings) -> tuple[int, int]:
        return GRIDS[settings.size].columns, GRIDS[settings.size].rows

    def laid_out(self, settings: HexminesSettings, cells: frozenset[Cell]) -> Hexmines:
        return Hexmines(settings.size, Field(cells), settings.lives)

    def describe(self, summary: Facts) -> str:
        facts = super().describe({k: v for k, v in summary.items() if k not in ("rows", "hint")})
        if hint := summary.get("hint"):
            facts += "\nhint: " + "; ".join(f"{k} {' '.join(v)}" for k, v in hint.items() if v)
        rows = (" " * (number % 2) + " ".join(row) for number, row in enumerate(summary["rows"]))
        return "\n".join([facts, *rows])

    def solve(self, game: Hexmines, notes: Mapping[NoteId, list[str]]) -> tuple[Facts, str]:
        """Stops where a step would need a number that is still hidden."""
        game, steps, lines = deepcopy(game), [], []
        while not game.over and (found := hint(game)):
            step, reason = found.step, " ".join(notes[note_for(found, game.flags_left)])
            has_flags = len(step.mines) <= game.flags_left + len(found.wrong_flags)
            to_flag = step.mines if has_flags else NO_CELLS
            moves = {"lift": found.wrong_flags, "open": step.safe, "flag": to_flag}
            named = {verb: names(cells) for verb, cells in moves.items()}
            steps.append({"numbers": [str(n) for n in step.numbers], **named, "reason": reason})
            doing = "; ".join(f"{verb} {in_words(cells)}" for verb, cells in named.items() if cells)
            proof = " and ".join(f"the {game.number(n)} at {n}" for n in step.numbers)
            doing = doing or f"mines at {in_words(names(step.mines))}"
            lines.append(f"{doing}{f' (see {proof})' if proof else ''}: {reason}")
            if step.safe or not has_flags:
                break
            game.flags |= step.mines
        nothing = "The game has ended." if game.over else " ".join(notes[note_for(None, 0)])
        return {"steps": steps}, "\n".join(lines) or nothing
