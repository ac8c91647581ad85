"""The observations and actions of `SnakeTwists-v0`, which never change: see docs/benchmark.md."""

from operator import attrgetter

from tricade.games.snake.levels.grid import Direction
from tricade.games.snake.rules import Command, Rules
from tricade.games.snake.senses import SENSES as PLAIN_SENSES
from tricade.games.snake.senses import lives, merit
from tricade.games.snake.state import State
from tricade.games.snake.state.planes import FULL
from tricade.games.snake.twist_senses.observer import SHOWN_TWISTS, SIDE, TwistsObserver
from tricade.games.snake.twist_senses.pixels import paint_planes
from tricade.kit.senses import Buttons, Picture, Senses


def cannot_show(rules: Rules) -> str:
    for record in rules.all_twists:
        if record.id not in SHOWN_TWISTS:
            return f"the twist {record.id!r}"
    others = {
        f"a board that is not {SIDE} by {SIDE}": (rules.width, rules.height) != (SIDE, SIDE),
        "a rival": rules.snakes > 1,
        "a solid tail": rules.solid_tail,
        "wrapping edges": rules.wrap,
        "power-ups": rules.powerups is not None,
    }
    return next((name for name, is_there in others.items() if is_there), "")


def paint(picture: Picture, game: State, seat: int) -> None:
    paint_planes(picture.pixels[:, :, 0], TwistsObserver()(game, seat))


assert isinstance(PLAIN_SENSES.actions, Buttons)
SENSES = Senses(
    actions=Buttons(
        [Command(way, boost) for boost in (False, True) for way in Direction],
        PLAIN_SENSES.actions.keys,
    ),
    observe=TwistsObserver,
    limit=FULL,
    merit=merit,
    paint=paint,
    lives=lives,
    opponent=None,
    max_steps=300,
    cannot_show=cannot_show,
    render_fps=attrgetter("speed"),
)
