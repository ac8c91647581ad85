"""Calling a game's `draw`, and finding the line at which it changes the game, if it does."""

import random
import sys
from collections import Counter
from types import FrameType
from typing import Any

from tricade.draw.canvas import Canvas
from tricade.one_file.canvas import GameCanvas
from tricade.one_file.copying import PackedVariables
from tricade.one_file.program import Program

BYTES_CHECKED_PER_FRAME = 2000
"""A game with this many bytes of variables is checked each frame, and a larger less often."""
VISITS_CHECKED = 3
CHANGES_THE_GAME = "draw changes the game here, which would spoil its replay; do that in update"


class DrawCaller:
    """The caller of `draw`, which has dice of its own, so that random sparkles change no replay."""

    def __init__(self) -> None:
        self._dice = random.Random(0).getstate()
        self._frames_to_check = 0

    def draw(self, program: Program, canvas: Canvas) -> None:
        generator, before = program.generator, None
        self._frames_to_check -= 1
        if self._frames_to_check <= 0:
            before = program.pack(program.variables())
            self._frames_to_check = len(before.data) // BYTES_CHECKED_PER_FRAME
        dice, names = generator.getstate(), None if before else _names_of(program)
        generator.setstate(self._dice)
        try:
            program.call("draw", drawn := GameCanvas(canvas))
            drawn._flush()
            if before and _has_changed(program, before):
                program.put_back(before.unpack()._replace(dice=self._dice))
                raise program.mistake(_line_that_changes(program, canvas), CHANGES_THE_GAME)
            if names and names != _names_of(program):
                vars(program.game).update(names[0])
                program.namespace.update(names[1])
                raise program.mistake(_line_that_changes(program, canvas), CHANGES_THE_GAME)
        finally:
            self._dice = generator.getstate()
            generator.setstate(dice)


def _names_of(program: Program) -> tuple[dict[str, Any], dict[str, Any]]:
    """Return what each name stands for, which is cheap enough to compare in every frame."""
    return dict(vars(program.game)), dict(program.namespace)


def _has_changed(program: Program, before: PackedVariables) -> bool:
    return program.pack(program.variables()).data != before.data


def _line_that_changes(program: Program, canvas: Canvas) -> int:
    """Draw again, and compare the variables after the first few visits to each line."""
    before, visits = program.pack(program.variables()), Counter[int]()
    last_lines: dict[FrameType, int] = {}
    found: list[int] = []

    def trace(frame: FrameType, event: str, _: object) -> Any:
        if found or frame.f_globals is not program.namespace:
            return None
        if line := last_lines.get(frame):
            visits[line] += 1
            if visits[line] <= VISITS_CHECKED and _has_changed(program, before):
                found.append(line)
        if event == "line":
            last_lines[frame] = frame.f_lineno
        return trace

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        program.call("draw", GameCanvas(canvas))
    finally:
        sys.settrace(earlier)
    return found[0] if found else program.namespace["draw"].__code__.co_firstlineno
