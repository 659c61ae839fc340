"""Cycles of the ST's dialogs: each one opened, and each of its buttons that closes or turns it."""

from gemhex.core.book_ids import BookAction
from gemhex.core.ids import DialogId, Show
from gemhex.core.inputs import NAMED_KEYS, Buttons, Key, Pointer
from gemhex.core.scores import NAME_LENGTH, PLACES, Score
from gemhex.core.shell_ids import Action, Dialog
from gemhex.forms.form import Kind
from gemhex.play.steps import Burst, PointerStep
from gemhex.shell.progress import Solved
from gemhex.shell.snapshot import snapshot
from gemhex_tools.bench.atari import Stopwatch, timing
from gemhex_tools.bench.figures import Samples
from gemhex_tools.bench.workload import Workload
from gemhex_tools.compare.platforms import Platform

_KEY = "dialog_cycles"
_ONLY_WAKES = Key(NAMED_KEYS["backspace"])  # the fields are empty
_TURNING = (
    *(Action.CLOSE, Action.AFTER_PANEL, Action.SAVE_SCORE),
    *(BookAction.BOOK, BookAction.NEXT_CHAPTER, BookAction.PREVIOUS_CHAPTER),
)


def _open(watch: Stopwatch, dialog: DialogId, x: int, y: int) -> None:
    """Over the bare play screen. Many dialogs need some trouble first, so all are imposed."""
    session = watch.session
    if session.app.dialogs:
        session.app.dialogs.close_all()
        session.app.quitting = False  # or a later Cancel would quit, and the scores be gone
        session.impose("dialogs", "quitting")
    session.step(Burst((PointerStep("move", x, y),)))
    session.app.dialogs.show(dialog)
    span = session.record.span("dialogs")
    watch.hatari.write_state(span.start, snapshot(session.app)[span])
    watch.hatari.write_state(session.record.span("dialogs.changed").start, b"\1")
    session.device.send(_ONLY_WAKES)
    watch.time(_KEY, "respond", [_ONLY_WAKES])


def _press(watch: Stopwatch, x: int, y: int) -> None:
    """A button acts on the release."""
    watch.send([Pointer(x, y, Buttons.LEFT)])
    watch.session.device.send(Pointer(x, y))
    watch.time(_KEY, "respond", [Pointer(x, y)])
    watch.session.compare()


def dialogs(on: Platform, samples: Samples, profiled: str | None, game: Workload) -> None:
    """With a full table of scores, full records, and all of the book solved but its last."""
    with timing(game.deal(0), on, samples, profiled) as watch:
        session, only_turn = watch.session, (*_TURNING, *game.turning)
        for _ in range(PLACES):
            session.app.scores.table.add(Score(12345, 12345, 5, "Abcdefghijklm"[:NAME_LENGTH]))
        game.fill_records(session.app)
        if progress := session.app.progress:
            progress.solved[: progress.count - 1] = [Solved.SOMEHOW] * (progress.count - 1)
        session.impose_all()
        for dialog, form in session.device.skin.ui.forms.items():
            if dialog is Dialog.PLAY:
                continue
            buttons = form.of_kind(Kind.BUTTON)
            turning = [b for b in buttons if isinstance(b.target, Show) or b.target in only_turn]
            for button in turning or buttons[:1]:
                _open(watch, dialog, *button.rect.centre)
                if turning:
                    _press(watch, *button.rect.centre)
