"""A player's way through the book of puzzles."""

from enum import IntEnum
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from gemhex.core.book_ids import BookAction, BookDialog, BookNote, BookValue, PlayAction
from gemhex.core.ids import ActionId, ValueId
from gemhex.shell.book import MOST_CHAPTERS, MOST_PUZZLES, Book

if TYPE_CHECKING:
    from gemhex.shell.app import App

BOOK_ROOM = MOST_CHAPTERS * MOST_PUZZLES


class Solved(IntEnum):
    """Files hold these numbers."""

    NOT_YET = 0
    SOMEHOW = 1
    CLEAN = 2


def chapter_starts(book: Book) -> list[int]:
    """Counted from 0, and then the end of the last."""
    return [0, *accumulate(len(chapter.puzzles) for chapter in book.chapters)]


class Progress:
    def __init__(self, app: "App[Any]", book: Book, lessons: set[int]) -> None:
        """`lessons` are the numbers of the puzzles that have one on this machine."""
        self._app, self.book, self._lessons = app, book, lessons
        self._starts = chapter_starts(book)
        self.count = self._starts[-1]
        self.solved = bytearray(BOOK_ROOM)
        self.chapter = 0  # that the book lies open at

    def act(self, action: ActionId) -> None:
        app, chapters = self._app, len(self.book.chapters)
        if isinstance(action, PlayAction):
            if (index := self._index(list(PlayAction).index(action))) is not None:
                return self.begin(index + 1)
        elif action is BookAction.NEXT_PUZZLE and app.round.puzzle < self.count:
            return self.begin(app.round.puzzle + 1)
        elif action is BookAction.NEXT_CHAPTER:
            self.chapter = (self.chapter + 1) % chapters
        elif action is BookAction.PREVIOUS_CHAPTER:
            self.chapter = (self.chapter - 1) % chapters
        else:
            unsolved = max(self.solved.find(Solved.NOT_YET, 0, self.count), 0)
            self.chapter = sum(start <= unsolved for start in self._starts[1:])
        app.dialogs.show(BookDialog.BOOK)

    def begin(self, number: int) -> None:
        app = self._app
        app.round.origin = None
        app.begin(app.laid_puzzle(self.book.puzzles[number - 1].game), ranked=False)
        app.round.puzzle, app.round.clean = number, True
        self.show_lesson()

    def show_lesson(self) -> None:
        """That of the puzzle in play, if it has one."""
        if self._app.round.puzzle in self._lessons:
            self._app.note = BookNote.LESSON

    def record_win(self) -> None:
        app = self._app
        index, how = app.round.puzzle - 1, Solved.CLEAN if app.round.clean else Solved.SOMEHOW
        if how > self.solved[index]:
            self.solved[index] = how
            app.saver.note_progress(at_once=True)
        app.dialogs.show(BookDialog.SOLVED)

    def _index(self, row: int) -> int | None:
        index = self._starts[self.chapter] + row
        return index if index < self._starts[self.chapter + 1] else None

    def value_texts(self, value: ValueId, words: list[str]) -> list[str]:
        """`words` are those for SOMEHOW and CLEAN."""

        def entry(index: int | None) -> str:
            if index is None or index < 0:
                return ""
            return f"{index + 1} {['', *words][self.solved[index]]}"

        if value is BookValue.CHAPTER:
            return [f"{self.chapter + 1}. {self.book.chapters[self.chapter].title}"]
        if value is BookValue.PUZZLES:
            return [entry(self._index(row)) for row in range(MOST_PUZZLES)]
        if value is BookValue.PUZZLE:
            return [entry(self._app.round.puzzle - 1)]
        least = Solved.CLEAN if value is BookValue.CLEAN else Solved.SOMEHOW
        return [f"{sum(how >= least for how in self.solved[: self.count])} / {self.count}"]
