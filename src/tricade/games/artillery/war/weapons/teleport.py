"""Its tank goes where it lands."""

from tricade.games.artillery.ballistics.fixed import WIDTH
from tricade.games.artillery.ballistics.things import Shell, Touch
from tricade.games.artillery.war.fixed import HULL_RADIUS
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.looks.bursts import Bursts
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.state.things import Outlook
from tricade.games.artillery.war.systems import flood, footing, harm
from tricade.kit import Cue, Event, maths
from tricade.kit.art import ERASE, Colour, Pen, Point

RIFT: Colour = (0xC8, 0x7B, 0xFF)
ELBOW_ROOM = 90
ESCAPE_WORTH = 45


def go_there(game: State, shell: Shell, touch: Touch, numbers: Ammunition) -> None:
    """And it may fire from there."""
    tank = game.tanks[game.turn]
    game.announce("teleport", *tank.centre)
    tank.x = maths.clamp(shell.x, HULL_RADIUS, WIDTH - HULL_RADIUS)
    tank.y, tank.vx, tank.vy = footing.floor_at(game, tank.x, 0), 0.0, 0.0
    game.keeps_turn = True
    game.announce("teleport", *tank.centre)


def refuge(game: State, now: Outlook) -> Point | None:
    """The highest ground that nobody is near."""
    ground, tanks = game.ground, harm.living(game)
    places = range(ELBOW_ROOM, WIDTH - ELBOW_ROOM, 30)
    free = [x for x in places if all(abs(tank.x - x) > ELBOW_ROOM for tank in tanks)]
    if not free or not (now.is_in_danger or now.is_under_fire):
        return None
    x = min(free, key=ground.y_at)
    return x, ground.y_at(x)


def worth(game: State, now: Outlook) -> float:
    is_dry = not flood.is_in(game, game.tanks[now.own.seat])
    return ESCAPE_WORTH if is_dry else -ESCAPE_WORTH


def icon(pen: Pen, colour: Colour) -> None:
    pen.ellipse(0, 7, 22, 9, colour)
    pen.ellipse(0, 7, 16, 4.5, ERASE)
    for x, top in ((-6, -4), (0, -11), (6, -7)):
        pen.line([(x, top), (x, top + 6)], 2.2, colour)


def show(effects: Bursts, event: Event, colour: Colour) -> None:
    for across in (-12, 0, 12):
        top = event.y - 90 + 3 * abs(across)
        effects.bolt([(event.x + across, event.y + 12), (event.x + across, top)], colour)
    effects.sparks(event.x, event.y, colour, count=16, speed=70, jet=(0, -160))


TELEPORT = Weapon(
    "teleport",
    "Teleport",
    "You go where it lands, and it is still your turn.",
    numbers=Ammunition(Shelf.MOVING, price=90, pack=1, radius=0, damage=0),
    on_landing=go_there,
    bot_aims_at=refuge,
    bot_worth=worth,
    colour=RIFT,
    icon=icon,
    trail=trails.Trail(trails.diamond, 10, every=2),
    cues=(Cue("teleport", show, sound="teleport"),),
)
