"""What Gem Hunt names, beside the shell's ids."""

from enum import IntFlag

from gemhex.core.ids import (
    ActionId,
    ActionRole,
    ChoiceId,
    ChoiceRole,
    CounterId,
    CounterRole,
    DialogId,
    DialogRole,
    EntryId,
    EntryRole,
    NoteId,
    NoteRole,
    Role,
    SoundId,
    ValueId,
    ValueRole,
)
from gemhex.core.traits import Trait
from gemhex.games.gemhunt.records import ROWS
from gemhex.games.gemhunt.registration import KEY_LENGTH, OWNER_LENGTH
from gemhex.games.gemhunt.rules import GEM_COUNTS


class GemDialog(DialogId):
    WRONG_COUNT = DialogRole()
    WRONG_GUESS = DialogRole()
    TWIN = DialogRole(panel=True)
    PRACTISING = DialogRole()
    ASK_HINT = DialogRole()
    RECORDS = DialogRole()

    LESSONS = DialogRole()  # offers them
    IN_LESSON = DialogRole(automatic=True)
    LESSONS_DONE = DialogRole(automatic=True)

    ABOUT_REGISTERED = DialogRole(needs=Trait.PERSONAL)
    REGISTER = DialogRole(needs=Trait.PERSONAL)
    BAD_KEY = DialogRole(needs=Trait.PERSONAL)


class GemAction(ActionId):
    GUESS = ActionRole()
    CHECK = ActionRole()
    PRACTICE = ActionRole()  # enters or leaves it, and leaves the lessons
    HINT = ActionRole(gives_way=True)  # asks first if the game is ranked
    HINT_NOW = ActionRole()
    UNDO = ActionRole(gives_way=True)

    FIRST_LESSON = ActionRole()
    NEXT_STEP = ActionRole(within=GemDialog.IN_LESSON)

    ABOUT = ActionRole(needs=Trait.PERSONAL)  # with the owner's name, if there is one
    FILL_KEY = ActionRole(needs=Trait.PERSONAL)
    REGISTER = ActionRole(needs=Trait.PERSONAL)


class GemNote(NoteId):
    PRACTICE = NoteRole()
    CHECK_FITS = NoteRole()
    CHECK_CONTRADICTS = NoteRole()
    CHECK_NO_SHOTS = NoteRole()
    NO_MORE_SHOTS = NoteRole(aside=True)
    NOTHING_TO_UNDO = NoteRole(aside=True)

    BANNER_PRACTICE = NoteRole(banner=True)
    BANNER_LESSON = NoteRole(banner=True)
    BANNER_PUZZLE = NoteRole(banner=True)


class AdviceNote(NoteId):
    THINKING = NoteRole(aside=True)
    HINT_UNDECIDED = NoteRole(aside=True)
    HINT_WRONG_MARK = NoteRole(aside=True)
    HINT_WRONG_EMPTY = NoteRole(aside=True)
    HINT_GEM = NoteRole(aside=True)
    HINT_EMPTY = NoteRole(aside=True)
    HINT_ALL_MARKED = NoteRole(aside=True)
    HINT_FIRE = NoteRole(aside=True)
    HINT_TWINS = NoteRole(aside=True)

    # On the play screen after a win, and in a line of its dialog.
    WIN_UNDECIDED = NoteRole(aside=True)
    WIN_PROVED = NoteRole(aside=True)
    WIN_LUCKY = NoteRole(aside=True)
    VERDICT_UNDECIDED = NoteRole(aside=True, one_line=True)
    VERDICT_PROVED = NoteRole(aside=True, one_line=True)
    VERDICT_LUCKY = NoteRole(aside=True, one_line=True)
    OTHER_LAYOUT = NoteRole(aside=True)


class LessonNote(NoteId):
    """Each lesson's rule, its task, and a tip after a wrong shot."""

    WATCH_1 = NoteRole(aside=True)
    TRY_1 = NoteRole(aside=True)
    MISS_1 = NoteRole(aside=True)
    WATCH_2 = NoteRole(aside=True)
    TRY_2 = NoteRole(aside=True)
    MISS_2 = NoteRole(aside=True)
    WATCH_3 = NoteRole(aside=True)
    TRY_3 = NoteRole(aside=True)
    MISS_3 = NoteRole(aside=True)
    WATCH_4 = NoteRole(aside=True)
    TRY_4 = NoteRole(aside=True)
    MISS_4 = NoteRole(aside=True)
    WATCH_5 = NoteRole(aside=True)
    TRY_5 = NoteRole(aside=True)
    MISS_5 = NoteRole(aside=True)
    WATCH_6 = NoteRole(aside=True)
    TRY_6 = NoteRole(aside=True)
    MISS_6 = NoteRole(aside=True)
    WATCH_7 = NoteRole(aside=True)
    TRY_7 = NoteRole(aside=True)
    MISS_7 = NoteRole(aside=True)
    WATCH_8 = NoteRole(aside=True)
    TRY_8 = NoteRole(aside=True)
    PASSED = NoteRole(aside=True)


class GemChoice(ChoiceId):
    GEMS = ChoiceRole(options=len(GEM_COUNTS))


class GemEntry(EntryId):
    OWNER = EntryRole(needs=Trait.PERSONAL, length=OWNER_LENGTH)
    KEY = EntryRole(needs=Trait.PERSONAL, length=KEY_LENGTH)


class GemValue(ValueId):
    PENALTY = ValueRole()
    VERDICT = ValueRole(whole_line=True)
    # The records, by the number of gems.
    GEMS_3 = ValueRole(rows=len(ROWS))
    GEMS_4 = ValueRole(rows=len(ROWS))
    GEMS_5 = ValueRole(rows=len(ROWS))
    OWNER = ValueRole(needs=Trait.PERSONAL, whole_line=True)


class GemCounter(CounterId):
    SHOTS = CounterRole()
    GEMS = CounterRole()


class GemSound(SoundId):
    EXIT = Role()
    STOP = Role()
    REFLECTION = Role()
    WRONG = Role()


class Glow(IntFlag):
    """The marks of the overlay. Saved games hold these numbers."""

    NONE = 0
    # On a square: a beam's path leads that way.
    UP = 0x01
    RIGHT = 0x02
    DOWN = 0x04
    LEFT = 0x08
    # On a laser: what Check says, and an end of a beam.
    FITS = 0x10
    CONTRADICTS = 0x20
    POINTED = 0x40
    # A hint uses each kind's bits on the other kind.
    PROOF = 0x01
    FIRE = 0x02
    GEM = 0x10
    EMPTY = 0x20
    OTHER = 0x40  # a gem of some layout that fits


BEAMS = Glow.UP | Glow.RIGHT | Glow.DOWN | Glow.LEFT
VERDICTS = Glow.FITS | Glow.CONTRADICTS
