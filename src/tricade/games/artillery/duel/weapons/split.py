"""The Split shell, which becomes three shells at the top of its arc."""

from dataclasses import dataclass, replace
from typing import Annotated

from tricade.games.artillery.ballistics.command import ShellKind
from tricade.games.artillery.ballistics.looks import sparkle
from tricade.games.artillery.ballistics.things import Shell
from tricade.games.artillery.duel.state import State, Weapon
from tricade.games.artillery.duel.weapons import plain
from tricade.kit import Cue, bounds
from tricade.kit.art import Colour, Pen, theme


@dataclass(frozen=True)
class SplitShellNumbers:
    speed: Annotated[float, bounds(0, 200)]
    """The speed, in units a second, at which the outer two shells leave the middle one."""


def split(game: State, shell: Shell, numbers: SplitShellNumbers) -> None:
    for change in (-numbers.speed, numbers.speed):
        game.shells.append(replace(shell, vx=shell.vx + change))
    game.announce("split", shell.x, shell.y)


def icon(pen: Pen, colour: Colour) -> None:
    for x, y in ((0.0, -6.0), (-6.5, 5.0), (6.5, 5.0)):
        pen.circle(x, y, 4.6, colour)


SPLIT = Weapon(
    ShellKind.SPLIT,
    "Split",
    "Becomes three at the top of its arc.",
    numbers=SplitShellNumbers(speed=45),
    on_apex=split,
    # A point has brought a new wind, so the range is a guess again.
    bot_wants=lambda info: info.missed_by == 0,
    bot_priority=10,
    colour=theme.PINK,
    icon=icon,
    falling_icon=plain.icon,
    cues=(Cue("split", sparkle, sound="split"),),
)
