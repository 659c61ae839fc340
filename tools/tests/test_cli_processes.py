"""The command as a real process: Ctrl-C, and a window."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from multiprocessing.util import Finalize
from pathlib import Path

import pytest
from PIL import ImageGrab

from gemhex_tools import workers
from gemhex_tools.errors import Crash
from support.real_pointer import VirtualDisplay
from support.roms import each_palm_rom


def wait_until(condition):
    """The limit only keeps a failing test from hanging."""
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        if found := condition():
            return found
        time.sleep(0.1)
    pytest.fail("it never happened")


def living(folder):
    """The names of the processes that work in a folder or below it."""
    names = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if (process / "cwd").readlink().is_relative_to(folder):
                names.append((process / "comm").read_text().strip())
    return names


def heed_signals():
    """A background job ignores Ctrl-C, and one under nohup a hang-up."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


@contextmanager
def started(folder, *arguments, **environment):
    (folder / "tmp").mkdir()
    with subprocess.Popen(
        [sys.executable, "-m", "gemhex_tools", *map(str, arguments)],
        cwd=folder,
        env={**os.environ, "TOS_ROM": "", "TMPDIR": str(folder / "tmp"), **environment},
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=heed_signals,
    ) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)


def assert_stopped_cleanly(process, folder):
    said = process.communicate()[1]
    assert (process.returncode, said.strip()) == (130, "gemhex: stopped")
    assert list(folder.rglob("*")) == [folder / "tmp"]


@pytest.mark.parametrize(
    ("send", "number"),
    [(os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM), (os.killpg, signal.SIGHUP)],
    ids=["^C", "kill", "hang-up"],
)
def test_stopping_verify_leaves_nothing(build, tmp_path, send, number):
    options = ("--games", 400, "--on", "atari", "--jobs", 2, "--build", build.folder)
    with started(tmp_path, "verify", *options) as process:
        wait_until(lambda: living(tmp_path).count("hatari") == 2)
        assert any((tmp_path / "tmp").iterdir())
        send(process.pid, number)
        assert_stopped_cleanly(process, tmp_path)
        assert living(tmp_path) == []


def test_stopping_a_build_leaves_nothing(tmp_path):
    with started(tmp_path, "build", "--out", "games") as process:
        wait_until(lambda: any((tmp_path / "tmp").glob("*/*-atari")))
        os.killpg(process.pid, signal.SIGINT)
        assert_stopped_cleanly(process, tmp_path)


@each_palm_rom
def test_a_hang_up_saves_the_palm_and_ends_it(build, tmp_path, rom):
    kept = tmp_path / "data/gemhex/palm"
    options = ("gemhunt", "--on", "pose", "--rom", rom.resolve(), "--build", build.folder)
    environment = {"SDL_VIDEODRIVER": "dummy", "XDG_DATA_HOME": str(tmp_path / "data")}
    with started(tmp_path, "play", *options, **environment) as process:
        (session,) = wait_until(lambda: list(kept.glob("*.img")))
        session.unlink()
        process.send_signal(signal.SIGHUP)
        assert (process.communicate()[1].strip(), process.returncode) == ("gemhex: stopped", 130)
    assert (list(kept.iterdir()), living(tmp_path)) == ([session], [])


def test_a_worker_that_dies_is_noticed():
    with pytest.raises(Crash, match="worker process died"), workers.results(os._exit, [1]) as done:
        list(done)


def test_a_worker_that_is_leaving_is_not_stopped_again(tmp_path):
    def on_the_way_out():
        signal.raise_signal(signal.SIGTERM)
        (tmp_path / "left").touch()

    def work(_):
        Finalize(None, on_the_way_out, exitpriority=0)

    with workers.results(work, [1]) as done:
        list(done)
    assert (tmp_path / "left").exists()


@pytest.fixture
def display():
    with VirtualDisplay("800x600") as server:
        yield server.name


def test_play_opens_a_window_and_keeps_files_outside_the_build(build, tmp_path, display):
    def xdotool(*arguments):
        environment = {**os.environ, "DISPLAY": display}
        return subprocess.run(["xdotool", *arguments], env=environment, capture_output=True).stdout

    def colours():
        return len(ImageGrab.grab(xdisplay=display).getcolors(2**24))

    def dialog_is_drawn():
        before = ImageGrab.grab(xdisplay=display)
        time.sleep(1)
        return colours() >= 10 and ImageGrab.grab(xdisplay=display) == before

    def up_moves_the_focus():
        before = ImageGrab.grab(xdisplay=display)
        xdotool("key", "--delay", "200", "Up")
        time.sleep(1)
        return ImageGrab.grab(xdisplay=display) != before

    environment = {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
    environment["XDG_DATA_HOME"] = str(tmp_path / "data")
    with started(tmp_path, "play", "hexmines", "--build", build.folder, **environment) as process:
        window = wait_until(lambda: xdotool("search", "--onlyvisible", "--name", "Hatari"))
        xdotool("windowfocus", "--sync", window.split()[0])
        wait_until(dialog_is_drawn)
        wait_until(up_moves_the_focus)
        # A changed setting is kept on Quit, whatever field is dealt.
        xdotool("key", "--delay", "200", "Left", "Return", "q")
        assert process.wait(120) == 0
    assert any((tmp_path / "data").rglob("HEXMINES.SAV"))
    assert not list(build.folder.rglob("*.SAV"))
