"""Hostile backups. Whether or not one is restored, the player must lose nothing."""

import functools
import itertools
import shutil
import tempfile
import zlib
from pathlib import Path

import msgspec

from tests.fuzz.mutations import NAMES, list_of, mutate_bytes, mutate_data, zlib_bomb
from tests.playing import ROOT
from tricade.core.errors import BadInput
from tricade.storage import backup, files, level_names
from tricade.storage.file_kinds import BACKUP_MAGIC
from tricade.storage.restore import restore
from tricade.storage.store import PlayerData

START = BACKUP_MAGIC + backup.VERSION.to_bytes(2, "little")
GAMES = ("breakout", "snake", "artillery")
SETTINGS = b'name = "Bo"\nmusic_volume = 10\n[keys.menu]\nback = ["Q"]\n'
SCORE = ["snake", "classic", "", "", "Bo", 5, None, 1.0, 100, "2026-01-02", "a.tricade"]
encode = msgspec.msgpack.encode


@functools.cache
def sound_backup():
    """Return a backup as plain data, with something in every table and every folder."""
    with tempfile.TemporaryDirectory() as folder:
        home = shutil.copytree(ROOT / "tests/fixtures/1.1/home", Path(folder, "home"))
        files.write_all(home, {"mazes/m.txt": b"b", "drafts/S.0a": b"c", "projects/p": b"d"})
        store = PlayerData(home)
        level_names.claim_name(store.notes, "snake", "m", home / "mazes/m.txt")
        data = msgspec.msgpack.decode(encode(backup.collect(store)))
    data["folders"] = {name: dict([*it.items()][:2]) for name, it in data["folders"].items()}
    data["tables"] = {name: rows[-3:] for name, rows in data["tables"].items()}
    return data | {"folder_id": "0" * 16, "settings": SETTINGS}


def packed(data):
    return START + zlib.compress(encode(data), 1)


def changed(**parts):
    return packed(sound_backup() | parts)


def mutated(rng):
    data = sound_backup()
    return rng.choice(
        [
            lambda: mutate_bytes(packed(data), rng),
            lambda: START + zlib.compress(mutate_bytes(encode(data), rng), 1),
            lambda: packed(mutate_data(data, rng)),
            lambda: changed(settings=mutate_bytes(SETTINGS, rng)),
            lambda: changed(folders={rng.choice([*data["folders"]]): {rng.choice(NAMES): b"x"}}),
            lambda: changed(folders=mutate_data(data["folders"], rng)),
            *[lambda: changed(tables=mutate_data(data["tables"], rng))] * 3,
        ]
    )()


def names_that_collide(count):
    """Return files whose names all become the same one when they are made portable."""
    names = itertools.islice(itertools.product("?*<>|:", repeat=6), count)
    return {"".join(name): b"%d" % number for number, name in enumerate(names)}


def bindings(count, keys):
    return b"[keys.other]\n" + b"".join(b"a%d=[%s]\n" % (n, b"1," * keys) for n in range(count))


CRAFTED = {
    "a bomb": lambda: START + zlib_bomb(b"", megabytes=2000),
    "a deep unknown part": lambda: changed(more=msgspec.Raw(b"\x91" * 10**6 + b"\0")),
    "a deep note": lambda: changed(tables={"notes": [["snake", "a", "[" * 10**6]]}),
    "thousands of bare words": lambda: changed(
        settings=b"".join(b"a%d=b\n" % n for n in range(8000))
    ),
    "one score, many times": lambda: changed(
        tables={"scores": [[n, *SCORE] for n in range(15_000)]}
    ),
    "many scores of one replay": lambda: changed(
        tables={"scores": [[n, *SCORE[:5], n, *SCORE[6:]] for n in range(15_000)]}
    ),
    "many level files of one name": lambda: changed(
        tables={"notes": [["snake", "levels m", str([[n, n] for n in range(30_000)])]]}
    ),
    "many names that collide": lambda: changed(folders={"levels": names_that_collide(5000)}),
    "an endless revision": lambda: changed(
        tables={"stars": [["snake", "garden@" + "9" * 5000, 0, 1.0, 100]]}
    ),
    "thousands of bindings": lambda: changed(settings=bindings(5000, 1)),
    "bindings that outgrow the file": lambda: changed(settings=bindings(1, 30_000)),
    "an endless number in the settings": lambda: changed(settings=b"name = 0x" + b"f" * 9000),
    "a deep key in the settings": lambda: changed(settings=b"name" + b".a" * 30_000 + b" = 1"),
    "a deep table in the settings": lambda: changed(settings=b"[rumble" + b".a" * 3000 + b"]"),
    "a deep list in the settings": lambda: changed(settings=b"name = " + b"[" * 30_000),
}
LARGE = {
    "a bomb within the limit": lambda: changed(folders={"levels": {"a": bytes(100 << 20)}}),
    "millions of short rows": lambda: changed(
        tables=dict.fromkeys(sound_backup()["tables"], list_of([0] * 12, 10**6))
    ),
}


def attempt(data, folder):
    (path := folder / "a.tricade-backup").write_bytes(data)
    contents = backup.load(path)  # Nothing is opened for writing before this.
    home = shutil.copytree(ROOT / "tests/fixtures/1.1/war_home", folder / "home")
    store = PlayerData(home)
    store.settings.change(name="Ada")
    before = belongings(store)
    try:
        backup.describe(contents)
        restore(store, contents)
    finally:
        store = PlayerData(home)
        assert before <= belongings(store)
        assert {*folder.iterdir()} == {path, home}
        assert not [*home.glob("*.damaged*")]
    look_through(store)


def belongings(store):
    """Return what no restore may take away: files' contents, scores, stars and the name."""
    try:
        found = backup.collect(store)
    except BadInput as problem:  # This must not pass for a refusal of the backup.
        raise AssertionError(problem) from None
    contents = {data for folder in found.folders.values() for data in folder.values()}
    stars = {row[:3] for row in found.tables["stars"]}
    return {*contents, *found.tables["scores"], *stars, store.settings.values.name}


def look_through(store):
    """Read what the menus read."""
    store.replays.past(), store.replays.unfinished()
    for game in GAMES:
        store.progress.earned(game), store.progress.days(game), store.progress.tallies(game)
        for board in store.scores.leaderboards(game) + store.scores.daily_leaderboards(game, 9):
            store.scores.top(board)
    for game, topic in store.notes.keys(""):
        store.notes.get(game, topic, object, None)
