"""Text files as people save them."""

import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gemhex.core.errors import InputError
from gemhex_tools.textfile import decode_text

seeded = settings(max_examples=100)
texts = st.text(st.characters(exclude_characters="\0\ufeff", exclude_categories=["Cs"]))
MARKED = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@seeded
@given(texts, st.sampled_from(MARKED))
def test_a_byte_order_mark_decides_the_encoding(text, encoding):
    assert decode_text("a.txt", f"\ufeff{text}".encode(encoding)) == text


@seeded
@given(texts)
def test_utf_8_needs_no_mark(text):
    assert decode_text("a.txt", text.encode()) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", ["", "a", "gemhunt\r\n", "guess\xa0# Zoë paid 5 €\n"])
def test_other_encodings_without_a_mark(text, encoding):
    assert decode_text("a.txt", text.encode(encoding)) == text


def test_windows_1252_pasted_into_a_file_with_a_mark():
    assert decode_text("a.txt", codecs.BOM_UTF8 + b"guess # caf\xe9") == "guess # café"


def test_utf_16_that_is_cut_short():
    with pytest.raises(InputError, match=r"a\.txt: is not whole UTF-16 text"):
        decode_text("a.txt", "guess".encode("utf-16")[:-1])


@pytest.mark.parametrize("ending", [b"\n", b"\r", b"\r\n"])
def test_a_zero_byte_names_its_line(ending):
    with pytest.raises(InputError, match=r"a\.txt:3: holds a zero byte"):
        decode_text("a.txt", ending.join([b"gemhunt", b"guess", b"gu\0ess"]))


@seeded
@given(st.sampled_from(MARKED), st.booleans(), st.binary())
def test_any_bytes_give_text_or_a_message(encoding, marked, data):
    try:
        text = decode_text("a.txt", "\ufeff".encode(encoding) * marked + data)
    except InputError as error:
        assert str(error).startswith("a.txt:")
    else:
        assert b"\0" not in text.encode()
