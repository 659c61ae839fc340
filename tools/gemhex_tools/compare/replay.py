"""Plays a script."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from gemhex.core.codes import encode_code
from gemhex.core.errors import InputError
from gemhex.core.lines import blaming
from gemhex.games.gemhunt.rules import GemHunt
from gemhex.games.hexmines.deal import Field
from gemhex.games.hexmines.grid import HexminesSettings
from gemhex.games.hexmines.rules import Hexmines
from gemhex.play.operator import Steps
from gemhex.script import Deal, Move, Script
from gemhex.shell.ids import Action, Dialog
from gemhex_tools.compare.difference import Difference
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.session import Session
from gemhex_tools.emulators.base import Emulator
from gemhex_tools.errors import Crash

_GESTURES = {
    **dict.fromkeys(("fire", "mark", "open"), Action.PRIMARY),
    **dict.fromkeys(("empty", "flag"), Action.SECONDARY),
    "chord": Action.BOTH,
}
_ACTIONS = {
    "guess": Action.GUESS,
    "check": Action.CHECK,
    "practice": Action.PRACTICE,
    "giveup": Action.GIVE_UP,
    "escape": Action.GIVE_UP,
    "hint": Action.HINT,
    "retry": Action.SHOW + Dialog.ASK_RETRY,
}
_CONFIRMATIONS = {Dialog.ASK_HINT: Action.HINT_NOW, Dialog.ASK_RETRY: Action.RETRY}


@contextmanager
def naming(move: str) -> Iterator[None]:
    """Whatever goes wrong says at which move."""
    try:
        yield
    except Difference as difference:
        difference.move = move
        raise
    except Crash as crash:
        raise Crash(f"{move}: {crash}") from None


def set_up(session: Session, deal: Deal) -> None:
    """A seed is dealt by the binary itself; a given layout is written into its memory."""
    app, operator = session.app, session.operator
    session.play(operator.dismiss())
    if deal.by_code:
        session.play(operator.enter_code(encode_code(deal.settings, deal.seed)))
        return
    app.use_settings(deal.settings)
    app.desk.luck = deal.seed
    if deal.at:
        app.desk.origin = None
        app.begin(_laid_out(deal), ranked=True)  # type: ignore[arg-type]
    session.impose("saved")
    if deal.at:
        session.compare()
    else:
        session.play(operator.act(Action.NEW))


def _laid_out(deal: Deal) -> GemHunt | Hexmines:
    if isinstance(deal.settings, HexminesSettings):
        return Hexmines(deal.settings.size, Field(deal.at), deal.settings.lives)
    return GemHunt(deal.at)


def steps_for(session: Session, move: Move) -> Steps:
    app, operator = session.app, session.operator
    yield from operator.dismiss()
    if app.game.over and move.verb not in ("retry", "practice"):
        raise InputError(f"the game has ended ({app.game.status}), so no move can follow")
    if move.cell is None:
        yield from operator.act(_ACTIONS[move.verb])
    elif move.cell not in session.device.board.cells:
        raise InputError(f"{move.cell} is outside this board")
    elif move.verb != "chord" or (isinstance(app.game, Hexmines) and move.cell in app.game.opened):
        yield from operator.point(_GESTURES[move.verb], move.cell)
    if app.desk.dialog in _CONFIRMATIONS:
        yield from operator.act(_CONFIRMATIONS[app.desk.dialog])
    yield from operator.dismiss()


@contextmanager
def opened(deal: Deal, platform: Platform, emulator: Emulator | None = None) -> Iterator[Session]:
    """A running session, with the game dealt."""
    emulator = emulator or platform.emulator(deal.game)
    with emulator or nullcontext():
        session = Session(platform.skin(deal.game), deal.seed, emulator)
        with naming("at the start"):
            session.start()
            if not deal.launch:
                set_up(session, deal)
        yield session


def play_lines(
    session: Session, script: Script, after_step: Callable[[], None] = lambda: None
) -> None:
    for number, text, step in script.lines:
        with blaming(f"{script.name}:{number}"), naming(f"{script.name}:{number}: after `{text}`"):
            for raw in steps_for(session, step) if isinstance(step, Move) else [step]:
                session.step(raw)
                after_step()


def replay(script: Script, platform: Platform) -> dict[str, object]:
    with opened(script.deal, platform) as session:
        play_lines(session, script)
        return session.summary()
