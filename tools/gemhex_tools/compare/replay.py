"""Plays a script."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext

from gemhex.core.errors import InputError
from gemhex.core.inputs import Gesture
from gemhex.core.lines import blaming
from gemhex.core.shell_ids import Action
from gemhex.play.operator import Steps
from gemhex.script import Deal, Move, Script
from gemhex_tools.compare.difference import Difference
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.session import Session
from gemhex_tools.emulators.base import Emulator
from gemhex_tools.errors import Crash


@contextmanager
def naming(move: str) -> Iterator[None]:
    """Whatever goes wrong says at which move."""
    try:
        yield
    except Difference as difference:
        difference.move = move
        raise
    except Crash as crash:
        raise type(crash)(f"{move}: {crash}") from None


def set_up(session: Session, deal: Deal) -> None:
    """A seed is dealt by the binary itself; a given layout is written into its memory."""
    app, operator, game = session.app, session.operator, session.game
    session.play(operator.dismiss())
    if deal.puzzle:
        session.play(operator.open_puzzle(deal.puzzle))
        return
    if deal.by_code:
        session.play(operator.enter_code(game.encode_code(deal.settings, deal.seed)))
        return
    app.adopt(app.choices_for(deal.settings))
    app.next_seed = deal.seed
    if deal.at:
        app.round.origin = None
        app.begin(game.commands.laid_out(deal.settings, deal.at), ranked=True)
    elif app.unfinished:  # one that was resumed from the disk
        app.round.started = False
    session.impose_all()
    if deal.at:
        session.compare()
    else:
        session.play(operator.act(Action.NEW))


def steps_for(session: Session, move: Move) -> Steps:
    app, operator, commands = session.app, session.operator, session.game.commands
    verb = commands.verbs[move.verb]
    yield from operator.dismiss()
    if app.game.over and not verb.after_the_end:
        status = app.game.summary()["status"]
        raise InputError(f"the game has ended ({status}), so no move can follow")
    if not isinstance(verb.does, Gesture):
        yield from operator.act(verb.does)
    elif move.cell is None or move.cell not in session.device.board.cells:
        raise InputError(f"{move.cell} is outside this board")
    elif not verb.applies or verb.applies(app.game, move.cell):
        yield from operator.point(verb.does, move.cell)
    if app.dialogs.top in commands.confirmations:
        yield from operator.act(commands.confirmations[app.dialogs.top])
    yield from operator.dismiss()


@contextmanager
def opened(
    deal: Deal,
    platform: Platform,
    emulator: Emulator | None = None,
    files: Mapping[str, bytes] | None = None,
    judged: bool = False,
) -> Iterator[Session]:
    """A running session, with the game dealt. The machine starts with these stored files."""
    emulator = emulator or platform.emulator(deal.game)
    with emulator or nullcontext():
        session = Session(platform.skin(deal.game), deal.seed, emulator, files, judged)
        with naming("at the start"):
            session.start()
            if not deal.launch:
                set_up(session, deal)
        yield session


def play_lines(
    session: Session,
    script: Script,
    after_step: Callable[[], None] = lambda: None,
    before_line: Callable[[str], None] = lambda _: None,
) -> None:
    for number, text, step in script.lines:
        before_line(f"{script.name}:{number}: {text}")
        with blaming(f"{script.name}:{number}"), naming(f"{script.name}:{number}: after `{text}`"):
            for raw in steps_for(session, step) if isinstance(step, Move) else [step]:
                session.step(raw)
                after_step()
    if session.emulator:
        with naming("at the end"):
            session.emulator.check_memory()


def replay(script: Script, platform: Platform) -> dict[str, object]:
    with opened(script.deal, platform) as session:
        play_lines(session, script)
        return session.summary()
