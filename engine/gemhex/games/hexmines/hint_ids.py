"""What hints and verdicts say and mark."""

from enum import IntEnum

from gemhex.core.ids import NoteId, NoteRole


class HintNote(NoteId):
    HINT_NONE = NoteRole()  # the search gave up
    HINT_GUESS = NoteRole()
    HINT_START = NoteRole()
    HINT_SATISFIED = NoteRole()
    HINT_RESTS_ON_MINES = NoteRole()
    HINT_CROWDED = NoteRole()
    HINT_PAIR = NoteRole()
    HINT_PAIR_EQUAL = NoteRole()
    HINT_PAIR_MINES = NoteRole()
    HINT_NO_MINES_LEFT = NoteRole()
    HINT_ALL_MINES = NoteRole()
    HINT_DEEP_SAFE = NoteRole()
    HINT_DEEP_MINE = NoteRole()
    HINT_COUNT_SAFE = NoteRole()
    HINT_COUNT_MINE = NoteRole()
    HINT_WRONG_FLAG = NoteRole()
    HINT_FLAG_TOO_MANY = NoteRole()
    HINT_OUT_OF_FLAGS = NoteRole()

    PROVABLY_A_MINE = NoteRole()
    MINE_AND_SAFE = NoteRole()
    SAFE_BY_ONE = NoteRole()
    SAFE_BY_TWO = NoteRole()
    SAFE_BY_COUNT = NoteRole()
    ANOTHER_WAS_SAFE = NoteRole()
    HAD_TO_GUESS = NoteRole()
    NOTHING_TO_OFFER = NoteRole()  # the search gave up


class Aid(IntEnum):
    """What a hint says of a hex, in the overlay. Saved games hold these numbers."""

    SAFE = 1
    MINE = 2
    PROOF = 3
    WRONG_FLAG = 4
    OTHER_PROOF = 5  # the second of two numbers
    SHARED = 6  # by those two
