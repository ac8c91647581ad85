"""The Plain shell, which every tank has and never runs out of."""

from tricade.games.artillery.ballistics.command import ShellKind
from tricade.games.artillery.duel.state import Weapon
from tricade.kit.art import Colour, Pen, theme


def icon(pen: Pen, colour: Colour) -> None:
    pen.circle(0, 0, 6.5, colour)


PLAIN: Weapon[None] = Weapon(
    ShellKind.PLAIN, "Plain", "Breaks one block. You never run out.", colour=theme.TEXT, icon=icon
)
