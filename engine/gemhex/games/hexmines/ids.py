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
    ValueId,
    ValueRole,
)
from gemhex.games.hexmines.grid import DENSITIES, LIVES, SIZES, ZONES
from gemhex.games.hexmines.records import RECORDS_A_SIZE


class HexDialog(DialogId):
    SETTINGS = DialogRole()
    ASK_HINT = DialogRole()
    ASK_RETRY = DialogRole()
    BOOM = DialogRole(panel=True, repeats_note=True)
    SCORE = DialogRole()
    RECORDS = DialogRole()


class HexAction(ActionId):
    HINT = ActionRole()  # asks first if the game is ranked
    HINT_NOW = ActionRole()
    RETRY = ActionRole()
    FLAG_REST = ActionRole()  # once every safe hex is open
    TAKE_BACK = ActionRole()
    RECORDS = ActionRole()  # opens them at the size in play
    NEXT_SIZE = ActionRole(within=HexDialog.RECORDS)
    PANEL_SCORE = ActionRole(on_panel=True)


class HexNote(NoteId):
    ALL_SAFE_OPEN = NoteRole()
    SAFE_REMAIN = NoteRole()
    DEALING = NoteRole()
    TAKEN_BACK = NoteRole()
    NO_TAKE_BACK = NoteRole()


class HexChoice(ChoiceId):
    SIZE = ChoiceRole(options=len(SIZES), default=1)
    DENSITY = ChoiceRole(options=len(DENSITIES), default=1)
    ZONES = ChoiceRole(options=len(ZONES), default=1)
    LIVES = ChoiceRole(options=len(LIVES), default=1)
    FAIR = ChoiceRole(options=3, fewest_options=2, default=1)  # off, on, tricky
    QUICK_CHORD = ChoiceRole()


class HexValue(ValueId):
    FIELD = ValueRole()  # the size whose records are on show
    GAMES = ValueRole(rows=RECORDS_A_SIZE)
    WINS = ValueRole(rows=RECORDS_A_SIZE)
    STREAK = ValueRole(rows=RECORDS_A_SIZE)
    BEST_TIME = ValueRole(rows=RECORDS_A_SIZE)


class HexCounter(CounterId):
    FLAGS = CounterRole()
    LIVES = CounterRole()
    MINUTES = CounterRole(padding=Padding.BLANKS_BEFORE)
    SECONDS = CounterRole(padding=Padding.ZEROS)
    SCORE = CounterRole(under_note=True)
    T = CounterRole()
    B = CounterRole()
    F = CounterRole()


class HexSound(SoundId):
    OPEN = Role()
    FLOOD = Role()
    BOOM = Role()
    HINT = Role()
