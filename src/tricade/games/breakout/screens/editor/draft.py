"""The level set that is being edited, and its undo history, with no drawing and no input.

Levels are frozen, so an edit makes a new tuple of them and undo simply goes back to the old one.
"""

import dataclasses
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal, NamedTuple

from tricade.games.breakout.levels.level import COLUMNS, EMPTY, ROWS, Cell, Grid, Level
from tricade.games.breakout.levels.reader import LevelSet, read_set, set_name
from tricade.games.breakout.levels.writer import as_written, write_set

UNDO_STEPS = 1000

Layer = Literal["bricks", "capsules"]


class EditorBrush(NamedTuple):
    layer: Layer
    char: str


class _UndoStep(NamedTuple):
    levels: tuple[Level, ...]
    shown: int


class LevelSetDraft:
    def __init__(self, levels: tuple[Level, ...] = (), name: str = "My set") -> None:
        self.levels = levels or (Level(),)
        self.index = 0
        self.name = name
        self.path: Path | None = None
        """The set's file, or None until a new set, or a copy of someone else's, has been saved."""
        self.warnings: tuple[str, ...] = ()
        """Messages about what could not be read from the file, which saving will drop."""
        self._saved = self.levels
        self._file_time: int | None = None
        self._undo: list[_UndoStep] = []
        self._redo: list[_UndoStep] = []
        self._stroke_has_painted = False

    @classmethod
    def open(cls, path: Path) -> "LevelSetDraft":
        """Return a draft of a file's levels, or a blank one if the file is empty or missing."""
        is_new = not os.path.lexists(path) or (path.is_file() and path.stat().st_size == 0)
        level_set = LevelSet(set_name(path), ()) if is_new else read_set(path)
        draft = cls(level_set.levels, level_set.name)
        draft.path, draft.warnings, draft._file_time = path, level_set.warnings, _time_of(path)
        return draft

    @property
    def level(self) -> Level:
        return self.levels[self.index]

    @property
    def unsaved(self) -> bool:
        return self.levels != self._saved

    @property
    def saved_levels(self) -> tuple[Level, ...]:
        """The levels as they were opened, or last saved."""
        return self._saved

    @property
    def lossy(self) -> bool:
        """Return whether saving would drop or respell something that is in the file now."""
        texts = (text for level in self.levels for text in (level.name, level.author))
        return bool(self.warnings) or any(as_written(text) != text.strip() for text in texts)

    @property
    def changed_elsewhere(self) -> bool:
        return self.path is not None and _time_of(self.path) not in (None, self._file_time)

    def save(self, path: Path) -> None:
        write_set(path, self.levels)
        self.levels = tuple(
            dataclasses.replace(level, name=as_written(level.name), author=as_written(level.author))
            for level in self.levels
        )
        self.path, self.name, self.warnings = path, set_name(path), ()
        self._saved, self._file_time = self.levels, _time_of(path)

    def replace_levels(self, levels: tuple[Level, ...]) -> None:
        """Replace every level, as one step that can be undone, and show the first that differs."""
        differ = (n for n, level in enumerate(levels) if (level,) != self.levels[n : n + 1])
        self._commit(levels, next(differ, 0))

    def revert(self) -> None:
        """Go back to the levels as they were opened, or last saved."""
        self.replace_levels(self._saved)

    # This level

    def start_stroke(self) -> None:
        """Start a new step of undo, which takes in all the painting until the next stroke."""
        self._stroke_has_painted = False

    def paint(self, cells: Iterable[Cell], brush: EditorBrush) -> bool:
        """Paint some cells with a brush, and return whether anything changed."""
        changes = dict.fromkeys(cells, brush.char)
        grids: dict[str, Grid] = {
            brush.layer: _with_cells(getattr(self.level, brush.layer), changes)
        }
        if brush == EditorBrush("bricks", EMPTY):  # A capsule goes with its brick.
            grids["capsules"] = _with_cells(self.level.capsules, changes)
        changed = self.change_level(grids, same_step=self._stroke_has_painted)
        self._stroke_has_painted |= changed
        return changed

    def shift(self, across: int, down: int) -> None:
        """Move the whole level. What leaves on one side comes back on the other."""
        grids = {"bricks": self.level.bricks, "capsules": self.level.capsules}
        self.change_level({layer: _shifted(grid, across, down) for layer, grid in grids.items()})

    def change_level(self, changes: dict[str, Any], same_step: bool = False) -> bool:
        """Replace some of this level's fields, and return whether that changed anything."""
        level = dataclasses.replace(self.level, **changes)
        if level == self.level:
            return False
        levels = (*self.levels[: self.index], level, *self.levels[self.index + 1 :])
        if same_step:
            self.levels = levels
        else:
            self._commit(levels, self.index)
        return True

    # The list of levels

    def select_level(self, index: int) -> None:
        self.index = max(0, min(index, len(self.levels) - 1))
        self.start_stroke()

    def page(self, step: int) -> None:
        """Select the level that is `step` places later, or earlier if it is negative."""
        self.select_level(self.index + step)

    def add(self) -> None:
        self._insert(Level(author=self.level.author))

    def duplicate(self) -> None:
        self._insert(self.level)

    def delete(self) -> None:
        """Delete this level. A set always has a level, so the only one is replaced by a blank."""
        rest = self.levels[: self.index] + self.levels[self.index + 1 :]
        self._commit(rest or (Level(author=self.level.author),), self.index)

    def move(self, step: int) -> None:
        if 0 <= self.index + step < len(self.levels):
            levels = list(self.levels)
            levels.insert(self.index + step, levels.pop(self.index))
            self._commit(tuple(levels), self.index + step)

    # History

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def undo(self) -> None:
        self._restore(self._undo, self._redo)

    def redo(self) -> None:
        self._restore(self._redo, self._undo)

    def _restore(self, source: list[_UndoStep], target: list[_UndoStep]) -> None:
        if source:
            version = source.pop()
            target.append(_UndoStep(self.levels, version.shown))
            self.levels = version.levels
            self.select_level(version.shown)  # Show the level that has just changed.

    def _insert(self, level: Level) -> None:
        after = self.index + 1
        self._commit((*self.levels[:after], level, *self.levels[after:]), after)

    def _commit(self, levels: tuple[Level, ...], index: int) -> None:
        self._undo.append(_UndoStep(self.levels, self.index))
        del self._undo[:-UNDO_STEPS]
        self._redo.clear()
        self.levels = levels
        self.select_level(index)


def _time_of(path: Path) -> int | None:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return None


def _with_cells(grid: Grid, changes: dict[Cell, str]) -> Grid:
    return tuple(
        "".join(changes.get((column, row), char) for column, char in enumerate(text))
        for row, text in enumerate(grid)
    )


def _shifted(grid: Grid, across: int, down: int) -> Grid:
    left, top = -across % COLUMNS, -down % ROWS
    return tuple(text[left:] + text[:left] for text in grid[top:] + grid[:top])
