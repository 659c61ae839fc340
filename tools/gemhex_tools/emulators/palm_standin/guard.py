"""Connects targets/host/palm_guard.c to the C core of machine68k, whose version is pinned."""

import ctypes
import tempfile
from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import Any

from gemhex_tools.emulators.host_library import compile_host_library


class Right(IntEnum):
    NO_ACCESS = 0
    READ_ONLY = 1
    CODE = 2
    WRITABLE = 3


class Fault(IntEnum):
    ODD_ADDRESS = 1
    BAD_READ = 2
    BAD_WRITE = 3
    BAD_JUMP = 4
    STACK_OVERRUN = 5


class Guard(ctypes.Structure):
    _fields_ = (
        ("get_register", ctypes.c_void_p),
        ("cycles_run", ctypes.c_void_p),
        ("end_run", ctypes.c_void_p),
        ("rights", ctypes.c_void_p),
        ("profile", ctypes.c_void_p),
        ("cycles", ctypes.c_uint64),
        ("reached_at", ctypes.c_uint64),
        ("watched", ctypes.c_uint32),
        ("memory_size", ctypes.c_uint32),
        ("code_start", ctypes.c_uint32),
        ("code_size", ctypes.c_uint32),
        ("stack_limit", ctypes.c_uint32),
        ("lowest_sp", ctypes.c_uint32),
        ("offset", ctypes.c_uint32),
        ("offset_started", ctypes.c_int32),
        ("fault", ctypes.c_uint32),
        ("fault_address", ctypes.c_uint32),
    )


def attach_guard(core_path: str, guard: Guard) -> None:
    core, hooks = ctypes.CDLL(core_path), _hooks()
    guard.get_register = _address(core.m68k_get_reg)
    guard.cycles_run = _address(core.m68k_cycles_run)
    guard.end_run = _address(core.cpu_end_execute)
    ctypes.c_void_p.in_dll(hooks, "guard").value = ctypes.addressof(guard)
    core.mem_set_trace_func(hooks.on_access, None)
    core.mem_set_trace_mode(1)
    core.m68k_set_instr_hook_callback(hooks.on_instruction)


def detach_guard(core_path: str) -> None:
    core = ctypes.CDLL(core_path)
    core.mem_set_trace_mode(0)
    core.m68k_set_instr_hook_callback(None)


@cache
def _hooks() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory(prefix="gemhex-") as folder:
        return ctypes.CDLL(str(compile_host_library("palm_guard", Path(folder))))


def _address(function: Any) -> int | None:
    return ctypes.cast(function, ctypes.c_void_p).value
