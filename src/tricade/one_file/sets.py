"""The `set` of a game in one file, which keeps its things in the order that they were added.

The order of Python's own differs from run to run, and after a copy, so a replay would differ too.
"""

import ast
import itertools
from collections.abc import Iterable, Iterator, MutableSet
from typing import Any

MAKER = "__set__"
"""The builtin that a set in braces is compiled to call, since a game may reuse the name `set`."""


class OrderedSet(MutableSet[Any]):
    def __init__(self, things: Iterable[Any] = ()) -> None:
        self._things = dict.fromkeys(things)

    def __contains__(self, thing: object) -> bool:
        return thing in self._things

    def __iter__(self) -> Iterator[Any]:
        return iter(self._things)

    def __len__(self) -> int:
        return len(self._things)

    def __repr__(self) -> str:
        return f"{{{', '.join(map(repr, self))}}}" if self else "set()"

    def add(self, value: Any) -> None:
        self._things[value] = None

    def discard(self, value: Any) -> None:
        self._things.pop(value, None)

    def clear(self) -> None:
        self._things.clear()

    def copy(self) -> "OrderedSet":
        return OrderedSet(self)

    __copy__ = copy

    def union(self, *others: Iterable[Any]) -> "OrderedSet":
        return OrderedSet(itertools.chain(self, *others))

    def intersection(self, *others: Iterable[Any]) -> "OrderedSet":
        common = set(self).intersection(*others)
        return OrderedSet(it for it in self if it in common)

    def difference(self, *others: Iterable[Any]) -> "OrderedSet":
        left = set(self).difference(*others)
        return OrderedSet(it for it in self if it in left)

    def symmetric_difference(self, other: Iterable[Any]) -> "OrderedSet":
        return OrderedSet(self ^ OrderedSet(other))

    def update(self, *others: Iterable[Any]) -> None:
        self._things |= dict.fromkeys(itertools.chain(*others))

    def intersection_update(self, *others: Iterable[Any]) -> None:
        self._things = self.intersection(*others)._things

    def difference_update(self, *others: Iterable[Any]) -> None:
        self._things = self.difference(*others)._things

    def symmetric_difference_update(self, other: Iterable[Any]) -> None:
        self._things = self.symmetric_difference(other)._things

    def issubset(self, other: Iterable[Any]) -> bool:
        return set(self).issubset(other)

    def issuperset(self, other: Iterable[Any]) -> bool:
        return all(it in self for it in other)


def with_ordered_sets(tree: ast.Module) -> ast.Module:
    """Change each set in braces, in a syntax tree, to an ordered one."""
    changed: ast.Module = _SetRewriter().visit(tree)
    return changed


class _SetRewriter(ast.NodeTransformer):
    def visit_Set(self, node: ast.Set) -> ast.AST:
        return self._made_of(ast.List(node.elts, ast.Load()), node)

    def visit_SetComp(self, node: ast.SetComp) -> ast.AST:
        return self._made_of(ast.ListComp(node.elt, node.generators), node)

    def _made_of(self, things: ast.expr, braces: ast.expr) -> ast.AST:
        self.generic_visit(things)
        return ast.copy_location(ast.Call(ast.Name(MAKER, ast.Load()), [things], []), braces)
