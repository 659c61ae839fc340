"""What both games do alike: launching, leaving, dealing, and the actions that lead there."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar, Generic, TypeVar

from gemhex.core.cells import Cell
from gemhex.core.codes import Settings, decode_code
from gemhex.core.errors import InputError
from gemhex.core.rng import scramble
from gemhex.games.gemhunt.rules import GemHunt
from gemhex.games.hexmines.rules import Hexmines
from gemhex.shell.dialog_stack import Desk
from gemhex.shell.ids import Action, Choice, Counter, Dialog, Entry, Sound
from gemhex.shell.scorekeeper import Scorekeeper
from gemhex.storage.store import Disk, StoredFile

Game = TypeVar("Game", GemHunt, Hexmines)

ARROWS = {Action.LEFT: (0, -1), Action.RIGHT: (0, 1), Action.UP: (-1, 0), Action.DOWN: (1, 0)}


class App(ABC, Generic[Game]):
    name: ClassVar[str]
    game: Game

    def __init__(self, on_palm: bool, luck: int) -> None:
        self.on_palm = on_palm
        self.disk = Disk(renames_when_full=on_palm)
        self.scores = Scorekeeper(self.disk)
        self.game_file: StoredFile[tuple[Desk, Game, Game | None]] = StoredFile(self.disk)
        self.launch(luck)

    # What each game adds.

    @abstractmethod
    def settings(self) -> Settings: ...

    @abstractmethod
    def use_settings(self, settings: Settings) -> None: ...

    @abstractmethod
    def _deal(self, settings: Settings, seed: int) -> Game: ...

    @abstractmethod
    def _greet(self) -> None: ...

    @abstractmethod
    def _act(self, action: int) -> None: ...

    @abstractmethod
    def point(self, gesture: Action, cell: Cell | None) -> None:
        """PRIMARY, SECONDARY or BOTH, on a cell or beside the board."""

    @abstractmethod
    def step(self, cell: Cell | None, down: int, right: int) -> Cell:
        """Where the keyboard cursor goes; from None, where it first appears."""

    @abstractmethod
    def counters(self) -> dict[Counter, int]: ...

    @abstractmethod
    def points(self) -> int: ...

    # Launching and leaving.

    def launch(self, luck: int) -> None:
        self.running = True
        self.cursor: Cell | None = None
        self.held = False
        self.sounds: list[Sound] = []
        self.shelved: Game | None = None
        kept, trouble = self.game_file.load()
        if kept:
            self.desk, self.game, self.shelved = kept
        else:
            self.desk = Desk(luck)
            self.deal_next()
        self.worth_keeping = self.unfinished
        if not self.on_palm:
            self.desk.close_all()
            if not self.unfinished:
                self.desk.best = None  # a new sitting
                self.desk.open(Dialog.TITLE)
        self.first_time = not kept
        self._greet()
        self.desk.report(self.scores.load())
        self.desk.report(trouble)
        if self.on_palm:
            self.keep_or_warn()

    @property
    def unfinished(self) -> bool:
        return self.desk.touched and not (self.shelved or self.game).over

    def keep(self) -> bool:
        self.desk.report(self.game_file.load()[1])
        return self.game_file.save((self.desk, self.game, self.shelved))

    def keep_or_warn(self) -> None:
        if not self.keep():
            self.desk.show(Dialog.KEEP_FAILED)

    def _ask_or_quit(self) -> None:
        if self.scores.admits(self.desk.best):
            self.desk.show(Dialog.ASK_QUIT)
        else:
            self._quit()

    def _quit(self) -> None:
        """With nothing to keep, a protected disk is no reason to complain."""
        if self.unfinished or self.worth_keeping:
            self.keep_or_warn()
        self.running = bool(self.desk.dialogs)

    def _leave(self) -> None:
        self.running = False

    # Actions.

    def act(self, action: int) -> None:
        if action == Action.NONE:
            return
        if self.desk.dialogs and action < Action.SHOW_OVER:
            self.desk.close()
        if action >= Action.SHOW:
            self.desk.open(Dialog(action % Action.SHOW))
        elif action >= Action.PRIMARY:
            self._act_at_cursor(Action(action))
        elif shared := self._shared_actions().get(action):
            shared()
        else:
            self._act(action)

    def _shared_actions(self) -> dict[int, Callable[[], None]]:
        return {
            Action.NEW: self._ask_or_deal,
            Action.NEW_NOW: self.deal_next,
            Action.START: self._start,
            Action.APPLY: self._apply,
            Action.PLAY_CODE: self._play_code,
            Action.SAVE_SCORE: self._offer_name,
            Action.ENTER_NAME: self._enter_name,
            Action.QUIT: self._ask_or_quit,
            Action.QUIT_NOW: self._quit,
            Action.LEAVE: self._leave,
        }

    def _act_at_cursor(self, action: Action) -> None:
        if action in ARROWS:
            self.cursor = self.step(self.cursor, *ARROWS[action])
        else:
            self.point(action, self.cursor)
            self.cursor = self.cursor or self.step(None, 0, 0)

    def _offer_name(self) -> None:
        self.desk.show(Dialog.NAME if self.scores.admits(self.desk.best) else Dialog.NO_SCORE)

    def _enter_name(self) -> None:
        """A saved game may hold that score too, and would offer it again."""
        if self.scores.enter_best(self.desk) and (self.on_palm or self.worth_keeping):
            self.keep_or_warn()

    def play(self, sound: Sound) -> None:
        if self.desk.choices[Choice.SOUND]:
            self.sounds.append(sound)

    # Dealing.

    def begin(self, game: Game, ranked: bool) -> None:
        self.game, self.shelved, self.cursor = game, None, None
        self.desk.clear_aids()
        self.desk.close_all()
        self.desk.ranked, self.desk.touched, self.desk.seconds = ranked, False, 0

    def deal(self, settings: Settings, seed: int, ranked: bool) -> None:
        self.desk.origin = (settings, seed)
        self.begin(self._deal(settings, seed), ranked)

    def deal_next(self) -> None:
        seed, self.desk.luck = self.desk.luck, scramble(self.desk.luck)
        self.deal(self.settings(), seed, ranked=True)

    def _ask_or_deal(self) -> None:
        if self.unfinished:
            self.desk.show(Dialog.ASK_NEW)
        else:
            self.deal_next()

    def _adopt_draft(self) -> None:
        self.worth_keeping |= self.desk.choices != self.desk.draft
        self.desk.choices = dict(self.desk.draft)

    def _start(self) -> None:
        self._adopt_draft()
        self.deal_next()

    def _apply(self) -> None:
        self._adopt_draft()
        self._act(Action.APPLY)
        if self.on_palm:
            self.keep_or_warn()

    def _play_code(self) -> None:
        try:
            settings, seed = decode_code(self.desk.entries[Entry.CODE])
            if type(settings) is type(self.settings()):
                return self.deal(settings, seed, ranked=False)
        except InputError:
            pass
        self.desk.show(Dialog.CODE)
        self.desk.show(Dialog.BAD_CODE)


AnyApp = App[GemHunt] | App[Hexmines]
