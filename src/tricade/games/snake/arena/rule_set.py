"""The arena's rule set and its mode, through which the arcade plays it."""

from typing import Any

from tricade.games.snake import reports
from tricade.games.snake.arena import legacy, step
from tricade.games.snake.arena.rules import ArenaRules
from tricade.games.snake.modes import DEFAULT_POWER_UPS, EVERY_WORLD
from tricade.games.snake.power_ups import POWER_UPS
from tricade.games.snake.state.things import WORTH
from tricade.games.snake.step import Game
from tricade.games.snake.twists import TWISTS, tuned
from tricade.games.snake.worlds import WORLDS
from tricade.kit import Mode, RuleSet, for_revision


def new_game(rules: ArenaRules, seed: int) -> Game:
    """Start a game as the rules' revision plays it. No other code checks that."""
    return for_revision(rules.revision, legacy.NEW_GAMES, step.new_game)(rules, seed)


def copy(game: Game) -> Game:
    return game.copy()


def snapshot(game: Game, seat: int) -> dict[str, Any]:
    """Return the state that is sent to a bot in another language."""
    seen = reports.snapshot(game, seat)
    if isinstance(game, step.ArenaGame):
        worths = [game.tags.get(cell, {}).get(WORTH, 1) for cell in game.food]
        seen["arena"] = {"worths": worths, "crown": game.crowned_seat, "bounty": game.bounty}
    return seen


RULE_SET = RuleSet(
    new_game=new_game,
    facts=reports.facts,
    stats=reports.stats,
    content=(TWISTS, POWER_UPS, WORLDS),
    copy=copy,
    snapshot=snapshot,
    alive=reports.alive,
    why_ignored=reports.why_ignored,
    why_lost=reports.why_lost,
    why_too_costly=reports.why_too_costly,
    migrate=legacy.migrate,
)
MODE = Mode(
    "Arena",
    "Eight snakes. Be the longest when time is up.",
    ArenaRules(
        snakes=8,
        width=56,
        height=32,
        speed=8,
        start_length=8,
        apples=16,
        max_apples=128,
        seconds=180,
        endless_lives=True,
        wreck_seconds=0.6,
        ready_seconds=1,
        shield_seconds=1.5,
        twists=(
            *TWISTS.records("boost"),
            tuned("coil", squeeze_percent=100, apple_worth=0, snake_worth=0),
        ),
        world=EVERY_WORLD,
        power_up_kinds=DEFAULT_POWER_UPS,
    ),
    menu=("snakes", "seconds", "speed", "twists", "world"),
    rival="normal",
    rule_set=RULE_SET,
    earlier_options=legacy.OPTIONS,
)
