"""The flow that both games share: dialogs, dealing, scores, quitting and coming back."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import ClassVar, Generic, TypeVar

from gemhex.cells import Cell
from gemhex.codes import Settings, decode_code, encode_code
from gemhex.errors import InputError
from gemhex.flow.storage import Disk, StoredFile, Trouble
from gemhex.gemhunt.rules import GemHunt
from gemhex.hexmines.rules import Hexmines
from gemhex.ids import Action, Choice, Counter, Dialog, Entry, Note, Sound, Value
from gemhex.rng import scramble
from gemhex.scores import NAMELESS, PLACES, Score, ScoreTable

Game = TypeVar("Game", GemHunt, Hexmines)

DEFAULT_CHOICES = dict.fromkeys(Choice, 1) | {Choice.GEMS: 0, Choice.MODE: 0}
ARROWS = {Action.LEFT: (0, -1), Action.RIGHT: (0, 1), Action.UP: (-1, 0), Action.DOWN: (1, 0)}


@dataclass
class Desk:
    """All that is saved along with the game."""

    luck: int  # the seed of the next deal
    choices: dict[Choice, int] = field(default_factory=DEFAULT_CHOICES.copy)
    draft: dict[Choice, int] = field(default_factory=DEFAULT_CHOICES.copy)
    dialogs: list[Dialog] = field(default_factory=list)  # the last one shows
    entries: dict[Entry, str] = field(default_factory=lambda: dict.fromkeys(Entry, ""))
    owner: str = ""
    origin: tuple[Settings, int] | None = None  # what dealt this game
    ranked: bool = True
    touched: bool = False
    seconds: int = 0
    best: Score | None = None  # not yet in the table
    new_best: bool = False
    new_place: int | None = None
    penalty: int = 0
    note: Note = Note.NONE
    note_low: bool = False
    overlay: dict[Cell, int] = field(default_factory=dict)


class App(ABC, Generic[Game]):
    name: ClassVar[str]
    game: Game

    def __init__(self, on_palm: bool, luck: int) -> None:
        self.on_palm = on_palm
        self.disk = Disk(renames_when_full=on_palm)
        self.score_file: StoredFile[ScoreTable] = StoredFile(self.disk)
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
        self.dialog_changes = 0
        self.shelved: Game | None = None
        self.table = ScoreTable()
        kept, trouble = self.game_file.load()
        if kept:
            self.desk, self.game, self.shelved = kept
        else:
            self.desk = Desk(luck)
            self.deal_next()
        self.worth_keeping = self.unfinished
        if not self.on_palm:
            self._close_all()
            if not self.unfinished:
                self.desk.best = None  # a new sitting
                self._open(Dialog.TITLE)
        self.first_time = not kept
        self._greet()
        self._load_table()
        self._report(trouble)
        if self.on_palm:
            self.keep_or_warn()

    @property
    def unfinished(self) -> bool:
        return self.desk.touched and not (self.shelved or self.game).over

    def keep(self) -> bool:
        self._report(self.game_file.load()[1])
        return self.game_file.save((self.desk, self.game, self.shelved))

    def keep_or_warn(self) -> None:
        if not self.keep():
            self.show(Dialog.KEEP_FAILED)

    # Dialogs.

    @property
    def dialog(self) -> Dialog:
        return self.desk.dialogs[-1] if self.desk.dialogs else Dialog.PLAY

    def show(self, dialog: Dialog) -> None:
        if dialog not in self.desk.dialogs:
            self.desk.dialogs.append(dialog)
            self.dialog_changes += 1

    def _close(self) -> None:
        if self.desk.dialogs.pop() is Dialog.SCORES:
            self.desk.new_place = None
        self.dialog_changes += 1

    def _close_all(self) -> None:
        while self.desk.dialogs:
            self._close()

    def choose(self, choice: Choice, option: int) -> None:
        (self.desk.draft if self.desk.dialogs else self.desk.choices)[choice] = option

    def values(self, value: Value) -> list[str]:
        """One text, or one for each row of the score table."""
        desk, entries = self.desk, self.table.entries
        return {
            Value.CODE: [encode_code(*desk.origin) if desk.origin and not self.shelved else "-"],
            Value.OWNER: [desk.owner],
            Value.POINTS: [str(self.points())],
            Value.BEST: [str(desk.best.points if desk.best else 0)],
            Value.PENALTY: [str(desk.penalty)],
            Value.TIME: [f"{desk.seconds // 60}:{desk.seconds % 60:02}"],
            Value.PLACES: [">" if n == desk.new_place else str(n + 1) for n in range(PLACES)],
            Value.NAMES: [entry.name for entry in entries],
            Value.SCORES: [str(entry.points) for entry in entries],
            Value.GEMS: [str(entry.gems) for entry in entries],
        }[value]

    # Actions.

    def act(self, action: int) -> None:
        if action == Action.NONE:
            return
        if self.desk.dialogs and action < Action.SHOW_OVER:
            self._close()
        if action >= Action.SHOW:
            self._open(Dialog(action % Action.SHOW))
        elif action >= Action.PRIMARY:
            self._act_at_cursor(Action(action))
        elif shared := self._shared_actions().get(action):
            shared()
        else:
            self._act(action)

    def _shared_actions(self) -> dict[int, Callable[[], None]]:
        return {
            Action.NEW: lambda: self.show(Dialog.ASK_NEW) if self.unfinished else self.deal_next(),
            Action.NEW_NOW: self.deal_next,
            Action.START: self._start,
            Action.APPLY: self._apply,
            Action.PLAY_CODE: self._play_code,
            Action.SAVE_SCORE: self._offer_name,
            Action.ENTER_NAME: self._enter_name,
            Action.QUIT: lambda: self.show(Dialog.ASK_QUIT) if self.qualifies else self._quit(),
            Action.QUIT_NOW: self._quit,
            Action.LEAVE: self._leave,
        }

    def _open(self, dialog: Dialog) -> None:
        if not self.desk.dialogs:
            self.desk.draft = dict(self.desk.choices)
        if dialog is Dialog.CODE:
            self.desk.entries[Entry.CODE] = ""
        self.show(dialog)

    def _act_at_cursor(self, action: Action) -> None:
        if action in ARROWS:
            self.cursor = self.step(self.cursor, *ARROWS[action])
        else:
            self.point(action, self.cursor)
            self.cursor = self.cursor or self.step(None, 0, 0)

    def clear_note(self) -> None:
        self.desk.note = Note.NONE

    def clear_aids(self) -> None:
        self.clear_note()
        self.desk.overlay = {}

    def play(self, sound: Sound) -> None:
        if self.desk.choices[Choice.SOUND]:
            self.sounds.append(sound)

    # Dealing.

    def begin(self, game: Game, ranked: bool) -> None:
        self.game, self.shelved, self.cursor = game, None, None
        self.clear_aids()
        self._close_all()
        self.desk.ranked, self.desk.touched, self.desk.seconds = ranked, False, 0

    def deal(self, settings: Settings, seed: int, ranked: bool) -> None:
        self.desk.origin = (settings, seed)
        self.begin(self._deal(settings, seed), ranked)

    def deal_next(self) -> None:
        seed, self.desk.luck = self.desk.luck, scramble(self.desk.luck)
        self.deal(self.settings(), seed, ranked=True)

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
        self.show(Dialog.CODE)
        self.show(Dialog.BAD_CODE)

    # Scores.

    @property
    def qualifies(self) -> bool:
        return self.desk.best is not None and self.table.place_for(self.desk.best) is not None

    def _report(self, trouble: Trouble | None) -> None:
        if trouble:
            self.show(Dialog[trouble.name])

    def _load_table(self) -> None:
        table, trouble = self.score_file.load()
        self.table = table or ScoreTable()
        self._report(trouble)

    def _offer_name(self) -> None:
        self.show(Dialog.NAME if self.qualifies else Dialog.NO_SCORE)

    def _enter_name(self) -> None:
        """The table is read again first: the file may have been deleted, or the disk changed."""
        assert self.desk.best
        table, trouble = self.score_file.load()
        self.table = table or ScoreTable()
        name = self.desk.entries[Entry.PLAYER].strip(" ") or NAMELESS
        longer = ScoreTable(list(self.table.entries))
        place = longer.add(replace(self.desk.best, name=name))
        if self.score_file.save(longer):
            self.table, self.desk.best, self.desk.new_place = longer, None, place
            self.show(Dialog.SCORES)
            self._report(trouble)
            if self.on_palm or self.worth_keeping:  # a saved game may hold that score too
                self.keep_or_warn()
        else:
            self.show(Dialog.NAME)
            self.show(Dialog.SAVE_FAILED)
            self._report(trouble)

    def _quit(self) -> None:
        """With nothing to keep, a protected disk is no reason to complain."""
        if self.unfinished or self.worth_keeping:
            self.keep_or_warn()
        self.running = bool(self.desk.dialogs)

    def _leave(self) -> None:
        self.running = False


AnyApp = App[GemHunt] | App[Hexmines]
