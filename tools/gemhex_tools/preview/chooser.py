"""The floppy's chooser, which has dialogs but no game behind them."""

from PIL import Image

from gemhex.forms.form import Form, Kind
from gemhex.graphics.canvas import Canvas
from gemhex.machines.atari.device import AtariDevice
from gemhex.shell.skin import Skin


class ChooserScreen(AtariDevice):
    """It only draws."""

    def __init__(self, skin: Skin, form: Form) -> None:
        self.skin, self._form = skin, form
        self.pressed, self.focus = None, form.of_kind(Kind.BUTTON)[0]

    def picture(self, pointer: bool = False) -> Image.Image:
        canvas = Canvas(self.skin)
        canvas.tile(self.skin.sheets["backdrop"].first, 0, 0)
        self._draw_dialog(canvas, self._form)
        return canvas.picture()
