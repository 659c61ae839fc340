"""What Hexmines names, beside the shell's ids."""

from gemhex.core.ids import (
    ActionId,
    ActionRole,
    ChoiceId,
    ChoiceRole,
    CounterId,
    CounterRole,
    DialogId,
    DialogRole,
    NoteId,
    NoteRole,
    Padding,
    Role,
    SoundId,
)
from gemhex.games.hexmines.grid import DENSITIES, LIVES, SIZES, ZONES


class HexDialog(DialogId):
    SETTINGS = DialogRole()
    ASK_HINT = DialogRole()
    ASK_RETRY = DialogRole()
    BOOM = DialogRole(panel=True, repeats_note=True)
    SCORE = DialogRole()


class HexAction(ActionId):
    HINT = ActionRole()  # asks first if the game is ranked
    HINT_NOW = ActionRole()
    RETRY = ActionRole()
    FLAG_REST = ActionRole()  # once every safe hex is open
    PANEL_SCORE = ActionRole(on_panel=True)


class HexNote(NoteId):
    ALL_SAFE_OPEN = NoteRole()
    SAFE_REMAIN = NoteRole()


class HexChoice(ChoiceId):
    SIZE = ChoiceRole(options=len(SIZES), default=1)
    DENSITY = ChoiceRole(options=len(DENSITIES), default=1)
    ZONES = ChoiceRole(options=len(ZONES), default=1)
    LIVES = ChoiceRole(options=len(LIVES), default=1)
    FAIR = ChoiceRole(default=1)


class HexCounter(CounterId):
    FLAGS = CounterRole()
    LIVES = CounterRole()
    MINUTES = CounterRole(padding=Padding.BLANKS_BEFORE)
    SECONDS = CounterRole(padding=Padding.ZEROS)
    T = CounterRole()
    B = CounterRole()
    F = CounterRole()


class HexSound(SoundId):
    OPEN = Role()
    FLOOD = Role()
    BOOM = Role()
    HINT = Role()
