import codecs
import re
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.levels.samples import LINES, TEXT, TWO_LEVELS, grid, level, with_line
from tricade.core.errors import BadInput
from tricade.games.breakout.levels.checks import check_set
from tricade.games.breakout.levels.level import BRICK_CHARS, CAPSULE_CHARS, Level
from tricade.games.breakout.levels.reader import parse_set, read_set
from tricade.games.breakout.levels.writer import as_written, format_set, write_set


def parse(data):
    return parse_set(data, Path("Sample"))


SAVED_AS = {
    "clean": TEXT.encode(),
    "no version": TEXT.removeprefix("Version: 1.00\n").encode(),
    "odd version": TEXT.replace("1.00", "2").encode(),
    "no last line end": TEXT.rstrip().encode(),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "cr": TEXT.replace("\n", "\r").encode(),
    "crlf twice over": TEXT.replace("\n", "\r\r\n").encode(),
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "latin-1": TEXT.encode("latin-1"),
    "utf-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "utf-16 without a mark": TEXT.encode("utf-16-le"),
    "utf-32": TEXT.encode("utf-32"),
    "capitals": re.sub(r"(?m)^\w+:", lambda word: word[0].upper(), TEXT).encode(),
    "small letters": re.sub(r"(?m)^\w+:", lambda word: word[0].lower(), TEXT).encode(),
    "text after a keyword": TEXT.replace("Level:", "Level: the next").encode(),
    "spaces after lines": TEXT.replace("\n", " \t \n").encode(),
    "blank lines around levels": ("\n" + TEXT.replace("Level:", "\n \nLevel:") + "\n\n").encode(),
    "two files joined": TEXT.replace("Level:", "Version: 1.05\nLevel:").encode(),
    "spaces for empty cells": TEXT.replace("..", "  ").encode(),
    "end-of-file mark": TEXT.encode() + b"\x1a",
    "rows of 15": re.sub(r"(?m)^(.{13}\.)$", r"\1.", TEXT).encode(),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_as_people_save_it_reads_like_the_clean_one(way):
    read = parse(SAVED_AS[way])
    assert (read.levels, read.warnings) == (TWO_LEVELS, ())


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("Mine", "Mine"),
        ("caf\udce9", "caf?"),
        ("Mine.TXT", "Mine"),
        ("A.B.", "A.B."),
        ("v1.2", "v1.2"),
    ],
)
def test_a_set_is_named_by_its_file(file, name):
    assert parse_set(TEXT.encode(), Path("folder", file)).name == name


def test_names_that_look_like_keywords_are_names():
    odd = (level("d", name="Bricks:", author="Level:"), level("d", name="Version: 2"))
    assert parse(format_set(odd).encode()).levels == odd


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "the file holds no levels"),
        (b"Version: 1.00\n\n", "the file holds no levels"),
        (b"Dear diary\n", "line 1 (level 1): expected 'Level:' but found 'Dear diary'"),
        (with_line(46, ""), "line 46 (level 2): expected 'Bricks:' but found a blank line"),
        (
            with_line(48, "ddd"),
            "line 48 (level 2): brick row 2 is too short: it has 3 characters of 14",
        ),
        (with_line(23, "Bonus:"), "line 23 (level 1): 'Bonus:' comes after 17 brick rows of 18"),
        (
            with_line(24, "d" * 14),
            "line 24 (level 1): expected 'Bonus:' but found 'dddddddddddddd'",
        ),
        (
            "\n".join(LINES[:-1]).encode(),
            "line 83 (level 2): the file ends where capsule row 18 should be",
        ),
        (TEXT.encode() + b"END", "line 84 (level 3): expected 'Level:' but found 'END'"),
    ],
)
def test_damage_is_reported_with_file_line_and_cause(data, message):
    with pytest.raises(BadInput) as error:
        parse(data)
    assert str(error.value) == f"Sample: {message}"


def test_an_unknown_character_is_an_empty_cell_and_a_warning():
    read = parse(with_line(6, "dQdé+........."))
    assert read.levels[0].bricks[0] == "d.d..........."
    assert read.warnings == (
        "line 6: unknown brick character '+', 'Q', 'é', read as an empty cell",
    )


def test_the_two_grids_have_separate_alphabets():
    read = parse(with_line(25, "E+............"))
    assert read.levels[0].capsules[0] == ".+............"
    assert "line 25: unknown capsule character 'E'" in read.warnings[0]


def test_a_brick_past_the_last_column_is_left_out_with_a_warning():
    read = parse(with_line(6, "d" * 14 + "c"))
    assert read.levels[0].bricks[0] == "d" * 14
    assert read.warnings == ("line 6: 'c' stands past column 14 and is ignored",)


def test_endless_names_and_warnings_are_bounded():
    assert parse(with_line(4, "n" * 5000)).levels[0].name == "n" * 200
    warnings = parse((TEXT * 5).replace("." * 14, "Q" * 14).encode()).warnings
    assert (len(warnings), warnings[-1]) == (201, "and 135 more warnings about its lines")


def test_a_file_over_16_mb_is_refused(tmp_path):
    with (tmp_path / "Huge").open("wb") as file:
        file.truncate(16 * 1024 * 1024 + 1)
    with pytest.raises(BadInput, match="limit of 16 MB"):
        read_set(tmp_path / "Huge")


def test_control_characters_are_kept_but_not_shown():
    read = parse(with_line(4, "Red\x1b[31m\x0e")).levels[0]
    assert (read.name, read.title) == ("Red\x1b[31m\x0e", "Red[31m")


@pytest.mark.parametrize(
    "fields",
    [
        {"bricks": ["." * 14] * 17},
        {"bricks": ["." * 15] * 18},
        {"bricks": grid("+")},
        {"capsules": grid("E")},
        {"name": "n" * 201},
    ],
)
def test_a_bad_level_can_be_neither_made_nor_decoded(fields):
    with pytest.raises(BadInput):
        Level(**fields)
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(fields, Level)


def test_the_writer_keeps_to_the_strict_form(tmp_path):
    write_set(tmp_path / "Out", TWO_LEVELS)
    assert (tmp_path / "Out").read_bytes() == TEXT.replace("é", "e").replace("ë", "e").encode()


@pytest.mark.parametrize(
    ("name", "written"),
    [("Straße", "Strasse"), ("two\nlines", "two lines"), ("雪", "?"), ("x" * 31, "x" * 30)],
)
def test_names_are_written_in_30_bytes_of_ascii(name, written):
    assert as_written(name) == written


def test_a_failed_save_names_the_cause(tmp_path):
    (tmp_path / "Folder").mkdir()
    with pytest.raises(BadInput, match="Folder: cannot save"):
        write_set(tmp_path / "Folder", TWO_LEVELS)
    assert [path.name for path in tmp_path.iterdir()] == ["Folder"]


def grids(alphabet):
    return st.lists(st.text(alphabet + ".", max_size=14), max_size=18).map(lambda rows: grid(*rows))


any_level = st.builds(
    Level, st.text(max_size=40), st.text(max_size=40), grids(BRICK_CHARS), grids(CAPSULE_CHARS)
)


@given(st.lists(any_level, min_size=1, max_size=3))
def test_whatever_is_written_reads_back(levels):
    read = parse(format_set(levels).encode("ascii"))
    assert read.warnings == ()
    assert read.levels == tuple(
        Level(as_written(one.name), as_written(one.author), one.bricks, one.capsules)
        for one in levels
    )


splices = st.tuples(st.integers(0, len(TEXT)), st.integers(0, 20), st.binary(max_size=20))


@settings(max_examples=400)
@given(st.sampled_from(list(SAVED_AS.values())), st.lists(splices, min_size=1, max_size=3))
def test_a_mangled_file_is_read_whole_or_refused_in_one_line(data, changes):
    for start, length, junk in changes:
        data = data[:start] + junk + data[start + length :]
    try:
        read = parse(data)
    except BadInput as error:
        assert re.fullmatch(r"Sample: (line \d+ .*|the file holds no levels)", str(error))
    else:
        assert len(read.levels) == 2
        assert all(warning.isprintable() for warning in check_set(read))
