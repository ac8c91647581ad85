"""Find a game that earns each star, and store it; or show what bots make of the challenges.

    python tools/prove_stars.py [GAME...]          tests/fixtures/stars/, where a replay is missing
    python tools/prove_stars.py --survey GAME BOT  each goal's count, in the games that it finishes

A goal is set from the survey: about the best quarter of a middling bot's games (`casual`, `easy`;
in War, `normal`).
"""

import argparse
import heapq
import itertools
import math
import statistics
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tricade import Match
from tricade.core.challenges import STARS, Challenge, has_won
from tricade.core.playback import verify
from tricade.core.replay import MatchInfo, record
from tricade.games.snake import Command, Direction
from tricade.games.snake.levels.grid import LEFT_OF, OPPOSITE, Cell, beside, distance
from tricade.games.snake.systems.enclosure import AROUND
from tricade.games.snake.systems.places import free_ahead
from tricade.games.snake.twists.coil import COILED
from tricade.session import catalog
from tricade.session.lineup import Lineup
from tricade.storage import replays

PROOFS = Path(__file__).resolve().parent.parent / "tests" / "fixtures" / "stars"
MAX_SECONDS = 600
DREAD_MOVES, TURN_COST, MAX_COILS = 12, 0.1, 2
MAX_SEEDS, SURVEYED_SEEDS = 150, 20


@dataclass(frozen=True)
class Purist:
    """A snake that takes the shortest way that its habits allow."""

    shuns: str = ""
    """`left`, `right`, `portal` or `wrap`."""
    seeks: str = ""
    """`portal` or `wrap`: it takes one before each apple."""
    prefers: Callable[[Any], list[Cell]] = lambda game: []
    """Cells that it makes for before any apple."""
    dreads: Callable[[Any, Cell, Direction], bool] = lambda game, cell, way: False
    """Moves, onto a cell, that it goes far to avoid."""

    def __call__(self, game: Any, seat: int) -> Command:
        snake, board = game.snakes[seat], game.board
        leaves_at = {cell: len(snake.body) - n for n, cell in enumerate(snake.body)}
        taken = {"portal": snake.portals, "wrap": snake.wraps}.get(self.seeks, game.eaten + 1)
        preferred = self.prefers(game)
        goals = preferred or game.sought(seat)
        leaves_at |= {cell: math.inf for cell in game.shunned(seat) if cell not in preferred}
        queue = [(0.0, 0, snake.body[0], snake.heading, taken > game.eaten, (), None)]
        seen = set()
        while queue:
            cost, moves, cell, heading, sought, trail, first = heapq.heappop(queue)
            if cell in goals and sought and first:
                return Command(first)
            if (cell, heading, sought) in seen:
                continue
            seen.add((cell, heading, sought))
            for way in [heading] if cell in board.ice else Direction:
                ahead, kinds = board.ahead[cell][way], _kinds(board, cell, heading, way)
                is_free = leaves_at.get(ahead, 0) <= moves and ahead not in trail[-snake.length :]
                if ahead in board.floor and is_free and not kinds & {self.shuns, "back"}:
                    dearer = cost + 1 + TURN_COST * (way is not heading)
                    dearer += DREAD_MOVES * self.dreads(game, ahead, way)
                    state = ahead, way, sought or self.seeks in kinds
                    heapq.heappush(
                        queue, (dearer, moves + 1, *state, (*trail, ahead), first or way)
                    )
        return Command()


def _kinds(board: Any, cell: Cell, heading: Direction, way: Direction) -> set[str]:
    turn = {heading: "on", LEFT_OF[heading]: "left", OPPOSITE[heading]: "back"}.get(way, "right")
    if board.wrapped(cell, way) in board.portals:
        return {turn, "portal"}
    return {turn, "wrap"} if board.ahead[cell][way] != beside(cell, way) else {turn}


def _dashed_stones(game: Any) -> list[Cell]:
    head, pace = game.snakes[0].head, game.ticks_per_move
    ahead = {cell: (it.due - game.tick) // pace for cell, it in game.warnings.items()}
    return [cell for cell in ahead if 0 < distance(head, cell) < ahead[cell] - 4]


def _keys(game: Any) -> list[Cell]:
    return [lock.key for lock in game.kept.get("keys", ())]


def _is_hot(game: Any, cell: Cell, way: Direction) -> bool:
    return any(cell in bomb.cross for bomb in game.kept.get("fuse", ()))


def _wakes_cramped(game: Any, cell: Cell, way: Direction) -> bool:
    twins = [other for other in game.food if other != cell] if cell in game.food else []
    cramped = game.rules.fairness.cramped_cells
    return any(free_ahead(game, twin, way, cramped) < cramped for twin in twins)


def _round_an_apple(game: Any) -> list[Cell]:
    """The next cell of a ring round the apple, once the snake is long enough to close one."""
    snake = game.snakes[0]
    if snake.length < len(AROUND) or game.counts.get(COILED, 0) >= MAX_COILS or not game.food:
        return []
    ring = [(game.food[0][0] + dx, game.food[0][1] + dy) for dx, dy in AROUND]
    if not game.board.floor.issuperset(ring):
        return []
    return [ring[(ring.index(snake.head) + 1) % len(ring)]] if snake.head in ring else ring


PURISTS = [*map(Purist, ("left", "right", "portal", "wrap")), Purist(prefers=_round_an_apple)]
PURISTS += [Purist(seeks="portal"), Purist(seeks="wrap")]
PURISTS += [Purist(prefers=_dashed_stones), Purist(prefers=_keys)]
PURISTS += [
    Purist(dreads=_is_hot),
    Purist(dreads=_wakes_cramped),
]
PLAYERS: dict[str, list[Any]] = {
    "breakout": ["best", "casual"],
    "snake": ["normal", "hard", *PURISTS],
    "artillery": ["best", "hard"],
}


def played(spec: catalog.Spec, challenge: Challenge, who: Any, seed: int) -> Match:
    match = Match(spec, challenge.mode, challenge.rules, seed)
    lineup = Lineup.of(match, [who, *challenge.rivals])
    while match.outcome is None and match.seconds < MAX_SECONDS:
        lineup.step()
    return match


def stored_stars(spec: catalog.Spec, challenge: Challenge) -> Iterator[int]:
    for path in PROOFS.glob(f"{spec.name}-{challenge.id}-*"):
        replay = replays.load(path, [spec])
        stars = challenge.stars(verify(replay).game) if replay.rules == challenge.rules else set()
        if not stars:
            path.unlink()
        yield from stars


def prove(spec: catalog.Spec, challenge: Challenge) -> None:
    missing = set(range(STARS)) - set(stored_stars(spec, challenge))
    found: list[tuple[set[int], Match, str]] = []
    players = PLAYERS.get(spec.name, ["best"])
    if challenge.mode in ("puzzle", "expedition"):  # No other bot solves a puzzle, or coils.
        players = ["best"]
    for seed, who in itertools.product(range(MAX_SEEDS), players):
        if not missing:
            break
        match = played(spec, challenge, who, seed)
        if (stars := challenge.stars(match.game)) & missing:
            found = [each for each in found if not each[0] <= stars]
            found.append((stars, match, catalog.name_of(who)))
            missing -= stars
    for stars, match, name in found:
        info = MatchInfo((name, *challenge.rivals), challenge=challenge.id)
        digits = "".join(str(star + 1) for star in sorted(stars))
        path = PROOFS / f"{spec.name}-{challenge.id}-{digits}{replays.SUFFIX}"
        replays.save(path, record(match, info))
    unproved = [challenge.goals[star].text for star in sorted(missing)]
    print(challenge.id, f"NOT EARNED: {unproved}" if missing else "is proved", flush=True)


def survey(spec: catalog.Spec, challenge: Challenge, bot: str) -> None:
    games = [played(spec, challenge, bot, seed).game for seed in range(SURVEYED_SEEDS)]
    won = [game for game in games if has_won(game)]
    print(f"{challenge.id}: finished {len(won)} of {len(games)}")
    for goal in challenge.extras if len(won) > 1 else ():
        quartiles = statistics.quantiles([goal.count(game) for game in won], method="inclusive")
        counts = ", ".join(f"{count:.0f}" for count in quartiles)
        print(f"  {goal.text}: met in {sum(map(goal.is_met, won))}; quartiles {counts}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=catalog.BUILT_IN)
    parser.add_argument("--survey", nargs=2, metavar=("GAME", "BOT"))
    args = parser.parse_args()
    for spec in map(catalog.find_game, args.survey[:1] if args.survey else args.games):
        for challenge in spec.challenges.values():
            survey(spec, challenge, args.survey[1]) if args.survey else prove(spec, challenge)


if __name__ == "__main__":
    main()
