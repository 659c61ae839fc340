"""Every way of closing the window lets the program save."""

import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import ImageGrab

from gemhex_tools.emulators.hatari import play_in_window
from gemhex_tools.errors import Crash
from support.atari_programs import build
from support.real_pointer import VirtualDisplay
from support.roms import altered, each_tos, each_tos_that

SOURCE = """
#include "os.h"
volatile bool window_closed;
static const u16 red[16] = {0x700};
__attribute__((noipa)) void idle_point(void) { __asm__ volatile(""); }
int atari_main(void) {
    for (Setpalette(red); !window_closed; Vsync())
        idle_point();
    return Frename(0, "TINY.OLD", "TINY.NEW") < 0;
}
"""


def find_window(display):
    for _ in range(2400):
        red, green, _ = ImageGrab.grab(xdisplay=display.name).getpixel((400, 300))
        if red > 200 > green:
            return ("search", "--onlyvisible", "--name", "Hatari")
        time.sleep(0.05)
    interrupt(display, ())
    pytest.fail("the program did not start")


def by_key(display, window):
    display.xdotool(*window, "windowfocus", "--sync")
    display.xdotool("key", "--delay", "200", "Alt_R+q")


def by_signal(display, window):
    """SDL makes the same event of it as of the window's close button."""
    os.kill(int(display.xdotool(*window, "getwindowpid")), signal.SIGTERM)


def interrupt(display, window):
    signal.pthread_kill(threading.main_thread().ident, signal.SIGUSR1)


@pytest.fixture
def play(tmp_path, monkeypatch):
    program, folder = build(tmp_path, "TINY.PRG", SOURCE), tmp_path / "my disk"
    folder.mkdir()
    (folder / "TINY.OLD").write_text("score")

    def play_and_close(close, rom=None, options=()):
        with ThreadPoolExecutor(1) as pool:
            closing = pool.submit(lambda: close(display, find_window(display)))
            play_in_window(program, folder, rom, own_options=options)
            closing.result()

    before = signal.signal(signal.SIGUSR1, signal.default_int_handler)
    with VirtualDisplay("800x600") as display:
        settings = {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy", "HOME": str(tmp_path)}
        for name, value in {**settings, "DISPLAY": display.name}.items():
            monkeypatch.setenv(name, value)
        yield play_and_close
    signal.signal(signal.SIGUSR1, before)


def stored(tmp_path):
    paths = (tmp_path / "my disk").glob("TINY.*")
    return {path.name: path.read_text() for path in paths if path.suffix != ".PRG"}


@pytest.mark.parametrize("close", [by_key, by_signal])
def test_closing_the_window_lets_the_program_save(play, tmp_path, close):
    play(close)
    assert stored(tmp_path) == {"TINY.NEW": "score"}


def test_so_does_stopping_the_command(play, tmp_path):
    with pytest.raises(KeyboardInterrupt):
        play(interrupt)
    assert stored(tmp_path) == {"TINY.NEW": "score"}


def test_a_save_that_fails_is_reported(play, tmp_path):
    (tmp_path / "my disk" / "TINY.OLD").unlink()
    with pytest.raises(Crash, match="could not be saved"):
        play(by_signal)


def test_so_it_does_on_a_machine_of_the_users_choice(play, tmp_path):
    play(by_signal, options=["--machine", "ste", "--memsize", "2"])
    assert stored(tmp_path) == {"TINY.NEW": "score"}


@each_tos
def test_closing_under_tos(play, tmp_path, rom):
    play(by_signal, rom)
    assert stored(tmp_path) == {"TINY.NEW": "score"}


@each_tos_that(lambda tos: tos.kilobytes == 192)
def test_an_early_tos_plays_from_a_floppy_whose_files_reach_the_folder(play, tmp_path, rom):
    play(by_signal, altered(rom, tmp_path, 2, 0x0102))
    assert stored(tmp_path) == {"TINY.NEW": "score"}
    assert not (tmp_path / "my disk" / "TINY.PRG").exists()
