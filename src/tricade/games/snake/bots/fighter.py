"""A rival in the arena or a showdown: one of the usual bots, with an aim and slow reflexes."""

from itertools import islice

from tricade.games.snake.arena.step import ArenaGame
from tricade.games.snake.bots.habits import HUNTING_LENGTH, RIVALS, Aim, brawl
from tricade.games.snake.bots.rivals import HardSnakeBot, NormalSnakeBot
from tricade.games.snake.bots.search import options
from tricade.games.snake.levels.grid import LEFT_OF, OPPOSITE, Cell, distance
from tricade.games.snake.rules import Command
from tricade.games.snake.state import State
from tricade.games.snake.state.things import Snake
from tricade.games.snake.twists import boost
from tricade.kit import Rng, maths

WAYPOINT_STEPS = 7
"""The furthest that the bot plans ahead, since eight bots must think in one frame."""


class WarySnakeBot(NormalSnakeBot):
    """The `normal` bot's planner in the arena, where a tail stands still during a feast."""

    pocket_cells = 70
    trusts_tails = False


class FightingBot:
    """A bot that steers a planner towards its habit's aim, and sometimes reacts too late."""

    def __init__(
        self, planner: NormalSnakeBot | HardSnakeBot, seed: int, slip_chance: float
    ) -> None:
        """`slip_chance` is how often it fails to turn when a rival has just cut across it."""
        self.planner, self.slip_chance = planner, slip_chance
        self.rng = Rng.stream(seed, "snake arena")

    def __call__(self, game: State, seat: int) -> Command:
        me = game.snakes[seat]
        if _is_cut_across(game, me) and self.rng.chance(self.slip_chance):
            return Command()
        if isinstance(game, ArenaGame):
            aim: Aim | None = RIVALS[me.start_index].aim(game, me)
        else:
            aim = brawl(game, me)
        goals = [_waypoint(game, me, aim.cell)] if aim else []
        command = _last_gasp(game, me) or self.planner(game, seat, goals)
        can_boost = me.length > HUNTING_LENGTH and bool(game.twist("boost"))
        return command._replace(boost=bool(aim and aim.is_urgent and can_boost))


def _is_cut_across(game: State, me: Snake) -> bool:
    """Return whether a rival has crossed the cell ahead since the snake's last move."""
    ahead = game.board.ahead[me.body[0]][me.heading]
    across = (LEFT_OF[me.heading], OPPOSITE[LEFT_OF[me.heading]])
    rivals = [it for it in game.snakes if it.alive and it.heading in across]
    return any(
        it.body[0] == ahead or (_is_boosting(it) and ahead in islice(it.body, 2)) for it in rivals
    )


def _last_gasp(game: State, me: Snake) -> Command | None:
    """Return a move into the rival that has boxed a snake in, so that the kill is that rival's."""
    ways = options(game, me)
    if any(cell not in game.occupied or cell == me.body[-1] for cell in ways.values()):
        return None
    return next((Command(way) for way, cell in ways.items() if cell not in me.body), None)


def _is_boosting(snake: Snake) -> bool:
    return bool(snake.tags.get(boost.IS_ON))


def _waypoint(game: State, me: Snake, cell: Cell) -> Cell:
    """Return a cell of the board that lies a few steps towards another."""
    (x, y), board = me.body[0], game.board
    share = min(1, WAYPOINT_STEPS / max(1, distance((x, y), cell)))
    to_x = maths.clamp(round(x + (cell[0] - x) * share), 0, board.width - 1)
    to_y = maths.clamp(round(y + (cell[1] - y) * share), 0, board.height - 1)
    place = int(to_x), int(to_y)
    return place if place in board.floor else me.body[-1]
