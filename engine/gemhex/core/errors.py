"""The one error that bad input raises, and a way to report several faults in it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

MOST_FAULTS = 60
_LONGEST_WORD = 250  # leaves any ordinary path whole
_LONGEST_MESSAGE = 600


def _without_middle(text: str, kept: int) -> str:
    return f"{text[:kept]}[...]{text[-kept:]}"


def shortened(message: str) -> str:
    """A message may quote megabytes. Its place is at its start, and its cause often at its end."""
    long_word = rf"(?<!\S)\S{{{_LONGEST_WORD},}}"
    message = re.sub(long_word, lambda word: _without_middle(word[0], 40), message)
    return _without_middle(message, 200) if len(message) > _LONGEST_MESSAGE else message


class InputError(ValueError):
    """Something that a user supplied cannot be used. The message names the cause."""

    def __str__(self) -> str:
        return "\n".join(map(shortened, super().__str__().split("\n")))


class Faults:
    """Gathers errors, so that one run names them all."""

    def __init__(self) -> None:
        self._lines: dict[str, None] = {}

    def __bool__(self) -> bool:
        return bool(self._lines)

    def add(self, fault: object) -> None:
        self._lines |= dict.fromkeys(str(fault).split("\n"))

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.add(error)

    def report(self) -> None:
        """Raises one InputError with a line for each."""
        lines = list(self._lines)
        if len(lines) > MOST_FAULTS:
            lines[MOST_FAULTS:] = ["and more"]
        if lines:
            raise InputError("\n".join(lines))
