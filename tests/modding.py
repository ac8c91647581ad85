"""Adds a piece of content as a student would, in a copy of the source, and tries it there."""

import contextlib
import io
import json
import os
import re
import shutil
import subprocess
import sys

from tests.layout_faults import help_text
from tests.playing import ROOT, recorded
from tricade import cli
from tricade.core import replay
from tricade.core.playback import verify


def changed_copy(folder, game, files, edits=()):
    """`files` maps new paths within the game to their text; an edit is (path, old, new)."""
    source = folder / "src"
    shutil.copytree(ROOT / "src", source, ignore=shutil.ignore_patterns("music.ogg"))
    home = source / "tricade" / "games" / game
    for path, text in files.items():
        assert not (home / path).exists()
        (home / path).write_text(text, "utf-8")
    for path, old, new in edits:
        text = (home / path).read_text("utf-8")
        assert text.count(old) == 1, f"{path} should have {old!r} once"
        (home / path).write_text(text.replace(old, new), "utf-8")
    return source


def run_in(source, code):
    """Run a script on that source. Its assertions are the test's."""
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join([str(source), str(ROOT)])}
    check = f"import tricade; assert tricade.__file__.startswith({str(source)!r})\n"
    command = [sys.executable, "-c", check + code]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def assert_shown_and_stored(match, view, **kinds):
    """For such a script. `kinds` has each new piece's sentence by its id: weapon={"anvil": ...}."""
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        cli.main(["games", "--json"])
    (game,) = [each for each in json.loads(printed.getvalue()) if each["name"] == match.spec.name]
    written = " ".join(help_text(view))

    for kind, sentences in kinds.items():
        listed = {piece["id"]: piece for piece in game["content"][kind]}
        for piece_id, sentence in sentences.items():
            assert listed[piece_id]["about"] == sentence
            title = re.escape(listed[piece_id]["title"])
            assert re.search(f"{title}[^.]{{0,12}} {re.escape(sentence)}", written), written
    again = verify(replay.decode(replay.encode(recorded(match)), [match.spec]))
    assert again.game == match.game
