"""Long runs of Breakout, checked at every tick.

    python benchmarks/breakout_soak.py campaign      a million ticks of bot and random play
    python benchmarks/breakout_soak.py classic       `best` from each of the 581 launch positions
    python benchmarks/breakout_soak.py sets FOLDER   `best` for a minute on each level in a folder

The tests run small samples of all three.
"""

import argparse
import itertools
import math
import statistics
from collections import Counter
from dataclasses import replace
from pathlib import Path

import tricade
from tricade.core.game import Event
from tricade.core.geometry import Box
from tricade.core.match import Match
from tricade.core.rng import Rng
from tricade.games.breakout import SPEC, Command
from tricade.games.breakout.levels.level import Level
from tricade.games.breakout.state import State
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.state.wall import Brick
from tricade.games.breakout.systems import balls

ROUNDING = 1e-5
LEVEL_LIMIT_SECONDS = 600


class Watch:
    """Steps a match, and raises AssertionError at the first thing that must never happen."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.game = match.game
        self.stuck_ticks = Counter()
        self.keyless_ticks = 0
        self.plain_ticks = 0
        """Since a capsule last had a say in the speed."""
        self.ghostly = set()
        """The balls that entered the paddle while it was a ghost."""

    def step(self, command: Command) -> list[Event]:
        game = self.game
        before = {b.id: (b.x, b.y, b.vx, b.vy) for b in game.balls if b.held_at is None}
        speed, resting = game.speed, game.wait_ticks
        self.plain_ticks = 0 if game.effects else self.plain_ticks + 1
        events = self.match.step({0: command})
        paddle = game.paddle.box
        assert -ROUNDING <= paddle.x <= game.rules.field.width - paddle.width + ROUNDING
        if game.outcome or game.wait_ticks or resting:
            return events
        if self.plain_ticks > 1 and not game.serving:
            assert -ROUNDING <= game.speed - speed <= game.rally.gain + ROUNDING, "speed jumped"
        for ball in game.balls:
            self.check_place(ball, paddle)
            if ball.held_at is None:
                self.check_flight(ball, before.get(ball.id), max(speed, game.speed))
        if game.rules.balls_collide:
            for one, other in itertools.combinations(game.balls, 2):
                gap = math.dist((one.x, one.y), (other.x, other.y))
                assert gap >= 2 * one.radius - ROUNDING, "ball inside ball"
        self.check_key()
        return events

    def bricks_around(self, x: float, y: float) -> list[Brick]:
        """Found here by other means than the game's own, so that one mistake cannot hide itself."""
        field, grid = self.game.rules.field, self.game.bricks.grid
        column = int((x - field.wall_left) // field.cell_width)
        row = int((y - field.wall_top) // field.cell_height)
        rows = grid[max(row - 1, 0) : max(row + 2, 0)]
        return [b for line in rows for b in line[max(column - 1, 0) : column + 2] if b]

    def check_bricks(self, ball: Ball) -> None:
        for brick in self.bricks_around(ball.x, ball.y):
            assert brick.box.distance(ball.x, ball.y) >= ball.radius - ROUNDING, "ball inside brick"

    def check_place(self, ball: Ball, paddle: Box) -> None:
        reach = ball.radius - ROUNDING
        assert reach <= ball.x <= self.game.rules.field.width - reach, "ball inside side wall"
        assert ball.y >= reach, "ball inside ceiling"
        self.check_bricks(ball)
        if ball.y < paddle.y - reach or paddle.distance(ball.x, ball.y) >= reach:
            self.ghostly.discard(ball.id)
        elif not self.game.paddle.solid:
            self.ghostly.add(ball.id)
        else:
            assert ball.id in self.ghostly, "ball inside paddle"

    def check_flight(self, ball: Ball, before: tuple[float, ...] | None, speed: float) -> None:
        game = self.game
        assert abs(math.hypot(ball.vx, ball.vy) - game.speed) < ROUNDING, "bounce changed speed"
        assert abs(ball.vy) >= game.speed * math.sin(math.radians(20)) - ROUNDING, "too level"
        if before is None:
            return
        x, y, vx, vy = before
        moved = math.dist((x, y), (ball.x, ball.y))
        assert moved <= speed / game.tick_rate + ROUNDING, "ball leapt"
        self.stuck_ticks[ball.id] = self.stuck_ticks[ball.id] + 1 if moved < 0.01 else 0
        assert self.stuck_ticks[ball.id] < 6, "ball stuck"
        flew_straight = abs(vx * ball.vy - vy * ball.vx) < ROUNDING and vy * ball.vy > 0
        if flew_straight and moved > ball.radius and moved > game.speed / game.tick_rate - ROUNDING:
            for step in range(1, int(moved)):
                point = (x + (ball.x - x) * step / moved, y + (ball.y - y) * step / moved)
                # A grown brick may have appeared behind the ball in this very tick.
                solid = [b.box for b in self.bricks_around(*point) if b.char not in "FGHIJK"]
                if game.paddle.solid and "~" not in game.effects and not self.ghostly:
                    solid.append(game.paddle.box)
                for box in solid:
                    assert box.distance(*point) >= ball.radius - ROUNDING, "ball passed through"

    def check_key(self) -> None:
        game = self.game
        only_locks = game.bricks.locked == game.bricks.needed > 0
        keyless = only_locks and not game.has_key and all(p.kind != "key" for p in game.pickups)
        self.keyless_ticks = self.keyless_ticks + 1 if keyless else 0
        assert self.keyless_ticks <= 3 * game.tick_rate, "the key failed to come"


class Flailing:
    """Chases a ball's side with keys and leaps of the mouse, to hit it from every angle."""

    def __init__(self, seed: int) -> None:
        self.rng = Rng(seed)

    def __call__(self, game: State, seat: int) -> Command:
        rng, ball = self.rng, max(game.balls, key=lambda ball: ball.y, default=None)
        if ball is None or rng.chance(0.1):
            return Command(target=rng.between(0, int(game.rules.field.width)), launch=True)
        if rng.chance(0.5):
            return Command(rng.choice((-1, 1)))
        edge = rng.choice((-1, 1)) * (game.paddle.width / 2 + rng.between(-6, 8))
        return Command(target=round(ball.x + edge))


def soak(ticks: int, ticks_a_game: int = 30_000) -> Counter[str]:
    """Campaign and endless games, kept supplied with balls, at speeds from 1 to 8 times."""
    seen, rng = Counter(), Rng(1)
    seed = 0
    while seen["ticks"] < ticks:
        seed += 1
        mode, name = ("campaign", "endless")[seed % 2], ("best", "random", "flailing")[seed % 3]
        options = {"level": rng.between(1, 24), "speed_factor": rng.choice((1, 1, 1, 2, 4, 8))}
        watch = Watch(tricade.new_match("breakout", mode, seed, **options))
        bot = Flailing(seed) if name == "flailing" else tricade.new_bot("breakout", name, seed)
        game, wanted = watch.game, rng.choice((1, 3, 6, 16))
        for _ in range(ticks_a_game if name == "best" else ticks_a_game // 4):
            game.lives = 3  # So that bad play gets far too.
            if len(game.balls) + game.rally.balls_due < wanted and game.tick % 60 == 0:
                balls.add_ball(game)
            seen.update(str(event.kind) for event in watch.step(bot(game, 0)))
            seen.update(ticks=1, ticks_with_several_balls=len(game.balls) > 1)
            if game.outcome or seen["ticks"] == ticks:
                break
    return seen


def classic(left_edge: int) -> Match:
    """The match that `best` plays after a launch with the paddle's left edge there."""
    watch = Watch(tricade.new_match("breakout", "classic", 0))
    bot = tricade.new_bot("breakout", "best", 0)
    watch.step(Command(target=left_edge + 30))
    watch.step(Command(launch=True))
    while watch.game.outcome is None and watch.match.seconds < LEVEL_LIMIT_SECONDS:
        watch.step(bot(watch.game, 0))
    return watch.match


def try_level(level: Level, seconds: float = 60) -> bool:
    """Play one level of a set. Returns whether it stalled, having checked the way out if so."""
    standard = SPEC.modes["sets"].rules
    match = Match(SPEC, "sets", replace(standard, levels=(level,)), seed=1)
    game, watch, bot = match.game, Watch(match), tricade.new_bot("breakout", "best", 1)
    damage_tick, stalled = 0, False
    for tick in range(1, round(seconds * 120) + 1):
        game.lives = 5  # So that every level gets its whole minute.
        command = bot(game, 0)
        for event in match.step({0: command._replace(skip=False) if command.skip else command}):
            if event.kind in ("brick_hit", "brick_broken"):
                damage_tick = tick
        if game.outcome:
            break
        for ball in game.balls:
            watch.check_bricks(ball)
        if tick - damage_tick == 30 * 120:
            stalled, leaving = True, match.copy()
            leaving.step({0: Command(skip=True)})
            assert leaving.outcome, "a stalled level cannot be left"
    return stalled


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("run", choices=["campaign", "classic", "sets"])
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--ticks", type=int, default=1_000_000)
    args = parser.parse_args()

    if args.run == "campaign":
        for name, count in sorted(soak(args.ticks).items()):
            print(f"{name:26}{count:>10,}")
    elif args.run == "classic":
        matches = [classic(left_edge) for left_edge in range(581)]
        ticks = [match.ticks for match in matches if match.stats["bricks_left"] == 0]
        lost = sum(3 - match.stats["lives"] for match in matches)
        print(f"cleared {len(ticks)} of 581, losing {lost} lives in all")
        print(f"ticks: least {min(ticks)}, median {statistics.median(ticks)}, most {max(ticks)}")
    elif args.folder is None:
        parser.error("sets needs a folder of level files")
    else:
        played = stalled = 0
        for path in sorted(args.folder.iterdir()):
            for number, level in enumerate(tricade.new_match("breakout", levels=path).rules.levels):
                played += 1
                if try_level(level):
                    stalled += 1
                    print(f"no brick damaged for 30 s: {path.name} {number + 1}", flush=True)
        print(f"{played} levels played; {stalled} stalled, and each of those could be left")


if __name__ == "__main__":
    main()
