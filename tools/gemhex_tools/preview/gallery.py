"""What the page shows of one program."""

import io
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from PIL import Image


class Section(Enum):
    SCREENS = "Screens"
    DIALOGS = "Dialogs"
    NOTES = "Notes"
    PICTURES = "Pictures"
    SOUNDS = "Sounds"
    TEXTS = "Texts"


class Shot(NamedTuple):
    png: bytes
    size: tuple[float, float]  # in layout units, so that all displays are enlarged alike

    @classmethod
    def of(cls, picture: Image.Image, scale: int) -> "Shot":
        png = io.BytesIO()
        picture.save(png, "PNG", compress_level=4)
        return cls(png.getvalue(), (picture.width / scale, picture.height / scale))


class Clip(NamedTuple):
    file_name: str
    wav: bytes
    seconds: float  # of the whole, of which the file may hold only the start


@dataclass
class Exhibit:
    """One thing, in each of its forms."""

    words: dict[str, None] = field(default_factory=dict)  # that it shows, to search for
    shots: dict[str, Shot] = field(default_factory=dict)  # by screen
    clips: dict[str, Clip] = field(default_factory=dict)  # by machine
    text: str = ""


@dataclass
class Gallery:
    name: str
    title: str
    sections: dict[Section, dict[str, Exhibit]] = field(
        default_factory=lambda: {section: {} for section in Section}
    )

    def exhibit(self, section: Section, key: str) -> Exhibit:
        return self.sections[section].setdefault(key, Exhibit())
