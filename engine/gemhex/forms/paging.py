"""What hard keys do in a dialog. It follows from the buttons, so any forms.txt has it."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from gemhex.core.book_ids import BookAction, BookDialog
from gemhex.core.ids import Command, DialogId, Show
from gemhex.core.shell_ids import Action, Dialog
from gemhex.forms.form import Form, Kind

_HELP = (Dialog.HELP_1, Dialog.HELP_2, Dialog.HELP_3, Dialog.HELP_4)


class DialogKeys(NamedTuple):
    back: Command = Action.NONE
    forward: Command = Action.NONE
    centre: Command = Action.NONE


def _commands(form: Form) -> list[Command]:
    return [button.target for button in form.of_kind(Kind.BUTTON)]


def _help_pages(forms: Mapping[DialogId, Form]) -> list[DialogId]:
    """Only those that a button leads to: a user's help may be shorter than ours."""
    pages: list[DialogId] = [Dialog.HELP_1]
    for page in _HELP[1:]:
        commands = [command for each in pages for command in _commands(forms[each])]
        if Show(page) in commands or Show(page, over=True) in commands:
            pages.append(page)
    return pages


def dialog_keys(forms: Mapping[DialogId, Form], dialog: DialogId) -> DialogKeys:
    if not dialog or dialog not in forms:
        return DialogKeys()
    if dialog is BookDialog.BOOK:  # its first button would throw the game away for a puzzle
        return DialogKeys(BookAction.PREVIOUS_CHAPTER, BookAction.NEXT_CHAPTER, Action.CLOSE)
    turns = list(pairwise(_help_pages(forms)))
    return DialogKeys(
        next((Show(before) for before, after in turns if after is dialog), Action.NONE),
        next((Show(after) for before, after in turns if before is dialog), Action.NONE),
        next(iter(_commands(forms[dialog])), Action.NONE),
    )
