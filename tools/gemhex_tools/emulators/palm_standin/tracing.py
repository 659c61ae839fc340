"""The arguments of a Palm OS call in words, and what they point to where that says more."""

import inspect
import struct
from collections.abc import Callable, Sequence
from contextlib import suppress

from gemhex_tools.emulators.palm.traps import Trap
from gemhex_tools.emulators.palm_standin.calls import Call
from gemhex_tools.emulators.palm_standin.events import Kind
from gemhex_tools.emulators.palm_standin.machine import Machine, Violation
from gemhex_tools.emulators.tracing import number, quoted


def arguments_of(
    machine: Machine, call: Call, method: Callable[..., object], values: Sequence[int | bytes]
) -> str:
    """A pointer that leads nowhere stays a number; the call itself will refuse it."""
    with suppress(Violation):
        if text := _pointed_to(machine, call.trap, [v for v in values if isinstance(v, int)]):
            return text
    parameters = inspect.signature(method).parameters.values()
    names = [f"{each.name}=" for each in parameters if each.kind != each.VAR_POSITIONAL]
    words = [quoted(value) if isinstance(value, bytes) else number(value) for value in values]
    return ", ".join(map(str.__add__, names + [""] * len(words), words))


def _pointed_to(machine: Machine, trap: Trap, values: Sequence[int]) -> str | None:
    def string(address: int) -> str:
        return quoted(machine.read_string(address).encode("latin-1"))

    def fields(layout: str, address: int) -> tuple[int, ...]:
        return struct.unpack(layout, machine.read(address, struct.calcsize(layout)))

    match trap, values:
        case Trap.EvtGetEvent, [_, timeout]:
            return f"timeout={timeout}"
        case ((Trap.SysHandleEvent | Trap.FrmDispatchEvent), [event]) | (
            Trap.MenuHandleEvent,
            [_, event, _],
        ):
            return event_at(machine, event)
        case Trap.DmFindDatabase, [_, name]:
            return string(name)
        case Trap.DmCreateDatabase, [_, name, creator, kind, _]:
            codes = quoted(creator.to_bytes(4)), quoted(kind.to_bytes(4))
            return "{}, creator={}, type={}".format(string(name), *codes)
        case Trap.DmSetDatabaseInfo, [_, database, name, *_] if name:
            return f"database_id={number(database)}, name={string(name)}"
        case ((Trap.DmSetDatabaseInfo | Trap.DmDatabaseInfo), [_, database, *_]):
            return f"database_id={number(database)}"
        case Trap.FtrGet, [creator, feature, _]:
            return f"{quoted(creator.to_bytes(4))}, number={feature}"
        case Trap.FldInsert, [field, text, length]:
            return f"handle={number(field)}, {quoted(machine.read(text, length))}"
        case Trap.WinDrawChars, [text, length, x, y] if length >= 0:
            return f"{quoted(machine.read(text, length))}, x={x}, y={y}"
        case Trap.WinDrawBitmap, [bitmap, x, y]:
            return "{}x{} pixels, x={}, y={}".format(*fields(">2h", bitmap), x, y)
        case Trap.WinSetClip, [area]:
            return "x={}, y={}, width={}, height={}".format(*fields(">4h", area))
        case Trap.SndDoCmd, [_, command, _]:
            return "{} Hz, {} ms, amplitude={}".format(*fields(">2xiHH", command))
    return None


def event_at(machine: Machine, address: int) -> str:
    kind, x, y, first = struct.unpack(">H2xhhH", machine.read(address, 10))
    if kind not in list(Kind):
        return f"event {kind}"
    name = Kind(kind).name.lower().replace("_", " ")
    if kind in (Kind.PEN_DOWN, Kind.PEN_UP, Kind.PEN_MOVE):
        return f"{name} at {x},{y}"
    return f"{name} {first}" if first else name
