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
from gemhex.games.gemhunt.registration import KEY_LENGTH, OWNER_LENGTH
from gemhex.games.gemhunt.rules import GEM_COUNTS


class GemDialog(DialogId):
    WRONG_COUNT = DialogRole()
    WRONG_GUESS = DialogRole()
    TWIN = DialogRole(panel=True)
    PRACTISING = DialogRole()

    ABOUT_REGISTERED = DialogRole(needs=Trait.PERSONAL)
    REGISTER = DialogRole(needs=Trait.PERSONAL)
    BAD_KEY = DialogRole(needs=Trait.PERSONAL)


class GemAction(ActionId):
    GUESS = ActionRole()
    CHECK = ActionRole()
    PRACTICE = ActionRole()  # enters or leaves it

    ABOUT = ActionRole(needs=Trait.PERSONAL)  # with the owner's name, if there is one
    FILL_KEY = ActionRole(needs=Trait.PERSONAL)
    REGISTER = ActionRole(needs=Trait.PERSONAL)


class GemNote(NoteId):
    PRACTICE = NoteRole()
    CHECK_FITS = NoteRole()
    CHECK_CONTRADICTS = NoteRole()
    CHECK_NO_SHOTS = NoteRole()


class GemChoice(ChoiceId):
    GEMS = ChoiceRole(options=len(GEM_COUNTS))


class GemEntry(EntryId):
    OWNER = EntryRole(needs=Trait.PERSONAL, length=OWNER_LENGTH)
    KEY = EntryRole(needs=Trait.PERSONAL, length=KEY_LENGTH)


class GemValue(ValueId):
    PENALTY = ValueRole()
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
    # On a laser.
    FITS = 0x10
    CONTRADICTS = 0x20
    POINTED = 0x40


BEAMS = Glow.UP | Glow.RIGHT | Glow.DOWN | Glow.LEFT
VERDICTS = Glow.FITS | Glow.CONTRADICTS
