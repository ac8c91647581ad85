"""Text files as people save them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tricade.isolation import listings, projects
from tricade.storage.files import decode_text, text_lines

ORDINARY = st.text(st.characters(codec="utf-8", exclude_characters="\0\r\x1a\ufeff"))


@given(ORDINARY, st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]))
def test_unicode_is_never_misread(text, encoding):
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "text", ["# by Дима\ndef play(game, seat):\n    pass\n", "ÉÉ", 'encoding="cp1252"  # é']
)
def test_utf_8_that_looks_like_something_else_is_utf_8(text):
    assert decode_text(text.encode()) == text


@pytest.mark.parametrize("text", ["Zoë\n", "ÉÉ", "£5", "name: Café\n####\n#.>#\n####\n"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le", "utf-16-be", "utf-32-le"])
def test_accents_need_no_mark(text, encoding):
    assert decode_text(text.encode(encoding)) == text


def test_windows_punctuation_is_not_taken_for_latin_1():
    assert decode_text("…Zoë’s €5".encode("cp1252")) == "…Zoë’s €5"


@pytest.mark.parametrize(
    ("data", "lines"),
    [
        (b"", []),
        (b"\n", [""]),
        (b"a\rb\r\nc\r\r\nd\n\n\x1a", ["a", "b", "c", "d", ""]),
        ("a\fb\u2028c\x85d".encode(), ["a\fb\u2028c\x85d"]),
    ],
)
def test_only_line_ends_end_a_line(data, lines):
    assert text_lines(data) == lines


@given(st.binary())
def test_any_bytes_come_out_as_text(data):
    assert decode_text(b"\x81" + data).startswith("\x81")  # Only Latin-1 has this byte.


@pytest.mark.parametrize(
    ("encoding", "packed"),
    [("utf-8", "# é\n"), ("utf-8-sig", "# é\n"), ("cp1252", "# é"), ("utf-16", "# é")],
)
def test_an_entry_is_packed_as_the_journals_of_1_1_have_it(tmp_path, encoding, packed):
    (tmp_path / "bot.py").write_bytes("# é\r\n".encode(encoding))
    assert projects.read_all(listings.list_folder(tmp_path)) == {"bot.py": packed.encode()}
