"""Starting and ending, the clock, sound, features and preferences."""

import struct
from dataclasses import dataclass, field

from gemhex_tools.emulators.palm.traps import (
    FULL_VOLUME,
    GAME_SOUND_SWITCH,
    GAME_SOUND_VOLUME,
    ROM_VERSION_CREATOR,
    ROM_VERSION_FEATURE,
    TICKS_PER_SECOND,
    WINDOWS_VERSION_FEATURE,
    Trap,
)
from gemhex_tools.emulators.palm_standin.calls import call
from gemhex_tools.emulators.palm_standin.guard import Right
from gemhex_tools.emulators.palm_standin.machine import A5, GLOBALS_END, Machine, Violation

_RELEASED = 0x3000
_NO_SUCH_FEATURE = 0x0C02
_PLAY_TONE = 1
_PREVIOUS_GLOBALS = 0xF00000


@dataclass
class Device:
    """What lasts from one launch to the next, apart from the databases."""

    version: int
    seconds_at_start: int = 3_061_152_000  # 1 January 2001
    ticks: int = 0
    game_volume: int = FULL_VOLUME
    saves_behind: bool = True
    features: dict[tuple[bytes, int], int] = field(default_factory=dict)  # of its hardware
    tones: list[tuple[int, int]] = field(default_factory=list)
    amplitudes: set[int] = field(default_factory=set)


class Launch:
    def __init__(self, machine: Machine, code: int, globals_size: int) -> None:
        self._machine, self._code, self._globals_size = machine, code, globals_size
        self._given: tuple[int, int, int] | None = None

    @call(Trap.SysAppStartup, "3I", "H")
    def start(self, *results: int) -> int:
        self._given = self._machine.lend(self._code.to_bytes(2)), _PREVIOUS_GLOBALS, GLOBALS_END
        for address, value in zip(results, self._given, strict=True):
            self._machine.write(address, value.to_bytes(4))
        if self._code == 0:
            size = self._globals_size
            self._machine.place(GLOBALS_END - size, bytes(size), Right.WRITABLE)
            self._machine.cpu.w_reg(A5, GLOBALS_END)
        return 0

    @call(Trap.SysAppExit, "3I", "H")
    def end(self, *given: int) -> int:
        if given != self._given:
            raise Violation("the arguments are not what SysAppStartup gave")
        self._machine.reclaim(given[0])
        self._given = None
        return 0

    def check_tidy(self) -> None:
        if self._given:
            raise Violation("the program ended without SysAppExit")


class Services:
    def __init__(self, machine: Machine, device: Device) -> None:
        self._machine, self._device = machine, device

    @call(Trap.TimGetTicks, "", "I")
    def ticks(self) -> int:
        return self._device.ticks

    @call(Trap.TimGetSeconds, "", "I")
    def seconds(self) -> int:
        return self._device.seconds_at_start + self._device.ticks // TICKS_PER_SECOND

    @call(Trap.SysTaskDelay, "i", "H")
    def delay(self, ticks: int) -> int:
        if ticks < 0:
            raise Violation(f"a delay of {ticks} ticks")
        self._device.ticks += ticks
        return 0

    @call(Trap.SndDoCmd, "IIBx", "H")
    def sound(self, channel: int, address: int, no_wait: int) -> int:
        data = self._machine.read(address, 10, aligned=True)
        command, hertz, milliseconds, amplitude = struct.unpack(">BxiHH", data)
        if channel or no_wait or command != _PLAY_TONE or hertz <= 0 or amplitude > FULL_VOLUME:
            raise Violation(f"not a tone that Palm OS 1.0 plays: {data.hex()}")
        self._device.tones.append((hertz, milliseconds))
        self._device.amplitudes.add(amplitude)
        self._device.ticks += milliseconds * TICKS_PER_SECOND // 1000
        return 0

    @call(Trap.FtrGet, "IHI", "H")
    def feature(self, creator: int, number: int, result: int) -> int:
        if value := self._device.features.get((creator.to_bytes(4), number)):
            self._machine.write(result, value.to_bytes(4))
            return 0
        version = self._device.version
        features = {ROM_VERSION_FEATURE: version << 16 | _RELEASED}
        if version >= 0x0400:
            features[WINDOWS_VERSION_FEATURE] = 4 if version >= 0x0500 else 3
        if creator != int.from_bytes(ROM_VERSION_CREATOR) or number not in features:
            return _NO_SUCH_FEATURE
        self._machine.write(result, features[number].to_bytes(4))
        return 0

    @call(Trap.PrefGetPreference, "Bx", "I", since=0x0200)
    def preference(self, choice: int) -> int:
        if choice == GAME_SOUND_SWITCH:
            return 0 if self._device.game_volume else 1
        if choice == GAME_SOUND_VOLUME and self._device.version >= 0x0300:
            return self._device.game_volume
        raise Violation(f"preference {choice} is unknown in this version")
