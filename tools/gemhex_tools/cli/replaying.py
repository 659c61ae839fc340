"""One run of `gemhex replay`: its pictures, and its report if the binary fails."""

from binascii import crc32
from contextlib import suppress
from pathlib import Path

from PIL import Image

from gemhex.core.errors import InputError
from gemhex.script import Script
from gemhex_tools.cli.messages import tell
from gemhex_tools.cli.recording import Recording
from gemhex_tools.cli.tracing import Trace
from gemhex_tools.compare.difference import Difference
from gemhex_tools.compare.disk_folder import DiskFolder
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.replay import opened, play_lines
from gemhex_tools.compare.report import report, verdict
from gemhex_tools.compare.session import Session
from gemhex_tools.compare.verify import replay_command
from gemhex_tools.errors import Crash
from gemhex_tools.writing import write_together


def play_recorded(
    script: Script,
    platform: Platform,
    recording: Recording,
    disk: DiskFolder | None = None,
    traced: bool = False,
) -> tuple[dict[str, object], int]:
    """The summary and the number of comparisons. A failure leaves its pictures, and no files."""
    screen, emulator = None, platform.emulator(script.deal.game)
    trace = Trace(emulator if traced else None)
    try:
        trace.begin("at the start")
        with opened(script.deal, platform, emulator, disk.files if disk else None) as session:

            def film() -> None:
                if recording.gif:
                    recording.check_room()
                    recording.add_frame(session.picture())

            try:
                film()
                play_lines(session, script, film, trace.begin)
            except Crash:
                screen = _screen_left(session)
                raise
            if recording.screenshot or recording.gif:
                recording.save(session.picture())
            if disk:
                trace.begin("at the end")
                disk.write(session.leave())
    except Crash as failure:
        if isinstance(failure, Difference):
            screen = failure.pictures.get("Actual", screen)
        _save_failed(recording, screen)
        raise
    finally:
        trace.flush()
    return session.summary(), session.compared


def _screen_left(session: Session) -> Image.Image | None:
    with suppress(Crash, OSError):  # the emulator itself may be gone
        return session.emulator.screen() if session.emulator else None
    return None


def _save_failed(recording: Recording, screen: Image.Image | None) -> None:
    """Trouble with the pictures must not hide the failure."""
    if not (recording.screenshot or recording.gif):
        return
    if screen is None:
        tell("warning: no picture is saved, because the machine has no screen left to read")
        return
    try:
        recording.add_frame(screen)
        recording.save(screen)
    except InputError as error:
        tell(f"warning: {error}")


def reported(
    failure: Crash, game: str, text: str, platform: Platform, folder: Path, disk: Path | None
) -> Crash:
    """Writes the script and the page, as `verify` does. The name follows from the script."""
    data = text.encode()
    script = folder / f"{game}-{platform.screen}-replay-{crc32(data):08x}.play"
    page, title = script.with_suffix(".html"), f"{game} on {platform} {verdict(failure)}"
    html = report(title, failure, text, replay_command(platform, script, disk))
    try:
        write_together({script: data, page: html.encode(errors="replace")})
    except InputError as error:
        return Crash(f"{failure}\nThere is no report: {error}")
    return Crash(f"{failure}\nSee {script} and {page}")
