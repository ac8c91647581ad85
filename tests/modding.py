"""Adds a piece of content as a student would, in a copy of the source, and tries it there."""

import os
import shutil
import subprocess
import sys

from tests.playing import ROOT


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
    assert done.returncode == 0, done.stderr
