"""The driver of real Palm ROMs: its confinement to loopback, its crash reports, its tidiness."""

import subprocess

import pytest

from gemhex.core.errors import InputError
from gemhex.machines.palm.displays import COLOUR
from gemhex.machines.palm.metrics import BOLD_WIDTHS, STANDARD_WIDTHS
from gemhex_tools.emulators.base import StorageFault
from gemhex_tools.emulators.cloudpilot import Cloudpilot, confinement, palm_with, play_in_window
from gemhex_tools.emulators.cloudpilot import palm_os as system
from gemhex_tools.emulators.cloudpilot.process import Process
from gemhex_tools.errors import Crash, MissingTool
from support.gestures import keys
from support.palm_programs import build_tiny_program
from support.roms import each_68k_rom, each_palm_rom

pytestmark = pytest.mark.usefixtures("leaves_nothing")

# It calls listen only if it finds itself bound to loopback, so a broken shim exposes nothing.
MOCK_EMULATOR = """
#include <arpa/inet.h>
#include <stdio.h>
int main(void) {
    fclose(fopen(MARK, "w"));
    int server = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(0x7F000002)}};
    socklen_t size = sizeof address;
    bind(server, (struct sockaddr *)&address, size);
    getsockname(server, (struct sockaddr *)&address, &size);
    if (address.sin_addr.s_addr != htonl(INADDR_LOOPBACK) || listen(server, 1))
        return 1;
    puts("debugger listening");
    fflush(stdout);
    return getchar();
}
"""


def mock_emulator(folder, *flags):
    program = folder / "mock"
    command = ["cc", "-xc", "-", f'-DMARK="{folder / "ran"}"', "-o", program, *flags]
    subprocess.run(command, input=MOCK_EMULATOR, text=True, check=True)
    return program


@pytest.mark.parametrize("name", ["plain", "a space", "a:colon", "$LIB"])
def test_the_shim_moves_the_port_to_loopback(tmp_path, name):
    mock = mock_emulator(tmp_path)
    (tmp_path / name).mkdir()
    process, port = confinement.start_confined(mock, mock, tmp_path / name)
    try:
        assert confinement.listening_addresses(process.pid) == [("127.0.0.1", port)]
    finally:
        process.end()
    assert (tmp_path / "ran").exists()


def test_a_static_emulator_is_never_started(tmp_path):
    mock = mock_emulator(tmp_path, "-static")
    with pytest.raises(MissingTool, match="not a dynamically linked"):
        confinement.start_confined(mock, mock, tmp_path)
    assert not (tmp_path / "ran").exists()


def test_a_shim_that_does_not_load_is_noticed(tmp_path, monkeypatch):
    mock = mock_emulator(tmp_path)
    monkeypatch.setattr(confinement, "compile_host_library", lambda name, folder: folder / "no.so")
    with pytest.raises(MissingTool, match="has no effect"):
        confinement.start_confined(mock, mock, tmp_path)


def test_an_unexpected_address_stops_the_emulator(tmp_path, monkeypatch):
    mock = mock_emulator(tmp_path)
    monkeypatch.setattr(confinement, "listening_addresses", lambda pid: [("0.0.0.0", 1)])
    with pytest.raises(MissingTool, match="was stopped"):
        confinement.start_confined(mock, mock, tmp_path)


def test_a_missing_emulator_or_rom(tmp_path, monkeypatch):
    palm = Cloudpilot(build_tiny_program("", tmp_path), tmp_path / "none.rom")
    monkeypatch.setenv("CLOUDPILOT", str(tmp_path / "none"))
    with pytest.raises(MissingTool, match="set CLOUDPILOT"):
        palm.start()
    monkeypatch.setenv("CLOUDPILOT", str(mock_emulator(tmp_path)))
    with pytest.raises(MissingTool, match=r"none\.rom is not there"):
        palm.start()


@each_68k_rom
@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("app.number = *(u16 *)(globals_end - 10 + app.event.data[0] % 7);", "address error"),
        ('DmWrite(MemHandleLock(new_record(new_database())), 2, "abcd", 4);', "fatal alert"),
        ("for (;;) {}", "hang"),
    ],
    ids=["odd", "alert", "hang"],
)
def test_a_crash_names_the_function(tmp_path, monkeypatch, rom, body, complaint):
    with Cloudpilot(build_tiny_program(body, tmp_path), rom) as palm:
        palm.start()
        if complaint == "hang":
            monkeypatch.setattr(system, "HANG_SECONDS", 1.0)
        with pytest.raises(Crash, match=f"{complaint}.* in culprit"):
            palm.send(keys("x"))
        assert not palm.running


@each_palm_rom
def test_fonts_files_and_quitting(tmp_path, rom):
    files = {"Long": bytes(range(256)) * 9 + b"odd", "Empty": b""}
    with palm_with(build_tiny_program("app.event.eType = appStopEvent;", tmp_path), rom) as palm:
        palm.start(files)
        assert [palm.font_widths(0), palm.font_widths(1)] == [STANDARD_WIDTHS, BOLD_WIDTHS]
        assert palm.files() == files
        with pytest.raises(InputError, match="no single call"):
            palm.set_storage_fault(StorageFault(fail_call=1))
        palm.send(keys("x"))
        assert not palm.running
        palm.relaunch()
        assert palm.running


@each_68k_rom
def test_the_screen_is_read_at_every_depth(tmp_path, rom):
    """A key is the depth to switch to. The form's title bar is black, or blue in colour."""
    body = """u32 depth = app.event.data[0] - 'a';
    app.number = WinScreenMode(winScreenModeSet, &depth);
    FrmDrawForm(app.form);"""
    with Cloudpilot(build_tiny_program(body, tmp_path), rom) as palm:
        palm.start()
        seen = {}
        for depth in (1, 2, 4, 8, 16):
            palm.send(keys(chr(ord("a") + depth)))
            if palm.depth_and_palette().depth == depth:
                screen = palm.screen().convert("RGB")
                seen[depth] = (screen.getpixel((80, 80)), screen.getpixel((80, 13)))
        assert set(seen) >= ({1, 2, 4, 8} if palm.best_display() == COLOUR else {1, 2, 4})
    for depth, (paper, bar) in seen.items():
        assert paper == (255, 255, 255)
        assert bar == pytest.approx((0x33, 0, 0x99) if depth >= 8 else (0, 0, 0), abs=7), depth


@each_68k_rom
def test_the_window_keeps_its_session(tmp_path, monkeypatch, rom):
    program, keep = build_tiny_program("", tmp_path), tmp_path / "play" / "palm.img"

    def closed_after_one_save(process, seconds):
        return seconds > 0 and keep.exists()

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(Process, "ends_within", closed_after_one_save)
    play_in_window(program.path, rom, keep)
    play_in_window(program.path, tmp_path / "no longer needed.rom", keep)
    assert list(keep.parent.iterdir()) == [keep]
