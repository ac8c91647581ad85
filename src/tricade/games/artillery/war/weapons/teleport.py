"""The Teleport weapon, which moves its tank to where the shell lands."""

from tricade.games.artillery.ballistics.fixed import WIDTH
from tricade.games.artillery.ballistics.things import Shell, ShellTouch
from tricade.games.artillery.war.fixed import HULL_RADIUS
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.looks.effects import WarEffects
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.state.things import WarTurnInfo
from tricade.games.artillery.war.systems import flood, harm, tank_physics
from tricade.kit import Cue, Event, maths
from tricade.kit.art import ERASE, Canvas, Colour, Pen, Point

RIFT: Colour = (0xC8, 0x7B, 0xFF)
MIN_TANK_GAP, MIN_FREEBOARD, MAX_HEALTH_TO_FLEE = 120, 30, 45
ESCAPE_WORTH = 45


def move_tank(game: State, shell: Shell, touch: ShellTouch, numbers: Ammunition) -> None:
    """Move the tank to where its shell landed, and let it keep its turn."""
    tank = game.tanks[game.turn]
    game.announce("teleport", *tank.centre)
    tank.x = maths.clamp(shell.x, HULL_RADIUS, WIDTH - HULL_RADIUS)
    tank.y, tank.vx, tank.vy = tank_physics.floor_at(game, tank.x, 0), 0.0, 0.0
    game.keeps_turn = True
    game.announce("teleport", *tank.centre)


def safe_point(game: State, info: WarTurnInfo) -> Point | None:
    """Return the highest ground that no tank is near, if the bot has a reason to flee."""
    ground, tanks = game.ground, harm.living_tanks(game)
    places = range(MIN_TANK_GAP, WIDTH - MIN_TANK_GAP, 30)
    free = [x for x in places if all(abs(tank.x - x) > MIN_TANK_GAP for tank in tanks)]
    is_hunted = info.is_under_fire and info.own.health <= MAX_HEALTH_TO_FLEE
    if not free or not (info.is_in_danger or is_hunted):
        return None

    def lowest_near(x: float) -> float:
        """Return the lowest ground on which a shot at an x may well land."""
        return max(ground.y_at(x + MIN_TANK_GAP * share / 2) for share in (-1, -0.5, 0, 0.5, 1))

    x = min(free, key=lowest_near)
    return (x, ground.y_at(x)) if lowest_near(x) < game.flood_y - MIN_FREEBOARD else None


def worth(game: State, info: WarTurnInfo) -> float:
    is_dry = not flood.is_submerged(game, game.tanks[info.own.seat])
    return ESCAPE_WORTH if is_dry else -ESCAPE_WORTH


def icon(pen: Pen, colour: Colour) -> None:
    pen.ellipse(0, 7, 22, 9, colour)
    pen.ellipse(0, 7, 16, 4.5, ERASE)
    for x, top in ((-6, -4), (0, -11), (6, -7)):
        pen.line([(x, top), (x, top + 6)], 2.2, colour)


def show(effects: WarEffects, event: Event, colour: Colour) -> None:
    def draw(canvas: Canvas, age: float) -> None:
        for ring in range(4):
            y = event.y + 14 - 80 * ((age + ring / 4) % 1)
            canvas.stamp(paint_ring, event.x, y, 68, 18, opacity=3 * (1 - age))

    effects.animate(1, draw)
    effects.sparks(event.x, event.y, colour, count=16, speed=70, jet=(0, -160))


def paint_ring(pen: Pen) -> None:
    pen.ellipse(0, 0, pen.width, pen.height, RIFT)
    pen.ellipse(0, -1, pen.width - 10, pen.height - 7, ERASE)


TELEPORT = Weapon(
    "teleport",
    "Teleport",
    "You go where it lands. It costs no turn.",
    numbers=Ammunition(Shelf.MOVING, price=80, pack=1, radius=0, damage=0),
    is_free=True,
    on_landing=move_tank,
    bot_aims_at=safe_point,
    bot_worth=worth,
    colour=RIFT,
    icon=icon,
    trail=trails.ShellTrail(trails.diamond, 10, every=2),
    cues=(Cue("teleport", show, sound="teleport"),),
)
