"""The order of things in a tick of Run, and how a run begins. The physics is Breakout's own."""

from collections.abc import Mapping

from tricade.games.breakout import step
from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.bosses import BOSSES
from tricade.games.breakout.run.fixed import HEAT_OF_NARROW_PADDLE
from tricade.games.breakout.run.rules import RunRules
from tricade.games.breakout.run.state import RunProgress, RunState
from tricade.games.breakout.run.systems import boss, choice, combo, damage, missiles, stages, storm
from tricade.games.breakout.run.things import DamageCause
from tricade.games.breakout.run.upgrades import UPGRADES
from tricade.games.breakout.run.worlds import WORLDS
from tricade.games.breakout.state import Phase
from tricade.games.breakout.state.things import Ball, BounceSurface, BreakoutMeasures
from tricade.games.breakout.state.wall import Brick, BrickWall
from tricade.games.breakout.systems import paddle
from tricade.kit import Event, Rng


class RunGame(RunState):
    __slots__ = ()

    def step(self, commands: Mapping[int, Command]) -> list[Event]:
        self.events = []
        self.tick += 1
        command, run = commands[0], self.run
        paddle.move(self, command)
        if self.wait_ticks:
            stages.wait_for_offer(self, run)
        elif self.phase is Phase.CHOOSING:
            if choice.choose(self, run, command):
                stages.begin(self, run, self.level + 1)
        elif not self.outcome:
            _play(self, run, command)
        return self.events

    def collide_with_brick(self, ball: Ball, brick: Brick) -> bool:
        return damage.collide(self, self.run, ball, brick)

    def shoot_brick(self, brick: Brick) -> None:
        damage.deal(self, self.run, brick, self.run.powers.ball_damage, DamageCause.SHOT)

    def on_return(self, ball: Ball) -> None:
        ball.hits = 0
        for upgrade in self.run.held:
            upgrade.on_return(self, ball, upgrade.numbers)

    def on_bounce(self, ball: Ball, surface: BounceSurface) -> None:
        for upgrade in self.run.held:
            upgrade.on_bounce(self, ball, surface, upgrade.numbers)


def _play(game: RunState, run: RunProgress, command: Command) -> None:
    run.world.on_tick(game, run.world.numbers)
    if run.fight is not None:
        boss.update(game, run, run.fight)
    game.paddle.scale = _paddle_scale(game, run)
    for upgrade in run.held:
        upgrade.on_tick(game, upgrade.numbers)
    step.play(game, command)
    missiles.move(game, run)
    storm.update(game, run, command)
    damage.burn(game, run)
    damage.apply_pending(game, run)
    combo.drain(game, run)
    stages.check_end(game, run)


def _paddle_scale(game: RunState, run: RunProgress) -> float:
    shrunk = game.rules.shrunk_share if game.tick < run.shrunk_until else 1.0
    narrowed = game.rules.heat_3_paddle if game.rules.heat >= HEAT_OF_NARROW_PADDLE else 1.0
    return run.powers.paddle_scale * shrunk * narrowed


def new_game(rules: RunRules, seed: int) -> RunGame:
    worlds, bosses = WORLDS.look_up(rules.world), BOSSES.look_up(rules.bosses)
    measures = BreakoutMeasures.of(rules)
    run = RunProgress(UPGRADES.look_up(rules.upgrades), worlds, bosses, worlds[0], rules.powers)
    game = RunGame(
        rules=rules,
        prizes=step.look_up_prizes(rules),
        measures=measures,
        rng=Rng(seed),
        paddle=step.new_paddle(rules),
        bricks=BrickWall(measures),
        lives=rules.preset.lives,
        run=run,
    )
    step.start_prizes(game)
    for upgrade in UPGRADES.look_up(rules.start_with):
        choice.add_upgrade(game, upgrade)
    stages.begin(game, run, rules.level)
    return game
