"""Reads a skin from the resources, and reports all their faults together."""

from contextlib import suppress

from gemhex.core.errors import Faults, InputError
from gemhex.graphics.art import POINTER_SIZE
from gemhex.graphics.planes import renumber_for_planes
from gemhex.graphics.schemes import read_scheme, salvaged_scheme
from gemhex.shell.descriptor import Program
from gemhex.shell.machine import Screen
from gemhex.shell.skin import Skin
from gemhex.skins.fonts import Fonts
from gemhex.skins.pictures import Pictures
from gemhex.skins.sounds import effects_of, tune_of
from gemhex.skins.source import Source, read_pixels
from gemhex.skins.texts import book_of, forms_of


def read_skin(program: Program, screen: Screen, source: Source) -> Skin:
    """A game with no tiles for this display has the skin of the machine's first."""
    if screen.display.plainer and not Pictures(program, screen.display, source).has_boards():
        screen = screen.machine.screens[0]
    display, faults = screen.display, Faults()
    pictures, fonts = Pictures(program, display, source), Fonts(program, display.layout)
    scheme, drawn, book = None, {}, None
    with faults.noting():
        palettes = source.texts(f"{program.name}/palette.toml")
        with suppress(InputError):
            scheme = salvaged_scheme(palettes, display)
        scheme = read_scheme(palettes, display)
    for name in pictures.sheets:
        with faults.noting():
            drawn[name] = pictures.pixels(name, scheme)
    with faults.noting():
        book = book_of(program, source)
    try:
        font, glyphs = fonts.read(source, display.scale)
    except InputError as error:
        faults.add(error)  # the forms are still checked, in our font
        font, glyphs = fonts.read(source.ours(), display.scale)
    with faults.noting():
        ui = forms_of(program, screen, source, font, book)
        for name, captions in ui.captions.items():
            if scheme and name in drawn:
                pictures.write_captions(name, drawn[name], captions, scheme, fonts, faults)
    with faults.noting():
        sounds = effects_of(program, source)
    with faults.noting():
        tune = tune_of(program, source)
    with faults.noting():
        pointer = read_pixels(source, "pointer.png", POINTER_SIZE, POINTER_SIZE)
    faults.report()
    assert scheme
    skin = Skin(
        display=display,
        palette=scheme.shown,
        styles=scheme.styles,
        backdrop=scheme.backdrop,
        sheets=pictures.sheets,
        tiles=[tile for name in drawn for tile in pictures.tiles(name, drawn[name], scheme)],
        font=font,
        glyphs=glyphs,
        pointer=pointer,
        program=program,
        screen=screen,
        ui=ui,
        sounds=sounds,
        tune=tune,
        book=book,
    )
    pictures.compose(skin)
    if display.planar:
        renumber_for_planes(skin)
    return skin
