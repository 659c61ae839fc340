"""The ids of a game that has a book of puzzles."""

from gemhex.core.ids import (
    ActionId,
    ActionRole,
    DialogId,
    DialogRole,
    Id,
    NoteId,
    NoteRole,
    ValueId,
    ValueRole,
)


class BookDialog(DialogId):
    BOOK = DialogRole()
    SOLVED = DialogRole(panel=True)


class BookAction(ActionId):
    BOOK = ActionRole()  # opens it at the first puzzle that is unsolved
    NEXT_PUZZLE = ActionRole()
    NEXT_CHAPTER = ActionRole(within=BookDialog.BOOK)
    PREVIOUS_CHAPTER = ActionRole(within=BookDialog.BOOK)


class PlayAction(ActionId):
    """One for each puzzle of the chapter on show, in the order of their rows."""

    PUZZLE_0 = ActionRole(within=BookDialog.BOOK)
    PUZZLE_1 = ActionRole(within=BookDialog.BOOK)
    PUZZLE_2 = ActionRole(within=BookDialog.BOOK)
    PUZZLE_3 = ActionRole(within=BookDialog.BOOK)
    PUZZLE_4 = ActionRole(within=BookDialog.BOOK)
    PUZZLE_5 = ActionRole(within=BookDialog.BOOK)
    PUZZLE_6 = ActionRole(within=BookDialog.BOOK)
    PUZZLE_7 = ActionRole(within=BookDialog.BOOK)
    PUZZLE_8 = ActionRole(within=BookDialog.BOOK)
    PUZZLE_9 = ActionRole(within=BookDialog.BOOK)


class BookNote(NoteId):
    LESSON = NoteRole(aside=True)  # its text is the puzzle's


class BookValue(ValueId):
    CHAPTER = ValueRole(whole_line=True)
    PUZZLES = ValueRole(column=True)  # the number of each in that chapter, and how it was solved
    PUZZLE = ValueRole()  # the same of the one in play
    SOLVED = ValueRole()
    CLEAN = ValueRole()


BOOK_IDS: tuple[type[Id], ...] = (BookDialog, BookAction, PlayAction, BookNote, BookValue)
