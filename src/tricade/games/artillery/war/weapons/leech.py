"""The Leech weapon, which heals its own tank by the damage that it does to rivals."""

from tricade.games.artillery.ballistics.looks import ArtilleryEffects
from tricade.games.artillery.ballistics.things import Shell, ShellTouch
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.systems import harm
from tricade.kit import Cue, Event
from tricade.kit.art import ERASE, Colour, Pen

BLOOD: Colour = (0xFF, 0x5C, 0x9A)


def drain(game: State, shell: Shell, touch: ShellTouch, numbers: Ammunition) -> None:
    x, y = shell.x, shell.y
    harm.blast(game, shell.kind, x, y, numbers.radius, numbers.damage, game.turn, drains=True)


def icon(pen: Pen, colour: Colour) -> None:
    trails.drop(pen, colour)
    pen.rect(-1.3, 0, 2.6, 9, ERASE)
    pen.rect(-4.5, 3.2, 9, 2.6, ERASE)


def show(effects: ArtilleryEffects, event: Event, colour: Colour) -> None:
    effects.boom(event, ((0x7A, 0x14, 0x48), (0xC2, 0x28, 0x62), colour))
    effects.burst(
        event.x, event.y, colour, count=14, size=6, gravity=-260, seconds=1.2, look="spark"
    )


LEECH = Weapon(
    "leech",
    "Leech",
    "Heals you by as much as it hurts.",
    numbers=Ammunition(Shelf.DAMAGE, price=120, pack=1, radius=28, damage=40),
    on_landing=drain,
    colour=BLOOD,
    icon=icon,
    trail=trails.ShellTrail(trails.drop, 9, every=2),
    cues=(Cue("leech", show, sound="leech"),),
)
