"""The driver of Palm OS 5: which emulators it refuses, its crash reports, its window."""

import subprocess

import pytest

from gemhex.core.errors import InputError
from gemhex_tools.emulators.cloudpilot import Cloudpilot, palm_with, play_in_window
from gemhex_tools.emulators.cloudpilot.arm import palm_os as system
from gemhex_tools.emulators.cloudpilot.arm import window
from gemhex_tools.emulators.cloudpilot.arm.emulator import CloudpilotArm
from gemhex_tools.emulators.cloudpilot.confinement import listening_addresses
from gemhex_tools.errors import Crash, MissingTool
from support.gestures import keys
from support.palm_programs import build_tiny_program
from support.processes import children
from support.roms import each_arm_rom

pytestmark = pytest.mark.usefixtures("leaves_nothing")

SESSION = bytes.fromhex("19088019 03000000")

# It opens nothing. With DEBUGGER it only imports what a debugger would.
MOCK_EMULATOR = """
#include <stdio.h>
#include <sys/socket.h>
__attribute__((weak)) int SDL_PollEvent(void *);
void *volatile imported;
int main(void) {
    imported = SDL_PollEvent;
#ifdef DEBUGGER
    imported = listen;
#endif
    return fclose(fopen(MARK, "w"));
}
"""

# Stands in for SDL: the window is closed once the session has been saved, which is then removed.
CLOSING_SDL = """
#include <stdint.h>
#include <unistd.h>
int SDL_PollEvent(uint32_t *event) {
    static int closed;
    if (closed || unlink(SESSION))
        return 0;
    *event = 0x100;
    return closed = 1;
}
"""


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    return build_tiny_program("", tmp_path_factory.mktemp("program"))


def compiled(source, output, *flags):
    subprocess.run(["cc", "-xc", "-", "-o", output, *flags], input=source, text=True, check=True)
    return output


@pytest.mark.parametrize(
    ("image", "driver"),
    [
        (SESSION, CloudpilotArm),
        (bytes(64 * 1024 + 8) + bytes.fromhex("efbeedfe"), CloudpilotArm),
        (bytes(8) + bytes.fromhex("feedbeef"), Cloudpilot),
        (b"", Cloudpilot),
    ],
    ids=["session", "rom", "68000", "empty"],
)
def test_the_image_decides_on_the_emulator(tmp_path, program, image, driver):
    (tmp_path / "image").write_bytes(image)
    assert type(palm_with(program, tmp_path / "image")) is driver


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (None, "Palm OS 5 needs .* set CLOUDPILOT_ARM"),
        (["-DDEBUGGER"], "can open a port"),
        (["-static"], "dynamically linked"),
    ],
    ids=["missing", "debugger", "static"],
)
def test_an_unfit_emulator_is_never_started(tmp_path, monkeypatch, program, flags, complaint):
    image, mock, mark = tmp_path / "os5.img", tmp_path / "mock", tmp_path / "ran"
    image.write_bytes(SESSION)
    if flags:
        compiled(MOCK_EMULATOR, mock, f'-DMARK="{mark}"', "-fPIE", *flags)
    monkeypatch.setenv("CLOUDPILOT_ARM", str(mock))
    with pytest.raises(MissingTool, match=complaint):
        palm_with(program, image).start()
    with pytest.raises(MissingTool, match=complaint):
        play_in_window(program.path, image, tmp_path / "kept.img")
    assert not mark.exists()


def test_another_program_is_not_taken_for_the_emulator(tmp_path, monkeypatch, program):
    image, mark = tmp_path / "os5.img", tmp_path / "ran"
    image.write_bytes(SESSION)
    mock = compiled(MOCK_EMULATOR, tmp_path / "mock", f'-DMARK="{mark}"', "-fPIE")
    monkeypatch.setenv("CLOUDPILOT_ARM", str(mock))
    with pytest.raises(MissingTool, match="stripped, or another version"):
        palm_with(program, image).start()
    assert not mark.exists()


@each_arm_rom
def test_a_damaged_session(tmp_path, program, rom):
    (tmp_path / "cut.img").write_bytes(rom.read_bytes()[:1000])
    with pytest.raises(MissingTool, match=r"did not start cut\.img"):
        palm_with(program, tmp_path / "cut.img").start()


@each_arm_rom
@pytest.mark.parametrize(
    "body",
    ["app.number = *(u16 *)(globals_end - 10 + app.event.data[0] % 7);", "for (;;) {}"],
    ids=["odd", "hang"],
)
def test_a_crash_names_the_function(tmp_path, monkeypatch, rom, body):
    with CloudpilotArm(build_tiny_program(body, tmp_path), rom) as palm:
        palm.start()
        monkeypatch.setattr(system, "HANG_SECONDS", 1.0)
        with pytest.raises(Crash, match="hang or fatal alert in culprit"):
            palm.send(keys("x"))
        assert not palm.running


@each_arm_rom
def test_no_port_is_open_and_no_tone_is_made_up(program, rom):
    with CloudpilotArm(program, rom) as palm:
        palm.start()
        [emulator] = children()
        assert listening_addresses(int(emulator)) == []
        with pytest.raises(InputError, match="cannot be watched"):
            palm.take_tones()


@each_arm_rom
def test_closing_the_window_saves_its_session(tmp_path, monkeypatch, program, rom):
    keep, compile_ours = tmp_path / "play" / "palm.img", window.compile_host_library

    def ours_before_the_mock(name, folder):
        compiled(CLOSING_SDL, folder / "sdl.so", f'-DSESSION="{keep}"', "-shared", "-fPIC")
        return folder / f"{compile_ours(name, folder).name}:sdl.so"

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("LD_LIBRARY_PATH", ".")
    monkeypatch.setattr(window, "compile_host_library", ours_before_the_mock)
    play_in_window(program.path, rom, keep)
    assert list(keep.parent.iterdir()) == [keep]
    kept = keep.rename(tmp_path / "kept.img")
    play_in_window(program.path, kept, keep)  # the program runs there, and has to be replaced
    assert list(keep.parent.iterdir()) == [keep]
