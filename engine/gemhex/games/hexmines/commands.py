"""Hexmines in play scripts, and in `gemhex solve`."""

from collections.abc import Mapping

from gemhex.core.cells import Cell
from gemhex.core.errors import InputError
from gemhex.core.ids import ActionId, DialogId, NoteId, Show
from gemhex.core.inputs import Gesture
from gemhex.core.lines import whole_number
from gemhex.core.shell_ids import Action
from gemhex.games.hexmines.field import Field
from gemhex.games.hexmines.grid import GRIDS, LIVES, ZONES, HexminesSettings
from gemhex.games.hexmines.ids import HexAction, HexDialog
from gemhex.games.hexmines.rules import Hexmines
from gemhex.games.hexmines.solution import solution
from gemhex.shell.commands import Commands, Facts, Verb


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
        return solution(game, notes)
