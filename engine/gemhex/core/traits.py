"""What sets machines apart. Code asks for a trait, never for a machine."""

from enum import Flag, auto


class Trait(Flag):
    NONE = 0
    PEN = auto()  # it has no buttons, so a mode or a hold stands for the right one
    KEYBOARD = auto()  # arrow keys move a cursor over the board
    HARD_KEYS = auto()  # scroll buttons, and on some devices a five-way navigator
    MENU_BAR = auto()
    NATIVE_FORMS = auto()  # the system draws dialogs and buttons
    MUSIC = auto()
    TITLE_SCREEN = auto()
    SUSPENDS = auto()  # there is no Quit: a program is left at any moment, and resumes there
    QUICK_STORAGE = auto()  # saving takes no time that a player would notice
    REMOVABLE_DISK = auto()  # it can be write-protected, or swapped for another
    PERSONAL = auto()  # it has one owner, who can register a game
