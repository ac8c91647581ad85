"""The rules of the house that import-linter cannot check. docs/architecture.md has them all."""

import ast
import collections
import graphlib
import re

import pytest

from tests.modding import changed_copy
from tests.playing import ROOT
from tools import rule_numbers
from tricade.session import catalog

SOURCE = ROOT / "src"
FILES = {
    ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted(SOURCE.rglob("*.py"))
}
RULE_SETS = ("artillery.duel", "artillery.war", "breakout", "snake")
RULE_SET_FILES = ("legacy", "rules", "state", "systems", "step", "modes", "reports", "bots")
VIEW_FILES = ("controls", "scenery", "actors", "hud", "feedback", "help", "words")
SAME_ROLE = {"Rules", "State", "Game", "Command", "Phase", "EventKind", "Controls", "Feedback"}
SAME_ROLE |= {"Weapon", "World", "Tank", "ProcessGroup"}
"""Each rule set, or each operating system, has its own class of these names."""
RIDDLE = re.compile(r"(It|Its|Of|For|So|Then|If|In|By|As|Those|They|Here|Perhaps|But|And)\b")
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


@pytest.mark.parametrize("package", RULE_SETS)
def test_the_rule_sets_have_one_shape(package):
    wanted = [*RULE_SET_FILES, *(f"view.{name}" for name in VIEW_FILES)]
    assert [name for name in wanted if f"tricade.games.{package}.{name}" not in FILES] == []


def lines_with(pattern, folder):
    return [
        f"{module}: {line.strip()}"
        for module, path in FILES.items()
        if re.match(rf"tricade\.games\.{folder}\b", module)
        for line in path.read_text("utf-8").splitlines()
        if re.search(pattern, line)
    ]


def test_the_duel_and_war_never_mention_each_other():
    """Only the duel's migration names the field that it throws away."""
    assert lines_with(r"(?i)(\b|_)wars?(\b|_)", r"artillery\.duel(?!\.legacy$)") == []
    assert lines_with(r"(?i)\bduel|\.war is|if \w+\.war\b", r"artillery\.war") == []


def test_no_state_draws():
    assert lines_with(r"\b(pen|canvas)\.|def (paint|draw)", r"[\w.]+\.state") == []


def test_no_piece_of_content_is_typed_any():
    names = (
        "weapons?|gear|wares?|items?|worlds?|upgrades?|held|card|boss|bosses|twists?|prizes?|rival"
    )
    assert lines_with(rf"\b({names}): ((tuple|list|Sequence)\[)?Any\b", r"\w+") == []


def test_every_number_that_decides_play_is_stored_or_fixed():
    """Put a new one in `Rules` or in its piece's numbers. docs/compatibility.md says how."""
    assert [str(number) for number in rule_numbers.find() if number.is_loose] == []


def test_no_fixed_number_has_changed():
    """A new one is added to the list by `python tools/rule_numbers.py fixed`."""
    pinned = (ROOT / "tests" / "fixed_numbers.txt").read_text("utf-8").splitlines()
    assert rule_numbers.fixed_values(rule_numbers.find()) == pinned


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("numbers.radius, numbers.damage, game.turn", "REACH, numbers.damage, game.turn"),
        ("numbers.radius, numbers.damage, game.turn", "numbers.radius, 25, game.turn"),
    ],
)
def test_a_loose_number_is_found(old, new, tmp_path):
    edits = [
        ("war/weapons/leech.py", old, new),
        ("war/weapons/leech.py", "BLOOD: ", "REACH = 1\nBLOOD: "),
    ]
    source = changed_copy(tmp_path, "artillery", {}, edits)
    assert [number.path.name for number in rule_numbers.find(source) if number.is_loose] == [
        "leech.py"
    ]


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


def definitions(*kinds):
    for module, path in FILES.items():
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, kinds):
                yield module, node


def test_classes_share_a_name_only_where_they_have_the_same_role():
    homes = collections.defaultdict(list)
    for module, node in definitions(ast.ClassDef):
        if ".templates." not in module:  # A small game has its big brother's names.
            homes[node.name].append(module)
    assert {name for name in homes if len(homes[name]) > 1} <= SAME_ROLE


def test_no_docstring_opens_with_a_riddle():
    """A docstring first says what the thing is or does, and only then why."""
    assert [
        f"{module}: {node.value.value}"
        for module, node in definitions(ast.Expr)
        if isinstance(node.value, ast.Constant) and RIDDLE.match(str(node.value.value))
    ] == []


def test_no_field_hides_a_name_that_its_class_annotates_with():
    """From Python 3.14 an annotation is evaluated late, when the field has replaced that name."""
    hidden = []
    for module, path in FILES.items():
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ClassDef):
                fields = [item for item in node.body if isinstance(item, ast.AnnAssign)]
                own = {ast.unparse(field.target) for field in fields}
                own |= {item.name for item in node.body if isinstance(item, ast.FunctionDef)}
                parts = [part for field in fields for part in ast.walk(field.annotation)]
                used = {part.id for part in parts if isinstance(part, ast.Name)}
                hidden += [f"{module}.{node.name}.{name}" for name in own & used]
    assert hidden == []
