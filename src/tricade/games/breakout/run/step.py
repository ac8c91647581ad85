"""The order of things in a tick of Run, and how a run begins. The physics is Breakout's own."""

from collections.abc import Mapping

from tricade.games.breakout import step
from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.bosses import BOSSES
from tricade.games.breakout.run.fixed import HEAT_OF_NARROW_PADDLE
from tricade.games.breakout.run.rules import RunRules
from tricade.games.breakout.run.state import RunProgress, RunState
from tricade.games.breakout.run.systems import (
    boss,
    choice,
    combo,
    damage,
    descent,
    missiles,
    returns,
    stages,
    storm,
)
from tricade.games.breakout.run.things import DamageCause, Dealer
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
            stages.wait(self, run, command)
        elif self.phase is Phase.CHOOSING:
            if choice.choose(self, run, command):
                stages.after_choice(self, run)
        elif not self.outcome:
            _play(self, run, command)
        return self.events

    def collide_with_brick(self, ball: Ball, brick: Brick) -> bool:
        return damage.collide(self, self.run, ball, brick)

    def shoot_brick(self, brick: Brick) -> None:
        amount = self.run.powers.ball_damage
        damage.deal(self, self.run, brick, amount, DamageCause.SHOT, {Dealer.BALL: amount})

    def on_return(self, ball: Ball) -> None:
        returns.on_return(self, ball)

    def on_bounce(self, ball: Ball, surface: BounceSurface) -> None:
        for upgrade in self.run.held:
            upgrade.on_bounce(self, ball, surface, upgrade.numbers)

    def deal_cards(self) -> None:
        choice.deal_cards(self, self.run)

    def fire_storm(self) -> None:
        storm.start_beam(self, self.run)

    def on_damage(self, brick: Brick, amount: int, cause: DamageCause) -> None:
        """Throw sparks from a brick that breaks, or a boss that the ball hits."""
        is_ball_on_boss = brick.is_boss_or_limb and cause is DamageCause.BALL
        if is_ball_on_boss or (amount >= brick.hits and cause is not DamageCause.STORM):
            storm.throw_sparks(self, *brick.box.centre, self.run.powers.sparks)


def _play(game: RunState, run: RunProgress, command: Command) -> None:
    run.world.on_tick(game, run.world.numbers)
    if run.fight is not None:
        boss.update(game, run, run.fight)
        if game.tick < run.fight.entrance_until:
            command = command._replace(launch=False)
    elif game.rules.descent is not None:
        descent.update(game, run, game.rules.descent)
    if game.outcome:
        return
    game.paddle.scale = _paddle_scale(game, run)
    returns.set_speed_scales(game)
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


def new_game(rules: RunRules, seed: int, kind: type[RunGame] = RunGame) -> RunGame:
    """Set up a run. `kind` is the class that plays the rules' revision."""
    worlds, bosses = WORLDS.look_up(rules.world), BOSSES.look_up(rules.bosses)
    measures = BreakoutMeasures.of(rules)
    run = RunProgress(UPGRADES.look_up(rules.upgrades), worlds, bosses, worlds[0], rules.powers)
    run.saved_redraws = rules.first_redraws
    game = kind(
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
    if rules.first_picks:
        stages.offer_first_cards(game, run)
    return game
