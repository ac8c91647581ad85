"""`--debug`: any game's live state, events, hit boxes and timings, without knowing the game."""

import dataclasses
import itertools
from collections import deque
from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import Enum

import pygame

from tricade.core.game import Event
from tricade.core.geometry import Box
from tricade.ui import theme, widgets
from tricade.ui.actions import Keymap
from tricade.ui.canvas import Canvas
from tricade.ui.stage import Stage

SLOW_MOTION = (1.0, 0.5, 0.25, 0.1)
MAX_DEPTH = 3
ITEMS_SHOWN = 2
EVENTS_SHOWN = 8
ARROW_SECONDS = 0.15
"""A velocity's arrow ends where the thing will be after this long."""
TEXT_SIZE = 13
LINE_HEIGHT = 16
PANEL_WIDTH = 300
LEFT_LINES, RIGHT_LINES = 43, 26


class Inspector:
    def __init__(self, keys: Keymap) -> None:
        self.frozen = False
        self.visible = True
        self.tick_seconds = 0.0
        self.draw_seconds = 0.0
        self.frame_seconds = 0.0
        self._keys = keys
        self._slowness = 0
        self._events: deque[str] = deque(maxlen=EVENTS_SHOWN)

    @property
    def speed(self) -> float:
        return 0.0 if self.frozen else SLOW_MOTION[self._slowness]

    def on_action(self, action: str, stage: Stage) -> None:
        if action == "freeze":
            self.frozen = not self.frozen
        elif action == "step":
            self.frozen = True
            stage.single_step()
        elif action == "slow":
            self._slowness = (self._slowness + 1) % len(SLOW_MOTION)
        elif action == "inspect":
            self.visible = not self.visible

    def saw(self, tick: int, events: Sequence[Event], seconds: float) -> None:
        self.tick_seconds = smoothed(self.tick_seconds, seconds)
        for kind, x, y, seat, value, detail in events:
            self._events.append(f"{tick}  {kind} ({x:.0f}, {y:.0f}) seat {seat} {value} {detail}")

    def draw(self, canvas: Canvas, stage: Stage) -> None:
        if not self.visible:
            return
        match = stage.match
        _draw_shapes(stage.view.field(canvas), match.game, match.rules)
        state = list(itertools.islice(describe(match.game, match.rules), LEFT_LINES + RIGHT_LINES))
        timing = [
            f"tick {match.ticks:,}   seed {match.seed}   speed {self.speed:g}×",
            f"frame {1000 * self.frame_seconds:.1f} ms   draw {1000 * self.draw_seconds:.1f} ms"
            f"   tick {1000 * self.tick_seconds:.2f} ms",
        ]
        _draw_lines(canvas, 0, state[:LEFT_LINES])
        right = [*timing, "", *state[LEFT_LINES:], "LATEST EVENTS", *self._events]
        _draw_lines(canvas, theme.WIDTH - PANEL_WIDTH, right)
        names = {"freeze": "Freeze", "step": "One tick", "slow": "Slow", "inspect": "Hide"}
        hints = [(self._keys.label(action), does) for action, does in names.items()]
        canvas.box(Box(380, 0, 520, 40), theme.INK, 8, opacity=0.85)
        widgets.hints(canvas, hints, theme.WIDTH / 2, 20, "centre")


def smoothed(average: float, latest: float) -> float:
    return average + (latest - average) / 20


def describe(thing: object, rules: object, depth: int = 0) -> Iterator[str]:
    """Lines for each field of the state. The rules never change, so they are left out."""
    for name, value in _parts(thing, rules, ITEMS_SHOWN):
        indent = "   " * depth
        parts = list(_parts(value, rules, ITEMS_SHOWN))
        count = f" [{len(value)}]" if isinstance(value, Collection) and parts else ""
        if not parts or depth + 1 >= MAX_DEPTH:
            yield f"{indent}{name}: {_brief(value)}"
        elif count and all(_is_plain(part) for _, part in parts):
            yield f"{indent}{name}{count}: {_brief(value)}"
        elif all(_is_plain(part) for _, part in parts):
            pairs = [f"{key} {_brief(part)}" for key, part in parts]
            for start in range(0, len(pairs), 3):
                lead = f"{name}:" if start == 0 else "   "
                yield f"{indent}{lead} {'   '.join(pairs[start : start + 3])}"
        else:
            yield f"{indent}{name}{count}"
            yield from describe(value, rules, depth + 1)


def _parts(thing: object, rules: object, most: int | None) -> Iterator[tuple[str, object]]:
    found: Iterator[tuple[object, object]] = iter(())
    if _is_plain(thing):
        return
    if dataclasses.is_dataclass(thing):
        found = ((f.name, getattr(thing, f.name, None)) for f in dataclasses.fields(thing))
    elif isinstance(thing, Mapping):
        found = itertools.islice(thing.items(), most)
    elif isinstance(thing, Collection):
        found = itertools.islice(((n, v) for n, v in enumerate(thing) if v is not None), most)
    elif hasattr(thing, "__dict__"):
        found = iter(vars(thing).items())
    for name, value in found:
        if value is not rules and not str(name).startswith("_"):
            yield str(name), value


def _is_plain(value: object) -> bool:
    if isinstance(value, tuple):
        return len(value) <= 4 and all(map(_is_plain, value))
    return value is None or isinstance(value, int | float | str | bytes | bytearray | Enum)


def _brief(value: object) -> str:
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, float):
        return f"{value:.1f}"
    if isinstance(value, bytes | bytearray):
        return f"{len(value)} bytes"
    if isinstance(value, Collection) and not isinstance(value, str):
        more = ", …" if len(value) > 4 else ""
        return f"({', '.join(_brief(item) for item in itertools.islice(value, 4))}{more})"
    return str(value) if _is_plain(value) else type(value).__name__


def _things(thing: object, rules: object, depth: int = 0) -> Iterator[object]:
    for _, part in _parts(thing, rules, None):
        if not _is_plain(part) or isinstance(part, Box):
            yield part
            if depth < MAX_DEPTH:
                yield from _things(part, rules, depth + 1)


def _draw_shapes(field: Canvas, game: object, rules: object) -> None:
    """A thing with a `box` has that hit box, one with a `radius` a circle, and `vx` an arrow."""
    for thing in _things(game, rules):
        x, y, radius = (getattr(thing, name, None) for name in ("x", "y", "radius"))
        if isinstance(box := getattr(thing, "box", None), Box):
            pygame.draw.rect(field.surface, theme.MINT, field.area(box), 1)
        if x is None or y is None:
            continue
        if radius:
            centre = field.to_pixels(x, y)
            pygame.draw.circle(field.surface, theme.PINK, centre, radius * field.scale, 1)
        vx, vy = getattr(thing, "vx", 0), getattr(thing, "vy", 0)
        if vx or vy:
            tip = (x + vx * ARROW_SECONDS, y + vy * ARROW_SECONDS)
            field.arrow((x, y), tip, theme.AMBER, 2 / field.scale)


def _draw_lines(canvas: Canvas, x: float, lines: Sequence[str]) -> None:
    height = len(lines) * LINE_HEIGHT + 16
    canvas.box(Box(x, 0, PANEL_WIDTH, height), theme.INK, 8, opacity=0.9)
    for number, line in enumerate(lines):
        y = 16 + number * LINE_HEIGHT
        canvas.text(line, x + 8, y, TEXT_SIZE, max_width=PANEL_WIDTH - 14)
