"""What `tricade web` refuses. None of it needs the network; tests/browser has what it builds."""

from types import SimpleNamespace

import pytest

from tricade import cli
from tricade.web.building import fetching, packing, sources


@pytest.fixture
def game(tmp_path):
    assert cli.main(["new", str(tmp_path / "volley")]) == 0
    return tmp_path / "volley"


def refusal(capsys, *arguments):
    capsys.readouterr()
    assert cli.main(["web", *map(str, arguments)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    return line


@pytest.mark.parametrize(
    "line", ["import pygame.draw", "from pygame import Rect", "def f(canvas): canvas.surface"]
)
def test_a_game_that_draws_with_pygame(game, tmp_path, capsys, line):
    (game / "art.py").write_text(f'"""Not pygame here."""\n{line}\n')
    told = refusal(capsys, tmp_path / "site", "--game", game)
    assert "art.py, line 2: this game draws with pygame itself" in told
    assert not (tmp_path / "site").exists()


def test_another_site_is_left_alone(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert "another site's index.html" in refusal(capsys, tmp_path)
    assert "is a file" in refusal(capsys, tmp_path / "index.html")
    assert (tmp_path / "index.html").read_text() == "mine"
    (tmp_path / "site/studio").mkdir(parents=True)
    (tmp_path / "index.html").rename(tmp_path / "site/studio/index.html")
    assert "another site's studio/index.html" in refusal(capsys, tmp_path / "site")


def test_without_npm(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(fetching, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs npm, which comes with Node.js" in refusal(capsys, tmp_path / "site")


def test_only_the_game_itself_is_published(game, tmp_path, capsys):
    (game / ".env").write_text("secret")
    names = {name.removeprefix("game/volley/") for name in sources.own_game(game)}
    assert names == {"__init__.py", "bots.py", "game.py", "senses.py", "view.py"}
    assert "inside the game's own folder" in refusal(capsys, game / "site", "--game", game)
    with (game / "film.bin").open("wb") as file:
        file.truncate(sources.MAX_GAME_BYTES)
    assert "limit of 20 MB" in refusal(capsys, tmp_path / "site", "--game", game)


def test_a_bundle_keeps_any_name_and_bytes():
    contents = {"a\nb/é": b"\n\0", "empty": b"", "z": b"z"}
    assert packing.unbundle(packing.bundle(contents)) == contents


def test_on_windows_npm_is_the_batch_file_and_never_the_shell_script(monkeypatch):
    monkeypatch.setattr(fetching, "sys", SimpleNamespace(platform="win32"))
    found = {"npm": "npm", "npm.cmd": "npm.cmd", "node.exe": "node.exe"}  # As Python 3.12.0 looks.
    monkeypatch.setattr(fetching.shutil, "which", found.get)
    assert (fetching.tool("npm"), fetching.tool("node")) == ("npm.cmd", "node.exe")
