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
        command = commands[0]
        paddle.move(self, command)
        if self.wait_ticks:
            stages.wait(self, command)
        elif self.phase is Phase.CHOOSING:
            if choice.choose(self, command):
                stages.after_choice(self)
        elif not self.outcome:
            _play(self, command)
        return self.events

    def collide_with_brick(self, ball: Ball, brick: Brick) -> bool:
        return damage.collide(self, ball, brick)

    def shoot_brick(self, brick: Brick) -> None:
        amount = self.run.powers.ball_damage
        damage.deal(self, brick, amount, DamageCause.SHOT, {Dealer.BALL: amount})

    def on_return(self, ball: Ball) -> None:
        returns.on_return(self, ball)

    def on_bounce(self, ball: Ball, surface: BounceSurface) -> None:
        for upgrade in self.run.held:
            upgrade.on_bounce(self, ball, surface, upgrade.numbers)

    def deal_cards(self) -> None:
        choice.deal_cards(self)

    def fire_storm(self) -> None:
        storm.start_beam(self)

    def on_damage(self, brick: Brick, amount: int, cause: DamageCause) -> None:
        """Throw sparks from a brick that breaks, or a boss that the ball hits."""
        is_ball_on_boss = brick.is_boss_or_limb and cause is DamageCause.BALL
        if is_ball_on_boss or (amount >= brick.hits and cause is not DamageCause.STORM):
            storm.throw_sparks(self, *brick.box.centre, self.run.powers.sparks)


def _play(game: RunState, command: Command) -> None:
    run = game.run
    run.world.on_tick(game, run.world.numbers)
    if run.fight is not None:
        boss.update(game, run.fight)
        if game.tick < run.fight.entrance_until:
            command = command._replace(launch=False)
    elif game.rules.descent is not None:
        descent.update(game, game.rules.descent)
    if game.outcome:
        return
    game.paddle.scale = _paddle_scale(game)
    returns.set_speed_scales(game)
    for upgrade in run.held:
        upgrade.on_tick(game, upgrade.numbers)
    step.play(game, command)
    missiles.move(game)
    storm.update(game, command)
    damage.burn(game)
    damage.apply_pending(game)
    combo.drain(game)
    stages.check_end(game)


def _paddle_scale(game: RunState) -> float:
    shrunk = game.rules.shrunk_share if game.tick < game.run.shrunk_until else 1.0
    narrowed = game.rules.heat_3_paddle if game.rules.heat >= HEAT_OF_NARROW_PADDLE else 1.0
    return game.run.powers.paddle_scale * shrunk * narrowed


def new_game(rules: RunRules, seed: int, game_class: type[RunGame]) -> RunGame:
    """Set up a run. `game_class` plays the rules' revision."""
    worlds, bosses = WORLDS.look_up(rules.world), BOSSES.look_up(rules.bosses)
    measures = BreakoutMeasures.of(rules)
    run = RunProgress(UPGRADES.look_up(rules.upgrades), worlds, bosses, worlds[0], rules.powers)
    run.saved_redraws = rules.first_redraws
    game = game_class(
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
    stages.begin(game, rules.level)
    if rules.first_picks:
        stages.offer_first_cards(game)
    return game
