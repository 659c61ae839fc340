"""Hexmines between the rules and the shell."""

from gemhex.core.book_ids import BookDialog
from gemhex.core.cells import Cell
from gemhex.core.ids import ActionId, ChoiceId, Command, CounterId, NoteId, SoundId, ValueId
from gemhex.core.inputs import Gesture
from gemhex.core.scores import Score
from gemhex.core.shell_ids import Action, Dialog, Note, Sound
from gemhex.core.traits import Trait
from gemhex.games.hexmines import position
from gemhex.games.hexmines.grid import DENSITIES, GRIDS, LIVES, SIZES, ZONES, HexminesSettings
from gemhex.games.hexmines.hint_ids import Aid
from gemhex.games.hexmines.hints import Advice, advise, verdict
from gemhex.games.hexmines.ids import (
    HexAction,
    HexChoice,
    HexCounter,
    HexDialog,
    HexNote,
    HexSound,
    HexValue,
)
from gemhex.games.hexmines.puzzles import Description
from gemhex.games.hexmines.records import (
    RECORDS_A_SIZE,
    Record,
    read_records,
    record_fields,
    record_number,
)
from gemhex.games.hexmines.rules import Hexmines, Status
from gemhex.shell.app import App
from gemhex.shell.contents import LONGEST_TIME
from gemhex.shell.values import time_text
from gemhex.storage.fields import Group, Reader

_TRICKY = 2  # among the options of FAIR
_HIGHEST_COUNTER = 0xFFFF


def _top_is_darker(game: Hexmines) -> bool:
    dark = [cell.row < game.grid.rows // 2 for cell in game.grid.cells if game.is_dark(cell)]
    return 2 * sum(dark) > len(dark)


class HexminesApp(App[Hexmines]):
    shows_verdict: bool  # the overlay is no hint, if there is one
    fatal: tuple[Cell, int] | None  # the mine that ended the game, and the score before it
    records: list[Record]
    records_size: int  # whose records are on show

    _record_won: tuple[Record, int] | None = None  # by the last move, and its best time before

    def set_clock(self, seconds: int) -> None:
        """The machine's clock may have ticked within the winning move."""
        won, self._record_won = self._record_won, None
        if won and self.game.over and seconds != self.round.seconds:
            won[0].best_time = min(won[1], seconds)
            self.saver.note_progress(at_once=True)
            self.saver.keep_if_rank_lost()
        super().set_clock(seconds)

    def clear_extras(self) -> None:
        self.shows_verdict, self.fatal, self.records_size = False, None, 0

    def laid_puzzle(self, description: Description) -> Hexmines:
        """With all lives, since the last one gives the puzzle away."""
        game = Hexmines(*description, LIVES[-1])
        self.note_low = _top_is_darker(game)  # the lesson keeps clear of the dark hexes
        return game

    def progress_fields(self) -> Group:
        return record_fields(self.records)

    def read_progress(self, fields: Reader) -> None:
        self.records = read_records(fields)

    def value_text(self, value: ValueId) -> str | list[str] | None:
        grid = GRIDS[SIZES[self.records_size]]
        shown = self.records[RECORDS_A_SIZE * self.records_size :][:RECORDS_A_SIZE]
        texts: dict[ValueId, str | list[str]] = {
            HexValue.FIELD: f"{grid.columns} x {grid.rows}",
            HexValue.GAMES: [str(each.games) if each.games else "-" for each in shown],
            HexValue.WINS: [str(each.wins) if each.games else "-" for each in shown],
            HexValue.STREAK: [str(each.best_streak) if each.games else "-" for each in shown],
            HexValue.BEST_TIME: [time_text(each.best_time) if each.wins else "-" for each in shown],
        }
        return texts.get(value)

    def settings(self) -> HexminesSettings:
        return HexminesSettings(
            SIZES[self.choices[HexChoice.SIZE]],
            DENSITIES[self.choices[HexChoice.DENSITY]],
            ZONES[self.choices[HexChoice.ZONES]],
            LIVES[self.choices[HexChoice.LIVES]],
            bool(self.choices[HexChoice.FAIR]),
            self.choices[HexChoice.FAIR] == _TRICKY,
        )

    def choices_for(self, settings: HexminesSettings) -> dict[ChoiceId, int]:
        return {
            HexChoice.SIZE: SIZES.index(settings.size),
            HexChoice.DENSITY: DENSITIES.index(settings.density),
            HexChoice.ZONES: ZONES.index(settings.zones),
            HexChoice.LIVES: LIVES.index(settings.lives),
            HexChoice.FAIR: _TRICKY if settings.tricky else int(settings.fair),
        }

    def dealt(self, settings: HexminesSettings, seed: int) -> Hexmines:
        return Hexmines.deal(settings, seed)

    def greet(self, first_time: bool) -> None:
        """A title screen has the settings on it."""
        if first_time and not self.has(Trait.TITLE_SCREEN):
            self.dialogs.show(HexDialog.SETTINGS)

    def note_action(self) -> Command:
        if self.note is Note.BOTTOM_EDGE:
            return HexAction.HINT
        return HexAction.FLAG_REST if self.note is HexNote.ALL_SAFE_OPEN else Action.NONE

    def hold_marks(self, cell: Cell) -> bool:
        return not self.game.over and self.game.is_dark(cell)

    @property
    def _only_mines_left(self) -> bool:
        game = self.game
        return len(game.opened) + len(game.mines) == len(game.grid.cells)

    def position_fields(self) -> Group:
        own = {"verdict": self.shows_verdict, "records_size": self.records_size}
        return (
            position.position_fields(self.game) | own | position.fatal_fields(self.game, self.fatal)
        )

    def read_position(self, fields: Reader) -> None:
        self.game = position.read_position(fields)
        self.shows_verdict = fields.flag("verdict")
        self.records_size = fields.number("records_size", len(SIZES) - 1)
        self.fatal = position.read_fatal(fields, self.game)

    def overlay_is_possible(self, cell: Cell, mark: int) -> bool:
        return mark in list(Aid)

    def score_is_possible(self, score: Score) -> bool:
        return score.points == score.merit > 0 and not score.level

    def points(self) -> int:
        return self.game.score

    def counters(self) -> dict[CounterId, int]:
        minutes, seconds = divmod(self.round.seconds, 60)
        return {
            HexCounter.FLAGS: self.game.flags_left,
            HexCounter.LIVES: self.game.lives,
            HexCounter.SCORE: min(self.game.score, _HIGHEST_COUNTER),
            HexCounter.MINUTES: minutes,
            HexCounter.SECONDS: seconds,
            **{HexCounter[letter]: share for letter, share in self.game.percentages().items()},
        }

    def step(self, cell: Cell | None, down: int, right: int) -> Cell:
        grid = self.game.grid
        if cell is None:
            return self.game.field.start or Cell(grid.rows // 2, grid.columns // 2)
        moved = Cell(cell.row + down, cell.column + right)
        return moved if moved in grid.around else cell

    def point(self, gesture: Gesture, cell: Cell | None) -> None:
        game, pen = self.game, self.has(Trait.PEN)
        if game.over:
            if self.round.puzzle and game.status is Status.WON:
                self.dialogs.show(BookDialog.SOLVED)
            elif gesture is Gesture.PRIMARY and not pen and not self.round.puzzle:
                self.deal_next()
            else:
                self.dialogs.show(Dialog.WHAT_NOW)
            return
        if cell is None:
            return
        self.clear_aids()
        plain = gesture is Gesture.PRIMARY or pen
        if (
            plain
            and self.choices[HexChoice.QUICK_CHORD]
            and cell in game.opened
            and game.number(cell)
        ):
            gesture = Gesture.BOTH
        if gesture is Gesture.PRIMARY:
            self._open_hexes([cell] if game.is_dark(cell) else [])
        elif cell not in game.opened:
            if gesture is Gesture.SECONDARY or pen:
                self._flag(cell)
        elif game.number(cell) == 0:
            self.dialogs.show(HexDialog.SCORE)
        elif gesture is Gesture.BOTH:
            self._open_hexes(game.chord_targets(cell))

    def _flag(self, cell: Cell) -> None:
        before = self.game.flags_left
        self.game.flag(cell)
        if self.game.flags_left != before:
            self._after_move(Sound.MARK)

    def _open_hexes(self, cells: list[Cell]) -> None:
        if not cells:
            return
        game, before = self.game, len(self.game.opened)
        mine = next((cell for cell in cells if cell in game.mines), None)
        advice = verdict(game, mine) if mine else None
        for cell in cells:
            if cell in game.mines and game.lives == 1:
                self.fatal = (cell, game.score)
            game.open(cell)
        if advice:
            self.shows_verdict, self.round.clean = True, False
            self._advise(advice, mine)
            self._after_move(HexSound.BOOM)
        else:
            self._after_move(HexSound.FLOOD if len(game.opened) > before + 1 else HexSound.OPEN)
            if self._only_mines_left and not game.over:
                self.note, self.note_low = HexNote.ALL_SAFE_OPEN, _top_is_darker(game)

    def _flag_rest(self) -> None:
        self.clear_aids()
        if not self._only_mines_left:
            self._say(HexNote.SAFE_REMAIN, None)
            return
        for cell in filter(self.game.is_dark, self.game.grid.cells):
            self.game.flag(cell)
        self._after_move(Sound.MARK)

    def _say(self, note: NoteId, about: Cell | None) -> None:
        """The note goes to the half of the field that it is not about."""
        self.note = note
        self.note_low = about is None or about.row < self.game.grid.rows // 2

    def _say_over(self) -> None:
        """After a puzzle, the mouse's buttons do not do what OVER says."""
        self._say(Note.ONWARD if self.round.puzzle and not self.has(Trait.PEN) else Note.OVER, None)

    def _after_move(self, sound: SoundId) -> None:
        game, scores = self.game, self.scores
        round, won = self.round, game.status is Status.WON
        record = (
            self.records[record_number(round.origin[0])] if round.ranked and round.origin else None
        )
        if record and not round.started:
            record.begin()
            self.saver.note_progress(at_once=False)
        if record and won:
            self._record_won = (record, record.best_time if record.wins else LONGEST_TIME)
            record.win(round.seconds)
            self.saver.note_progress(at_once=True)
        round.started = True
        self.play(Sound.WIN if won else sound)
        # With a pen it would cover hexes.
        if self.progress and not (game.over or self.note or self.has(Trait.PEN)):
            self.progress.show_lesson()
        if won and round.puzzle and self.progress:
            scores.new_best = False
            if not self.note:  # the verdict, if a mine was the last dark hex
                self._say_over()
            self.progress.record_win()
        elif game.over:
            to_beat = scores.best.points if scores.best else 0
            scores.new_best = self.round.ranked and game.score > to_beat
            if scores.new_best:
                scores.best = Score(game.score, game.score)
            self.dialogs.show(Dialog.WIN if won else HexDialog.BOOM)

    def act_on_game(self, action: ActionId) -> None:
        game = self.game
        if action in (Action.AFTER_PANEL, HexAction.PANEL_SCORE):
            if game.status is not Status.LOST:  # the verdict stays
                self._say_over()
            if self.scores.new_best or action is HexAction.PANEL_SCORE:
                self.dialogs.show(HexDialog.SCORE)
        elif action is HexAction.RETRY:
            puzzle = self.round.puzzle
            self.begin(game.again(), ranked=False)
            self.round.puzzle = puzzle
        elif action is HexAction.TAKE_BACK:
            self._take_back()
        elif action in (HexAction.RECORDS, HexAction.NEXT_SIZE):
            following = (self.records_size + 1) % len(SIZES)
            self.records_size = SIZES.index(game.size) if action is HexAction.RECORDS else following
            self.dialogs.show(HexDialog.RECORDS)
        elif game.over:
            self.dialogs.show(Dialog.WHAT_NOW)
        elif action is HexAction.FLAG_REST:
            self._flag_rest()
        elif action is Action.GIVE_UP:
            game.escape()
            self.clear_aids()
            self._say_over()
        elif action is HexAction.HINT and self.round.ranked:
            self.dialogs.show(HexDialog.ASK_HINT)
        elif action in (HexAction.HINT, HexAction.HINT_NOW):
            self._hint()

    def _take_back(self) -> None:
        self.clear_aids()
        if not self.fatal:
            self._say(HexNote.NO_TAKE_BACK, None)
            return
        self.game.take_back(*self.fatal)
        self._say(HexNote.TAKEN_BACK, self.fatal[0])
        self.round.ranked, self.fatal = False, None

    def begin(self, game: Hexmines, ranked: bool) -> None:
        self.fatal = None
        super().begin(game, ranked)

    def _hint(self) -> None:
        advice = advise(self.game, further=bool(self.overlay) and not self.shows_verdict)
        self.round.ranked = self.round.clean = self.shows_verdict = False
        self._advise(advice, None)
        self.play(HexSound.HINT)

    def _advise(self, advice: Advice, about: Cell | None) -> None:
        self.overlay, self.figures = dict(advice.marks), advice.figures
        marked = sorted(advice.marks)
        self._say(advice.note, marked[len(marked) // 2] if marked else about)
