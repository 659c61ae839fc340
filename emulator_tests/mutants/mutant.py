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


def verify(game: str, on: str, amount: str) -> Check:
    """One job, so that the sittings run in order and the first failure is always the same."""
    options = f"--game {game} --on {on} {amount}"
    command = f"gemhex_tools verify {options} --seed 1 --jobs 1 --no-shrink"
    return Check(f"verify {options}", tuple(command.split()), "(stand-in), move ")
