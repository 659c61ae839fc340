"""A skin's effects and tune."""

from gemhex.core.ids import SoundId
from gemhex.games import all_games
from gemhex.shell.descriptor import Descriptor, Program
from gemhex.skins.source import Source
from gemhex.sound.music import Voice, read_effects, read_tune


def effects_of(program: Program, source: Source) -> dict[SoundId, Voice]:
    """A user's sounds.txt at the top may hold any game's effects, and so comes after ours."""
    paths = filter(source.has, ("sounds.txt", f"{program.name}/sounds.txt"))
    layers = [source.texts(path) for path in paths]
    files = [each[0] for each in layers] + [file for each in layers for file in each[1:]]
    sounds = list(filter(None, program.ids.of(SoundId)))
    known = {sound.key for game in all_games() for sound in game.ids.of(SoundId) if sound}
    voices = read_effects(files, [sound.key for sound in sounds], sorted(known))
    return dict(zip(sounds, voices, strict=True))


def tune_of(program: Program, source: Source) -> list[Voice]:
    if not isinstance(program, Descriptor):
        return []
    path = f"{program.name}/tune.txt"
    return read_tune(source.name(path), source.text(path))
