"""What the C knows of a program's ids: their numbers, and the names that files hold."""

from collections.abc import Container, Iterable

from gemhex.core.ids import ID_KINDS, ActionId, ChoiceId, DialogId, EntryId, Id, Ids, NoteId, Show
from gemhex.core.shell_ids import Dialog
from gemhex.core.tables import Table
from gemhex.shell.native import Constants


def id_constants(ids: Ids) -> Constants:
    constants: Constants = {}
    for noun, kind in ID_KINDS.items():
        constants |= {f"{noun.upper()}_{each.name}": ids.number(each) for each in ids.of(kind)}
        constants[f"{noun.upper()}_COUNT"] = len(ids.of(kind))
    return constants | {
        "FIRST_SHOW": len(ids.of(ActionId)),
        "FIRST_SHOW_OVER": ids.number(Show(Dialog.PLAY, over=True)),
    }


def _names(keys: Iterable[str]) -> Table:
    return Table("char", "".join(f"{key}\0" for key in keys).encode())


def id_tables(ids: Ids, with_forms: Container[Id]) -> dict[str, Table]:
    """A dialog with no form on this machine has no name, so that no file can open it."""
    choices, entries = ids.of(ChoiceId), ids.of(EntryId)
    return {
        "dialog_names": _names(d.key if d and d in with_forms else "" for d in ids.of(DialogId)),
        "note_names": _names(note.key for note in ids.of(NoteId)),
        "choice_names": _names(choice.key for choice in choices),
        "entry_names": _names(entry.key for entry in entries),
        "option_counts": Table("u8", [choice.role.options for choice in choices]),
        "default_choices": Table("u8", [choice.role.default for choice in choices]),
        "entry_lengths": Table("u8", [entry.role.length for entry in entries]),
    }
