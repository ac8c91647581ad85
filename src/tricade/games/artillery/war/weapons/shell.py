"""War's plain shell, and the simplest of its weapons."""

from tricade.games.artillery.war.looks.effects import show_blast
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import Weapon
from tricade.games.artillery.war.systems import harm
from tricade.kit import Cue
from tricade.kit.art import Colour, Pen, theme


def icon(pen: Pen, colour: Colour) -> None:
    pen.circle(0, 0, 6, colour)
    pen.arc(0, 0, 10, 1.6, colour, 200, 300)


SHELL = Weapon(
    "shell",
    "Shell",
    "A small blast. You never run out.",
    numbers=Ammunition(Shelf.DAMAGE, price=1, pack=1, radius=29, damage=18),
    on_landing=harm.explode,
    colour=theme.TEXT,
    icon=icon,
    cues=(Cue("shell", show_blast, sound="shell"),),
)
