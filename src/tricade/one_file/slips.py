"""The slips that Python would let pass in silence, which are found in a file's syntax tree."""

import ast
from collections.abc import Iterator

from tricade.core.errors import did_you_mean
from tricade.one_file.game import Game

FUNCTIONS = {"start": ("game",), "update": ("game", "keys"), "draw": ("game", "canvas")}
"""The functions that a game may define, with what each is given."""
GAME_METHODS, KEYS_METHODS = ("end", "sound"), ("held", "pressed")

Slip = tuple[int, str]
"""A line's number, and what is wrong there."""


def find(tree: ast.Module) -> Iterator[Slip]:
    yield from _in_functions(tree)
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    called = {part for call in calls for part in (call.func, *call.args)}  # As by map(keys.held).
    for node in ast.walk(tree):
        if isinstance(node, ast.expr | ast.stmt) and (cause := _cause(node, node in called)):
            yield node.lineno, cause


def _cause(node: ast.AST, is_called: bool) -> str:
    match node:
        case ast.Expr(ast.Compare(ops=[ast.Eq()])):
            return "== only compares; to give something a value, write one ="
        case ast.Expr(ast.Attribute(ast.Name("game"), name)) if name in GAME_METHODS:
            return f"game.{name} does nothing without brackets: write game.{name}(...)"
        case ast.Attribute(ast.Name("game"), name, ast.Store()) if name in GAME_METHODS:
            return f"game.{name} is the arcade's own: call game.{name}(...), or choose another name"
        case ast.Attribute(ast.Name("game"), name, ast.Store()) if name in Game.__annotations__:
            return f"game.{name} is the arcade's own, so choose another name"
        case ast.Attribute(ast.Name("keys"), name) if name in KEYS_METHODS and not is_called:
            return f'keys.{name} needs the name of a key, as in keys.{name}("space")'
        case ast.Call(ast.Attribute(attr=name), [ast.BoolOp()]) if name in KEYS_METHODS:
            return f'ask about one key at a time, as in keys.{name}("a") or keys.{name}("left")'
    return ""


def _in_functions(tree: ast.Module) -> Iterator[Slip]:
    defined: dict[str, ast.FunctionDef] = {}
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            if node.name in defined and node.name in FUNCTIONS:
                yield node.lineno, f"{node.name} is defined twice, so the first would never run"
            defined[node.name] = node
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for name, parameters in FUNCTIONS.items():
        heading = f"def {name}({', '.join(parameters)}):"
        if function := defined.get(name):
            given = [it.arg for it in function.args.args]
            fits = len(given) - len(function.args.defaults) <= len(parameters) <= len(given)
            if not fits or "game" in given[1:]:
                yield function.lineno, f"this line should be `{heading}`"
            continue
        for other in [node for node in defined.values() if node.name not in (*used, *FUNCTIONS)]:
            takes_game = [it.arg for it in other.args.args[:1]] == ["game"]
            if takes_game and (hint := did_you_mean(other.name, [name])):
                yield other.lineno, f"nothing calls {other.name}{hint}"
        for outer in defined.values():
            for inner in ast.walk(outer):
                if isinstance(inner, ast.FunctionDef) and inner.name == name and name not in used:
                    yield inner.lineno, f"`{heading}` must begin at the left edge, or never runs"
