"""What all games do alike: launching, leaving, dealing, and the actions that lead there.

This mirrors targets/shell step by step, so comparing the two cannot show a fault in their design.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from gemhex.core.book_ids import BookAction, PlayAction
from gemhex.core.cells import Cell
from gemhex.core.errors import InputError
from gemhex.core.ids import (
    ActionId,
    ChoiceId,
    Command,
    DialogId,
    EntryId,
    NoteId,
    Show,
    SoundId,
)
from gemhex.core.inputs import Gesture
from gemhex.core.rng import scramble
from gemhex.core.scores import Scores
from gemhex.core.shell_ids import Action, Choice, Dialog, Entry, Note
from gemhex.core.traits import Trait
from gemhex.shell.book import Book
from gemhex.shell.dialog_stack import DialogStack
from gemhex.shell.hooks import Game, Hooks
from gemhex.shell.progress import Progress
from gemhex.shell.saving import Saver
from gemhex.storage.store import Disk

if TYPE_CHECKING:
    from gemhex.shell.descriptor import Descriptor

_ARROWS = {Action.LEFT: (0, -1), Action.RIGHT: (0, 1), Action.UP: (-1, 0), Action.DOWN: (1, 0)}
_GESTURE_KEYS: dict[ActionId, Gesture] = {
    Action.PRIMARY: Gesture.PRIMARY,
    Action.SECONDARY: Gesture.SECONDARY,
    Action.BOTH: Gesture.BOTH,
}


@dataclass
class Round:
    """What the shell knows of the game in play."""

    origin: tuple[Any, int] | None = None  # the settings and the seed that dealt it
    ranked: bool = False  # it can earn a place in the score table
    started: bool = False  # the player has made a move
    seconds: int = 0
    puzzle: int = 0  # its number in the book
    clean: bool = False  # that puzzle has had no help and no mistake


class App(Hooks[Game]):
    def __init__(
        self,
        descriptor: "Descriptor",
        traits: Trait,
        seed: int,
        files: Mapping[str, bytes] | None = None,
        forms: Collection[DialogId] | None = None,
        book: Book | None = None,
        lessons: Collection[int] = (),
    ) -> None:
        """`seed` deals the first game, and `forms` are the dialogs that the resources describe."""
        self.descriptor, self.traits = descriptor, traits
        self.forms = descriptor.ids.of(DialogId) if forms is None else forms
        self.disk = Disk(self.has(Trait.REMOVABLE_DISK), dict(files or {}))
        self.progress = Progress(self, book, set(lessons)) if book else None
        self.choices: dict[ChoiceId, int] = {}
        self.input_waits = False  # the oracle has no queue, so its caller says whether any does
        self.long_steps = 0  # how often a long job has asked
        self.launch(seed)

    def has(self, trait: Trait) -> bool:
        return trait in self.traits

    @property
    def over(self) -> bool:
        return self.game.over

    @property
    def unfinished(self) -> bool:
        return self.round.started and not self.over

    # Launching and leaving.

    def clear_position(self) -> None:
        self.round, self.next_seed = Round(), 0
        self.dialogs = DialogStack(self.choices, self.descriptor.ids.of(EntryId))
        self.scores = Scores()
        if self.progress:
            self.progress.chapter = 0
        self.note_low = False  # which of its two places the note takes
        self.clear_aids()
        self.clear_extras()

    def launch(self, seed: int) -> None:
        self.running = True
        self.quitting = False  # the player only stays to save a score
        self.cursor: Cell | None = None
        self.held = False  # the pen has rested on the cursor's cell
        self.sounds: list[SoundId] = []
        self.saver = Saver(self)
        self.first_time = not self.saver.restore()
        if self.first_time:
            self.next_seed = seed
            self.deal_next()
        self.saver.worth_keeping = self.unfinished or self.scores.best is not None
        if not self.has(Trait.SUSPENDS):
            self.dialogs.close_all()
        if self.has(Trait.TITLE_SCREEN) and not self.unfinished:
            # A saved game that has not begun was not kept up with what the player saw of it.
            self.round.ranked &= self.first_time or self.round.started
            self.dialogs.open(Dialog.TITLE)
        self.greet(self.first_time)
        self.saver.finish_launch()

    def _ask_or_quit(self) -> None:
        if self.scores.best_qualifies:
            self.dialogs.show(Dialog.ASK_QUIT)
        else:
            self._quit()

    def _quit(self, foreign_too: bool = False) -> None:
        best = self.scores.best
        if not self.unfinished:
            self.scores.best = None  # the sitting is over
        self.saver.keep_at_quit(foreign_too)
        self.running = bool(self.dialogs)
        if self.running:
            self.scores.best = best

    def _leave(self) -> None:
        self.running = False

    # Actions.

    def act(self, action: Command) -> None:
        if not action:
            return
        self.quitting |= action is Action.SAVE_SCORE and self.dialogs.top is Dialog.ASK_QUIT
        self._carry_out(action)
        if self.quitting and not self.dialogs:
            self.quitting = False
            if self.running and not self.scores.best_qualifies:
                self._quit()

    def act_after_escape(self, action: Command) -> None:
        """For an Esc right after one that closed a dialog: it may be one too many."""
        self.act(Show(Dialog.ASK_GIVE_UP) if action is Action.GIVE_UP and not self.over else action)

    def _carry_out(self, action: Command) -> None:
        self.dialogs.reset_draft()
        if self.dialogs and not (isinstance(action, Show) and action.over):
            self.dialogs.close()
        if isinstance(action, Show):
            self.dialogs.open(action.dialog)
        elif action.role.at_cursor:
            self._act_at_cursor(action)
        elif handle := self._shell_actions().get(action):
            handle()
        elif self.progress and isinstance(action, BookAction | PlayAction):
            self.progress.act(action)
        else:
            self.act_on_game(action)

    def _shell_actions(self) -> dict[ActionId, Callable[[], None]]:
        return {
            Action.CLOSE: lambda: None,
            Action.NEW: self._ask_or_deal,
            Action.NEW_NOW: self.deal_next,
            Action.START: self._start,
            Action.APPLY: self._apply,
            Action.PLAY_CODE: self._play_code,
            Action.SAVE_SCORE: self._offer_name,
            Action.ENTER_NAME: self.saver.enter_best,
            Action.QUIT: self._ask_or_quit,
            Action.QUIT_NOW: self._quit,
            Action.LEAVE: self._leave,
            Action.REPLACE_AND_QUIT: lambda: self._quit(foreign_too=True),
        }

    def _act_at_cursor(self, action: ActionId) -> None:
        if action in _GESTURE_KEYS:
            self.point(_GESTURE_KEYS[action], self.cursor)
            self.cursor = self.cursor or self.step(None, 0, 0)
        elif isinstance(action, Action):
            self.cursor = self.step(self.cursor, *_ARROWS[action])

    def _offer_name(self) -> None:
        self.dialogs.show(Dialog.NAME if self.scores.best_qualifies else Dialog.NO_SCORE)

    @property
    def shown_choices(self) -> dict[ChoiceId, int]:
        return self.dialogs.draft if self.dialogs else self.choices

    def choose(self, choice: ChoiceId, option: int) -> None:
        self.shown_choices[choice] = option
        if not self.dialogs:
            self.saver.preferences_changed = True

    def adopt(self, choices: Mapping[ChoiceId, int]) -> None:
        if any(self.choices[choice] != option for choice, option in choices.items()):
            self.choices |= choices
            self.saver.preferences_changed = self.saver.worth_keeping = True

    def play(self, sound: SoundId) -> None:
        if self.choices[Choice.SOUND]:
            self.sounds.append(sound)

    def keep_working(self) -> bool:
        """A long job asks this now and then. Input interrupts it."""
        self.long_steps += 1
        return not self.input_waits

    def clear_aids(self) -> None:
        self.note: NoteId = Note.NONE
        self.figures: tuple[int, ...] = ()  # for the note's {1} to {4}
        self.overlay: dict[Cell, int] = {}  # the game's marks on top of its cells

    def set_clock(self, seconds: int) -> None:
        """The oracle learns the time only after a move, from the machine that made it."""
        self.round.seconds = seconds

    @property
    def clock_runs(self) -> bool:
        return self.descriptor.timed and self.unfinished and not self.dialogs

    # Dealing.

    def begin(self, game: Game, ranked: bool) -> None:
        self.game, self.cursor = game, None
        self.saver.dealt_since = self.saver.holds_ranked
        self.clear_aids()
        self.dialogs.close_all()
        self.round = Round(self.round.origin, ranked)

    def deal(self, settings: Any, seed: int, ranked: bool) -> None:
        self.round.origin = (settings, seed)
        self.begin(self.dealt(settings, seed), ranked)

    def deal_next(self) -> None:
        seed, self.next_seed = self.next_seed, scramble(self.next_seed)
        self.deal(self.settings(), seed, ranked=True)

    def _ask_or_deal(self) -> None:
        if self.unfinished:
            self.dialogs.show(Dialog.ASK_NEW)
        else:
            self.deal_next()

    def _start(self) -> None:
        self.adopt(self.dialogs.draft)
        self.deal_next()

    def _apply(self) -> None:
        before = dict(self.choices)
        self.adopt(self.dialogs.draft)
        for choice in self.descriptor.ids.of(ChoiceId):
            if self.choices[choice] != before[choice]:
                self.setting_changed(choice)
        self.saver.keep_if_quick()

    def _play_code(self) -> None:
        try:
            settings, seed = self.descriptor.decode_code(self.dialogs.entries[Entry.CODE])
        except InputError:
            self.dialogs.show(Dialog.CODE)
            self.dialogs.show(Dialog.BAD_CODE)
        else:
            self.deal(settings, seed, ranked=False)
