"""The ids that every game has."""

from gemhex.core.codes import CODE_LENGTH
from gemhex.core.ids import (
    ActionId,
    ActionRole,
    ChoiceId,
    ChoiceRole,
    DialogId,
    DialogRole,
    EntryId,
    EntryRole,
    Id,
    NoteId,
    NoteRole,
    Role,
    SoundId,
    ValueId,
    ValueRole,
)
from gemhex.core.scores import NAME_LENGTH
from gemhex.core.traits import Trait


class Dialog(DialogId):
    PLAY = DialogRole(null=True)  # the play screen itself
    TITLE = DialogRole(needs=Trait.TITLE_SCREEN)
    MENU = DialogRole(without=Trait.MENU_BAR, narrow=True)
    PREFERENCES = DialogRole()
    HELP_1 = DialogRole()
    HELP_2 = DialogRole(optional=True)
    HELP_3 = DialogRole(optional=True)
    HELP_4 = DialogRole(optional=True)
    ABOUT = DialogRole()

    ASK_NEW = DialogRole()
    ASK_GIVE_UP = DialogRole(needs=Trait.KEYBOARD)
    CODE = DialogRole()
    BAD_CODE = DialogRole()
    WIN = DialogRole(panel=True)
    WHAT_NOW = DialogRole()

    SCORES = DialogRole()
    NAME = DialogRole(automatic=True)
    NO_SCORE = DialogRole()
    ASK_QUIT = DialogRole(without=Trait.SUSPENDS)

    SAVE_FAILED = DialogRole()  # a score
    KEEP_FAILED = DialogRole()  # the position or the preferences
    SAVE_READ_ONLY = DialogRole(needs=Trait.REMOVABLE_DISK)
    KEEP_READ_ONLY = DialogRole(needs=Trait.REMOVABLE_DISK)
    OTHER_DISK = DialogRole(needs=Trait.REMOVABLE_DISK)
    SET_ASIDE = DialogRole()
    UNREADABLE = DialogRole()


class Action(ActionId):
    NONE = ActionRole(null=True)
    CLOSE = ActionRole()
    NEW = ActionRole()  # asks first if the game is unfinished
    NEW_NOW = ActionRole()
    START = ActionRole()  # adopts the dialog's settings, and deals
    APPLY = ActionRole()  # only adopts them
    PLAY_CODE = ActionRole()
    GIVE_UP = ActionRole()
    AFTER_PANEL = ActionRole(on_panel=True)
    SAVE_SCORE = ActionRole()
    ENTER_NAME = ActionRole(within=Dialog.NAME)

    QUIT = ActionRole(without=Trait.SUSPENDS)  # asks first if a score is unsaved
    QUIT_NOW = ActionRole(without=Trait.SUSPENDS)
    LEAVE = ActionRole(without=Trait.SUSPENDS)  # saves nothing
    REPLACE_AND_QUIT = ActionRole(needs=Trait.REMOVABLE_DISK)  # over another disk's files

    PRIMARY = ActionRole(needs=Trait.KEYBOARD, at_cursor=True)
    SECONDARY = ActionRole(needs=Trait.KEYBOARD, at_cursor=True)
    BOTH = ActionRole(needs=Trait.KEYBOARD, at_cursor=True)
    LEFT = ActionRole(needs=Trait.KEYBOARD, at_cursor=True)
    RIGHT = ActionRole(needs=Trait.KEYBOARD, at_cursor=True)
    UP = ActionRole(needs=Trait.KEYBOARD, at_cursor=True)
    DOWN = ActionRole(needs=Trait.KEYBOARD, at_cursor=True)


class Note(NoteId):
    NONE = NoteRole(null=True)
    OVER = NoteRole(aside=True)  # a tap goes through it, to the board
    ONWARD = NoteRole()  # how to go on; other notes quote it once the game has ended
    # For a cursor that is pushed against that edge.
    TOP_EDGE = NoteRole(needs=Trait.HARD_KEYS, aside=True)  # offers the other mode
    BOTTOM_EDGE = NoteRole(needs=Trait.HARD_KEYS, aside=True)  # offers the game's `note_action`


class Choice(ChoiceId):
    SOUND = ChoiceRole(default=1)
    MUSIC = ChoiceRole(needs=Trait.MUSIC, default=1)
    MODE = ChoiceRole(needs=Trait.PEN, on_play_screen=True)  # 1: a tap is the secondary gesture


class Entry(EntryId):
    PLAYER = EntryRole(length=NAME_LENGTH)
    CODE = EntryRole(length=CODE_LENGTH + 4)  # with room for separators


class Value(ValueId):
    CODE = ValueRole()
    POINTS = ValueRole()
    BEST = ValueRole()
    TIME = ValueRole()
    NOTE = ValueRole(whole_line=True)
    PLACES = ValueRole(column=True)
    NAMES = ValueRole(column=True)
    SCORES = ValueRole(column=True)
    LEVELS = ValueRole(column=True)


class Sound(SoundId):
    NONE = Role(null=True)
    WIN = Role()
    MARK = Role()


SHELL_IDS: tuple[type[Id], ...] = (Dialog, Action, Note, Choice, Entry, Value, Sound)
