"""Hexmines between the rules and the shell."""

from gemhex.core.cells import Cell
from gemhex.core.ids import ActionId, ChoiceId, Command, CounterId, NoteId, SoundId
from gemhex.core.inputs import Gesture
from gemhex.core.scores import Score
from gemhex.core.shell_ids import Action, Dialog, Note, Sound
from gemhex.core.traits import Trait
from gemhex.games.hexmines import position
from gemhex.games.hexmines.deduction import Reason
from gemhex.games.hexmines.grid import DENSITIES, LIVES, SIZES, ZONES, HexminesSettings
from gemhex.games.hexmines.hint_ids import Aid, HintNote
from gemhex.games.hexmines.hints import Hint, hint, verdict
from gemhex.games.hexmines.ids import (
    HexAction,
    HexChoice,
    HexCounter,
    HexDialog,
    HexNote,
    HexSound,
)
from gemhex.games.hexmines.rules import Hexmines, Status
from gemhex.shell.app import App
from gemhex.storage.fields import Group, Reader


def note_for(found: Hint | None, flags_left: int) -> HintNote:
    if found is None:
        return HintNote.HINT_NONE
    step = found.step
    if found.wrong_flags and step.reason is not Reason.START:
        return HintNote.HINT_WRONG_FLAG if step.numbers else HintNote.HINT_FLAG_TOO_MANY
    if not step.safe and len(step.mines) > flags_left:
        return HintNote.HINT_OUT_OF_FLAGS
    if step.reason is Reason.PAIR and not step.mines:
        return HintNote.HINT_PAIR_EQUAL
    return HintNote[f"HINT_{step.reason.name}"]


class HexminesApp(App[Hexmines]):
    def settings(self) -> HexminesSettings:
        return HexminesSettings(
            SIZES[self.choices[HexChoice.SIZE]],
            DENSITIES[self.choices[HexChoice.DENSITY]],
            ZONES[self.choices[HexChoice.ZONES]],
            LIVES[self.choices[HexChoice.LIVES]],
            bool(self.choices[HexChoice.FAIR]),
        )

    def choices_for(self, settings: HexminesSettings) -> dict[ChoiceId, int]:
        return {
            HexChoice.SIZE: SIZES.index(settings.size),
            HexChoice.DENSITY: DENSITIES.index(settings.density),
            HexChoice.ZONES: ZONES.index(settings.zones),
            HexChoice.LIVES: LIVES.index(settings.lives),
            HexChoice.FAIR: int(settings.fair),
        }

    def dealt(self, settings: HexminesSettings, seed: int) -> Hexmines:
        return Hexmines.deal(settings, seed)

    def greet(self, first_time: bool) -> None:
        """A title screen has the settings on it."""
        if first_time and not self.has(Trait.TITLE_SCREEN):
            self.dialogs.show(HexDialog.SETTINGS)

    def note_action(self) -> Command:
        return HexAction.FLAG_REST if self.note is HexNote.ALL_SAFE_OPEN else Action.NONE

    def hold_marks(self, cell: Cell) -> bool:
        return not self.game.over and self.game.is_dark(cell)

    @property
    def _only_mines_left(self) -> bool:
        game = self.game
        return len(game.opened) + len(game.mines) == len(game.grid.cells)

    def position_fields(self) -> Group:
        return position.position_fields(self.game)

    def read_position(self, fields: Reader) -> None:
        self.game = position.read_position(fields)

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
            if gesture is Gesture.PRIMARY and not pen:
                self.deal_next()
            else:
                self.dialogs.show(Dialog.WHAT_NOW)
            return
        if cell is None:
            return
        self.clear_aids()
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
        note = mine and HintNote[verdict(game, mine).name]
        for cell in cells:
            game.open(cell)
        if note:
            # The last verdict goes low, where a panel that repeats it covers it.
            self._say(note, None if game.over else mine)
            self._after_move(HexSound.BOOM)
        else:
            self._after_move(HexSound.FLOOD if len(game.opened) > before + 1 else HexSound.OPEN)
            if self._only_mines_left and not game.over:
                self._say(HexNote.ALL_SAFE_OPEN, None)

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

    def _after_move(self, sound: SoundId) -> None:
        game, scores = self.game, self.scores
        self.round.started = True
        self.play(Sound.WIN if game.status is Status.WON else sound)
        if game.over:
            to_beat = scores.best.points if scores.best else 0
            scores.new_best = self.round.ranked and game.score > to_beat
            if scores.new_best:
                scores.best = Score(game.score, game.score)
            self.dialogs.show(Dialog.WIN if game.status is Status.WON else HexDialog.BOOM)

    def act_on_game(self, action: ActionId) -> None:
        game = self.game
        if action in (Action.AFTER_PANEL, HexAction.PANEL_SCORE):
            self._say(Note.OVER, None)
            if self.scores.new_best or action is HexAction.PANEL_SCORE:
                self.dialogs.show(HexDialog.SCORE)
        elif action is HexAction.RETRY:
            self.begin(game.again(), ranked=False)
        elif game.over:
            self.dialogs.show(Dialog.WHAT_NOW)
        elif action is HexAction.FLAG_REST:
            self._flag_rest()
        elif action is Action.GIVE_UP:
            game.escape()
            self.clear_aids()
            self._say(Note.OVER, None)
        elif action is HexAction.HINT and self.round.ranked:
            self.dialogs.show(HexDialog.ASK_HINT)
        elif action in (HexAction.HINT, HexAction.HINT_NOW):
            self._hint()

    def _hint(self) -> None:
        found = hint(self.game)
        self.round.ranked = False
        self.clear_aids()
        if found:
            for aid, cells in (
                (Aid.PROOF, found.step.numbers),
                (Aid.SAFE, found.step.safe),
                (Aid.MINE, found.step.mines),
                (Aid.WRONG_FLAG, found.wrong_flags),
            ):
                self.overlay |= dict.fromkeys(cells, aid)
        shown = sorted(self.overlay)
        self._say(note_for(found, self.game.flags_left), shown[len(shown) // 2] if shown else None)
        self.play(HexSound.HINT)
