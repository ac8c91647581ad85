"""The order of things in a tick, and how a game begins."""

from collections.abc import Mapping
from typing import Any

from tricade.games.breakout.bosses import BOSSES
from tricade.games.breakout.capsules import CAPSULES
from tricade.games.breakout.power_ups import POWER_UPS
from tricade.games.breakout.rules import Command, Course, Rules
from tricade.games.breakout.state import Phase, Prize, Prizes, State
from tricade.games.breakout.state.parts import Streak
from tricade.games.breakout.state.run import Run
from tricade.games.breakout.state.things import Measures, Paddle
from tricade.games.breakout.state.wall import Wall
from tricade.games.breakout.systems import (
    assist,
    balls,
    breakthrough,
    bricks,
    paddle,
    pickups,
    prizes,
    progress,
)
from tricade.games.breakout.systems.run import (
    boss,
    choice,
    combo,
    harm,
    missiles,
    reactions,
    stages,
    storm,
)
from tricade.games.breakout.upgrades import UPGRADES
from tricade.games.breakout.worlds import WORLDS
from tricade.kit import BadInput, Event, Rng, quoted


class Game(State):
    __slots__ = ()

    def step(self, commands: Mapping[int, Command]) -> list[Event]:
        self.events = []
        self.tick += 1
        command = commands[0]
        paddle.move(self, command)
        if self.wait_ticks:
            _wait(self)
        elif self.run is not None:
            _go_on_run(self, self.run, command)
        elif not self.outcome:
            _play(self, command)
            progress.judge(self, command)
        return self.events


def _wait(game: State) -> None:
    if game.run is not None:
        stages.wait_for_offer(game, game.run)
    elif game.phase is Phase.INTERLUDE:
        progress.wait_for_next_level(game)
    elif game.race:
        breakthrough.count_down(game, game.race.rules)


def _play(game: State, command: Command) -> None:
    """Most ticks have only a ball to move, so each other system is called only if it has work."""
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
        prizes.run(game, command)
    if game.pickups:
        for caught in pickups.move(game):
            prizes.catch(game, caught)

    if game.supply:
        pickups.offer(game, game.supply)
    if game.endgame:
        assist.help_finish(game, game.endgame)
    if game.way_out:
        progress.offer_skip(game, game.way_out)


def _go_on_run(game: State, run: Run, command: Command) -> None:
    if game.phase is Phase.CHOOSING:
        if choice.choose(game, run, command):
            stages.begin(game, run, game.level + 1)
    elif not game.outcome:
        run.world.on_tick(game, run.world.numbers)
        if run.fight is not None:
            boss.act(game, run, run.fight)
        reactions.tick(game, run)
        _play(game, command)
        missiles.move(game, run)
        storm.gather(game, run, command)
        harm.burn(game, run)
        harm.land_blows(game, run)
        combo.drain(game, run)
        stages.judge(game, run)


def new_game(rules: Rules, seed: int) -> Game:
    pace, field, listed = rules.pace, rules.field, _look_up_prizes(rules)
    width = pace.paddle_widths[pace.start_size]
    bat = Paddle(field.paddle_x, field.paddle_y, width, field.paddle_height, pace.start_size)
    measures = Measures.of(rules)
    game = Game(rules, listed, measures, Rng(seed), bat, Wall(measures), pace.lives)
    for kind, prize in listed.by_kind.items():
        if (own := prize.on_start(game, prize.numbers)) is not None:
            game.kept[kind] = own
    if rules.adaptation:
        game.streak = Streak(rules.adaptation, rules.adaptation.points)
    if rules.course:
        _set_out(game, rules.course)
    else:
        progress.start_level(game, rules.level)
    return game


def _set_out(game: State, course: Course) -> None:
    rules = game.rules
    worlds, bosses = WORLDS.look_up(rules.world), BOSSES.look_up(rules.bosses)
    game.run = run = Run(course, UPGRADES.look_up(rules.upgrades), worlds, bosses, worlds[0])
    for upgrade in UPGRADES.look_up(rules.start_with):
        choice.hold(run, upgrade)
    stages.begin(game, run, rules.level)


def _look_up_prizes(rules: Rules) -> Prizes:
    power_ups = POWER_UPS.look_up(rules.power_up_kinds)
    capsules = CAPSULES.look_up(rules.capsule_kinds)
    by_kind: dict[str, Prize[Any]] = {}
    for prize in power_ups + capsules:
        if by_kind.setdefault(prize.kind, prize) != prize:
            raise BadInput(f"two listed power-ups or capsules are both called {quoted(prize.kind)}")
    key = next((prize for prize in power_ups if prize.opens_locks), None)
    return Prizes(power_ups, capsules, by_kind, key)
