"""The one error that bad input raises."""

import re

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
        return shortened(super().__str__())
