"""Writes an animated GIF frame by frame. Pillow's own `save` keeps every frame in memory."""

from PIL import GifImagePlugin, Image, ImageChops

_LONGEST_DELAY = 655_350  # milliseconds: 16 bits of hundredths
_TRAILER = b";"


def _changes(old: Image.Image, new: Image.Image) -> tuple[int, int, int, int] | None:
    if old.getpalette() != new.getpalette():
        old, new = old.convert("RGB"), new.convert("RGB")
    return ImageChops.difference(old, new).getbbox()


class Animation:
    """Of mode P frames of one size. Only what has changed is stored."""

    def __init__(self, zoom: int) -> None:
        self.frames = 0
        self._zoom = zoom
        self._data = bytearray()
        self._last: Image.Image | None = None
        self._changed = (0, 0, 0, 0)  # the part of the last frame that is still to be written
        self._delay = 0

    def add(self, frame: Image.Image, milliseconds: int) -> None:
        self.frames += 1
        if self._last is None:
            first = self._zoomed(frame)
            self._data += b"".join(GifImagePlugin.getheader(first, info={"loop": 0})[0])
            self._last, self._changed = frame, (0, 0, *frame.size)
        elif box := _changes(self._last, frame):
            self._write()
            self._last, self._changed = frame, box
        self.hold(milliseconds)

    def hold(self, milliseconds: int) -> None:
        """Show the last frame for longer."""
        if self._delay + milliseconds > _LONGEST_DELAY:
            self._write()
        self._delay += milliseconds

    def finish(self) -> bytes:
        self._write()
        return bytes(self._data + _TRAILER)

    def _zoomed(self, picture: Image.Image) -> Image.Image:
        return picture.resize((picture.width * self._zoom, picture.height * self._zoom))

    def _write(self) -> None:
        assert self._last
        zoom, (left, top, _, _) = self._zoom, self._changed
        part = self._zoomed(self._last.crop(self._changed))
        pieces = GifImagePlugin.getdata(
            part, (left * zoom, top * zoom), duration=self._delay, include_color_table=True
        )
        self._data += b"".join(pieces)
        self._delay = 0
