"""The builtins of a game in one file, with a `random`, `time` and `math` that replay exactly."""

import builtins
import functools
import io
import math
import operator
import random
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable
from types import ModuleType
from typing import Any, NoReturn

from tricade.core import maths
from tricade.core.errors import BadInput
from tricade.one_file import sets
from tricade.one_file.source import GameSource
from tricade.session.bot_file import own_random
from tricade.storage import files

MAX_PRINTED_LENGTH = 2000
ANGLE_DECIMALS = 6
CANNOT_WRITE = "a game cannot write a file, as each replay would too; the arcade keeps best scores"
OTHER_ENGINES = ("pygame", "pgzrun", "pgzero", "turtle", "tkinter")


def new_builtins(
    source: GameSource, generator: random.Random, clock: Callable[[], float], printed: deque[str]
) -> dict[str, Any]:
    folder = source.path.parent
    modules = {"random": own_random(generator), "math": _math(), "time": _time(clock)}
    vars(modules["random"])["seed"] = lambda seed=None: (
        None if seed is None else generator.seed(seed)
    )

    def import_module(name: str, *arguments: Any, **keywords: Any) -> ModuleType:
        if (top := name.partition(".")[0]) in OTHER_ENGINES:
            raise BadInput(
                f"leave out {top}: the arcade opens the window, and you draw on `canvas`"
            )
        if top not in sys.stdlib_module_names and files.is_file(folder / f"{top}.py"):
            raise BadInput(f"a game in one file cannot import {top}.py; move its code in here")
        return modules.get(name) or builtins.__import__(name, *arguments, **keywords)

    def keep_print(*values: object, file: Any = None, **options: Any) -> None:
        print(*values, file=file or (text := io.StringIO()), **options)
        if not file:
            printed.append(text.getvalue()[:MAX_PRINTED_LENGTH])

    def open_beside(file: str, mode: str = "r", *_: object, **__: object) -> io.IOBase:
        if set(mode) - set("rtb"):
            raise BadInput(CANNOT_WRITE)
        data = source.mentions.data_file(file).read_bytes()
        return io.BytesIO(data) if "b" in mode else io.StringIO(files.decode_text(data), None)

    ending = _refusal("to end the game, call game.end()")
    return vars(builtins) | {
        "__import__": import_module,
        "set": sets.OrderedSet,
        sets.MAKER: sets.OrderedSet,
        "print": keep_print,
        "open": open_beside,
        "input": _refusal("input() would freeze the window; ask keys.pressed(...) in update"),
        "exit": ending,
        "quit": ending,
    }


def _refusal(cause: str) -> Callable[..., NoReturn]:
    def refuse(*_: object) -> NoReturn:
        raise BadInput(cause)

    return refuse


def _changed(module: ModuleType, **changes: object) -> ModuleType:
    vars(copy := ModuleType(module.__name__)).update(vars(module), **changes)
    return copy


def _time(clock: Callable[[], float]) -> ModuleType:
    """Return a `time` whose clocks tell the game's own time, and so stand still in a pause."""
    sleep = _refusal("time.sleep would freeze the window; count updates, or compare time.time()")
    return _changed(time, time=clock, monotonic=clock, perf_counter=clock, sleep=sleep)


def _math() -> ModuleType:
    """Return a `math` whose commonest functions give the same bits on every computer."""
    return _changed(math, sin=_sin, cos=_cos, atan2=_atan2, hypot=_hypot, dist=_dist)


@functools.lru_cache(maxsize=4096)
def _sin(radians: float) -> float:
    return maths.sin(math.degrees(radians))


@functools.lru_cache(maxsize=4096)
def _cos(radians: float) -> float:
    return maths.cos(math.degrees(radians))


def _atan2(y: float, x: float) -> float:
    """Round away the digits in which computers differ, and then work those out by one step."""
    if not x or not y or abs(x) == abs(y):
        return math.atan2(y, x)
    rough = round(math.atan2(y, x), ANGLE_DECIMALS)
    sin, cos = _sin(rough), _cos(rough)
    return rough + (y * cos - x * sin) / (x * cos + y * sin)


def _hypot(*sides: float) -> float:
    total = 0.0
    for side in sides:
        total += side * side
    return math.sqrt(total)


def _dist(start: Iterable[float], end: Iterable[float]) -> float:
    return _hypot(*map(operator.sub, start, end))
