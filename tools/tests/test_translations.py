"""The languages that we ship, as their players meet them."""

import re
from pathlib import Path

import polib
import pytest

from gemhex.core.shell_ids import Dialog
from gemhex.games import all_games, game_names
from gemhex.machines import MACHINES, SCREENS
from gemhex.script import parse_script
from gemhex_tools.compare.platforms import Platform
from gemhex_tools.compare.replay import opened, play_lines
from gemhex_tools.pack.atari.disk import doc_file
from gemhex_tools.pack.resources import OURS, Resources, catalogue_path, load_skin
from gemhex_tools.pack.translating import faults_of, updated_catalogue
from gemhex_tools.paths import RESOURCES

each_language = pytest.mark.parametrize("language", OURS.languages())
_NAMES = {"Gem Hunt", "Hexmines", "OK", "Code"}
SAME_AS_ENGLISH = {
    "fr": {*_NAMES, "Menu", "Options", "Points", "Records", "Score", "SCORE", "SCORES", "Zones"},
    "de": {*_NAMES, "Desktop", "Name"},
}
# The keys that texts name, in each language's word for them.
KEY_NAMES = {
    "fr": {"Space": "Espace", "arrows": "flèches"},
    "de": {"Space": "Leertaste", "arrows": "Pfeile"},
}


def translated(language):
    resources = Resources(None, language)
    return [(phrase, resources.entry_for(path, phrase).words) for path, phrase in OURS.phrases()]


def test_we_have_french_and_german():
    assert OURS.languages() == ["de", "fr"]


@each_language
def test_no_text_is_missing_stale_or_too_long(language):
    assert faults_of(Resources(None, language)) == []
    assert Resources(None, language).warnings() == []


@each_language
def test_the_catalogue_is_as_gemhex_translate_leaves_it(language):
    path = RESOURCES / catalogue_path(language)
    text = path.read_text("utf-8")
    assert updated_catalogue(language, path) == text
    assert not polib.pofile(text).obsolete_entries()


@each_language
def test_only_names_and_shared_words_stay_english(language):
    same = {words for phrase, words in translated(language) if words == phrase.text}
    assert same == SAME_AS_ENGLISH[language]


@each_language
def test_keys_files_and_numbers_are_those_of_the_english(language):
    fixed = re.compile(r"\b(?:[B-HJ-Z]|Esc|Tab|Return|[A-Z]+\.[A-Z0-9]{3}|\d\d+(?:x\d+)?)\b")
    for phrase, words in translated(language):
        if len(phrase.text) > 30:
            assert set(fixed.findall(phrase.text)) <= set(fixed.findall(words)), words
        for english, own in KEY_NAMES[language].items():
            assert english not in phrase.text or own in words, words


@each_language
def test_the_sts_help_names_every_letter_key(language):
    """The English may say "by their first letters", which is true of no translation."""
    for game in all_games():
        ui = load_skin(game, SCREENS["atari"], Resources(None, language)).ui
        page = " ".join(text for each in ui.forms[Dialog.HELP_2].widgets for text in each.texts)
        keys = {chr(code).upper() for code in ui.keys if ord("a") <= code <= ord("z")}
        assert keys == set(re.findall(r"\b[A-Z]\b", page))


@each_language
def test_a_language_changes_words_and_nothing_else(language):
    for game in all_games():
        for screen in (machine.screens[0] for machine in MACHINES):
            english, own = (load_skin(game, screen, Resources(None, e)) for e in (None, language))
            assert own.ui.keys == english.ui.keys
            assert [(i.action, i.shortcut) for i in own.ui.menu_items()] == [
                (i.action, i.shortcut) for i in english.ui.menu_items()
            ]
            assert [(w.target, w.rect) for w in own.ui.forms[Dialog.PLAY].widgets] == [
                (w.target, w.rect) for w in english.ui.forms[Dialog.PLAY].widgets
            ]
            assert [p.game for p in own.book.puzzles] == [p.game for p in english.book.puzzles]
            assert own.ui.lessons.keys() == english.ui.lessons.keys()
            for chapter, ours in zip(own.book.chapters, english.book.chapters, strict=True):
                assert chapter.title != ours.title


@pytest.mark.parametrize(
    ("language", "words"),
    [("fr", b"mod\x8ale de"), ("de", b"\x9abersetzung")],
    ids=["fr", "de"],
)
def test_the_manuals_are_in_the_sts_characters_and_say_who_translated(language, words):
    for game in game_names():
        manual = doc_file(game, Resources(None, language))
        assert words in b" ".join(manual.split())
        assert not re.search(rb"\b(the|and)\b|\n[:;?!]", manual)


@pytest.mark.parametrize(
    ("option", "entry"), [("en", "new game"), ("fr", "new game"), ("FR", "nouvelle partie")]
)
def test_a_script_may_name_a_menu_entry_in_english(gemhex, option, entry):
    Path("jeux/symbols").mkdir(parents=True)
    Path("jeux/symbols/language").write_text(option)
    script = f"gemhunt screen=palm at=a1,b2,c3\nmenu {entry}\n"
    status, out, _ = gemhex("replay", "-", "--build", "jeux", "--json", stdin=script)
    assert status == 0
    assert '"gems": [' in out and '["a1", "b2", "c3"]' not in out


def test_the_judge_understands_that_english_too():
    script = parse_script("s", "gemhunt screen=palm seed=7\nfire left 3\nmenu give up")
    french = Platform(SCREENS["palm"], resources=Resources(None, "fr"))
    with opened(script.deal, french, judged=True) as session:
        play_lines(session, script)
    assert session.app.game.over
