"""Stopping an endless loop at its line. Every loop is compiled with a call that reads the clock.

A signal or a thread could do this too, but a browser's Python has neither.
"""

import ast
import itertools
import sys
import time
import traceback
from collections.abc import Iterator
from types import CodeType
from typing import Any

from tricade.core.errors import GameMistake

CHECK = "__loop__"
MAX_SECONDS = 2
"""The processor time that one call of a user's function may take."""
WATCH_SECONDS = 0.1
TURNS_PER_CLOCK_READ = 200


def compile_guarded(tree: ast.Module, file: str) -> CodeType:
    """Compile a syntax tree, after changing it so that each loop makes the check."""
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.While | ast.For):
            check = ast.Expr(ast.Call(ast.Name(CHECK, ast.Load()), [], []))
            node.body.insert(0, ast.copy_location(check, node))
        elif isinstance(node, ast.comprehension):
            always = ast.UnaryOp(ast.Not(), ast.Call(ast.Name(CHECK, ast.Load()), [], []))
            node.ifs.insert(0, ast.copy_location(always, node.iter))
    return compile(ast.fix_missing_locations(tree), file, "exec", dont_inherit=True)


class LoopGuard:
    """The check that each turn of a loop calls, which it finds among some builtins."""

    def __init__(self, builtins: dict[str, Any], advice: str) -> None:
        self._builtins, self._advice = builtins, advice
        self._deadline = 0.0
        self._turning: set[tuple[int, int]] = set()
        """The loops that have turned since the deadline: the depth of each call, and its line."""
        # Nearly every check is only the `next` of an iterator, which runs no Python at all.
        self._quick_check = itertools.chain.from_iterable(self._batches()).__next__

    def restart(self) -> None:
        self._builtins[CHECK], self._deadline = self._quick_check, 0.0

    def _batches(self) -> Iterator[Iterator[None]]:
        while True:
            now = time.process_time()
            self._deadline = self._deadline or now + MAX_SECONDS
            if now > self._deadline:
                self._builtins[CHECK], self._deadline = self._watch, now + WATCH_SECONDS
                self._turning = set()
            yield itertools.repeat(None, TURNS_PER_CLOCK_READ)

    def _watch(self) -> None:
        """Note the loops that still turn, and then blame the outermost, as those inside it end."""
        frame = sys._getframe(1)
        self._turning.add((len(list(traceback.walk_stack(frame))), frame.f_lineno))
        if time.process_time() > self._deadline:
            raise GameMistake(
                frame.f_code.co_filename,
                min(self._turning)[1],
                f"this loop has not ended after {MAX_SECONDS} seconds. {self._advice}",
            )
