"""The one error that bad input raises."""


class InputError(ValueError):
    """Something that a user supplied cannot be used. The message names the cause."""
