"""Help with aiming: the line of the barrel and, for practice, the whole arc and the forces."""

import math

from tricade.games.artillery.ballistics import flight
from tricade.games.artillery.ballistics.fixed import SHELL_RADIUS
from tricade.games.artillery.ballistics.things import Shell, Shot, Surface
from tricade.games.artillery.ballistics.view import art, marks
from tricade.games.artillery.duel.state import State
from tricade.kit.window import Canvas, Colour, Point, theme

ARROW_PER_FORCE = 0.12
TAG_GAP_X, TAG_GAP_Y = 34, 13
"""From an arrow's tip to the middle of its name, across and down."""
ARROW_START = 14
"""Added to every arrow, so that the weakest still shows beyond the shell's glow."""


class Forecast:
    """The arc that firing now would fly. It is rehearsed again only when something has changed."""

    def __init__(self) -> None:
        self._rehearsed_for: object = None
        self._shot: Shot | None = None

    def shot(self, game: State) -> Shot:
        tank = game.tanks[game.turn]
        aim = (tank.elevation, tank.strength, tank.shell)
        key = (aim, tank.x, game.gravity, game.damping, game.wind, game.shots[game.turn])
        if self._shot is None or key != self._rehearsed_for:
            self._shot, self._rehearsed_for = flight.rehearse(game, game.turn, *aim), key
        return self._shot

    def draw(self, canvas: Canvas, game: State) -> None:
        shot = self.shot(game)
        landing = shot.landing
        marks.draw_arc(canvas, shot, theme.MINT, 1.0)
        if landing.on is Surface.TARGET:
            canvas.stamp(art.paint_ring, landing.x, landing.y, 22, 22, theme.TEXT, 2)


def draw_forces(canvas: Canvas, game: State, shell: Shell, fraction: float) -> None:
    """An arrow is as long as its force, and is named as the dial that causes it reads."""
    place = marks.shell_place(shell, fraction)
    gravity, wind = flight.forces(game, shell)
    # Damping takes away velocity just as this force against the motion would.
    drag = shell.mass * math.log(game.damping)
    air = drag * shell.vx, drag * shell.vy
    # A headwind points much the same way as the air's drag, so their names are nudged apart.
    apart = 12 if air[1] >= 0 else -12
    _draw_force(canvas, place, f"gravity {game.gravity}", gravity, theme.AMBER, 0)
    _draw_force(canvas, place, f"damping {game.damping:g}", air, theme.PINK, apart)
    _draw_force(canvas, place, f"wind {abs(game.wind)}", wind, theme.SKY, -apart)


def _draw_force(
    canvas: Canvas, place: Point, name: str, force: Point, colour: Colour, nudge: float
) -> None:
    size = math.hypot(*force)
    if size < 1:
        return
    (x, y), along_x, along_y = place, force[0] / size, force[1] / size
    reach = ARROW_START + size * ARROW_PER_FORCE
    start = x + along_x * SHELL_RADIUS, y + along_y * SHELL_RADIUS
    canvas.arrow(start, (x + along_x * reach, y + along_y * reach), colour, 2)
    x, y = x + along_x * (reach + TAG_GAP_X), y + along_y * (reach + TAG_GAP_Y) + nudge
    marks.draw_tag(canvas, name, x, y, 10, colour)
