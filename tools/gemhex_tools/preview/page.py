"""The page itself. It holds its pictures, and finds its sounds beside it."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from html import escape
from importlib.resources import files
from itertools import groupby
from urllib.parse import quote

from gemhex.machines import SCREENS
from gemhex_tools.preview.gallery import Clip, Exhibit, Gallery, Section, Shot
from gemhex_tools.preview.sounds import LONGEST

PAGE = "index.html"
TITLE = "<title>Gemhex preview</title>"
# A screen that is missing here goes by its own name.
_LABELS = {
    "atari": "ST colour",
    "mono": "ST mono",
    "palm": "Palm 1 bit",
    "palm-grey": "Palm grey",
    "palm-colour": "Palm colour",
    "palm-hires": "Palm 320\xd7320",
}
_MACHINES = {"atari": "ST", "palm": "Palm"}
_REMARKS = {
    Section.DIALOGS: "Palm OS draws the Palm's dialogs itself, so those are approximate.",
    Section.NOTES: "Some notes are laid over an unrelated position, with sample figures.",
    Section.PICTURES: "As the game has them, in the display's colours. Chequers are transparent.",
    Section.TEXTS: "The systems show these in their own way.",
}
_INTRODUCTION = (
    "The ST's screens, and the Palm's boards and notes, are shown pixel for pixel. The Palm's "
    "dialogs, title bar and buttons are drawn by Palm OS, and are shown approximately: at their "
    "places, but in our font and without the system's colours. Click a picture to enlarge it."
)


def _asset(name: str) -> str:
    return files("gemhex_tools.preview").joinpath(name).read_text("utf-8")


def _figure(key: str, screen: str, shot: Shot) -> str:
    label, (width, height) = _LABELS.get(screen, screen), shot.size
    fine = ' class="fine"' if SCREENS[screen].scale > 1 else ""
    return (
        f'<figure data-screen="{screen}"><img{fine} alt="{escape(key)}, {label}" loading="lazy" '
        f'style="--width:{width:g};--height:{height:g}" '
        f'src="data:image/png;base64,{b64encode(shot.png).decode()}">'
        f"<figcaption>{label}</figcaption></figure>"
    )


def _player(machine: str, clip: Clip) -> str:
    address = quote(clip.file_name)
    cut = f", cut to {LONGEST} s" if clip.seconds > LONGEST else ""
    return (
        f'<figure><audio controls preload="none" src="{address}"></audio>'
        f"<figcaption>{_MACHINES.get(machine, machine)}, {clip.seconds:g} s{cut}: "
        f'<a href="{address}">{escape(clip.file_name)}</a></figcaption></figure>'
    )


def _article(anchor: str, key: str, exhibit: Exhibit) -> Iterator[str]:
    words = " ".join([key, *exhibit.words, exhibit.text])
    yield f'<article id="{escape(anchor)}" data-words="{escape(words)}">'
    yield f'<h3><a href="#{quote(anchor)}">{escape(key)}</a></h3><div class="row">'
    for _, shots in groupby(exhibit.shots.items(), lambda item: SCREENS[item[0]].machine):
        yield f'<div class="row">{"".join(_figure(key, *each) for each in shots)}</div>'
    yield from (_player(*each) for each in exhibit.clips.items())
    yield f"</div><pre>{escape(exhibit.text)}</pre>" if exhibit.text else "</div>"
    yield "</article>"


def _filled(gallery: Gallery) -> Iterator[tuple[str, Section]]:
    for section, exhibits in gallery.sections.items():
        if exhibits:
            yield f"{gallery.name}-{section.name.lower()}", section


def _sections(gallery: Gallery) -> Iterator[str]:
    for anchor, section in _filled(gallery):
        yield f'<section id="{anchor}"><h2>{escape(gallery.title)}: {section.value}</h2>'
        if section in _REMARKS:
            yield f"<p>{_REMARKS[section]}</p>"
        for key, exhibit in gallery.sections[section].items():
            yield from _article(f"{anchor}-{key.replace(' ', '-')}", key, exhibit)
        yield "</section>"


def _side_bar(galleries: Sequence[Gallery]) -> Iterator[str]:
    yield '<aside><form><input type="search" name="find" placeholder="Find" '
    yield 'aria-label="Find a name or words"><fieldset><legend>Displays</legend>'
    for screen in dict.fromkeys([*_LABELS, *SCREENS]):
        yield f'<label><input type="checkbox" name="screen" value="{screen}" checked> '
        yield f"{_LABELS.get(screen, screen)}</label>"
    yield '</fieldset><fieldset class="zoom"><legend>Size</legend>'
    for zoom in (1, 2, 4):
        checked = " checked" if zoom == 2 else ""
        yield f'<label><input type="radio" name="zoom" value="{zoom}"{checked}>'
        yield f"{zoom}\xd7</label>"
    yield "</fieldset></form><nav>"
    for gallery in galleries:
        yield f"<b>{escape(gallery.title)}</b>"
        for anchor, section in _filled(gallery):
            count = len(gallery.sections[section])
            yield f'<a href="#{anchor}">{section.value} <small>{count}</small></a>'
    yield "</nav></aside>"


def _page(galleries: Sequence[Gallery], sources: str) -> Iterator[str]:
    yield '<!doctype html><html lang="en"><meta charset="utf-8">'
    yield f'<meta name="viewport" content="width=device-width">{TITLE}'
    yield f"<style>{_asset('page.css')}</style>"
    yield from _side_bar(galleries)
    yield f"<main><h1>Gemhex preview</h1><p>{escape(sources)}</p><p>{_INTRODUCTION}</p>"
    for gallery in galleries:
        yield from _sections(gallery)
    yield '<p id="nothing" hidden>Nothing matches.</p></main>'
    yield f"<script>{_asset('page.js')}</script></html>"


def page_files(galleries: Sequence[Gallery], sources: str) -> dict[str, bytes]:
    """`sources` says what was previewed."""
    sounds = (each for gallery in galleries for each in gallery.sections[Section.SOUNDS].values())
    wavs = {clip.file_name: clip.wav for each in sounds for clip in each.clips.values()}
    return {PAGE: "\n".join(_page(galleries, sources)).encode(errors="replace"), **wavs}
