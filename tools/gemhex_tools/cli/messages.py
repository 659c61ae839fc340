"""What the command says on standard error."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click


def tell(message: str) -> None:
    """The message may quote a user's file, which must not steer the terminal."""
    text = re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", lambda c: repr(c[0])[1:-1], message)
    with suppress(OSError):  # the terminal may have been closed
        click.echo(text, err=True)


class _Warnings(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        tell(f"warning: {record.getMessage()}")


@contextmanager
def warnings_shown() -> Iterator[None]:
    logger, handler = logging.getLogger("gemhex_tools"), _Warnings()
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
