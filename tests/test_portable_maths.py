"""Rules code may use only operations that give the same bits on every computer."""

import ast
import re

import pytest

from tests.playing import ROOT

SOURCE = ROOT / "src" / "tricade"
SAFE_MATH = {"sqrt", "floor", "ceil", "trunc", "fsum", "inf", "pi", "tau", "copysign", "isqrt"}
SAFE_MATH |= {"isfinite", "isnan", "ldexp", "frexp", "gcd", "lcm", "fabs"}
BANNED_MODULES = {"random", "time", "datetime", "secrets", "cmath", "statistics", "numpy"}
ONE_FILE_GAMES = SOURCE / "templates" / "one_file"
"""These are given a `random` and a `math` of their own, which tests/one_file/ checks."""
RULES_FILES = [
    path
    for folder in ("core", "games", "templates")
    for path in sorted((SOURCE / folder).rglob("*.py"))
    if not {"view", "view.py", "screens", "senses", "senses.py", "twist_senses"}
    & set(path.relative_to(SOURCE).parts)
    and path.parent != ONE_FILE_GAMES
]


def deciding(node):
    """Every node, but for the functions that paint: those take a Pen or a Canvas."""
    arguments = node.args.args if isinstance(node, ast.FunctionDef) else []
    if not {"Pen", "Canvas"} & {getattr(each.annotation, "id", "") for each in arguments}:
        yield node
        for child in ast.iter_child_nodes(node):
            yield from deciding(child)


def unsafe(source):
    lines = source.splitlines()
    for node in deciding(ast.parse(source)):
        match node:
            case ast.BinOp(op=ast.Pow()) | ast.AugAssign(op=ast.Pow()) | ast.Name(id="pow"):
                yield node.lineno
            case ast.Attribute(value=ast.Name(id="math"), attr=name) if name not in SAFE_MATH:
                yield node.lineno
            case ast.ImportFrom(module="math") if {a.name for a in node.names} - SAFE_MATH:
                yield node.lineno
            case ast.ImportFrom(module=module) if module in BANNED_MODULES:
                yield node.lineno
            case ast.Import() if {alias.name for alias in node.names} & BANNED_MODULES:
                yield node.lineno
            case ast.Call(func=ast.Name(id="sum")):
                text = " ".join(lines[node.lineno - 1 : node.end_lineno])
                if not re.search(r"sum\(\s*(1 for|len\()|# whole numbers", text):
                    yield node.lineno
            case ast.For(iter=source) | ast.comprehension(iter=source):
                made = isinstance(source, ast.Call) and getattr(source.func, "id", "") == "set"
                if made or isinstance(source, ast.Set | ast.SetComp):
                    yield source.lineno


def test_rules_code_uses_only_safe_maths():
    assert len(RULES_FILES) > 30
    found = [f"{path}:{line}" for path in RULES_FILES for line in unsafe(path.read_text("utf-8"))]
    assert found == []


@pytest.mark.parametrize(
    "code",
    [
        "math.sin(x)",
        "math.hypot(x, y)",
        "from math import atan2",
        "x**2",
        "pow(x, 2)",
        "sum(speeds)",
        "import random",
        "def fly(game: State): return math.sin(game.tick)",
        "[x for x in set(cells)]",
    ],
)
def test_the_ban_sees_each_kind(code):
    assert list(unsafe(code)) == [1]
