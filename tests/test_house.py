"""The rules of the house that import-linter cannot check. docs/architecture.md has them all."""

import ast
import graphlib
import re

import pytest

from tests.playing import ROOT
from tricade.session import catalog

SOURCE = ROOT / "src"
FILES = {
    ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted(SOURCE.rglob("*.py"))
}
GAME_FILES = ("original", "rules", "events", "state", "systems", "step", "modes", "senses", "bots")
VIEW_FILES = ("controls", "scenery", "actors", "hud", "feedback", "help", "words", "art")
games = pytest.mark.parametrize("game", catalog.BUILT_IN)


def imports_of(module):
    """Wherever they stand: at the top, in a function, or under TYPE_CHECKING."""
    package = module if FILES[module].name == "__init__.py" else module.rpartition(".")[0]
    for node in ast.walk(ast.parse(FILES[module].read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = f"{package}.{node.module}" if node.level else node.module
            for alias in node.names:
                yield f"{source}.{alias.name}" if f"{source}.{alias.name}" in FILES else source


@pytest.mark.parametrize("part", ["tricade", *(f"games.{game}" for game in catalog.BUILT_IN)])
def test_no_imports_go_round_in_a_circle(part):
    graph = {module: set(imports_of(module)) for module in FILES if part in module}
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) > 20


@games
def test_a_game_imports_only_the_kit(game):
    own = f"tricade.games.{game}"
    strays = [
        f"{module} imports {other}"
        for module in FILES
        if module.startswith(own) and not module.startswith(f"{own}.screens")
        for other in imports_of(module)
        if other.startswith("tricade") and not other.startswith((own, "tricade.kit"))
    ]
    assert strays == []


@games
def test_the_games_have_one_shape(game):
    wanted = [*GAME_FILES, "state.things", "state.looks", *(f"view.{name}" for name in VIEW_FILES)]
    assert [name for name in wanted if f"tricade.games.{game}.{name}" not in FILES] == []


def test_only_a_matchs_history_plays_a_tick():
    callers = [name for name, path in FILES.items() if "game.step(" in path.read_text("utf-8")]
    assert [name for name in callers if "test_" not in name] == ["tricade.core.history"]


def test_only_a_back_end_sleeps_or_starts_a_thread():
    blocking = re.compile(r"\bsleep\(|^\s*(import|from) (threading|concurrent)", re.M)
    found = {name for name in FILES if blocking.search(FILES[name].read_text("utf-8"))}
    outside_the_loop = (
        "cli",
        "contest",
        "desktop",
        "isolation",
        "net",
        "tournament",
        "web.building",
    )
    found = {name for name in found if not name.partition(".")[2].startswith(outside_the_loop)}
    assert found == {"tricade.storage.files"}  # On Windows alone, for a file that is in use.
