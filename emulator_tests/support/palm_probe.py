"""Drives targets/probes/palm_probe.c and turns its log into a record.

To write the records anew, with PALM_ROM set:
PYTHONPATH=emulator_tests .venv/bin/python -m support.palm_probe
"""

import tempfile
import zlib
from pathlib import Path

from PIL import ImageChops

from gemhex_tools.emulators.base import StorageFault
from gemhex_tools.emulators.cloudpilot import Cloudpilot
from gemhex_tools.paths import TARGETS
from support.gestures import down, drag, keys, tap
from support.palm_programs import build_program
from support.roms import palm_68k_roms

SOURCE = TARGETS / "probes" / "palm_probe.c"
RECORDS = Path(__file__).parents[1] / "fixtures" / "records"
GLOBALS_SIZE = 9230
EVENTS = {
    **dict(enumerate(["nil", "down", "up", "move", "key", "winEnter", "winExit"])),
    7: "ctlEnter",
    8: "ctlExit",
    9: "ctlSelect",
    15: "fldEnter",
    17: "fldChanged",
    21: "menu",
    22: "appStop",
    26: "frmUpdate",
    29: "titleEnter",
    30: "titleSelect",
}
TAKERS = ["", "/system", "/menu", "/form"]
MENU_NOTICES = (0x800, 0x801)
OK, BUTTON = (20, 145), (30, 148)


def build_probe(folder):
    return build_program(SOURCE, GLOBALS_SIZE, folder)


def record_path(version):
    return RECORDS / f"palm-{version >> 8}.{version >> 4 & 15}.txt"


def describe_event(numbers, with_nil):
    """None for what the stand-in does not imitate, and a program must ignore.

    That is stray nilEvents, the menu's notices and repeats of its key from 3.5 on, and the comings
    and goings of windows other than the form.
    """
    kind, taker, on_form, x, y, pen_down, first, third, fourth = numbers
    name = EVENTS.get(kind, hex(kind))
    stray = (name == "nil" and not with_nil) or (name.startswith("win") and not on_form)
    if stray or kind in MENU_NOTICES:
        return None
    details = ""
    if name in ("down", "up", "move") and on_form:
        details = f"({x},{y}{' pen down' if pen_down else ''})"
        details += f"[ended {third},{fourth}]" if name == "up" else ""
    elif name == "key":
        details = f"({first}{' command' if third & 8 else ''})"
    elif kind > 6 and name != "appStop":
        details = f"({first})"
    return f"{name}{details}{TAKERS[taker]}{'' if on_form else '*'}"


def describe_log(log, with_nil=False):
    entries = []
    for line in log.decode().splitlines():
        name, *words = line.split()
        if name == "event":
            numbers = [int.from_bytes(bytes.fromhex(word), signed=True) for word in words]
            entry = describe_event(numbers, with_nil)
            repeats_menu_key = entry == "key(261 command)/menu" and entry in entries[-1:]
            entries += [entry] if entry and not repeats_menu_key else []
        else:
            entries.append(f"{name}={' '.join(words)}")
    return " ".join(entries)


class Recorder:
    def __init__(self, palm):
        self.palm = palm
        self.lines = [
            "# What palm_probe.c saw. /form: that manager took the event. *: another window was",
            "# active. |: the program was idle before the next input.",
        ]

    def take_log(self, with_nil=False):
        log = self.palm.read_state(2, int.from_bytes(self.palm.read_state(0, 2)))
        self.palm.write_state(0, bytes(2))
        return describe_log(log, with_nil)

    def note(self, title, value=None):
        self.lines.append(f"{title}: {self.take_log() if value is None else value}".rstrip())

    def burst(self, title, inputs):
        self.palm.send(inputs)
        self.note(title)

    def slowly(self, title, inputs):
        logs = []
        for each in inputs:
            self.palm.send([each])
            logs.append(self.take_log())
        self.note(title, " | ".join(logs))

    def hit_area(self, title, inside, xs, ys):
        self._area(title, inside, xs, ys, lambda point: drag(point, (130, 110)), "Enter(")

    def release_area(self, title, inside, xs, ys):
        self._area(title, inside, xs, ys, lambda point: drag(inside, point), "Select(")

    def _area(self, title, inside, xs, ys, stroke_for, event):
        def answers(*point):
            for each in stroke_for(point):
                self.palm.send([each])
            self.palm.choose_menu(None)  # a title may have opened it
            return event in self.take_log()

        x, y = inside
        across, along = [e for e in xs if answers(e, y)], [e for e in ys if answers(x, e)]
        self.note(title, f"x {across} y {along}")

    def pixels(self, title, box):
        """Whatever is not white counts as black, so that one record serves any depth."""
        inked = self.palm.screen().crop(box).convert("L").point(lambda level: level < 255)
        self.note(title, f"{zlib.crc32(inked.tobytes()):08x}")

    def relaunch(self, title):
        self.palm.put_file("Probe log", None)
        self.palm.relaunch()
        self.note(title, describe_log(self.palm.files()["Probe log"]))
        self.note("launched again")


def probe_pen(r):
    r.slowly("tap", tap(50, 50))
    r.slowly("drag", drag((50, 50), (51, 50), (60, 60), (60, 60), (90, 20)))
    r.slowly("drag off the screen", drag((90, 120), (90, 165), (170, 90), (-3, 90)))
    r.slowly("key with the pen down", [down(30, 48), *keys("x"), *tap(30, 48)])
    r.burst("drag at once", drag((50, 50), (51, 50), (60, 60), (90, 20)))
    r.burst("moves at once", [down(50, 50), down(60, 60), down(70, 70)])
    r.burst("up and down at once", [*drag((75, 75)), down(20, 30)])
    r.burst("move and up at once", drag((90, 90)))
    r.burst("taps at once", tap(30, 30) + tap(90, 40) + tap(10, 100))
    r.burst("taps and keys at once", tap(30, 30) + keys("x") + tap(90, 40) + keys("y"))
    r.burst("most taps at once", [each for n in range(20) for each in tap(7 * n, 20 + n % 2 * 99)])
    r.burst("most moves at once", drag(*((n % 2 * 150, 20 + 3 * n) for n in range(39))))
    r.burst("most keys at once", keys("xy" * 25))
    r.burst("named keys", keys("\b\t\n\x1b\x1c\x1d\x1e\x1f Z~"))


def probe_controls(r):
    r.slowly("button", tap(*BUTTON))
    r.slowly("off a button", drag(BUTTON, (35, 148), (90, 90)))
    r.slowly("off a button and back", drag(BUTTON, (90, 90), (31, 149)))
    r.slowly("onto a button", drag((90, 90), BUTTON))
    r.slowly("key with a button held", [down(*BUTTON), *keys("x"), *tap(*BUTTON)])
    r.burst("button at once", tap(*BUTTON))
    r.burst("button twice at once", tap(*BUTTON) * 2)
    r.burst("button, then a tap at once", tap(*BUTTON) + tap(90, 40))
    r.burst("tap, then a button at once", tap(90, 40) + tap(*BUTTON))
    r.hit_area("button's area", BUTTON, (19, 20, 59, 60), (141, 142, 153, 154))
    r.hit_area("title's area", (10, 5), (0, 34, 35, 159), (0, 14, 15))
    r.release_area("button's release area", BUTTON, (18, 19, 60, 61), (140, 141, 154, 155))
    r.release_area("title's release area", (10, 5), (0, 34, 35), (0, 14, 15, 16, 17))
    r.burst("off the title at once", drag((10, 5), (130, 110)))
    r.slowly("after that", tap(120, 100))
    r.slowly("title", tap(10, 5))
    r.slowly("after the title", tap(120, 100))


def probe_menus(r):
    for item in (12, 20, 20, 10, None):
        r.palm.choose_menu(item)
        r.note(f"menu item {item}")
    for letter in "gNz":
        r.palm.shortcut(letter)
        r.note(f"shortcut {letter}")
    r.slowly("after a shortcut", tap(100, 150))
    r.palm.open_menu()
    r.burst("key in an open menu", keys("x"))
    r.palm.open_menu()
    r.slowly("separator, then an item", tap(30, 27) + tap(30, 18))
    r.pixels("picture after the menus", (0, 15, 160, 140))


def probe_dialogs(r):
    before = r.palm.screen()
    r.burst("dialog", keys("d"))
    r.note("active form", r.palm.active_form())
    r.note("dialog's extent", ImageChops.difference(before, r.palm.screen()).getbbox())
    r.pixels("form bitmap", (115, 75, 150, 95))
    r.burst("typing", keys("ie\b"))
    r.slowly("second field", tap(95, 100))
    r.burst("too many characters", keys("1234567"))
    r.slowly("outside the dialog", drag((50, 20), (60, 25)))
    r.slowly("out of the dialog", drag((120, 120), (125, 125), (125, 20)))
    r.slowly("push button", tap(70, 120))
    r.slowly("push button again", tap(70, 120))
    r.slowly("off a push button", drag((50, 120), (70, 120)))
    r.hit_area("push buttons' area", (50, 120), (41, 42, 61, 62, 63, 82, 83), (115, 116, 127, 128))
    r.hit_area("dialog title's area", (80, 55), (1, 2, 157, 158), (50, 51, 52, 61, 62))
    r.slowly("dialog's title", tap(80, 55))
    r.palm.choose_menu(10)
    r.palm.shortcut("g")
    r.note("menu and shortcut in a dialog")
    r.slowly("OK", tap(*OK))
    r.note("restored", r.palm.screen().tobytes() == before.tobytes())


def probe_fields(r):
    r.burst("empty dialog", keys("e"))
    r.burst("key without a focus", keys("q"))
    r.hit_area("field's area", (70, 85), (41, 42, 101, 102), (79, 80, 91, 92))
    r.burst("editing keys", keys("\bab\x1cX\x1d\x1d\tY\n\x1b\x1e\x1fZ"))
    r.slowly("out of a field", drag((95, 100), (120, 120)))
    r.burst("emptied", keys("a\b"))
    r.burst("OK at once", tap(*OK))
    r.burst("wide letters", keys("d\b\b\b" + "W" * 13))
    r.burst("OK", tap(*OK))
    r.burst("filled before it is drawn", keys("i7"))
    r.burst("OK", tap(*OK))
    r.pixels("picture after the dialogs", (0, 15, 160, 140))


def probe_system(r):
    r.burst("clipped bitmap", keys("w"))
    r.pixels("picture", (0, 15, 160, 140))
    for on in (False, True):
        r.palm.set_game_sound(on)
        r.burst(f"game sound {on}", keys("s"))
        r.note("tones", r.palm.take_tones())
    r.palm.set_game_volume(8)
    r.burst("game sound low", keys("s"))
    r.note("amplitudes", r.palm.take_amplitudes())
    r.burst("timeout of half a second", keys("t"))
    for seconds in (0.3, 0.9):
        r.palm.wait(seconds)
        r.note(f"after {seconds} s", r.take_log(with_nil=True))
    r.burst("no timeout", keys("u"))
    r.note("other launch codes", [r.palm.launch_with_code(code) for code in (1, 2, 3, 6)])
    r.burst("dialog", keys("d"))
    r.relaunch("stop with a dialog open")
    r.palm.open_menu()
    r.relaunch("stop with the menu open")


def probe_databases(r):
    r.palm.put_file("Probe log", None)
    r.burst("databases", keys("b"))
    r.note("attributes", r.palm.database_attributes("Probe B"))
    r.palm.set_storage_fault(StorageFault(refuse_writes=True))
    r.burst("full store", keys("f"))
    r.palm.relaunch()
    r.note("files after a stop with a full store", r.palm.files())
    r.palm.set_storage_fault(StorageFault())
    r.palm.relaunch()
    r.note("files with room again", sorted(r.palm.files()))


def run_probe(palm):
    with palm:
        palm.start({"Probe given": b"hello"})
        recorder = Recorder(palm)
        recorder.note("launch")
        screen = palm.screen()
        bands = [screen.crop(box).getbbox() for box in ((0, 0, 160, 16), (0, 136, 160, 160))]
        recorder.note("extents of title and button", bands)
        for part in (probe_pen, probe_controls, probe_menus, probe_dialogs, probe_fields):
            part(recorder)
        probe_system(recorder)
        probe_databases(recorder)
        return recorder.lines


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        probe = build_probe(Path(folder))
        for rom in palm_68k_roms():
            lines = run_probe(real := Cloudpilot(probe, rom))
            record_path(real.os_version).write_text("\n".join(lines) + "\n")
