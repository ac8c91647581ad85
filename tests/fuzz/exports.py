"""Hostile exports of a class's bots. They are read, but no bot is run."""

import warnings
import zipfile

from tests.contest.test_hand_ins import BOT, CASES, EXPORTS, notebook, zipped
from tests.fuzz.capped import check_message
from tests.fuzz.mutations import NAMES, mutate_bytes
from tricade.contest import entries, submissions
from tricade.storage import files

CLASSES = [contents for contents, _ in EXPORTS.values()] + list(CASES.values())
NAME_PARTS = [*NAMES, "bot", "main", "command.txt", "src", "pyvenv.cfg", " - ", " (1)", "-2", "_"]
NAME_PARTS += [
    ".py",
    ".zip",
    ".txt",
    ".ipynb",
    ".js",
    ".java",
    "/",
    "/",
    "Al_1_assignsubmission_file_",
]
ODD_CONTENTS = [b"", b"#!", b"MZ", b"\xff\xfe\0\xd8", b"\xef\xbb\xbf\xff", "[" * 5000, "{}"]
ODD_CONTENTS += ['{"cells": [{"cell_type": "code", "source": "\\ud800"}]}', notebook("%%", "!")]
MEGABYTE = files.MEGABYTE


def mutated(rng):
    contents = dict(rng.choice(CLASSES)) | dict(rng.choice(CLASSES))
    for _ in range(rng.choice([0, 1, 2, 4])):
        name = rng.choice(list(contents))
        if rng.random() < 0.6:
            contents[odd_name(name, rng)] = (
                contents[name] if rng.random() < 0.5 else contents.pop(name)
            )
        else:
            contents |= odd_file(name, contents[name], rng)
    if rng.random() < 0.2:
        contents = {f"class/{name}": data for name, data in contents.items()}
    with warnings.catch_warnings(action="ignore"):  # Two names may be the same up to a zero byte.
        data = zipped(contents, rng.choice([zipfile.ZIP_STORED, *[zipfile.ZIP_DEFLATED] * 3]))
    return mutate_bytes(data, rng) if rng.random() < 0.35 else data


def odd_name(name, rng):
    start = rng.randrange(len(name) + 1)
    end = rng.choice([start, start, len(name)])
    return name[:start] + "".join(rng.choices(NAME_PARTS, k=rng.randint(1, 2))) + name[end:] or "a"


def odd_file(name, data, rng):
    data = data.encode() if isinstance(data, str) else data
    inner = zipped({odd_name("bot.py", rng): data})
    return rng.choice(
        [
            {name: mutate_bytes(data, rng)},
            {name: rng.choice(ODD_CONTENTS)},
            {f"{name}/bot.py": data},
            {f"{name}.zip": inner},
            {f"{name}.zip": mutate_bytes(inner, rng)},
        ]
    )


def class_with(contents):
    return zipped({"ada.py": BOT, **contents})


def nested(data, depth, copies):
    for _ in range(depth):
        data = zipped({f"{number}.zip": data for number in range(copies)})
    return data


def bomb():
    return zipped({"a": bytes(49 * MEGABYTE)})


def with_records(count):
    """Return a zip whose directory lists its one file many times."""
    data = zipped({"a": b""})
    start, end = data.index(b"PK\1\2"), data.index(b"PK\5\6")
    directory = data[start:end] * count
    ending = data[end : end + 12] + len(directory).to_bytes(4, "little") + data[end + 16 :]
    return data[:start] + directory + ending


def project(main, count):
    helpers = {f"helper{number}.py": BOT for number in range(count)}
    return zipped({"bot.py": main + BOT, **helpers})


CRAFTED = {
    "zips 50 deep": lambda: class_with({"bo.zip": nested(zipped({"bot.py": BOT}), 50, 1)}),
    "a tree of bombs": lambda: class_with(
        dict.fromkeys([f"bo/{number}.zip" for number in range(5)], nested(bomb(), 2, 5))
    ),
    "a million records": lambda: class_with({"bo.zip": with_records(1_000_000)}),
    "a path of 30,000 folders": lambda: class_with({"a/" * 30_000 + "bot.py": BOT}),
    "an endless import": lambda: class_with({"bo.py": "from " + " import " * 100_000}),
}
LARGE = {
    "millions of lines": lambda: class_with({"bo.js": b"\n" * (40 * MEGABYTE)}),
    "millions of zeros": lambda: class_with({"bo.py": b"a\0" * (20 * MEGABYTE)}),
    "millions of cells": lambda: class_with(
        {"bo.ipynb": b'{"cells":[' + b'{"cell_type":"code"},' * 2_000_000 + b'{"cell_type":""}]}'}
    ),
    "millions of imports": lambda: project("from\n" * 4_000_000, 500),
}


def attempt(data, folder):
    (path := folder / "export.zip").write_bytes(data)
    may_be_one = len(data) % 2 == 0
    found = submissions.read(path, None, may_be_one, has_exports=True)
    for entry in entries.gather(found, ["easy"], alias_key="key" * (len(data) % 3 == 0)):
        if entry.problem:
            check_message(entry.problem)
        assert bool(entry.problem) != bool(entry.candidates)
        assert {*entry.candidates} <= {*entry.files}
        own = folder / entry.slug
        for name in entry.files:
            assert (own / name).resolve().parent.is_relative_to(own), name
