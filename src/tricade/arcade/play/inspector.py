"""The `--debug` inspector, which shows any game's live state, events, hit boxes and timings."""

import dataclasses
import itertools
import textwrap
import time
from collections import deque
from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import Enum

from tricade.core.game import Event
from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.actions import Keymap
from tricade.draw.canvas import Canvas
from tricade.draw.presenter import MatchPresenter

SLOW_MOTION = (1.0, 0.5, 0.25, 0.1)
MAX_DEPTH = 3
ITEMS_SHOWN = 2
EVENTS_SHOWN = 6
ARROW_SECONDS = 0.15
"""The length of a velocity's arrow, as the time that the object takes to reach its tip."""
TEXT_SIZE = 13
LINE_HEIGHT = 16
LINE_CHARACTERS = 52
NO_BREAK = "\N{NO-BREAK SPACE}"
GAME = Box(0, 0, 896, 504)


class DebugInspector:
    def __init__(self, keys: Keymap) -> None:
        self.frozen = False
        self.visible = True
        self._timings = {"frame": 0.0, "draw": 0.0, "tick": 0.0}
        self._keys = keys
        self._speed_index = 0
        self._events: deque[str] = deque(maxlen=EVENTS_SHOWN)

    @property
    def speed(self) -> float:
        return 0.0 if self.frozen else SLOW_MOTION[self._speed_index]

    def on_action(self, action: str, presenter: MatchPresenter) -> None:
        if action == "freeze":
            self.frozen = not self.frozen
        elif action == "step":
            self.frozen = True
            presenter.single_step()
        elif action == "slow":
            self._speed_index = (self._speed_index + 1) % len(SLOW_MOTION)
        elif action == "inspect":
            self.visible = not self.visible

    def add_timing(self, name: str, seconds: float) -> None:
        """Add a measurement to the moving average of a timing."""
        self._timings[name] += (seconds - self._timings[name]) / 20

    def add_tick(self, tick: int, events: Sequence[Event], seconds: float) -> None:
        self.add_timing("tick", seconds)
        for kind, x, y, seat, value, detail in events:
            self._events.append(f"{tick}  {kind} ({x:.0f}, {y:.0f}) seat {seat} {value} {detail}")

    def draw(self, canvas: Canvas, presenter: MatchPresenter) -> None:
        """Draw the game at the top left of a wide screen, with the inspector around it."""
        match = presenter.match
        canvas.fill(canvas.bounds, theme.WELL)
        screen = canvas.clipped(GAME).wide_screen_in(GAME)
        began = time.perf_counter()
        presenter.draw(screen)
        self.add_timing("draw", time.perf_counter() - began)
        _draw_shapes(presenter.view.field(screen), match.game, match.rules)

        state = describe(match.game, match.rules)
        _draw_lines(canvas, Box(GAME.right, 0, theme.WIDTH - GAME.right, 720), "State", state)
        _draw_lines(canvas, Box(GAME.right / 2, GAME.bottom, 448, 216), "More state", state)
        _draw_lines(canvas, Box(0, GAME.bottom + 80, 448, 136), "Events", reversed(self._events))
        timing = "   ".join(f"{name} {1000 * mean:.2f} ms" for name, mean in self._timings.items())
        place = f"tick {match.ticks:,}   seed {match.seed}   speed {self.speed:g}×"
        canvas.text(place, 12, GAME.bottom + 52, TEXT_SIZE, theme.AMBER)
        canvas.text(timing, 12, GAME.bottom + 68, TEXT_SIZE, theme.AMBER, digits=True)
        names = {"freeze": "Freeze", "step": "Step", "slow": "Slow", "inspect": "Hide"}
        hints = [(self._keys.label(action), does) for action, does in names.items()]
        widgets.hints(canvas, hints, 12, GAME.bottom + 22)


def describe(thing: object, rules: object, depth: int = 0) -> Iterator[str]:
    """Yield lines that show an object: its simple fields side by side, then the nested ones."""
    indent = "   " * depth
    simple, nested = [], []
    for name, value in _parts(thing, rules, ITEMS_SHOWN):
        parts = [part for _, part in _parts(value, rules, ITEMS_SHOWN)]
        flat = isinstance(value, Collection) and all(map(_is_plain, parts))
        if flat or not parts or depth + 1 >= MAX_DEPTH:
            simple.append(f"{name}={_brief(value)}".replace(" ", NO_BREAK))
        else:
            nested.append((name, value))
    for line in textwrap.wrap("   ".join(simple), LINE_CHARACTERS - len(indent)):
        yield indent + line
    for name, value in nested:
        yield f"{indent}{name}" + (f" [{len(value)}]" if isinstance(value, Collection) else "")
        yield from describe(value, rules, depth + 1)


def _parts(thing: object, rules: object, limit: int | None) -> Iterator[tuple[str, object]]:
    found: Iterator[tuple[object, object]] = iter(())
    if _is_plain(thing):
        return
    if dataclasses.is_dataclass(thing):
        names = [field.name for field in dataclasses.fields(thing) if field.repr]
        found = ((name, getattr(thing, name, None)) for name in names)
    elif isinstance(thing, Mapping):
        found = itertools.islice(thing.items(), limit)
    elif isinstance(thing, Collection):
        found = itertools.islice(((n, v) for n, v in enumerate(thing) if v is not None), limit)
    elif hasattr(thing, "__dict__"):
        found = iter(vars(thing).items())
    for name, value in found:
        if not _is_part_of_rules(value, rules) and not str(name).startswith("_"):
            yield str(name), value


def _is_part_of_rules(value: object, rules: object) -> bool:
    if not dataclasses.is_dataclass(value) or not dataclasses.is_dataclass(rules):
        return False
    parts = [getattr(rules, field.name) for field in dataclasses.fields(rules)]
    return any(value is part for part in (rules, *parts))


def _is_plain(value: object) -> bool:
    if isinstance(value, tuple):
        return len(value) <= 3 and all(map(_is_plain, value))
    return value is None or isinstance(value, int | float | str | bytes | bytearray | Enum)


def _brief(value: object) -> str:
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, float):
        return f"{value:.2f}" if abs(value) < 10 else f"{value:.1f}"
    if isinstance(value, bytes | bytearray):
        return f"{len(value)} bytes"
    if isinstance(value, Collection) and not isinstance(value, str):
        items = value.items() if isinstance(value, Mapping) else value
        more = f", … {len(value)} in all" if len(value) > 3 else ""
        return f"({', '.join(_brief(item) for item in itertools.islice(items, 3))}{more})"
    return str(value) if _is_plain(value) else type(value).__name__


def _objects(thing: object, rules: object, depth: int = 0) -> Iterator[object]:
    for _, part in _parts(thing, rules, None):
        if not _is_plain(part) or isinstance(part, Box):
            yield part
            if depth < MAX_DEPTH:
                yield from _objects(part, rules, depth + 1)


def _draw_shapes(field: Canvas, game: object, rules: object) -> None:
    """Draw each object's `box` as an outline, `radius` as a circle, and `vx`, `vy` as an arrow."""
    for thing in _objects(game, rules):
        x, y, radius = (getattr(thing, name, None) for name in ("x", "y", "radius"))
        if isinstance(box := getattr(thing, "box", None), Box):
            _outline(field, box)
        if x is None or y is None:
            continue
        if radius:
            field.picture.circle(field.to_pixels(x, y), radius * field.scale, theme.PINK, ring=1)
        vx, vy = getattr(thing, "vx", 0), getattr(thing, "vy", 0)
        if vx or vy:
            tip = (x + vx * ARROW_SECONDS, y + vy * ARROW_SECONDS)
            field.arrow((x, y), tip, theme.AMBER, 2 / field.scale)


def _outline(field: Canvas, box: Box) -> None:
    x, y, width, height = field.area(box)
    if width and height:
        for left in (x, x + width - 1):
            field.picture.fill(Box(left, y, 1, height), theme.MINT)
        for top in (y, y + height - 1):
            field.picture.fill(Box(x, top, width, 1), theme.MINT)


def _draw_lines(canvas: Canvas, box: Box, title: str, lines: Iterator[str]) -> None:
    """Draw as many lines as fit, and leave the rest in the iterator."""
    room = int(box.height // LINE_HEIGHT) - 2
    for number, line in enumerate(itertools.islice(lines, room)):
        if number == 0:
            widgets.caption(canvas, title, box.x + 12, box.y + 16)
        y = box.y + 36 + number * LINE_HEIGHT
        canvas.text(line, box.x + 12, y, TEXT_SIZE, max_width=box.width - 20)
