"""A fault, and the check that must catch it."""

from typing import NamedTuple


class Check(NamedTuple):
    name: str
    command: tuple[str, ...]  # for `python -m`
    sign_of_a_catch: str


class Edit(NamedTuple):
    """The old text must occur exactly once in its file."""

    file: str
    old: str
    new: str


class Mutant:
    def __init__(self, name: str, check: Check, *edits: str) -> None:
        """Each edit is three texts."""
        self.name, self.check = name, check
        self.edits = [Edit(*edits[at : at + 3]) for at in range(0, len(edits), 3)]
