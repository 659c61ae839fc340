"""Gem Hunt between the rules and the shell."""

from gemhex.core.cells import Cell
from gemhex.core.ids import ActionId, ChoiceId, Command, CounterId, NoteId, ValueId
from gemhex.core.inputs import Gesture
from gemhex.core.scores import Score
from gemhex.core.shell_ids import Action, Dialog, Note, Sound, Value
from gemhex.core.traits import Trait
from gemhex.games.gemhunt import position
from gemhex.games.gemhunt.adviser import Adviser
from gemhex.games.gemhunt.beams import draw_beam
from gemhex.games.gemhunt.hints import Proof
from gemhex.games.gemhunt.ids import (
    BEAMS,
    VERDICTS,
    AdviceNote,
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
from gemhex.games.gemhunt.lessons import LESSONS, Phase
from gemhex.games.gemhunt.pointing import Pointing
from gemhex.games.gemhunt.puzzles import Description
from gemhex.games.gemhunt.records import Record, read_records, record_fields
from gemhex.games.gemhunt.registration import OWNER_LENGTH, registration_code
from gemhex.games.gemhunt.rules import (
    CELLS,
    GEM_COUNTS,
    LASER_AT,
    LASERS,
    MOST_SHOTS,
    PENALTY,
    SIDE,
    GemHunt,
    GemHuntSettings,
    Status,
    rank,
)
from gemhex.games.gemhunt.slots import gem_slot
from gemhex.games.gemhunt.tutor import Tutor
from gemhex.shell.app import App
from gemhex.storage.fields import Group, Reader

_RECORD_COLUMNS = (GemValue.GEMS_3, GemValue.GEMS_4, GemValue.GEMS_5)
_HINTS = (GemAction.HINT, GemAction.HINT_NOW)


class GemHuntApp(App[GemHunt]):
    waiting: GemHunt | None  # the game that practice or a lesson has put aside
    penalty: int  # of the last wrong guess
    owner: str
    records: list[Record]

    def settings(self) -> GemHuntSettings:
        return GemHuntSettings(GEM_COUNTS[self.choices[GemChoice.GEMS]])

    def choices_for(self, settings: GemHuntSettings) -> dict[ChoiceId, int]:
        return {GemChoice.GEMS: GEM_COUNTS.index(settings.gems)}

    def dealt(self, settings: GemHuntSettings, seed: int) -> GemHunt:
        return GemHunt.deal(settings, seed)

    def begin(self, game: GemHunt, ranked: bool) -> None:
        self.waiting = None
        self.tutor.end()
        self.adviser.forget()
        super().begin(game, ranked)

    def greet(self, first_time: bool) -> None:
        if self.has(Trait.PERSONAL) and not self.owner:
            self.dialogs.show(Dialog.ABOUT)

    @property
    def over(self) -> bool:
        return (self.waiting or self.game).over

    def setting_changed(self, choice: ChoiceId) -> None:
        game = self.game
        unspent = game.status is Status.PLAYING and game.shots == 0 and not self.waiting
        if choice is GemChoice.GEMS and unspent and len(game.gems) != self.settings().gems:
            self.deal_next()

    def hold_marks(self, cell: Cell) -> bool:
        game = self.game
        return game.status is Status.PLAYING and cell not in LASER_AT and cell not in game.empties

    def clear_extras(self) -> None:
        self.waiting, self.penalty = None, 0
        self.tutor, self.adviser, self.pointing = Tutor(self), Adviser(self), Pointing(self)

    def laid_puzzle(self, description: Description) -> GemHunt:
        self.note_low = True
        return super().laid_puzzle(description)

    def position_fields(self) -> Group:
        return {
            "hunt": position.position_fields(self.waiting or self.game),
            "practice": position.position_fields(self.game) if self.waiting else None,
            "penalty": self.penalty,
            "lesson": self.tutor.number,
            "phase": int(self.tutor.phase),
            "proof": int(self.adviser.proof),
            "other": bytes(sorted(map(gem_slot, self.adviser.other))) or None,
        }

    def read_position(self, fields: Reader) -> None:
        waits = fields.data("practice") is not None
        lesson = self.tutor.number = fields.number("lesson", len(LESSONS) if waits else 0)
        self.tutor.phase = Phase(fields.number("phase", max(Phase) if lesson else 0))
        hunt = self.game = position.read_position(fields.group("hunt"), practice=False)
        if waits:
            self.waiting = hunt
            self.game = position.read_position(fields.group("practice"), True, bool(lesson))
        self.penalty = fields.number("penalty", PENALTY * GEM_COUNTS[-1])
        won = hunt.status is Status.WON
        self.adviser.proof = Proof(fields.number("proof", max(Proof) if won else 0))
        if self.adviser.proof is Proof.LUCKY:
            self.adviser.other = position.read_other(fields, len(hunt.gems))

    def progress_fields(self) -> Group:
        return record_fields(self.records)

    def read_progress(self, fields: Reader) -> None:
        self.records = read_records(fields)

    @property
    def record(self) -> Record:
        """That of the game in play."""
        return self.records[GEM_COUNTS.index(len(self.game.gems))]

    def preference_fields(self) -> Group:
        return {"owner": self.owner}

    def read_preferences(self, fields: Reader) -> None:
        self.owner = fields.text("owner", OWNER_LENGTH)

    def overlay_is_possible(self, cell: Cell, mark: int) -> bool:
        if cell in LASER_AT:
            return not mark & ~(VERDICTS | Glow.POINTED | Glow.PROOF | Glow.FIRE).value
        return mark <= BEAMS or mark in (Glow.GEM, Glow.EMPTY, Glow.OTHER)

    def score_is_possible(self, score: Score) -> bool:
        in_range = score.level in GEM_COUNTS and score.points <= MOST_SHOTS
        return in_range and score.merit == -rank(score.points, score.level)

    def value_text(self, value: ValueId) -> str | list[str] | NoteId | None:
        if value is GemValue.VERDICT:
            return AdviceNote[f"VERDICT_{self.adviser.proof.name}"]
        if value in _RECORD_COLUMNS:
            return self.records[_RECORD_COLUMNS.index(value)].texts()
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
        self.pointing.point(gesture, cell)

    def drag(self, start: Cell | None, end: Cell | None, first: bool) -> bool:
        return self.pointing.drag(start, end, first)

    def note_action(self) -> Command:
        if self.note is Note.BOTTOM_EDGE:
            return GemAction.GUESS
        if self.tutor.number:
            return Action.NONE if self.tutor.phase is Phase.TRY else GemAction.NEXT_STEP
        return GemAction.HINT if self.note is AdviceNote.WIN_LUCKY else Action.NONE

    def banner(self) -> tuple[NoteId, int]:
        if self.tutor.number:
            return GemNote.BANNER_LESSON, self.tutor.number
        if self.waiting:
            return GemNote.BANNER_PRACTICE, 0
        return GemNote.BANNER_PUZZLE if self.round.puzzle else Note.NONE, self.round.puzzle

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
        elif action is GemAction.FIRST_LESSON:
            self.tutor.begin(1)
        elif action is not GemAction.NEXT_STEP:
            self._act_in_the_hunt(action)
        elif self.tutor.number:
            self.tutor.go_on()

    def _act_in_the_hunt(self, action: ActionId) -> None:
        playing, hints = self.game.status is Status.PLAYING, action in _HINTS
        if self.tutor.number and (not playing or hints or action is Action.GIVE_UP):
            self.tutor.remind()
            self.dialogs.show(GemDialog.IN_LESSON)
            return
        self.clear_aids()
        if hints and not self.waiting and self.adviser.proof is Proof.LUCKY:
            self.adviser.show_other()
        elif not playing:
            self.dialogs.show(GemDialog.PRACTISING if self.waiting else Dialog.WHAT_NOW)
        elif hints:
            self._hint(asked=action is GemAction.HINT_NOW)
        elif action is GemAction.UNDO:
            self._undo()
        elif action is GemAction.GUESS:
            self._guess()
        elif action is GemAction.CHECK:
            self._check()
        elif action is Action.GIVE_UP:
            self.game.give_up()
            self.note = Note.OVER
        if not self.note:
            self.tutor.remind()

    def _hint(self, asked: bool) -> None:
        if self.round.ranked and not asked:
            self.dialogs.show(GemDialog.ASK_HINT)
            return
        self.round.ranked = self.round.clean = False
        self.adviser.hint()

    def _undo(self) -> None:
        if self.game.undo():
            self.play(Sound.MARK)
        else:
            self.note, self.note_low = GemNote.NOTHING_TO_UNDO, True

    def stand_in(self, board: GemHunt) -> None:
        """The hunt waits behind it."""
        self.clear_aids()
        self.game, self.waiting = board, self.waiting or self.game

    def return_to_the_hunt(self) -> None:
        assert self.waiting
        self.clear_aids()
        self.game, self.waiting = self.waiting, None
        self.tutor.end()

    def _toggle_practice(self) -> None:
        if self.waiting:
            self.return_to_the_hunt()
        else:
            self.stand_in(GemHunt((), Status.PRACTICE))
            self.note = GemNote.PRACTICE

    def _guess(self) -> None:
        penalty = self.game.guess()
        if penalty is None:
            self.dialogs.show(GemDialog.WRONG_COUNT)
        elif penalty:
            self.penalty = penalty
            self.round.clean &= bool(self.waiting)
            self.play(GemSound.WRONG)
            self.dialogs.show(GemDialog.WRONG_GUESS)
        else:
            self._win()

    def _win(self) -> None:
        game, scores = self.game, self.scores
        self.play(Sound.WIN)
        if self.tutor.number:
            self.tutor.phase = Phase.PASSED
            return self.tutor.go_on()
        self.note = Note.OVER
        self.adviser.judge_win()
        if self.round.puzzle and self.progress:
            scores.new_best = False
            return self.progress.record_win()
        if self.round.ranked:
            self.record.win(game.shots, self.adviser.proof is Proof.PROVED)
            self.saver.note_progress(at_once=True)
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
        draw_beam(self.overlay, self.game.marks, min(judged, key=fits.__getitem__), real=False)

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
