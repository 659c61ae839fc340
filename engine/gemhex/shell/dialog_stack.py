"""The open dialogs, and what the player has chosen or typed in them."""

from collections.abc import Iterable

from gemhex.core.ids import ChoiceId, DialogId, EntryId
from gemhex.core.shell_ids import Dialog, Entry


class DialogStack:
    def __init__(self, choices: dict[ChoiceId, int], entries: Iterable[EntryId]) -> None:
        self._choices = choices
        self.stack: list[DialogId] = []  # the last one shows
        self.draft = dict(choices)  # what dialogs edit, until OK adopts it
        self.entries = dict.fromkeys(entries, "")
        self.new_place: int | None = None  # the row that the score table points out
        self.changes = 0  # tells a device that another dialog is on top

    def __bool__(self) -> bool:
        return bool(self.stack)

    @property
    def top(self) -> DialogId:
        return self.stack[-1] if self.stack else Dialog.PLAY

    def reset_draft(self) -> None:
        """Only while none is open, so that one dialog over another keeps its changes."""
        if not self.stack:
            self.draft = dict(self._choices)

    def show(self, dialog: DialogId) -> None:
        self.reset_draft()
        if dialog not in self.stack:
            self.stack.append(dialog)
            self.changes += 1

    def open(self, dialog: DialogId) -> None:
        """When the player asks for it. A code typed earlier is of no use then."""
        if dialog is Dialog.CODE:
            self.entries[Entry.CODE] = ""
        self.show(dialog)

    def close(self) -> None:
        if self.stack.pop() is Dialog.SCORES:
            self.new_place = None
        self.changes += 1

    def close_all(self) -> None:
        while self.stack:
            self.close()
