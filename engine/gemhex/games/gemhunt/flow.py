"""Gem Hunt between the rules and the shell."""

from collections.abc import Set
from itertools import pairwise

from gemhex.core.cells import Cell
from gemhex.core.ids import ActionId, ChoiceId, CounterId, ValueId
from gemhex.core.inputs import Gesture
from gemhex.core.scores import Score
from gemhex.core.shell_ids import Action, Dialog, Note, Sound, Value
from gemhex.core.traits import Trait
from gemhex.games.gemhunt import position
from gemhex.games.gemhunt.ids import (
    BEAMS,
    VERDICTS,
    GemAction,
    GemChoice,
    GemCounter,
    GemDialog,
    GemEntry,
    GemNote,
    GemSound,
    GemValue,
    Glow,
)
from gemhex.games.gemhunt.registration import OWNER_LENGTH, registration_code
from gemhex.games.gemhunt.rules import (
    CELLS,
    GEM_COUNTS,
    HEADINGS,
    LASER_AT,
    LASERS,
    MOST_SHOTS,
    PENALTY,
    SIDE,
    GemHunt,
    GemHuntSettings,
    Laser,
    Status,
    rank,
    trace,
)
from gemhex.shell.app import App
from gemhex.storage.fields import Group, Reader

_TOWARDS = dict(zip(HEADINGS, (Glow.UP, Glow.RIGHT, Glow.DOWN, Glow.LEFT), strict=True))


class GemHuntApp(App[GemHunt]):
    waiting: GemHunt | None  # the game that practice has put aside
    penalty: int  # of the last wrong guess
    owner: str

    def settings(self) -> GemHuntSettings:
        return GemHuntSettings(GEM_COUNTS[self.choices[GemChoice.GEMS]])

    def choices_for(self, settings: GemHuntSettings) -> dict[ChoiceId, int]:
        return {GemChoice.GEMS: GEM_COUNTS.index(settings.gems)}

    def dealt(self, settings: GemHuntSettings, seed: int) -> GemHunt:
        return GemHunt.deal(settings, seed)

    def begin(self, game: GemHunt, ranked: bool) -> None:
        self.waiting = None
        super().begin(game, ranked)

    def greet(self, first_time: bool) -> None:
        if self.has(Trait.PERSONAL) and not self.owner:
            self.dialogs.show(Dialog.ABOUT)

    @property
    def over(self) -> bool:
        return (self.waiting or self.game).over

    def setting_changed(self, choice: ChoiceId) -> None:
        game = self.game
        unspent = game.status is Status.PLAYING and game.shots == 0
        if choice is GemChoice.GEMS and unspent and len(game.gems) != self.settings().gems:
            self.deal_next()

    def hold_marks(self, cell: Cell) -> bool:
        game = self.game
        return game.status is Status.PLAYING and cell not in LASER_AT and cell not in game.empties

    def clear_extras(self) -> None:
        self.waiting, self.penalty = None, 0

    def position_fields(self) -> Group:
        return {
            "hunt": position.position_fields(self.waiting or self.game),
            "practice": position.position_fields(self.game) if self.waiting else None,
            "penalty": self.penalty,
        }

    def read_position(self, fields: Reader) -> None:
        self.game = position.read_position(fields.group("hunt"), practice=False)
        if fields.data("practice") is not None:
            self.waiting = self.game
            self.game = position.read_position(fields.group("practice"), practice=True)
        self.penalty = fields.number("penalty", PENALTY * GEM_COUNTS[-1])

    def preference_fields(self) -> Group:
        return {"owner": self.owner}

    def read_preferences(self, fields: Reader) -> None:
        self.owner = fields.text("owner", OWNER_LENGTH)

    def overlay_is_possible(self, cell: Cell, mark: int) -> bool:
        allowed = VERDICTS | Glow.POINTED if cell in LASER_AT else BEAMS
        return mark | allowed.value == allowed.value

    def score_is_possible(self, score: Score) -> bool:
        in_range = score.level in GEM_COUNTS and score.points <= MOST_SHOTS
        return in_range and score.merit == -rank(score.points, score.level)

    def value_text(self, value: ValueId) -> str | None:
        if value is Value.CODE and self.waiting:
            return "-"
        if value is GemValue.PENALTY:
            return str(self.penalty)
        return self.owner if value is GemValue.OWNER else None

    def points(self) -> int:
        return self.game.shots

    def counters(self) -> dict[CounterId, int]:
        return {GemCounter.SHOTS: self.game.shots, GemCounter.GEMS: len(self.game.gems)}

    def step(self, cell: Cell | None, down: int, right: int) -> Cell:
        if cell is None:
            return Cell(SIDE // 2 - 1, SIDE // 2 - 1)
        moved = Cell(cell.row + down, cell.column + right)
        if moved in CELLS or moved in LASER_AT:
            return moved
        if all(-1 <= coordinate <= SIDE for coordinate in moved):  # round the corner
            inwards = LASER_AT[cell].heading
            return Cell(moved.row + inwards[0], moved.column + inwards[1])
        return cell

    def point(self, gesture: Gesture, cell: Cell | None) -> None:
        if cell in LASER_AT:
            self._tap_laser(LASER_AT[cell])
        elif cell and not self.game.over:
            self.clear_aids()
            if gesture is Gesture.PRIMARY or self.waiting:
                self.game.mark(cell)
            else:
                self.game.mark_empty(cell)
            self.round.started |= not self.waiting
            self.play(Sound.MARK)

    def _tap_laser(self, laser: Laser) -> None:
        game = self.game
        verdicts = {cell: glow & VERDICTS for cell, glow in self.overlay.items() if glow & VERDICTS}
        if laser.place in verdicts:
            self.overlay = dict(verdicts)
            self._draw_beam(game.marks, laser)
            return
        self.clear_aids()
        end = trace(game.gems, laser).exit
        fired = game.fire(laser)
        if game.status is not Status.PLAYING:
            self._draw_beam(game.gems, laser)
        elif fired:
            self.round.started = True
        else:
            self.overlay = {(end or laser).place: Glow.POINTED}
            return
        if end is None:
            self.play(GemSound.STOP)
        else:
            self.play(GemSound.REFLECTION if end == laser else GemSound.EXIT)

    def _draw_beam(self, gems: Set[Cell], laser: Laser) -> None:
        """A real beam's ends light up. Through the marks, they show a tick or a cross instead."""
        overlay = self.overlay
        beam = trace(gems, laser)
        for here, there in pairwise(beam.path):
            for a, b in ((here, there), (there, here)):
                if a not in LASER_AT:
                    overlay[a] = overlay.get(a, 0) | _TOWARDS[b.row - a.row, b.column - a.column]
        if gems is self.game.gems:
            for end in (laser, beam.exit or laser):
                overlay[end.place] = overlay.get(end.place, 0) | Glow.POINTED

    def act_on_game(self, action: ActionId) -> None:
        if action is GemAction.PRACTICE:
            self._toggle_practice()
        elif action is Action.AFTER_PANEL:
            if self.scores.new_best:
                self.dialogs.show(Dialog.NAME)
        elif action is GemAction.ABOUT:
            self.dialogs.show(GemDialog.ABOUT_REGISTERED if self.owner else Dialog.ABOUT)
        elif action in (GemAction.FILL_KEY, GemAction.REGISTER):
            self._register(fill_in=action is GemAction.FILL_KEY)
        else:
            self._act_in_the_hunt(action)

    def _act_in_the_hunt(self, action: ActionId) -> None:
        self.clear_aids()
        if self.game.status is not Status.PLAYING:
            self.dialogs.show(GemDialog.PRACTISING if self.waiting else Dialog.WHAT_NOW)
        elif action is GemAction.GUESS:
            self._guess()
        elif action is GemAction.CHECK:
            self._check()
        elif action is Action.GIVE_UP:
            self.game.give_up()
            self.note = Note.OVER

    def _toggle_practice(self) -> None:
        self.clear_aids()
        if self.waiting:
            self.game, self.waiting = self.waiting, None
        else:
            self.game, self.waiting = GemHunt((), Status.PRACTICE), self.game
            self.note = GemNote.PRACTICE

    def _guess(self) -> None:
        penalty = self.game.guess()
        if penalty is None:
            self.dialogs.show(GemDialog.WRONG_COUNT)
        elif penalty:
            self.penalty = penalty
            self.play(GemSound.WRONG)
            self.dialogs.show(GemDialog.WRONG_GUESS)
        else:
            self._win()

    def _win(self) -> None:
        game, scores = self.game, self.scores
        self.note = Note.OVER
        self.play(Sound.WIN)
        self.dialogs.show(Dialog.WIN if game.marks == game.gems else GemDialog.TWIN)
        score = Score(game.shots, -game.rank, len(game.gems))
        if self.round.ranked and scores.admits(score):
            self.saver.enter_best_unasked()
        # If the waiting score could not be saved, the better one stays.
        beaten = scores.best is not None and scores.best.merit >= score.merit
        scores.new_best = self.round.ranked and scores.admits(score) and not beaten
        if scores.new_best:
            scores.best = score

    def _check(self) -> None:
        fits = self.game.check()
        if not fits:
            self.note = GemNote.CHECK_NO_SHOTS
            return
        self.note = GemNote.CHECK_FITS if all(fits.values()) else GemNote.CHECK_CONTRADICTS
        self.overlay = {
            laser.place: Glow.FITS if fit else Glow.CONTRADICTS for laser, fit in fits.items()
        }
        judged = [laser for laser in LASERS if laser in fits]
        self._draw_beam(self.game.marks, min(judged, key=fits.__getitem__))

    def _register(self, fill_in: bool) -> None:
        entries = self.dialogs.entries
        name = entries[GemEntry.OWNER].strip(" ")
        key = registration_code(name) if name else None
        if key and not fill_in and entries[GemEntry.KEY] == key:
            self.owner, self.saver.preferences_changed = name, True
            self.dialogs.show(GemDialog.ABOUT_REGISTERED)
            self.saver.keep_or_warn()
            return
        self.dialogs.show(GemDialog.REGISTER)
        if key and fill_in:
            entries[GemEntry.KEY] = key
        else:
            self.dialogs.show(GemDialog.BAD_KEY)
