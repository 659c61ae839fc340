"""The three screens."""

from enum import StrEnum


class Screen(StrEnum):
    PALM = "palm"
    ATARI = "atari"
    MONO = "mono"  # the ST's monochrome monitor: the colour layout at twice the size

    @property
    def machine(self) -> str:
        return "palm" if self is Screen.PALM else "atari"

    @property
    def size(self) -> tuple[int, int]:
        """In layout units, which are `scale` pixels each."""
        return (160, 160) if self is Screen.PALM else (320, 200)

    @property
    def scale(self) -> int:
        return 2 if self is Screen.MONO else 1
