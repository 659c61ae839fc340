"""Gathers all that each registered game, and the chooser, can show and play."""

from collections.abc import Iterable, Sequence
from functools import partial

from gemhex.core.ids import DialogId, NoteId
from gemhex.core.traits import Trait
from gemhex.games import all_games
from gemhex.machines import MACHINES, find_machine
from gemhex.shell.descriptor import Descriptor
from gemhex.shell.skin import Skin
from gemhex.sound.music import TICKS_A_SECOND, Voice
from gemhex_tools import workers
from gemhex_tools.pack.resources import Resources, load_skin
from gemhex_tools.pack.targets import CHOOSER
from gemhex_tools.preview.chooser import ChooserScreen
from gemhex_tools.preview.gallery import Clip, Gallery, Section, Shot
from gemhex_tools.preview.pictures import font_picture, pointer_picture, sheet_picture
from gemhex_tools.preview.scenes import stage_game, words_of
from gemhex_tools.preview.sounds import beeper_wav, chip_wav


def _add_pictures(gallery: Gallery, screen: str, skin: Skin) -> None:
    pictures = {name: sheet_picture(skin, sheet) for name, sheet in skin.sheets.items()}
    pictures["font"] = font_picture(skin)
    if not skin.screen.has(Trait.PEN):
        pictures["pointer"] = pointer_picture(skin)
    for name, picture in pictures.items():
        gallery.exhibit(Section.PICTURES, name).shots[screen] = Shot.of(picture, skin.display.scale)


def _add_sounds(gallery: Gallery, skin: Skin) -> None:
    machine, has_chip = skin.screen.machine.name, skin.screen.has(Trait.MUSIC)

    def add(key: str, file_name: str, voices: Sequence[Voice]) -> None:
        wav = chip_wav(voices) if has_chip else beeper_wav(voices[0])
        clip = Clip(f"{gallery.name}-{file_name}.wav", wav, voices[0].ticks / TICKS_A_SECOND)
        gallery.exhibit(Section.SOUNDS, key).clips[machine] = clip

    if has_chip:
        add("the tune", "tune", skin.tune)
    for sound, voice in skin.sounds.items():
        add(sound.key, f"{sound.key}-{machine}", [voice])


def _add_texts(gallery: Gallery, skin: Skin) -> None:
    """Those that only a system draws."""
    for title, items in skin.ui.menus.items():
        lines = (f"{item.text:24} /{item.shortcut}" for item in items)
        gallery.exhibit(Section.TEXTS, f"menu {title}").text = "\n".join(lines)
    for message, text in skin.ui.messages.items():
        gallery.exhibit(Section.TEXTS, f"message {message.value}").text = text


def _sort(gallery: Gallery, section: Section, keys: Iterable[str]) -> None:
    """A key may be followed by a number, as that of a chapter or of a lesson."""
    order = {key: place for place, key in enumerate(dict.fromkeys(keys))}
    exhibits = gallery.sections[section].items()
    gallery.sections[section] = dict(
        sorted(exhibits, key=lambda item: order[item[0].partition(" ")[0]])
    )


def _game_gallery(game: Descriptor, resources: Resources) -> Gallery:
    gallery = Gallery(game.name, game.title)
    for machine in sorted(MACHINES, key=lambda each: Trait.MUSIC not in each.traits):
        skins = [load_skin(game, screen, resources) for screen in machine.screens]
        stage_game(gallery, skins)
        for screen, skin in zip(machine.screens, skins, strict=True):
            _add_pictures(gallery, str(screen), skin)
        _add_sounds(gallery, skins[0])
        _add_texts(gallery, skins[0])
    gallery.exhibit(Section.TEXTS, "manual").text = resources.text(f"{game.name}/manual.txt")
    for section, kind in ((Section.DIALOGS, DialogId), (Section.NOTES, NoteId)):
        _sort(gallery, section, (each.key for each in game.declared if isinstance(each, kind)))
    return gallery


def _chooser_gallery(resources: Resources) -> Gallery:
    gallery = Gallery(CHOOSER.game, "The chooser")
    for screen in find_machine(CHOOSER.machine).screens:
        skin = load_skin(CHOOSER.program, screen, resources)
        for form in (form for dialog, form in skin.ui.forms.items() if dialog):
            exhibit = gallery.exhibit(Section.DIALOGS, form.dialog.key)
            exhibit.words |= dict.fromkeys(words_of(form))
            exhibit.shots[str(screen)] = Shot.of(ChooserScreen(skin, form).picture(), screen.scale)
        _add_pictures(gallery, str(screen), skin)
        _add_texts(gallery, skin)
    return gallery


def galleries(resources: Resources, with_chooser: bool) -> list[Gallery]:
    with workers.results(partial(_game_gallery, resources=resources), all_games()) as results:
        found = sorted(results, key=lambda gallery: gallery.name)
    return [*found, _chooser_gallery(resources)] if with_chooser else found
