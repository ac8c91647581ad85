"""Breakout's whole state, and the order of things in a tick. Start reading at `step`."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from tricade.core.game import Event, Outcome
from tricade.core.rng import Rng
from tricade.games.breakout import (
    adaptation,
    assist,
    balls,
    breakthrough,
    bricks,
    capsules,
    levels,
    locks,
    paddle,
    pickups,
    powerups,
    skip,
)
from tricade.games.breakout.events import Kind
from tricade.games.breakout.levels.level import Cell
from tricade.games.breakout.physics import Surface
from tricade.games.breakout.rules import Pace, Rules
from tricade.games.breakout.things import Ball, Body, Command, Effect, Paddle, Pickup
from tricade.games.breakout.wall import Wall

NEVER = sys.maxsize


class Phase(StrEnum):
    COUNTDOWN = "countdown"
    SERVING = "serving"
    PLAYING = "playing"
    INTERLUDE = "interlude"
    WON = "won"
    GAME_OVER = "game_over"


@dataclass(slots=True)
class Breakout:
    rules: Rules
    pace: Pace = field(repr=False)
    """The part of the rules for the chosen difficulty."""
    rng: Rng
    paddle: Paddle
    bricks: Wall
    lives: int
    streak: adaptation.Streak
    extra_life_score: int
    idle_ticks: int
    score: int = 0
    tick: int = 0
    outcome: Outcome | None = None
    last_number: int = field(default=0, repr=False)
    events: list[Event] = field(default_factory=list, compare=False, repr=False)

    # The rest belongs to one level: `_clear_level` and `_start_level` set all of it afresh.
    level: int = 0
    level_name: str = ""
    level_tick: int = 0
    """When the level's clock started."""
    wait_ticks: int = 0
    """What is left of a countdown or an interlude, in which only the paddle moves."""
    cleared: bool = False
    pickups: list[Pickup] = field(default_factory=list)

    # balls.py
    balls: list[Ball] = field(default_factory=list)
    balls_due: int = 0
    """Extra balls that have yet to leave the paddle."""
    serving: bool = False
    rally_ticks: int = 0
    speed: float = 0
    start_speed: float = 0
    top_speed: float = 0
    speed_gain: float = 0
    """For each tick of a rally."""

    # bricks.py
    fuses: list[tuple[int, Cell]] = field(default_factory=list)
    """The tick and the place of each explosion to come."""
    healing: dict[Cell, int] = field(default_factory=dict)
    """The tick at which each regenerating brick next gains a hit."""
    hidden_capsules: dict[Cell, str] = field(default_factory=dict)
    progress_tick: int = 0
    """When a brick was last destroyed."""

    # capsules.py
    effects: dict[Effect, int] = field(default_factory=dict)
    """The ticks left of each running effect."""
    shots: list[Body] = field(default_factory=list)
    reloaded_tick: int = 0

    # powerups.py and assist.py
    supply: powerups.Supply = field(default_factory=powerups.Supply)
    has_key: bool = False
    endgame_ticks: int = 0
    helping: bool = False

    # skip.py and breakthrough.py
    bricks_at_start: int = 0
    can_skip: bool = False
    edge_touched: Surface | None = None
    bonus: int = 0

    @classmethod
    def new(cls, rules: Rules, seed: int) -> "Breakout":
        pace, field = rules.pace, rules.field
        width = pace.paddle_widths[pace.start_size]
        game = cls(
            rules,
            pace,
            Rng(seed),
            Paddle(field.paddle_x, field.paddle_y, width, field.paddle_height, pace.start_size),
            Wall.empty(field),
            pace.lives,
            streak=adaptation.Streak(rules.adaptation.points if rules.adaptation else NEVER),
            extra_life_score=rules.extra_life_points or NEVER,
            idle_ticks=round(rules.idle_seconds * field.tick_rate) if rules.idle_seconds else NEVER,
        )
        game._start_level(rules.level)
        return game

    def step(self, commands: Mapping[int, Command]) -> list[Event]:
        command = commands[0]
        self.events = []
        self.tick += 1
        paddle.move(self, command)
        if self.wait_ticks:
            self._wait()
            return self.events

        balls.speed_up(self)
        if self.balls_due and not self.serving:
            balls.launch_due_ball(self)
        balls.move(self, command)
        if self.shots:
            capsules.move_shots(self)
        if self.fuses:
            bricks.burn_fuses(self)
        if self.healing:
            bricks.heal(self)
        if self.effects:
            capsules.attract(self)
            capsules.run_effects(self, command)
        if self.pickups:
            self._move_pickups()

        rules = self.rules
        if rules.power_ups:
            powerups.offer(self, rules.power_ups)
        if rules.assist and self.bricks.needed <= rules.assist.bricks:
            assist.help_finish(self, rules.assist)
        if rules.skip and not self.can_skip:
            skip.offer(self, rules.skip)
        self._judge(command)
        return self.events

    def _move_pickups(self) -> None:
        for pickup in pickups.move(self):
            table = powerups if pickup.kind in powerups.POWER_UPS else capsules
            table.catch(self, pickup)

    def _judge(self, command: Command) -> None:
        """A win comes first, so the last brick counts even as the last ball falls."""
        if goal := self.rules.breakthrough:
            if self.edge_touched is Surface.CEILING:
                self._clear_level(breakthrough.bonus(self, goal))
            elif self.edge_touched or not self.balls:
                self._lose_game("floor")
        elif self.bricks.needed == 0 or (command.skip and self.can_skip):
            self._clear_level()
        elif not self.balls and not self.balls_due:
            self._lose_life()

    def _lose_life(self) -> None:
        self.lives -= 1
        self.effects, self.shots = {}, []
        self.announce(Kind.LIFE_LOST, self.paddle.x, self.paddle.y, self.lives)
        if self.lives == 0:
            self._lose_game("no_lives")
            return
        if self.rules.adaptation:
            adaptation.forgive(self, self.rules.adaptation)
        balls.prepare_serve(self)

    def _lose_game(self, reason: str) -> None:
        self.lives = 0
        self.outcome = Outcome(reason)
        self.announce(Kind.GAME_OVER)

    def _clear_level(self, bonus: int = 0) -> None:
        self.cleared, self.bonus = True, bonus
        self.pickups, self.effects, self.shots, self.fuses = [], {}, [], []
        self.has_key = self.helping = self.can_skip = False
        self.announce(Kind.LEVEL_CLEARED, value=bonus)
        self.earn(bonus)
        if self.level == len(self.rules.levels):
            self.outcome = Outcome("cleared", winners=(0,))
            self.announce(Kind.WON)
        else:
            self.balls = []
            self.wait_ticks = self.ticks(self.rules.interlude_seconds)

    def _wait(self) -> None:
        if self.rules.breakthrough and not self.cleared:
            breakthrough.count_down(self, self.rules.breakthrough)
            return
        self.wait_ticks -= 1
        if self.wait_ticks == 0:
            self._start_level(self.level + 1)
            self.announce(Kind.LEVEL_STARTED, value=self.level)

    def _start_level(self, number: int) -> None:
        rules, pace = self.rules, self.pace
        level = rules.levels[number - 1] if rules.levels else levels.generate(self.rng, number)
        self.level, self.level_name = number, level.title
        self.level_tick = self.progress_tick = self.tick
        self.cleared, self.edge_touched = False, None
        self.balls_due = self.endgame_ticks = 0
        self.supply = powerups.Supply(self.tick, self.score)

        speed = min(pace.start_speed + (number - 1) * pace.speed_gain_per_level, pace.top_speed)
        self.start_speed = speed * rules.speed_factor
        self.top_speed = pace.top_speed * rules.speed_factor
        self.speed_gain = pace.speed_gain_per_second * rules.speed_factor / self.tick_rate

        if not rules.adaptation:  # Then its size came from capsules, which last for one level.
            self.paddle.size = pace.start_size
        paddle.move(self, Command())
        bricks.build(self, level)
        balls.prepare_serve(self)
        if rules.skip:
            self.bricks_at_start = skip.own_bricks_left(self)
        if rules.locks:
            locks.lay(self, rules.locks)
        if rules.breakthrough:
            breakthrough.place_ball(self, rules.breakthrough)

    # What the other files call.

    def announce(
        self, kind: Kind, x: float = 0, y: float = 0, value: int = 0, detail: str = ""
    ) -> None:
        self.events.append(Event(kind, x, y, 0, value, detail))

    def earn(self, points: int) -> None:
        self.score += points
        while self.score >= self.extra_life_score:
            self.extra_life_score *= 2  # Even with no heart missing: a later miss is not refunded.
            self.gain_life()
        if self.rules.adaptation:
            adaptation.count_points(self, self.rules.adaptation, points)

    def listed_points(self, points: int) -> int:
        return points * self.pace.listed_points_percent // 100

    def gain_life(self) -> None:
        if self.lives < self.pace.max_lives:
            self.lives += 1
            self.announce(Kind.LIFE_GAINED, self.paddle.x, self.paddle.y, self.lives)

    def ticks(self, seconds: float) -> int:
        return round(seconds * self.rules.field.tick_rate)

    def new_number(self) -> int:
        self.last_number += 1
        return self.last_number

    # What the arcade, views and bots read.

    @property
    def tick_rate(self) -> float:
        return self.rules.field.tick_rate

    @property
    def acting(self) -> tuple[int, ...]:
        return () if self.outcome else (0,)

    @property
    def scores(self) -> tuple[int]:
        return (self.score,)

    @property
    def phase(self) -> Phase:
        if self.outcome:
            return Phase.WON if self.outcome.winners else Phase.GAME_OVER
        if self.wait_ticks:
            return Phase.INTERLUDE if self.cleared else Phase.COUNTDOWN
        return Phase.SERVING if self.serving else Phase.PLAYING
