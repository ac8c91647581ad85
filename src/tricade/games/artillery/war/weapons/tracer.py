"""A test shot. It does no harm, and the turn goes on."""

from tricade.games.artillery.ballistics.things import Shell, Touch
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.looks.bursts import Bursts
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.state.things import Outlook
from tricade.kit import Cue, Event
from tricade.kit.art import Colour, Pen, Point

CHALK: Colour = (0x9C, 0xF5, 0xE4)
DOUBT_WORTH_A_TEST = 1.2
SURELY = 1000


def mark(game: State, shell: Shell, touch: Touch, numbers: Ammunition) -> None:
    game.announce("tracer", shell.x, shell.y)


def keep_turn(game: State, shell: Shell, numbers: Ammunition) -> None:
    game.keeps_turn = True


def icon(pen: Pen, colour: Colour) -> None:
    for x, y in ((-10, 9), (-8, 2), (-4.5, -4), (0.5, -7), (5, -4)):
        pen.circle(x, y, 1.7, colour)
    for way in (-1, 1):
        pen.line([(4.5, 6 + 3.5 * way), (11, 6 - 3.5 * way)], 2, colour)


def if_in_doubt(game: State, now: Outlook) -> Point | None:
    """The computer fires only one in a turn, so as not to keep people waiting."""
    has_tested = now.own.last_shot is not None and now.own.last_shot.kind == "tracer"
    return now.target.centre if now.doubt > DOUBT_WORTH_A_TEST and not has_tested else None


def show(effects: Bursts, event: Event, colour: Colour) -> None:
    effects.wave(event.x, event.y, 24, colour)
    effects.burst(
        event.x, event.y, colour, size=10, speed=26, gravity=-70, seconds=1.6, look="smoke"
    )


TRACER = Weapon(
    "tracer",
    "Tracer",
    "A free test shot: it is still your turn.",
    numbers=Ammunition(Shelf.UNSURE_AIM, price=70, pack=3, radius=0, damage=0),
    on_fire=keep_turn,
    on_landing=mark,
    bot_aims_at=if_in_doubt,
    bot_worth=lambda game, now: SURELY,
    colour=CHALK,
    icon=icon,
    trail=trails.Trail(trails.cross, 6, every=2),
    cues=(Cue("tracer", show, sound="tracer"),),
)
