"""When the three files are read and written, and what the player is told."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from gemhex.core.scores import NAMELESS, ScoreTable
from gemhex.core.shell_ids import Dialog, Entry
from gemhex.core.traits import Trait
from gemhex.shell import contents
from gemhex.storage.envelope import FileKind, Stored
from gemhex.storage.fields import Group, Reader, write_fields
from gemhex.storage.store import Outcome, StoredFile

if TYPE_CHECKING:
    from gemhex.shell.app import App


class Saver:
    def __init__(self, app: "App[Any]") -> None:
        self._app = app
        game = app.descriptor
        self._files = {
            kind: StoredFile(app.disk, game.name, game.number, kind) for kind in FileKind
        }
        self._at_launch = Outcome.NOTHING
        self.worth_keeping = False  # the files are out of date, even if the game is over
        self.preferences_changed = False
        self.migrating = False  # the saved game is of version 1, and holds the preferences too

    def restore(self) -> bool:
        """The preferences, and the position if there is one."""
        app = self._app
        preferences = self._files[FileKind.PREFERENCES].load(lambda s: contents.read_file(app, s))
        if Outcome.FOUND not in preferences:
            contents.read_preferences(app, Reader())
        position = self._files[FileKind.GAME].load(self._accept_position)
        if Outcome.FOUND not in position:
            app.clear_position()
        self._at_launch = preferences | position
        return Outcome.FOUND in position

    def _accept_position(self, stored: Stored) -> None:
        contents.read_file(self._app, stored)
        self.migrating = stored.version == 1

    def finish_launch(self) -> None:
        self._report(self._load_table())
        self._report(self._at_launch)
        self.keep_if_quick()

    def _report(self, outcome: Outcome) -> None:
        if Outcome.SET_ASIDE in outcome:
            self._app.dialogs.show(Dialog.SET_ASIDE)
        if Outcome.UNREADABLE in outcome:
            self._app.dialogs.show(Dialog.UNREADABLE)

    def _load_table(self) -> Outcome:
        outcome = self._files[FileKind.SCORES].load(lambda s: contents.read_file(self._app, s))
        if Outcome.FOUND not in outcome:
            self._app.scores.table = ScoreTable()
        return outcome

    def _write(
        self, kind: FileKind, fields: Callable[["App[Any]"], Group], loaded: Outcome
    ) -> bool:
        return self._files[kind].save(write_fields(fields(self._app)), loaded)

    def _keep_preferences(self) -> bool:
        loaded = self._files[FileKind.PREFERENCES].load()
        self._report(loaded)
        if Outcome.FOUND in loaded and not (self.preferences_changed or self.migrating):
            return True
        self.preferences_changed = not self._write(
            FileKind.PREFERENCES, contents.preference_fields, loaded
        )
        return not self.preferences_changed

    def _keep_position(self) -> bool:
        loaded = self._files[FileKind.GAME].load()
        self._report(loaded)
        if kept := self._write(FileKind.GAME, contents.position_fields, loaded):
            self.migrating = False
        return kept

    def keep(self) -> bool:
        """A saved game of version 1 stays until its preferences are safe in their own file."""
        preferences_kept = self._keep_preferences()
        if self.migrating and not preferences_kept:
            return False
        return self._keep_position() and preferences_kept

    def keep_or_warn(self) -> None:
        if not self.keep():
            self._app.dialogs.show(Dialog.KEEP_FAILED)

    def keep_if_quick(self) -> None:
        """Such a machine can be reset at any time. A floppy takes seconds, and waits for Quit."""
        if self._app.has(Trait.QUICK_STORAGE):
            self.keep_or_warn()

    def enter_best(self) -> None:
        """The table is read again first: its file may be gone, or another disk's."""
        app, scores, dialogs = self._app, self._app.scores, self._app.dialogs
        if not scores.best:
            dialogs.show(Dialog.NO_SCORE)
            return
        loaded = self._load_table()
        longer = ScoreTable(list(scores.table.entries))
        name = dialogs.entries[Entry.PLAYER].strip(" ") or NAMELESS
        place = longer.add(replace(scores.best, name=name))
        payload = write_fields(contents.table_fields(longer))
        if saved := self._files[FileKind.SCORES].save(payload, loaded):
            scores.table, scores.best, dialogs.new_place = longer, None, place
            dialogs.show(Dialog.SCORES)
        else:
            dialogs.show(Dialog.NAME)
            dialogs.show(Dialog.SAVE_FAILED)
        self._report(loaded)
        # A saved game may hold that score too, and would offer it again.
        if saved and (app.has(Trait.QUICK_STORAGE) or self.worth_keeping):
            self.keep_or_warn()
