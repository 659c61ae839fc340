"""The screenshot and the GIF of a replay."""

from pathlib import Path

from PIL import Image

from gemhex.core.errors import InputError
from gemhex_tools.formats.gif import Animation
from gemhex_tools.formats.png import write_png
from gemhex_tools.writing import write_whole

MOST_FRAMES = 2000
_GIF_HEIGHT = 480  # a small screen is zoomed up to this
_FRAME_MILLISECONDS, _LAST_FRAME_MILLISECONDS = 700, 3000


class Recording:
    def __init__(self, screenshot: Path | None, gif: Path | None) -> None:
        self.screenshot, self.gif = screenshot, gif
        self._film: Animation | None = None

    def add_frame(self, picture: Image.Image) -> None:
        self._film = self._film or Animation(zoom=max(_GIF_HEIGHT // picture.height, 1))
        self._film.add(picture if picture.mode == "P" else picture.quantize(), _FRAME_MILLISECONDS)

    def check_room(self) -> None:
        if self._film and self._film.frames == MOST_FRAMES:
            raise InputError(f"a GIF has at most {MOST_FRAMES:,} frames")

    def save(self, last: Image.Image) -> None:
        if self.screenshot:
            write_whole(self.screenshot, write_png(last))
        if self.gif and self._film:
            self._film.hold(_LAST_FRAME_MILLISECONDS - _FRAME_MILLISECONDS)
            write_whole(self.gif, self._film.finish())
