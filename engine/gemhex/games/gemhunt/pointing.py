"""What a tap, a click or a drag does to the board."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from gemhex.core.cells import Cell
from gemhex.core.inputs import Gesture
from gemhex.core.shell_ids import Sound
from gemhex.core.traits import Trait
from gemhex.games.gemhunt.beams import draw_beam, sound_of
from gemhex.games.gemhunt.ids import VERDICTS, GemNote, Glow
from gemhex.games.gemhunt.lessons import Phase
from gemhex.games.gemhunt.rules import CELLS, LASER_AT, SIDE, Laser, Status, trace

if TYPE_CHECKING:
    from gemhex.games.gemhunt.flow import GemHuntApp


def _towards(distance: int, across: int) -> int:
    return 0 if 2 * abs(distance) <= abs(across) else 1 if distance > 0 else -1


def _line(start: Cell, end: Cell) -> Iterator[Cell]:
    """Both ends and all between, since a quick hand is seen only now and then."""
    yield start
    while start != end:
        down, right = end.row - start.row, end.column - start.column
        start = Cell(start.row + _towards(down, right), start.column + _towards(right, down))
        yield start


class Pointing:
    def __init__(self, app: "GemHuntApp") -> None:
        self._app = app
        self.stroke_has_marked = False  # so that Undo takes its next square with the last

    def point(self, gesture: Gesture, cell: Cell | None) -> None:
        tutor, self.stroke_has_marked = self._app.tutor, False
        if cell in LASER_AT:
            self._tap_laser(LASER_AT[cell])
            if tutor.number:
                tutor.judge(LASER_AT[cell])
        elif cell:
            self._tap_square(gesture, cell)
            tutor.remind()
        elif tutor.number and tutor.phase is not Phase.TRY:
            tutor.go_on()

    def _note_move(self) -> None:
        app = self._app
        if app.waiting:
            return
        if app.round.ranked and not app.round.started:
            app.record.begin()
            app.saver.note_progress(at_once=False)
        app.round.started = True

    def _tap_laser(self, laser: Laser) -> None:
        app, game = self._app, self._app.game
        if app.overlay.get(laser.place, 0) & VERDICTS:
            app.overlay = {c: glow & VERDICTS for c, glow in app.overlay.items() if glow & VERDICTS}
            draw_beam(app.overlay, game.marks, laser, real=False)
            return
        app.clear_aids()
        playing = game.status is Status.PLAYING
        if playing and app.round.puzzle and not app.waiting and laser not in game.shown():
            app.note, app.note_low = GemNote.NO_MORE_SHOTS, laser.place.row < SIDE // 2
            return
        end = trace(game.gems, laser).exit
        fired = game.fire(laser)
        if not playing:
            draw_beam(app.overlay, game.gems, laser, real=True)
        elif fired:
            self._note_move()
        else:
            app.overlay = {(end or laser).place: Glow.POINTED}
            return
        app.play(sound_of(laser, end))

    def _tap_square(self, gesture: Gesture, cell: Cell) -> None:
        app, game = self._app, self._app.game
        playing = game.status is Status.PLAYING
        if game.over or (app.tutor.number and not playing):
            return
        if gesture is Gesture.PRIMARY or not playing:
            game.mark(cell)
        else:
            game.mark_empty(cell)
        self.stroke_has_marked = playing
        app.adviser.after_marking(cell)
        self._note_move()
        app.play(Sound.MARK)

    def _paint_empty(self, cell: Cell) -> bool:
        app = self._app
        if cell not in CELLS or not app.game.paint_empty(cell, joins=self.stroke_has_marked):
            return False
        self.stroke_has_marked = True
        app.adviser.after_marking(cell)
        return True

    def drag(self, start: Cell | None, end: Cell | None, first: bool) -> bool:
        app = self._app
        if first and not (app.game.status is Status.PLAYING and start in CELLS and end in CELLS):
            return False
        if first and app.has(Trait.PEN):  # unlike a button, a pen marks nothing as it comes down
            self.stroke_has_marked = False
        ends = [cell for cell in (start, end) if cell]
        begins = not self.stroke_has_marked
        if sum(map(self._paint_empty, _line(ends[0], ends[-1]))) and begins:
            self._note_move()
            app.play(Sound.MARK)
        return True
