"""Text files as people save them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gemhex.core.errors import InputError
from gemhex_tools.paths import DOCS, RESOURCES
from gemhex_tools.textfile import decode_text

seeded = settings(max_examples=100)
texts = st.text(st.characters(exclude_characters="\0\ufeff", exclude_categories=["Cs"]))
MARKED = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
UNMARKED = ["utf-8", "utf-16-le", "utf-16-be", "cp1252"]
SHORT = [
    "",
    "gemhunt",
    "hexmines",
    "gemhunt\r\n",
    "gemhunt # été",
    "gemhunt\xa0gems=4",
    "guess\xa0# Zoë paid 5 €\n",
    "hexmines code=0Q1FP\u2013MH0GM\n",
    "note won = Don\u2019t…\n",
    "gemhunt\n#--------------------\n#====!!!???\n",
]


@seeded
@given(texts, st.sampled_from(MARKED))
def test_a_byte_order_mark_decides_the_encoding(text, encoding):
    assert decode_text("a.txt", f"\ufeff{text}".encode(encoding)) == text


@pytest.mark.parametrize("encoding", UNMARKED)
@pytest.mark.parametrize("text", SHORT)
def test_a_short_text_needs_no_mark(text, encoding):
    assert decode_text("a.txt", text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", UNMARKED)
@pytest.mark.parametrize("comment", ["", "# à moi \u2013 “Zoë”\n", "# coding: latin-1 é\n"])
def test_our_own_files_need_no_mark(comment, encoding):
    paths = [*RESOURCES.rglob("*.txt"), *RESOURCES.rglob("*.toml"), *DOCS.rglob("*.play")]
    assert len(paths) > 10
    for path in paths:
        text = comment + path.read_text("utf-8")
        assert decode_text("a.txt", text.encode(encoding)) == text, path


@pytest.mark.parametrize("comment", ["日本語のコメント", "Привет мир", "😀", "═══════ ★★★"])
def test_utf_8_in_any_language(comment):
    text = f"gemhunt # {comment}\n"
    assert decode_text("a.txt", text.encode()) == text


def test_bytes_that_fit_no_encoding():
    with pytest.raises(InputError, match=r"a\.txt: is not UTF-8, .* or Windows-1252 text"):
        decode_text("a.txt", b"gemhunt # \x81\x81\n")


def test_utf_16_that_is_cut_short():
    with pytest.raises(InputError, match=r"a\.txt:1: holds a zero byte, so it is damaged"):
        decode_text("a.txt", "guess".encode("utf-16")[:-1])


@pytest.mark.parametrize("ending", [b"\n", b"\r", b"\r\n"])
def test_a_zero_byte_names_its_line(ending):
    with pytest.raises(InputError, match=r"a\.txt:3: holds a zero byte"):
        decode_text("a.txt", ending.join([b"gemhunt seed=7", b"fire left 3", b"gu\0ess", b""]))


@seeded
@given(st.sampled_from(MARKED), st.booleans(), st.binary())
def test_any_bytes_give_text_or_a_message(encoding, marked, data):
    try:
        text = decode_text("a.txt", "\ufeff".encode(encoding) * marked + data)
    except InputError as error:
        assert str(error).startswith("a.txt:")
    else:
        assert b"\0" not in text.encode()
