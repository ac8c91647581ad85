"""The slips in a bot that Python lets pass in silence. They are pointed out, and the bot plays."""

import ast
import itertools
from collections.abc import Iterator

from tricade.one_file.slips import Slip

WAYS = ("UP", "DOWN", "LEFT", "RIGHT")


def find(tree: ast.Module) -> Iterator[Slip]:
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Call(ast.Name("Command"))):
                yield node.lineno, "makes a command, but needs `return` before it"
            case ast.Compare(ast.Attribute(attr="heading"), _, [ast.Constant(way)]) if way in WAYS:
                yield (
                    node.lineno,
                    f"compares with a word; write `Direction.{way!s}`, with no quotes",
                )
            case ast.If(body=body) | ast.For(body=body) | ast.FunctionDef(body=body):
                for before, after in itertools.pairwise(body):
                    if isinstance(before, ast.Return):
                        yield (
                            after.lineno,
                            "never runs, since it follows a `return`; check its indent",
                        )
