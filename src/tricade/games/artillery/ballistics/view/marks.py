"""The drawing of a shot on the field: its shells, its arc, its sight line, and text labels."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tricade.games.artillery.ballistics.fixed import BARREL_LENGTH, TICK_SECONDS
from tricade.games.artillery.ballistics.state import BaseWeapon
from tricade.games.artillery.ballistics.things import LandingSurface, Shell, ShotRecord, Tank
from tricade.games.artillery.ballistics.view import art
from tricade.games.artillery.ballistics.view.controls import REACH_PER_STRENGTH
from tricade.kit import Box, maths
from tricade.kit.window import WHITE, Canvas, Colour, Pen, Point, boxes, theme

MARKER_INSET = 14
MARKER_TOP = 110
"""The screen units at the top that the marker of an off-screen shell leaves to the HUD."""
SIGHT_PER_STRENGTH = 0.7
SIGHT_DOT_GAP = 9
ARROW_PITCH = 30

Landmark = tuple[float, float, Colour]
"""The place and the colour of something that is worth aiming at."""


def seconds_behind(fraction: float) -> float:
    """Return the seconds by which the picture trails the state, at a fraction of a tick."""
    return (1 - fraction) * TICK_SECONDS


def shell_position(shell: Shell, fraction: float) -> Point:
    lag = seconds_behind(fraction)
    return shell.x - shell.vx * lag, shell.y - shell.vy * lag


def draw_arc(
    canvas: Canvas, shot: ShotRecord, colour: Colour, opacity: float, every: int = 1
) -> None:
    """Draw a finished shot as a dotted line, with a ring wherever it landed."""
    canvas.put_many(canvas.sprite(art.paint_dot, 3, 3, colour, opacity), shot.trail[::every])
    for x, y in {(each.x, each.y) for each in shot.landings if each.on is not LandingSurface.AIR}:
        canvas.stamp(art.paint_ring, x, y, 10, 10, colour, 1.5, opacity=1.8 * opacity)


def draw_marker(canvas: Canvas, x: float, y: float, colour: Colour) -> None:
    """Draw a pointer at the screen's edge towards an off-screen shell, with its distance."""
    screen = canvas.screen
    top = canvas.bounds.height * MARKER_TOP / screen.height * (1.3 if screen.is_upright else 0.75)
    inside = boxes.cut_top(canvas.bounds.grown(-MARKER_INSET), top)[1]
    at_x, at_y = maths.clamp(x, inside.x, inside.right), maths.clamp(y, inside.y, inside.bottom)
    is_above = at_y - y > abs(at_x - x)
    dx, dy = (0, -1) if is_above else (1 if x > at_x else -1, 0)
    canvas.glow(at_x, at_y, 24, colour, 0.7)
    canvas.stamp(art.paint_pointer, at_x, at_y, 16, 16, colour, dx, dy)
    distance = 10 * math.ceil(canvas.bounds.distance(x, y) / 10)
    draw_tag(canvas, str(distance), at_x - 30 * dx, at_y - 21 * dy, 11, theme.TEXT)


def draw_edge_arrows(canvas: Canvas, landmarks: Sequence[Landmark]) -> None:
    """Draw an arrow at the side of the screen for each landmark beyond it, with its distance."""
    inside = canvas.bounds.grown(-MARKER_INSET)
    for way, edge in ((-1, inside.x), (1, inside.right)):
        beyond = [it for it in landmarks if (it[0] - edge) * way > MARKER_INSET]
        lowest = math.inf
        for x, y, colour in sorted(beyond, key=lambda it: -it[1]):
            lowest = min(y - ARROW_PITCH, lowest - ARROW_PITCH)
            canvas.stamp(art.paint_pointer, edge, lowest, 16, 16, colour, way, 0)
            distance = 10 * math.ceil(abs(x - edge) / 10)
            draw_tag(canvas, str(distance), edge - 32 * way, lowest, 11, colour)


def draw_tag(canvas: Canvas, text: str, x: float, y: float, size: float, colour: Colour) -> None:
    """Draw text centred on (x, y), on a dark plate that keeps it readable against the sunset."""
    size = canvas.readable(size)
    width, height = canvas.text_width(text, size, "bold") + 1.2 * size, 1.7 * size
    plate = Box(-width / 2, -height / 2, width, height)
    x = maths.clamp(x, canvas.bounds.x + width / 2, canvas.bounds.right - width / 2)
    moved = with_origin_at(canvas, x, y)
    moved.box(plate, theme.PANEL, height / 2, colour, 1)
    moved.text(text, 0, 0, size, colour, "centre", "bold")


def with_origin_at(canvas: Canvas, x: float, y: float) -> Canvas:
    """Return a canvas whose (0, 0) is the whole pixel nearest to a point.

    A moving plate that is drawn on it keeps its size in pixels, and so needs just one sprite.
    """
    return canvas.placed(canvas.scale, *map(round, canvas.to_pixels(x, y)))


def raised_clear(box: Box, taken: Sequence[Box], step: float) -> Box:
    """Return a label's box, moved up in steps until it overlaps none of some others."""
    while any(map(box.overlaps, taken)):
        box = box._replace(y=box.y - step)
    return box


def draw_sight(
    canvas: Canvas, tank: Tank, x: float, colour: Colour, dragging: bool, dot: float = 3
) -> None:
    """Draw a sight line from the muzzle that grows with the strength, and follows a drag."""
    along_x, along_y = tank.direction(tank.elevation)
    y = tank.pivot[1]
    if dragging:
        reach = tank.strength * REACH_PER_STRENGTH
    else:
        reach = BARREL_LENGTH + SIGHT_DOT_GAP + tank.strength * SIGHT_PER_STRENGTH
    distances = range(BARREL_LENGTH + SIGHT_DOT_GAP, round(reach) - 6, SIGHT_DOT_GAP)
    dots = [(x + along_x * distance, y + along_y * distance) for distance in distances]
    canvas.put_many(canvas.sprite(art.paint_dot, dot, dot, colour, 1.0), dots)
    x, y = x + along_x * reach, y + along_y * reach
    canvas.stamp(art.paint_ring, x, y, 9, 9, colour, 2)
    if dragging:
        draw_tag(canvas, f"{tank.elevation}°   {tank.strength}", x, y - 20, 13, colour)


def paint_shell(pen: Pen, weapon: BaseWeapon[Any, Any], falling: bool) -> None:
    icon = weapon.falling_icon if falling and weapon.falling_icon else weapon.icon
    replace(weapon, icon=icon).paint_icon(pen, WHITE)
