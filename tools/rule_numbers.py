"""Find every number in the code that decides how a game plays.

    python tools/rule_numbers.py          list the loose ones, which a replay does not store
    python tools/rule_numbers.py fixed    list the fixed ones, for tests/fixed_numbers.txt

That code is whatever a rule set's `step.py`, its rules, its modes or a piece's `on_...` hooks can
reach. Pictures, bots and the timing of events are left out, since they change no game.
"""

import ast
import enum
import functools
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

SOURCE = Path(__file__).resolve().parent.parent / "src"
ARITHMETIC = {0, 0.5, 1, 2, 90, 100, 180, 360}
"""These may stand in a formula: nothing, one, a half or a double, percent, and degrees."""
HOOKS = ("on_", "holds", "kills_at", "until", "ticks_per_move")
NOT_PLAY = {"bounds", "option", "Meta", "lru_cache", "announce"}
"""Calls whose arguments decide nothing in a game."""
ROOT_FILES = {"step", "rules", "modes", "fixed"}
FIXED_FILES = {"fixed", "generator", "level", "grid", "maze"}
"""The last three define the formats of levels, which are as fixed as the first two."""
LEFT_OUT = {"looks", "events", "reader", "draft", "maze_file", "run_walls"}
"""The last four read levels, and a replay stores what they have read."""

Name = tuple[str, str]
"""A module, and something that it defines."""


class Home(enum.Enum):
    STORED = "stored"
    FIXED = "fixed"
    FORMULA = "formula"
    CONSTANT = "constant"


class Number(NamedTuple):
    path: Path
    line: int
    start: int
    end: int
    """The last three are its place. Columns count bytes, as `ast` does."""
    value: float
    home: Home
    owner: str
    """The name of what it stands in."""

    @property
    def is_loose(self) -> bool:
        return self.home is Home.CONSTANT or (
            self.home is Home.FORMULA and self.value not in ARITHMETIC
        )

    @property
    def file(self) -> str:
        return self.path.as_posix().rpartition("tricade/games/")[2]

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.start} {self.value}"


class Module:
    """One file of a game: what it defines, what it imports, and the pieces that it declares."""

    def __init__(self, path: Path, name: str, tree: ast.Module) -> None:
        self.path, self.name = path, name
        self.defines: dict[str, ast.stmt] = {}
        self.imports: dict[str, Name] = {}
        self.pieces: list[ast.Call] = []
        for node in tree.body:
            if isinstance(node, ast.ImportFrom):
                self.imports |= {
                    it.asname or it.name: (node.module or "", it.name) for it in node.names
                }
            elif isinstance(node, ast.FunctionDef | ast.ClassDef):
                self.defines[node.name] = node
            elif isinstance(node, ast.Assign | ast.AnnAssign) and not _is_piece(node.value):
                targets = node.targets if isinstance(node, ast.Assign) else [node.target]
                names = (it for target in targets for it in ast.walk(target))
                self.defines |= {it.id: node for it in names if isinstance(it, ast.Name)}
            self.pieces += [
                it for it in ast.walk(node) if isinstance(it, ast.Call) and _is_piece(it)
            ]

    @property
    def stem(self) -> str:
        return self.name.rpartition(".")[2]

    def home_of(self, node: ast.stmt) -> Home:
        bases = node.bases if isinstance(node, ast.ClassDef) else []
        is_enum = any(ast.unparse(base).endswith("Enum") for base in bases)
        # A replay stores an enum's member by its value.
        if self.stem in FIXED_FILES or (self.stem == "rules" and is_enum):
            return Home.FIXED
        if self.stem == "modes" or (self.stem == "rules" and isinstance(node, ast.ClassDef)):
            return Home.STORED
        if not isinstance(node, ast.Assign | ast.AnnAssign):
            return Home.FORMULA
        is_table = isinstance(node.value, ast.Tuple | ast.ListComp | ast.Call)
        return Home.FORMULA if is_table else Home.CONSTANT


def _is_piece(node: ast.expr | None) -> bool:
    """Whether it declares a piece of content, as its keywords show."""
    keywords = [it.arg or "" for it in node.keywords] if isinstance(node, ast.Call) else []
    return any(name.startswith(("on_", "icon")) for name in keywords)


def _called(node: ast.AST) -> str:
    function = node.func if isinstance(node, ast.Call) else None
    return getattr(function, "id", None) or getattr(function, "attr", "")


def _only_announces(node: ast.AST) -> bool:
    return (
        isinstance(node, ast.If)
        and not node.orelse
        and all(isinstance(it, ast.Expr) and _called(it.value) == "announce" for it in node.body)
    )


def _is_hint_or_picture(node: ast.AST) -> bool:
    if isinstance(node, ast.FunctionDef):
        return any(getattr(it.annotation, "id", "") in ("Pen", "Canvas") for it in node.args.args)
    return isinstance(node, ast.AnnAssign) and ast.unparse(node.target).startswith("bot_")


def _in_play(node: ast.AST, home: Home) -> Iterator[tuple[ast.AST, Home]]:
    """A node and all within it that can change a game, each with where its numbers live."""
    if _called(node) in NOT_PLAY or _only_announces(node) or _is_hint_or_picture(node):
        return
    yield node, home
    is_formula = isinstance(node, ast.FunctionDef) and not node.name.endswith("preset")
    if is_formula and home is Home.STORED:
        home = Home.FORMULA
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            is_type = field in ("annotation", "returns")
            is_menu = isinstance(child, ast.keyword) and (child.arg or "").startswith("menu")
            if isinstance(child, ast.AST) and not (is_type or is_menu):
                yield from _in_play(child, home)


_parsed = functools.cache(ast.parse)


def find(source: Path = SOURCE, changed: Mapping[Path, bytes] = {}) -> list[Number]:
    """`changed` has texts to read in place of some files."""
    modules = {}
    for path in sorted(source.glob("tricade/games/**/*.py")):
        name = ".".join(path.relative_to(source).with_suffix("").parts).removesuffix(".__init__")
        modules[name] = Module(path, name, _parsed(changed.get(path) or path.read_bytes()))
    due = list(_roots(modules))
    seen, numbers = {id(node) for _, node, _ in due}, set()
    while due:
        module, top, top_home = due.pop()
        for node, home in _in_play(top, top_home):
            if isinstance(node, ast.Constant) and type(node.value) in (int, float):
                place = node.lineno, node.col_offset, node.end_col_offset
                numbers.add(Number(module.path, *place, node.value, home, _name_of(top)))
            elif (found := _definition(modules, module, node)) and id(found[1]) not in seen:
                seen.add(id(found[1]))
                due.append((*found, found[0].home_of(found[1])))
    return sorted(numbers, key=lambda number: number[:3])


def _roots(modules: dict[str, Module]) -> Iterator[tuple[Module, ast.AST, Home]]:
    for module in modules.values():
        for node in module.defines.values() if module.stem in ROOT_FILES else ():
            if module.stem != "rules" or isinstance(node, ast.ClassDef):
                yield module, node, module.home_of(node)
        for keyword in (keyword for piece in module.pieces for keyword in piece.keywords):
            if keyword.arg == "numbers":
                yield module, keyword.value, Home.STORED
            elif (keyword.arg or "").startswith(HOOKS):
                yield module, keyword.value, Home.FORMULA


def _name_of(node: ast.AST) -> str:
    if isinstance(node, ast.Assign | ast.AnnAssign):
        return ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target)
    return getattr(node, "name", "")


def fixed_values(numbers: list[Number]) -> list[str]:
    """A line for each fixed thing, with its numbers in order, as tests/fixed_numbers.txt has."""
    found: dict[str, list[str]] = {}
    for number in numbers:
        if number.home is Home.FIXED:
            found.setdefault(f"{number.file} {number.owner}:", []).append(str(number.value))
    return [" ".join([name, *values]) for name, values in found.items()]


def _definition(
    modules: dict[str, Module], module: Module, node: ast.AST
) -> tuple[Module, ast.stmt] | None:
    """What a name, or a `module.name`, stands for, if a game defines that."""
    if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
        owner, name = ".".join(module.imports.get(node.value.id, ())), node.attr
    elif isinstance(node, ast.Name):
        owner, name = module.imports.get(node.id, (module.name, node.id))
    else:
        return None
    found = modules.get(owner)
    if found is None or not LEFT_OUT.isdisjoint(owner.split(".")) or name not in found.defines:
        return None
    return found, found.defines[name]


if __name__ == "__main__":
    loose = [number for number in find() if number.is_loose]
    print(*(fixed_values(find()) if sys.argv[1:] == ["fixed"] else loose), sep="\n")
