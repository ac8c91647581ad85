"""The stage, which puts a view on a screen of any shape.

A responsive view gets all of the screen. Any other is drawn on 1280 × 720 units, which are fitted
in, with a button for each of its actions under or beside them.
"""

from dataclasses import replace
from typing import Any

from tricade.core.geometry import Box
from tricade.core.maths import clamp
from tricade.draw import boxes, theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.goals import goals_at_top
from tricade.draw.hud import Hud, HudRegion, pause_button
from tricade.draw.input_events import PointerEvent
from tricade.draw.parts import Column, Grid, Part, Row, Target, Text, common
from tricade.draw.pen import Point
from tricade.draw.presenter import MatchPresenter
from tricade.draw.screen import MIN_TARGET, WIDE, Screen
from tricade.draw.view import ResponsiveView, View

MARGIN = 6
SIDE_WIDTH = 112
MAX_BUTTON_HEIGHT = 96
PANEL_WIDTH = 240
MAX_SINGLE_ROWS = 3
CROSS = (("UP",), ("LEFT", "RIGHT"), ("DOWN",))
"""The rows in which the actions of the arrow keys or the D-pad stand."""

ActionButton = tuple[str, str, int | None]
"""An action's title and name, and the person whose button it is."""
ButtonRows = tuple[tuple[ActionButton, ...], ...]


class Stage:
    def __init__(self, presenter: MatchPresenter) -> None:
        self._presenter = presenter
        self._hud = Hud()
        self.picture: Box | None = None
        """The box that a wide screen was last fitted into, or None if the view had it all."""
        self._notes = WIDE.box

    @property
    def targets(self) -> list[Target]:
        view = self._presenter.view
        if isinstance(view, ResponsiveView) and not self.picture:  # The inspector fits any view.
            return view.hud.targets
        return self._hud.targets

    @property
    def note_area(self) -> Box:
        view = self._presenter.view
        return view.note_area() if isinstance(view, ResponsiveView) else self._notes

    def to_view(self, pointer: PointerEvent) -> PointerEvent:
        """Return a pointer's event in the units that the view draws in."""
        if (box := self.picture) is None:
            return pointer
        scale = WIDE.width / box.width
        return replace(pointer, x=(pointer.x - box.x) * scale, y=(pointer.y - box.y) * scale)

    def from_view(self, x: float, y: float) -> Point:
        if (box := self.picture) is None:
            return x, y
        return box.x + x * box.width / WIDE.width, box.y + y * box.width / WIDE.width

    def draw(self, canvas: Canvas, fraction: float) -> None:
        view, screen = self._presenter.view, canvas.screen
        if isinstance(view, ResponsiveView):
            self.picture = None
            self._presenter.draw(canvas, fraction)
            return
        context = view.context
        if screen.is_upright or (context.controls_shown and (screen.is_phone or context.by_touch)):
            regions = self._lay_out_with_buttons(screen, view)
            assert self.picture
            widgets.backdrop(canvas)
            self._presenter.draw(
                canvas.clipped(self.picture).wide_screen_in(self.picture), fraction
            )
        else:
            self.picture = boxes.fitted(screen.box, WIDE.width, WIDE.height)
            self._notes = boxes.cut_left(self.picture.grown(-16), PANEL_WIDTH)[0]
            regions = [HudRegion(self._notes, goals_at_top, context.goals)]
            self._presenter.draw(canvas.wide_screen_in(self.picture), fraction)
        self._hud.draw(canvas, regions)

    def _lay_out_with_buttons(self, screen: Screen, view: View[Any]) -> list[HudRegion]:
        left, right = _buttons_by_side(view) if view.context.controls_shown else ((), ())
        room, goals = screen.box.grown(-MARGIN), view.context.goals
        if screen.is_upright:
            top, rest = boxes.cut_top(screen.box, MIN_TARGET + 2 * MARGIN)
            buttons, rest = boxes.cut_bottom(rest.grown(-MARGIN), 0.42 * rest.height, MARGIN)
            self._notes, rest = boxes.cut_bottom(rest, 0.2 * rest.height)
            self.picture = boxes.fitted(rest._replace(x=0, width=screen.width), *WIDE[:2])
            return [
                HudRegion(top.grown(-MARGIN), _upright_head, view.context.controls_shown),
                HudRegion(self._notes, goals_at_top, goals),
                HudRegion(buttons, _buttons_below, buttons.height, left, right),
            ]
        left_side, room = boxes.cut_left(room, SIDE_WIDTH, MARGIN)
        right_side, room = boxes.cut_right(room, SIDE_WIDTH, MARGIN)
        self.picture = boxes.fitted(room, WIDE.width, WIDE.height)
        self._notes = boxes.cut_left(self.picture.grown(-MARGIN), PANEL_WIDTH)[0]
        return [
            HudRegion(self._notes, goals_at_top, goals),
            HudRegion(left_side, _buttons_beside, left, False),
            HudRegion(right_side, _buttons_beside, right, True),
        ]


def _buttons_by_side(view: View[Any]) -> tuple[ButtonRows, ButtonRows]:
    """Return the rows of buttons for each thumb, or for each of two people."""
    humans = view.context.humans
    actions = view.context.keymap.actions if humans else ()
    titles, ways = {action.name: action.title for action in actions}, dict[str, str]()
    for action in actions:
        for way in (way for row in CROSS for way in row if action.name not in ways.values()):
            if way in action.keys or f"DPAD_{way}" in action.buttons:
                ways.setdefault(way, action.name)
    cross = [names for row in CROSS if (names := [ways[way] for way in row if way in ways])]
    rest = [name for name in titles if name not in ways.values()]
    step = 1 if len(rest) <= MAX_SINGLE_ROWS else 2
    others = [rest[first : first + step] for first in range(0, len(rest), step)]

    def buttons(rows: list[list[str]], player: int | None = None) -> ButtonRows:
        return tuple(tuple((titles[name], name, player) for name in row) for row in rows)

    if len(humans) > 1 and any(action.player for action in actions):
        return buttons(cross + others, 0), buttons(cross + others, 1)
    if cross and others:
        return buttons(cross), buttons(others)
    return buttons(others[: len(others) // 2]), buttons(cross + others[len(others) // 2 :])


def _rows(screen: Screen, rows: ButtonRows, room: float) -> Part:
    height = clamp((room + MARGIN) / max(1, len(rows)) - MARGIN, MIN_TARGET, MAX_BUTTON_HEIGHT)

    def target(title: str, name: str, player: int | None) -> Target:
        button = common.button(screen, title, name).repeating("hand over").sized(height=height)
        button.player = player
        return button

    grids = (Grid([target(*button) for button in row], gap=MARGIN) for row in rows)
    return Column(*grids, gap=MARGIN, align=1)


def _buttons_below(screen: Screen, room: float, *sides: ButtonRows) -> Part:
    halves = [_rows(screen, side, room) for side in sides if side]
    return Column(Grid(halves, gap=3 * MARGIN), align=1)


def _buttons_beside(screen: Screen, rows: ButtonRows, has_pause: bool) -> Part:
    buttons = _rows(screen, rows, screen.height - MIN_TARGET - 3 * MARGIN)
    return Column(_pause_row(screen, has_pause), common.space(), buttons)


def _upright_head(screen: Screen, has_pause: bool) -> Part:
    advice = Text("Sideways, the picture is larger.", screen.small_size, theme.DIM)
    return Row(advice.sized(grow=1), _pause_row(screen, has_pause))


def _pause_row(screen: Screen, is_shown: bool) -> Part | None:
    return Row(pause_button(screen), align=1) if is_shown else None
