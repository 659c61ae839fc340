"""The one error that bad input raises, and a way to report several faults in it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

MOST_FAULTS = 60  # of one file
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
    """Gathers errors, so that one run names them all. Each starts with its file, or with `name`."""

    def __init__(self, name: str = "") -> None:
        self._start = f"{name}: " if name else ""
        self._lines: dict[str, None] = {}

    def __bool__(self) -> bool:
        return bool(self._lines)

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines)

    def add(self, fault: object) -> None:
        self._lines |= dict.fromkeys(self._start + line for line in str(fault).split("\n"))

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.add(error)

    def report(self) -> None:
        """Raises one InputError with a line for each. A file full of them hides no other's."""
        by_file: dict[str, list[str]] = {}
        for line in self._lines:
            by_file.setdefault(line.partition(":")[0], []).append(line)
        for file, lines in by_file.items():
            if len(lines) > MOST_FAULTS:
                lines[MOST_FAULTS:] = [f"{file}: and more"]
        if by_file:
            raise InputError("\n".join(line for lines in by_file.values() for line in lines))
