"""When the files are read and written, and what the player is told."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from gemhex.core.scores import NAMELESS, Score, ScoreTable
from gemhex.core.shell_ids import Dialog, Entry
from gemhex.core.traits import Trait
from gemhex.shell import contents
from gemhex.storage.envelope import FileKind, Stored
from gemhex.storage.fields import Group, Reader, write_fields
from gemhex.storage.store import Outcome, Saved, StoredFile

if TYPE_CHECKING:
    from gemhex.shell.app import App

_KEEP_WARNINGS = {
    Saved.FAILED: Dialog.KEEP_FAILED,
    Saved.READ_ONLY: Dialog.KEEP_READ_ONLY,
    Saved.FOREIGN: Dialog.OTHER_DISK,
}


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
        self.holds_ranked = False  # the saved game would come back as a ranked one
        self.dealt_since = False  # and another has been dealt since it was saved
        self.progress_changed = False
        self.progress_due = False  # it is too precious to wait for Quit
        self._known: dict[FileKind, bytes] = {}  # the fingerprints of the files that are this run's

    def restore(self) -> bool:
        """Reads the preferences, the position and the progress. Whether there was a position."""
        app = self._app
        preferences = self._files[FileKind.PREFERENCES].load(lambda s: contents.read_file(app, s))
        if Outcome.FOUND not in preferences:
            contents.read_preferences(app, Reader())
        position = self._files[FileKind.GAME].load(self._accept_position)
        if Outcome.FOUND not in position:
            app.clear_position()
        self._at_launch = preferences | position | self._restore_progress()
        self._known = {kind: file.fingerprint for kind, file in self._files.items()}
        self.holds_ranked = Outcome.FOUND in position and self._would_resume_ranked()
        return Outcome.FOUND in position

    def _restore_progress(self) -> Outcome:
        app = self._app
        if not app.descriptor.puzzles:
            return Outcome.NOTHING
        outcome = self._files[FileKind.PROGRESS].load(lambda s: contents.read_file(app, s))
        if Outcome.FOUND not in outcome:
            contents.read_progress(app, Reader())
        return outcome

    def note_progress(self, at_once: bool) -> None:
        self.progress_changed = True
        self.progress_due |= at_once

    def _keep_progress(self, foreign_too: bool) -> Saved:
        if not self.progress_changed:
            return Saved.DONE
        loaded = self._files[FileKind.PROGRESS].load()
        self._report(loaded)
        fields = contents.progress_fields(self._app)
        saved = self._replace(FileKind.PROGRESS, fields, loaded, foreign_too)
        self.progress_changed = saved is not Saved.DONE
        return saved

    def _would_resume_ranked(self) -> bool:
        """A title screen replaces a game that has not begun."""
        app = self._app
        resumes = app.round.started or not app.has(Trait.TITLE_SCREEN)
        return app.round.ranked and resumes and not app.over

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

    def _replace(self, kind: FileKind, fields: Group, loaded: Outcome, foreign_too: bool) -> Saved:
        file = self._files[kind]
        swapped = self._app.has(Trait.REMOVABLE_DISK) and file.fingerprint != self._known[kind]
        if Outcome.FOUND in loaded and swapped and not foreign_too:
            return Saved.FOREIGN
        saved = file.save(write_fields(fields), loaded)
        if saved is Saved.DONE:
            self._known[kind] = file.fingerprint
        return saved

    def _keep_preferences(self, foreign_too: bool) -> Saved:
        loaded = self._files[FileKind.PREFERENCES].load()
        self._report(loaded)
        if Outcome.FOUND in loaded and not (self.preferences_changed or self.migrating):
            return Saved.DONE
        fields = contents.preference_fields(self._app)
        saved = self._replace(FileKind.PREFERENCES, fields, loaded, foreign_too)
        self.preferences_changed = saved is not Saved.DONE
        return saved

    def _keep_position(self, foreign_too: bool) -> Saved:
        loaded = self._files[FileKind.GAME].load()
        self._report(loaded)
        fields = contents.position_fields(self._app)
        saved = self._replace(FileKind.GAME, fields, loaded, foreign_too)
        if saved is Saved.DONE:
            self.migrating = self.dealt_since = False
            self.holds_ranked = self._would_resume_ranked()
        return saved

    def keep(self, foreign_too: bool = False) -> Saved:
        """A saved game of version 1 stays until its preferences are safe in their own file."""
        preferences = self._keep_preferences(foreign_too)
        if self.migrating and preferences is not Saved.DONE:
            return preferences
        results = (preferences, self._keep_progress(foreign_too), self._keep_position(foreign_too))
        return max(results, key=list(Saved).index)

    def _warn(self, saved: Saved) -> None:
        if saved is not Saved.DONE:
            self._app.dialogs.show(_KEEP_WARNINGS[saved])

    def keep_or_warn(self) -> None:
        self._warn(self.keep())

    def keep_at_quit(self, foreign_too: bool) -> None:
        """With nothing to keep, a protected disk is no reason to complain."""
        everything = self._app.unfinished or self.worth_keeping
        self._warn(self.keep(foreign_too) if everything else self._keep_progress(foreign_too))

    def keep_if_quick(self) -> None:
        """Such a machine can be reset at any time. A floppy takes seconds, and waits for Quit."""
        if self._app.has(Trait.QUICK_STORAGE):
            self.keep_or_warn()

    def keep_if_rank_lost(self) -> None:
        """Switching off must not bring back a ranked game whose secrets are out, or cost a win.

        It is tried once, and in silence: the player did not ask for it.
        """
        app = self._app
        if self.holds_ranked and (self.dealt_since or app.over or not app.round.ranked):
            self.holds_ranked = self.dealt_since = False
            self.keep()
        elif self.progress_due:
            self._keep_progress(foreign_too=False)
        self.progress_due = False

    def _add_best(self, best: Score) -> tuple[Saved, int | None, Outcome]:
        """The table is read again first: its file may be gone, or another disk's."""
        scores, loaded = self._app.scores, self._load_table()
        longer = ScoreTable(list(scores.table.entries))
        name = self._app.dialogs.entries[Entry.PLAYER].strip(" ") or NAMELESS
        place = longer.add(replace(best, name=name))
        payload = write_fields(contents.table_fields(longer))
        saved = self._files[FileKind.SCORES].save(payload, loaded)
        if saved is Saved.DONE:
            scores.table, scores.best = longer, None
        return saved, place, loaded

    def enter_best(self) -> None:
        app, dialogs = self._app, self._app.dialogs
        if not app.scores.best:
            dialogs.show(Dialog.NO_SCORE)
            return
        saved, place, loaded = self._add_best(app.scores.best)
        if saved is Saved.DONE:
            dialogs.new_place = place
            dialogs.show(Dialog.SCORES)
        else:
            dialogs.show(Dialog.NAME)
            dialogs.show(Dialog.SAVE_READ_ONLY if saved is Saved.READ_ONLY else Dialog.SAVE_FAILED)
        self._report(loaded)
        # A saved game may hold that score too, and would offer it again.
        if saved is Saved.DONE and (app.has(Trait.QUICK_STORAGE) or self.worth_keeping):
            kept = self.keep()
            self._warn(Saved.DONE if kept is Saved.FOREIGN else kept)

    def enter_best_unasked(self) -> None:
        """Before another score takes its place. It goes in under the name last typed."""
        if (best := self._app.scores.best) and self._app.scores.best_qualifies:
            self._report(self._add_best(best)[2])
