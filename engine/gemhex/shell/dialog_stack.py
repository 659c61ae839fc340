"""All that is saved along with a game: settings, open dialogs, typed text and aids."""

from dataclasses import dataclass, field

from gemhex.core.cells import Cell
from gemhex.core.codes import Settings
from gemhex.core.scores import Score
from gemhex.shell.ids import Choice, Dialog, Entry, Note
from gemhex.storage.store import Trouble

DEFAULT_CHOICES = dict.fromkeys(Choice, 1) | {Choice.GEMS: 0, Choice.MODE: 0}


@dataclass
class Desk:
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
    dialog_changes: int = 0  # not saved: it tells a device that another dialog is on top

    @property
    def dialog(self) -> Dialog:
        return self.dialogs[-1] if self.dialogs else Dialog.PLAY

    @property
    def shown_choices(self) -> dict[Choice, int]:
        """A dialog edits a draft of the settings."""
        return self.draft if self.dialogs else self.choices

    def open(self, dialog: Dialog) -> None:
        """At the player's wish, and so afresh."""
        if not self.dialogs:
            self.draft = dict(self.choices)
        if dialog is Dialog.CODE:
            self.entries[Entry.CODE] = ""
        self.show(dialog)

    def show(self, dialog: Dialog) -> None:
        if dialog not in self.dialogs:
            self.dialogs.append(dialog)
            self.dialog_changes += 1

    def report(self, trouble: Trouble | None) -> None:
        if trouble:
            self.show(Dialog[trouble.name])

    def close(self) -> None:
        if self.dialogs.pop() is Dialog.SCORES:
            self.new_place = None
        self.dialog_changes += 1

    def close_all(self) -> None:
        while self.dialogs:
            self.close()

    def clear_aids(self) -> None:
        self.note, self.overlay = Note.NONE, {}
