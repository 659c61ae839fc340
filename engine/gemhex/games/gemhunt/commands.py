"""Gem Hunt in play scripts, and in `gemhex solve`."""

from collections.abc import Mapping

from gemhex.core.cells import Cell, names
from gemhex.core.errors import InputError
from gemhex.core.ids import ActionId, DialogId, NoteId
from gemhex.core.inputs import Gesture
from gemhex.core.lines import whole_number
from gemhex.core.shell_ids import Action
from gemhex.games.gemhunt.ids import GemAction, GemDialog
from gemhex.games.gemhunt.rules import (
    GEM_COUNTS,
    SIDE,
    GemHunt,
    GemHuntSettings,
    Status,
    parse_laser,
)
from gemhex.games.gemhunt.solver import analyse
from gemhex.shell.commands import Commands, Facts, Verb, in_words


class GemHuntCommands(Commands):
    options = ("gems",)
    verbs: Mapping[str, Verb] = {
        "fire": Verb(Gesture.PRIMARY, parse_place=lambda name: parse_laser(name).place),
        "mark": Verb(Gesture.PRIMARY),
        "empty": Verb(Gesture.SECONDARY),
        "guess": Verb(GemAction.GUESS),
        "check": Verb(GemAction.CHECK),
        "hint": Verb(GemAction.HINT, after_the_end=True),
        "undo": Verb(GemAction.UNDO),
        "giveup": Verb(Action.GIVE_UP),
        "practice": Verb(GemAction.PRACTICE, after_the_end=True),
    }

    confirmations: Mapping[DialogId, ActionId] = {GemDialog.ASK_HINT: GemAction.HINT_NOW}

    def settings(self, given: Mapping[str, str]) -> GemHuntSettings:
        gems = given.get("gems", str(GemHuntSettings().gems))
        return GemHuntSettings(whole_number(gems, "gems", GEM_COUNTS[0], GEM_COUNTS[-1]))

    def settings_for(self, cells: frozenset[Cell], given: Mapping[str, str]) -> GemHuntSettings:
        settings = GemHuntSettings(len(cells))
        if "gems" in given and self.settings(given) != settings:
            raise InputError(f"gems={given['gems']}, but at= lists {len(cells)}")
        return settings

    def columns_and_rows(self, settings: GemHuntSettings) -> tuple[int, int]:
        return SIDE, SIDE

    def laid_out(self, settings: GemHuntSettings, cells: frozenset[Cell]) -> GemHunt:
        return GemHunt(cells)

    def solve(self, game: GemHunt, notes: Mapping[NoteId, list[str]]) -> tuple[Facts, str]:
        if game.status is Status.PRACTICE:
            raise InputError("the script ends in practice, where nothing is hidden")
        found = analyse(len(game.gems), game.exits)
        facts = {
            "layouts": found.layouts,
            "certain_gems": names(found.gems),
            "certain_empty": names(found.empty),
            "best_shot": found.best_shot and found.best_shot.name,
            "bits": round(found.bits, 3),
        }
        shot = (
            f"{found.best_shot} ({found.bits:.2f} bits)" if found.best_shot else "none tells more"
        )
        return facts, (
            f"layouts that remain: {found.layouts:,}\n"
            f"certain gems: {in_words(facts['certain_gems'])}\n"
            f"certainly empty: {in_words(facts['certain_empty'])}\n"
            f"most informative shot: {shot}"
        )
