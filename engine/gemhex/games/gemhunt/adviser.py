"""Puts the hint and the verdict on the screen."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from gemhex.core.cells import Cell
from gemhex.core.ids import NoteId
from gemhex.games.gemhunt.hints import Finding, Proof, advise, judge
from gemhex.games.gemhunt.ids import AdviceNote, Glow
from gemhex.games.gemhunt.rules import LASER_AT, SIDE

if TYPE_CHECKING:
    from gemhex.games.gemhunt.flow import GemHuntApp

_WEIGHT_OF_A_SQUARE = 4  # against a result, in placing the note


class Adviser:
    def __init__(self, app: "GemHuntApp") -> None:
        self._app = app
        self.forget()

    def forget(self) -> None:
        self.proof = Proof.UNDECIDED  # of the win, if there is one
        self.other: frozenset[Cell] = frozenset()  # a layout that fitted a lucky one too

    def _say(self, note: NoteId) -> None:
        """The note goes to the half of the board that has less to show."""
        app = self._app
        balance = sum(
            (1 if cell.row < SIDE // 2 else -1)
            * (1 if cell in LASER_AT and glow == Glow.PROOF else _WEIGHT_OF_A_SQUARE)
            for cell, glow in app.overlay.items()
        )
        app.note, app.note_low = note, balance >= 0

    def _put(self, glow: Glow, cells: Iterable[Cell]) -> None:
        self._app.overlay |= dict.fromkeys(cells, glow)

    def hint(self) -> None:
        app = self._app
        advice = advise(app.game, app.keep_working)
        self._put(Glow.OTHER if advice.finding is Finding.TWINS else Glow.GEM, advice.gems)
        self._put(Glow.EMPTY, advice.empty)
        self._put(Glow.PROOF, (laser.place for laser in advice.lasers))
        self._put(Glow.FIRE, [advice.fire.place] if advice.fire else [])
        self._say(AdviceNote[f"HINT_{advice.finding.name}"])

    def after_marking(self, cell: Cell) -> None:
        """A hint of several squares stays while the player follows it."""
        app, game = self._app, self._app.game

        def is_followed(square: Cell) -> bool:
            return square in (game.empties if app.overlay[square] == Glow.EMPTY else game.marks)

        wanted = [c for c, glow in app.overlay.items() if c not in LASER_AT and glow >= Glow.GEM]
        if cell not in wanted or not is_followed(cell) or all(map(is_followed, wanted)):
            app.clear_aids()

    def judge_win(self) -> None:
        """The build has proved every puzzle."""
        app = self._app
        if app.round.puzzle:
            self.proof = Proof.PROVED
        else:
            self.proof, self.other = judge(app.game, app.keep_working)
            self._say(AdviceNote[f"WIN_{self.proof.name}"])

    def show_other(self) -> None:
        self._put(Glow.OTHER, self.other)
        self._say(AdviceNote.OTHER_LAYOUT)
