"""The aiming guides of the practice range: a preview of the arc, and arrows for the forces."""

import math

from tricade.games.artillery.ballistics import flight
from tricade.games.artillery.ballistics.fixed import SHELL_RADIUS
from tricade.games.artillery.ballistics.things import LandingSurface, Shell, ShotRecord
from tricade.games.artillery.ballistics.view import art, marks
from tricade.games.artillery.duel.state import State
from tricade.kit.window import Canvas, Colour, Point, theme

ARROW_PER_FORCE = 0.12
TAG_GAP_X, TAG_GAP_Y = 34, 13
"""The distance, in units, from the tip of a force's arrow to the middle of its label."""
ARROW_START = 14
"""The length added to every arrow, so that the weakest still shows beyond the shell's glow."""


class TrajectoryPreview:
    """The arc that a shot fired now would fly. It is simulated again only after a change."""

    def __init__(self) -> None:
        self._simulated_for: object = None
        self._shot: ShotRecord | None = None

    def shot(self, game: State) -> ShotRecord:
        tank = game.tanks[game.turn]
        aim = (tank.elevation, tank.strength, tank.shell)
        key = (aim, tank.x, game.gravity, game.damping, game.wind, game.shots[game.turn])
        if self._shot is None or key != self._simulated_for:
            self._shot, self._simulated_for = flight.simulate_shot(game, game.turn, *aim), key
        return self._shot

    def draw(self, canvas: Canvas, game: State) -> None:
        shot = self.shot(game)
        landing = shot.landing
        marks.draw_arc(canvas, shot, theme.MINT, 1.0)
        if landing.on is LandingSurface.TARGET:
            canvas.stamp(art.paint_ring, landing.x, landing.y, 22, 22, theme.TEXT, 2)


def draw_forces(canvas: Canvas, game: State, shell: Shell, fraction: float) -> None:
    """Draw each force on a shell as an arrow, labelled with the dial that causes it."""
    place = marks.shell_position(shell, fraction)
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
