"""What the Hatari driver offers besides the rules of the stand-in."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

from gemhex.core.errors import InputError
from gemhex.core.inputs import Buttons, Key, Pointer
from gemhex_tools.emulators.base import StorageFault
from gemhex_tools.emulators.hatari import Hatari, play_in_window
from gemhex_tools.errors import Crash, MissingTool
from gemhex_tools.formats.floppy import write_floppy
from support.atari_probe import ESCAPE, build_probe, log_of, pointer_of
from support.atari_programs import build, build_on_key, press, results
from support.gestures import keys
from support.roms import each_tos, empty_tos

DEFINITIONS = """
APART void first(void) {}
APART void second(void) {}
APART void nops(void) { __asm__ volatile(".rept 100; nop; .endr"); }
const u16 colours[16] = {0x777, 0x700, 0x123, 0x456, 0x070, 0x007, 0x555, [15] = 0x246};
"""
BODY = """
    if (key == 'd') {
        for (u32 i = 0, *screen = Physbase(); i < 8000; i++)
            screen[i] = i * 0x9e3779b1;
        Setpalette(colours);
    } else if (key == 'n') {
        Vsync();
        first();
        nops();
        second();
        Vsync();
    } else if (key == 'b') {
        for (app.results[0] = 0; app.results[0] < 50; app.results[0]++)
            Vsync();
    } else if (key == 'c') {
        s16 file = Fopen("IN", 0);
        s32 count = file < 0 ? 0 : Fread(file, 32, app.results);
        if (file >= 0)
            Fclose(file);
        file = Fcreate("OUT", 0);
        Fwrite(file, count, app.results);
        Fclose(file);
    } else if (key == 'x') {
        app.results[0] = Pexec(0, "\\\\PROBE.PRG", "", 0) + 100;
    }
"""


@pytest.fixture(scope="module")
def probe(tmp_path_factory):
    return build_probe(tmp_path_factory.mktemp("probe"))


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return build_on_key(tmp_path_factory.mktemp("tiny"), BODY, DEFINITIONS)


@pytest.mark.parametrize("mono", [False, True])
def test_a_long_burst_arrives_whole_and_the_pointer_is_clamped(probe, mono):
    with Hatari(probe, mono=mono) as hatari:
        hatari.start()
        hatari.send([Pointer(160 + n % 9, 100, Buttons(n % 4)) for n in range(400)])
        assert log_of(hatari).count("mouse:") == 400
        hatari.send([Pointer(500, -40), Pointer(3, 5)])
        assert pointer_of(hatari) == ((6, 10) if mono else (3, 5))


@pytest.mark.parametrize("options", [{}, {"mono": True}, {"resolution": 1}])
def test_the_screen_is_what_hatari_shows(tiny, tmp_path, options):
    with Hatari(tiny, **options) as hatari:
        hatari.start()
        debugger = hatari._supervisor.debugger
        debugger.ask("setopt --disable-video off")
        press(hatari, "d")
        hatari.wait(0.1)
        debugger.ask(f"screenshot {tmp_path}/shot.png")
        ours = hatari.screen()
    theirs = Image.open(tmp_path / "shot.png").resize(ours.size, Image.Resampling.NEAREST)
    assert ours.mode == "P"
    assert len(ours.getcolors()) > 1
    assert ours.convert("RGB").tobytes() == theirs.convert("RGB").tobytes()


def test_cycles_between_two_functions_and_the_profile(tiny):
    hundred_nops_and_return = 100 * 4 + 16
    with Hatari(tiny) as hatari:
        hatari.record_profile()
        hatari.start()
        hatari.deliver(keys("n"))
        hatari.run_to("nops")
        before = hatari.cycles()
        hatari.run_to("second")
        assert hatari.cycles() - before == hundred_nops_and_return + 20  # and one jsr
        hatari.settle()
        press(hatari, "n")
        spent = [n for offset, n in hatari.profile.items() if tiny.function_at(offset) == "nops"]
        assert (len(spent), sum(spent)) == (101, 2 * hundred_nops_and_return)


def test_frames_can_be_stepped_while_the_program_is_busy(tiny):
    with Hatari(tiny) as hatari:
        hatari.start()
        hatari.deliver(keys("b"))
        hatari.step_frames(10)
        [before] = results(hatari, 1)
        hatari.step_frames(7)
        assert results(hatari, 1) == [before + 7]
        hatari.settle()
        assert hatari.read_symbol("app")[:4] == (50).to_bytes(4)


def check_files(hatari):
    hatari.start({"IN": b"one"})
    press(hatari, "c")
    assert hatari.files() == {"IN": b"one", "OUT": b"one"}
    hatari.put_file("IN", b"second")
    hatari.put_file("OUT", None)
    assert hatari.files() == {"IN": b"second"}
    press(hatari, "c")
    hatari.relaunch()
    assert results(hatari, 1) == [0]
    press(hatari, "q")
    assert hatari.files() == {"IN": b"second", "OUT": b"second"}


def test_files(tiny):
    with Hatari(tiny) as hatari:
        check_files(hatari)


@each_tos
@pytest.mark.parametrize("from_floppy", [False, True])
def test_files_under_tos(tiny, from_floppy, rom):
    with Hatari(tiny, rom, from_floppy=from_floppy) as hatari:
        check_files(hatari)
        with pytest.raises(InputError, match="only the stand-in"):
            hatari.set_storage_fault(StorageFault(fail_call=1))


def check_following(hatari, tiny, probe):
    for _ in range(2):
        hatari.follow(probe, keys("x"))
        hatari.send([Pointer(9, 8), *keys("F")])
        assert (hatari.program, pointer_of(hatari)) == (probe, (9, 8))
        hatari.send([ESCAPE])
        assert (hatari.program, hatari.running, results(hatari, 1)) == (tiny, True, [100])
    with pytest.raises(Crash, match=r"another program than TINY\.PRG"):
        hatari.follow(tiny, keys("x"))


def test_following_into_another_program_and_back(tiny, probe):
    with Hatari(tiny) as hatari:
        hatari.start({"PROBE.PRG": probe.path.read_bytes()})
        check_following(hatari, tiny, probe)


@each_tos
def test_following_on_a_given_floppy(tiny, probe, tmp_path, rom):
    floppy = tmp_path / "disk.st"
    files = {"AUTO/TINY.PRG": tiny.path.read_bytes(), "PROBE.PRG": probe.path.read_bytes()}
    floppy.write_bytes(write_floppy(files))
    with Hatari(tiny, rom, floppy=floppy) as hatari:
        hatari.start()
        check_following(hatari, tiny, probe)
        assert hatari.files() == {}
    assert floppy.read_bytes() == write_floppy(files)


def test_bad_requests_name_their_cause(tiny, tmp_path):
    with pytest.raises(MissingTool, match="no TOS image"):
        Hatari(tiny, tmp_path / "absent.img")
    with pytest.raises(InputError, match="not a TOS image"):
        Hatari(tiny, tiny.path)
    (tmp_path / "old.img").write_bytes(empty_tos())
    with pytest.raises(InputError, match="an STE cannot run"):
        Hatari(tiny, tmp_path / "old.img", machine="ste")
    with pytest.raises(InputError, match="needs a TOS image"):
        Hatari(tiny, from_floppy=True)
    with Hatari(tiny) as hatari:
        hatari.start()
        with pytest.raises(InputError, match="no key for code 200"):
            hatari.send([Key(200)])
        with pytest.raises(InputError, match="outside the state"):
            hatari.read_state(30, 3)
        press(hatari, "q")
        assert hatari.exit_code == -3


def test_playing_in_a_window_keeps_files_in_the_folder(tmp_path, monkeypatch):
    source = """
        #include "os.h"
        int atari_main(void) {
            s16 file = Fcreate("SCORES", 0);
            Fwrite(file, 1, Getrez() == REZ_MONO ? "m" : "c");
            return Fclose(file);
        }
    """
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    play_in_window(build(tmp_path, "SAVER.PRG", source), tmp_path / "my disk", None, True)
    assert (tmp_path / "my disk" / "SCORES").read_bytes() == b"m"


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


def test_stop_leaves_nothing(tiny):
    hatari = Hatari(tiny)
    hatari.stop()
    hatari.start()
    pid, folder = hatari._supervisor.debugger.pid, hatari._folder
    assert is_alive(pid)
    hatari.stop()
    hatari.stop()
    assert not is_alive(pid)
    assert not folder.exists()


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_hatari_ends_with_its_parent(tmp_path, how):
    script = (
        "import pathlib, signal, sys, support.atari_programs as programs\n"
        "from gemhex_tools.emulators.hatari import Hatari\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "hatari = Hatari(programs.build_on_key(pathlib.Path(sys.argv[1]), ''))\n"
        "hatari.start()\n"
        "print(hatari._supervisor.debugger.pid, flush=True)\n"
        "hatari.wait(1e6)\n"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script, tmp_path],
        cwd=Path(__file__).parents[1],
        env={**os.environ, "TMPDIR": str(tmp_path)},
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as parent:
        pid = int(parent.stdout.readline())
        parent.send_signal(how)
    for _ in range(600):
        if not is_alive(pid):
            return
        time.sleep(0.05)
    os.kill(pid, signal.SIGKILL)
    pytest.fail("Hatari was left running")
