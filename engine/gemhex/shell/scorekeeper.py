"""The score table, its file, and how a score gets into both."""

from dataclasses import replace

from gemhex.core.scores import NAMELESS, Score, ScoreTable
from gemhex.shell.dialog_stack import Desk
from gemhex.shell.ids import Dialog, Entry
from gemhex.storage.store import Disk, StoredFile, Trouble


class Scorekeeper:
    def __init__(self, disk: Disk) -> None:
        self.file: StoredFile[ScoreTable] = StoredFile(disk)
        self.table = ScoreTable()

    def load(self) -> Trouble | None:
        table, trouble = self.file.load()
        self.table = table or ScoreTable()
        return trouble

    def admits(self, score: Score | None) -> bool:
        return score is not None and self.table.place_for(score) is not None

    def enter_best(self, desk: Desk) -> bool:
        """Whether it was saved. The file is read again first: it may be gone, or another disk's."""
        assert desk.best
        trouble = self.load()
        name = desk.entries[Entry.PLAYER].strip(" ") or NAMELESS
        longer = ScoreTable(list(self.table.entries))
        place = longer.add(replace(desk.best, name=name))
        if saved := self.file.save(longer):
            self.table, desk.best, desk.new_place = longer, None, place
            desk.show(Dialog.SCORES)
        else:
            desk.show(Dialog.NAME)
            desk.show(Dialog.SAVE_FAILED)
        desk.report(trouble)
        return saved
