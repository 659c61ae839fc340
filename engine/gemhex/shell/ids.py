"""The numbers that the oracle, the resources and the C share.

Saved games hold Dialog, Note, Choice, Entry, HexTile and Glow numbers, and users' own pictures
follow the order of tiles: add new ones at the end.
"""

from enum import IntEnum, IntFlag, auto


class Dialog(IntEnum):
    PLAY = 0  # the play screen itself
    TITLE = auto()
    SETTINGS = auto()
    PREFERENCES = auto()
    MENU = auto()
    SCORES = auto()
    NAME = auto()
    NO_SCORE = auto()
    CODE = auto()
    BAD_CODE = auto()
    HELP_1 = auto()
    HELP_2 = auto()
    HELP_3 = auto()
    HELP_4 = auto()
    ABOUT = auto()
    ABOUT_REGISTERED = auto()
    REGISTER = auto()
    BAD_KEY = auto()
    ASK_NEW = auto()
    ASK_HINT = auto()
    ASK_RETRY = auto()
    ASK_QUIT = auto()
    SAVE_FAILED = auto()
    KEEP_FAILED = auto()
    SET_ASIDE = auto()
    UNREADABLE = auto()
    WRONG_COUNT = auto()
    WRONG_GUESS = auto()
    WIN = auto()
    TWIN = auto()
    BOOM = auto()
    SCORE = auto()
    WHAT_NOW = auto()
    PRACTISING = auto()


class Action(IntEnum):
    """What a button, key or menu item does. A dialog's button closes the dialog first."""

    NONE = 0
    CLOSE = auto()
    NEW = auto()
    NEW_NOW = auto()
    START = auto()
    APPLY = auto()
    GIVE_UP = auto()
    PLAY_CODE = auto()
    SAVE_SCORE = auto()
    ENTER_NAME = auto()
    QUIT = auto()
    QUIT_NOW = auto()
    LEAVE = auto()
    AFTER_PANEL = auto()
    PANEL_SCORE = auto()
    HINT = auto()
    HINT_NOW = auto()
    RETRY = auto()
    GUESS = auto()
    CHECK = auto()
    PRACTICE = auto()
    ABOUT = auto()
    FILL_KEY = auto()
    REGISTER = auto()
    RUN_HEXMINES = auto()
    RUN_GEMHUNT = auto()
    # These act at the cursor.
    PRIMARY = auto()
    SECONDARY = auto()
    BOTH = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    # Added to a Dialog, these show it: in place of the open dialog, or on top of it.
    SHOW = 64
    SHOW_OVER = 128


class Note(IntEnum):
    """A sentence on the play screen, which stays until the next move."""

    NONE = 0
    HINT_NONE = auto()
    HINT_START = auto()
    HINT_SATISFIED = auto()
    HINT_CROWDED = auto()
    HINT_PAIR = auto()
    HINT_NO_MINES_LEFT = auto()
    HINT_ALL_MINES = auto()
    HINT_PAIR_EQUAL = auto()
    HINT_WRONG_FLAG = auto()
    HINT_FLAG_TOO_MANY = auto()
    PROVABLY_A_MINE = auto()
    ANOTHER_WAS_SAFE = auto()
    NOTHING_TO_OFFER = auto()
    OVER = auto()
    PRACTICE = auto()
    CHECK_FITS = auto()
    CHECK_CONTRADICTS = auto()
    CHECK_NO_SHOTS = auto()


class Choice(IntEnum):
    """A setting. Its value is the number of the chosen option."""

    SIZE = 0
    DENSITY = auto()
    ZONES = auto()
    LIVES = auto()
    FAIR = auto()
    GEMS = auto()
    SOUND = auto()
    MUSIC = auto()
    MODE = auto()  # whether a tap does what the right button would


class Entry(IntEnum):
    """A text field."""

    PLAYER = 0
    CODE = auto()
    OWNER = auto()
    KEY = auto()


class Value(IntEnum):
    """Text in a dialog that the game fills in."""

    CODE = 0
    OWNER = auto()
    POINTS = auto()
    BEST = auto()
    PENALTY = auto()
    TIME = auto()
    NOTE = auto()
    PLACES = auto()  # these four are the columns of the score table
    NAMES = auto()
    SCORES = auto()
    GEMS = auto()


class Counter(IntEnum):
    """A number on the play screen."""

    FLAGS = 0
    LIVES = auto()
    MINUTES = auto()
    SECONDS = auto()
    T = auto()
    B = auto()
    F = auto()
    SHOTS = auto()
    GEMS = auto()


class Sound(IntEnum):
    NONE = 0
    EXIT = auto()
    STOP = auto()
    REFLECTION = auto()
    WRONG = auto()
    WIN = auto()
    MARK = auto()
    OPEN = auto()
    FLOOD = auto()
    BOOM = auto()
    HINT = auto()


class HexTile(IntEnum):
    """The order in hexes.png, after the seven numbers."""

    DARK = 7
    FLAG = auto()
    EXPLODED = auto()
    MINE = auto()
    WRONG_FLAG = auto()
    START = auto()
    HINT_SAFE = auto()
    HINT_MINE = auto()
    HINT_PROOF = auto()
    HINT_WRONG = auto()
    CURSOR = auto()
    HELD = auto()


class GemTile(IntEnum):
    """The order in tiles.png."""

    SQUARE = 0
    GLASS = auto()
    GUN_TOP = auto()
    GUN_RIGHT = auto()
    GUN_BOTTOM = auto()
    GUN_LEFT = auto()
    STOP = auto()
    REFLECTION = auto()
    PLATE = auto()
    MARK = auto()
    EMPTY = auto()
    GEM = auto()
    FOUND = auto()
    WRONG = auto()
    BEAM_UP = auto()
    BEAM_RIGHT = auto()
    BEAM_DOWN = auto()
    BEAM_LEFT = auto()
    FITS = auto()
    CONTRADICTS = auto()
    POINTED = auto()
    CURSOR = auto()
    HELD = auto()


class Glow(IntFlag):
    """Gem Hunt's overlays, in the order of their tiles from BEAM_UP."""

    NONE = 0
    UP = auto()
    RIGHT = auto()
    DOWN = auto()
    LEFT = auto()
    FITS = auto()
    CONTRADICTS = auto()
    POINTED = auto()


class Style(IntEnum):
    """The names in palette.toml."""

    DIALOG = 0
    HEADER = auto()
    BUTTON = auto()
    PRESSED = auto()
    FOCUS = auto()
    FIELD = auto()
    NOTE = auto()
    ACCENT = auto()
    PLATE = auto()
    SHADOW = auto()  # not in the file: all of it is a dialog's outline colour
