"""The small bomb that a wrecked player drops from a balloon in each volley. It is never sold."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics.things import Shell
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.looks.effects import show_blast
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.state.things import bomb_x
from tricade.games.artillery.war.systems import harm
from tricade.kit import Cue, bounds
from tricade.kit.art import Colour, Pen, theme


@dataclass(frozen=True)
class BombWeaponNumbers(Ammunition):
    drop_y: Annotated[float, bounds(-500, 300)]
    weight: Annotated[float, bounds(0.1, 10)]
    """The bomb's mass, as a multiple of a plain shell's. The wind carries a light one further."""


def drop(game: State, shell: Shell, numbers: BombWeaponNumbers) -> None:
    shell.x = bomb_x(game.tanks[game.turn].elevation)
    shell.y = min(numbers.drop_y, game.ground.y_at(shell.x) - numbers.radius)
    shell.vx, shell.vy, shell.rising, shell.in_gun = 0.0, 0.0, False, False
    shell.mass *= numbers.weight


def icon(pen: Pen, colour: Colour) -> None:
    pen.circle(-1, 3, 8, colour)
    pen.line([(2, -3), (5, -8), (9, -8)], 2, colour)


BOMB = Weapon(
    "bomb",
    "Bomb",
    "A wrecked player drops one in each volley.",
    numbers=BombWeaponNumbers(
        Shelf.DAMAGE, price=1, pack=1, radius=18, damage=6, drop_y=180, weight=0.5
    ),
    on_fire=drop,
    on_landing=harm.explode,
    colour=theme.DIM,
    icon=icon,
    trail=trails.ShellTrail(trails.dot, 3, every=2),
    sound="flight",
    cues=(Cue("bomb", show_blast, sound="cluster"),),
)
