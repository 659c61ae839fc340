"""Leads a player through the lessons, while the game waits."""

from typing import TYPE_CHECKING

from gemhex.core.traits import Trait
from gemhex.games.gemhunt.beams import draw_beam, sound_of
from gemhex.games.gemhunt.ids import GemDialog, Glow, LessonNote
from gemhex.games.gemhunt.lessons import LESSONS, Phase
from gemhex.games.gemhunt.rules import GemHunt, Laser, Status, trace

if TYPE_CHECKING:
    from gemhex.games.gemhunt.flow import GemHuntApp


class Tutor:
    def __init__(self, app: "GemHuntApp") -> None:
        self._app = app
        self.number = 0  # of the lesson, or 0 outside them
        self.phase = Phase.WATCH

    def begin(self, number: int, phase: Phase = Phase.WATCH) -> None:
        app, lesson = self._app, LESSONS[number - 1]
        scene = lesson.watch if phase is Phase.WATCH else lesson.task
        self.number, self.phase = number, phase
        app.stand_in(GemHunt(scene.gems, Status.PRACTICE if scene.lasers else Status.PLAYING))
        app.dialogs.close_all()
        self._say()
        if phase is not Phase.WATCH:
            return
        for laser in scene.lasers:
            app.game.fire(laser)
            draw_beam(app.overlay, app.game.gems, laser, real=True)
        app.play(sound_of(laser, trace(app.game.gems, laser).exit))

    def end(self) -> None:
        self.number, self.phase = 0, Phase.WATCH

    def go_on(self) -> None:
        if self.phase is Phase.WATCH:
            self.begin(self.number, Phase.TRY)
        elif self.number < len(LESSONS):
            self.begin(self.number + 1)
        else:
            self._app.return_to_the_hunt()
            self._app.dialogs.show(GemDialog.LESSONS_DONE)

    def remind(self) -> None:
        """Puts back the sentence. A hunt needs the lasers that it would cover under a pen."""
        app = self._app
        if self.number and not (app.has(Trait.PEN) and app.game.status is Status.PLAYING):
            self._say()

    def _say(self) -> None:
        app = self._app
        passed = self.phase is Phase.PASSED
        app.note = LessonNote.PASSED if passed else LessonNote[f"{self.phase.name}_{self.number}"]
        app.note_low = True
        if self.phase is Phase.TRY and (target := LESSONS[self.number - 1].target):
            app.overlay[target.place] = app.overlay.get(target.place, 0) | Glow.FIRE

    def judge(self, laser: Laser) -> None:
        """After the player has fired it."""
        answers = LESSONS[self.number - 1].task.lasers
        if self.phase is not Phase.TRY or not answers:
            return self.remind()
        if laser in answers:
            self.phase = Phase.PASSED
        self.remind()
        if laser not in answers:
            self._app.note = LessonNote[f"MISS_{self.number}"]
