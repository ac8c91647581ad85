"""The Nuke weapon, whose blast is so large that it easily hurts whoever fired it."""

from tricade.games.artillery.ballistics.looks import ArtilleryEffects
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import Weapon
from tricade.games.artillery.war.systems import harm
from tricade.kit import Cue, Event
from tricade.kit.art import ERASE, FIRE, WHITE, Colour, Pen, mix, theme, turned

GLOW: Colour = (0xD8, 0xF5, 0x4A)


def icon(pen: Pen, colour: Colour) -> None:
    pen.arc(0, 0, 11, 1.5, colour)
    for degrees in (0, 120, 240):
        pen.polygon(turned([(0, 0), (-4.5, 7.6), (0, 9), (4.5, 7.6)], degrees), colour)
    pen.circle(0, 0, 3.2, ERASE)
    pen.circle(0, 0, 1.9, colour)


def show(effects: ArtilleryEffects, event: Event, colour: Colour) -> None:
    """Show the explosion as a mushroom cloud."""
    x, y, radius = event.x, event.y, event.value
    palette = FIRE[0], theme.AMBER, mix(colour, WHITE, 0.5)
    for side in (-0.3, 0.3):
        effects.blast(x + side * radius, y - 1.45 * radius, radius / 2, palette)
    effects.boom(event._replace(value=round(0.72 * radius)), palette)
    effects.wave(x, y, 3.2 * radius, colour)


NUKE = Weapon(
    "nuke",
    "Nuke",
    "Takes out a whole hillside. Stand well back.",
    numbers=Ammunition(Shelf.DAMAGE, price=300, pack=1, radius=88, damage=52),
    on_landing=harm.explode,
    colour=GLOW,
    icon=icon,
    trail=trails.ShellTrail(trails.puff, 13, every=2),
    cues=(Cue("nuke", show, sound="nuke"),),
)
