"""The order of things in a tick, and how a game begins. run/step.py does the same for Run."""

from collections.abc import Mapping
from typing import Any

from tricade.games.breakout.capsules import CAPSULES
from tricade.games.breakout.power_ups import POWER_UPS
from tricade.games.breakout.rules import Command, Rules
from tricade.games.breakout.state import ListedPrizes, Prize, State
from tricade.games.breakout.state.parts import AdaptivePaddleState
from tricade.games.breakout.state.things import Ball, BreakoutMeasures, Paddle
from tricade.games.breakout.state.wall import Brick, BrickWall
from tricade.games.breakout.systems import assist, balls, bricks, paddle, pickups, prizes, progress
from tricade.kit import BadInput, Event, Rng, quoted


class Game(State):
    __slots__ = ()

    def step(self, commands: Mapping[int, Command]) -> list[Event]:
        self.events = []
        self.tick += 1
        command = commands[0]
        paddle.move(self, command)
        if self.wait_ticks:
            progress.wait(self)
        elif not self.outcome:
            play(self, command)
            progress.check_end(self, command)
        return self.events

    def collide_with_brick(self, ball: Ball, brick: Brick) -> bool:
        return bricks.collide(self, ball, brick)

    def shoot_brick(self, brick: Brick) -> None:
        bricks.hit(self, brick)

    @property
    def run(self) -> None:
        """Return None. A bot tells Run from the other modes by `game.run`."""
        return None


def play(game: State, command: Command) -> None:
    """Play one tick. Most ticks only move a ball, so other systems run only if they have work."""
    balls.speed_up(game)
    if game.rally.balls_due:
        balls.launch_due_ball(game)
    balls.move(game, command)
    if game.kept:
        prizes.move_kept(game)
    if game.bricks.fuses:
        bricks.burn_fuses(game)
    if game.bricks.healing:
        bricks.heal(game)
    if game.effects:
        prizes.update(game, command)
    if game.pickups:
        for caught in pickups.move(game):
            prizes.catch(game, caught)

    if game.power_up_timer:
        pickups.release_if_due(game, game.power_up_timer)
    if game.assist:
        assist.help_finish(game, game.assist)
    if game.level_skip:
        progress.offer_skip(game, game.level_skip)


def new_game(rules: Rules, seed: int) -> Game:
    measures, listed, lives = BreakoutMeasures.of(rules), look_up_prizes(rules), rules.preset.lives
    game = Game(rules, listed, measures, Rng(seed), new_paddle(rules), BrickWall(measures), lives)
    start_prizes(game)
    if rules.adaptation:
        game.adaptation = AdaptivePaddleState(rules.adaptation, rules.adaptation.points)
    progress.start_level(game, rules.level)
    return game


def new_paddle(rules: Rules) -> Paddle:
    preset, field = rules.preset, rules.field
    width = preset.paddle_widths[preset.start_size]
    return Paddle(field.paddle_x, field.paddle_y, width, field.paddle_height, preset.start_size)


def start_prizes(game: State) -> None:
    for kind, prize in game.prizes.by_kind.items():
        if (own := prize.on_start(game, prize.numbers)) is not None:
            game.kept[kind] = own


def look_up_prizes(rules: Rules) -> ListedPrizes:
    power_ups = POWER_UPS.look_up(rules.power_up_kinds)
    capsules = CAPSULES.look_up(rules.capsule_kinds)
    by_kind: dict[str, Prize[Any]] = {}
    for prize in power_ups + capsules:
        if by_kind.setdefault(prize.kind, prize) != prize:
            raise BadInput(f"two listed power-ups or capsules are both called {quoted(prize.kind)}")
    key = next((prize for prize in power_ups if prize.opens_locks), None)
    return ListedPrizes(power_ups, capsules, by_kind, key)
