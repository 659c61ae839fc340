"""A hang-up stops us once, and not at all under nohup."""

import signal

import pytest

from gemhex_tools.cli.signals import stopped_as_by_ctrl_c


def stops(handler, *numbers):
    """Whether each signal interrupts a command that was started with this handler of hang-ups."""
    before, stopped = signal.signal(signal.SIGHUP, handler), []
    try:
        with stopped_as_by_ctrl_c():
            for number in numbers:
                try:
                    signal.raise_signal(number)
                    stopped.append(False)
                except KeyboardInterrupt:
                    stopped.append(True)
        assert signal.getsignal(signal.SIGHUP) == handler
    finally:
        signal.signal(signal.SIGHUP, before)
    return stopped


@pytest.mark.parametrize("first", [signal.SIGHUP, signal.SIGTERM])
def test_a_later_hang_up_lets_the_tidying_finish(first):
    assert stops(lambda *_: None, first, signal.SIGHUP, signal.SIGTERM) == [True, False, True]


def test_nohup_is_respected():
    assert stops(signal.SIG_IGN, signal.SIGHUP) == [False]
