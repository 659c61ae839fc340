"""Games on the oracle, without a screen."""

from gemhex.core.shell_ids import Action, Dialog, Entry
from gemhex.machines.palm import PALM


def started(game, machine=PALM, seed=1, files=None):
    return game.flow(game, machine.traits, seed, files)


def launched(game, machine=PALM):
    """On the play screen."""
    app = started(game, machine)
    app.dialogs.close_all()
    return app


def save_score(app, name):
    """Returns the dialog that it ends in."""
    app.dialogs.close_all()
    app.act(Action.SAVE_SCORE)
    if app.dialogs.top is Dialog.NAME:
        app.dialogs.entries[Entry.PLAYER] = name
        app.act(Action.ENTER_NAME)
    return app.dialogs.top
