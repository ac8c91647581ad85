"""The docs' commands and code run, and their links lead somewhere."""

import glob
import re
import shlex
import shutil
import subprocess
import sys

import pytest

import tricade
from tests.arcade import Arcade
from tests.playing import ROOT
from tools import content_tables
from tricade import cli

PAGES = [
    page
    for pattern in ("README.md", "benchmarks/README.md", "docs/*.md", "src/**/*.md")
    for page in sorted(ROOT.glob(pattern))
]
RELEASED = sorted(ROOT.glob("tests/fixtures/*/manual/*.md"))
pages = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
NOT_RUN = {"test", "standalone", "web", "serve", "room", "join"}
"""They take long, or need a server. tests/browser and tests/online run the last four."""


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    """A folder like the reader's, in which a window closes after a few frames."""

    def run_briefly(app):
        for _ in range(5):
            app.frame(0.1)
        app.close()

    monkeypatch.setattr("tricade.desktop.launch.loop", run_briefly)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.chdir(tmp_path)
    for folder in ("examples", "src"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.ogg"))


@pages
def test_commands_and_code_run(page, scratch):
    run_examples(blocks(page, "sh"), blocks(page, "python"))


def test_the_readmes_classic_games_start(scratch):
    table = (ROOT / "README.md").read_text("utf-8").partition("| Classic game |")[2]
    commands = re.findall(r"`(python3 run\.py play .*)` \|", table)
    assert len(commands) == 5
    run_examples([f"{command}\n" for command in commands], [])


@pytest.mark.parametrize("page", RELEASED, ids=lambda page: f"{page.parts[-3]}-{page.stem}")
@pytest.mark.sweep
def test_the_examples_of_a_released_manual_run_unchanged(page, scratch):
    """Those that today's page still has, word for word, are run by the test above."""
    today = next((each for each in PAGES if each.name == page.name), None)
    old = [blocks(page, language) for language in ("sh", "python")]
    assert any(old)
    if not today or old != [blocks(today, language) for language in ("sh", "python")]:
        run_examples(*old)


def run_examples(commands, code):
    for line in "".join(commands).replace("\\\n", " ").splitlines():
        words = shlex.split(line.replace("python3 run.py", "tricade"), comments=True)
        if words[:1] == ["tricade"] and not NOT_RUN.intersection(words[1:2]):
            arguments = [found for word in words[1:] for found in glob.glob(word) or [word]]  # noqa: PTH207
            assert cli.main(arguments) == 0, line
    if code:  # Each block has its own names, in one process for the page.
        script = f"for block in {code!r}: exec(block, {{'__name__': '__main__'}})"
        assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pages
def test_links_and_named_scripts_exist(page):
    text = page.read_text("utf-8")
    prose = re.sub(r"^```.*?^```", "", text, flags=re.M | re.S)
    links = [page.parent / link for link in re.findall(r"\]\((?!http|#)([^)#]+)", prose)]
    scripts = [
        ROOT / name
        for name in re.findall(r"\b(?:benchmarks|tools|examples|tests)/[\w/]+\.py", text)
    ]
    assert [path for path in links + scripts if not path.exists()] == []
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#([^)]+)", prose):
        headings = re.findall(
            r"^#+ (.*)", (page.parent / (file or page.name)).read_text("utf-8"), re.M
        )
        assert anchor in [re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in headings]


@pages
def test_tables_of_content_are_true(page):
    """`python tools/content_tables.py` writes them."""
    text = page.read_text("utf-8")
    assert content_tables.filled(text) == text


def test_the_settings_example_has_nothing_wrong(home):
    home.mkdir()
    (home / "settings.toml").write_text(blocks(ROOT / "docs" / "playing.md", "toml")[0], "utf-8")
    with Arcade() as arcade:
        assert (arcade.notices, len(arcade.app.store.settings.bindings)) == ([], 2)


def test_the_version_is_stated_alike(capsys):
    with pytest.raises(SystemExit):
        cli.main(["--version"])
    assert capsys.readouterr().out == f"tricade {tricade.__version__}\n"
    assert f'version = "{tricade.__version__}"' in (ROOT / "pyproject.toml").read_text("utf-8")
