"""Turns, points and wind: the match that is played in the world."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tricade.core import maths
from tricade.core.game import Event, Outcome
from tricade.core.rng import Rng
from tricade.games.artillery import flight
from tricade.games.artillery.events import Kind
from tricade.games.artillery.rules import (
    TICK_RATE,
    TICK_SECONDS,
    UNLIMITED_FUEL,
    WIDTH,
    Practice,
    Rules,
)
from tricade.games.artillery.terrain import Landscape, new_landscape
from tricade.games.artillery.world import (
    SPECIAL_SHELLS,
    Command,
    Landing,
    ShellKind,
    Shot,
    Surface,
    Tank,
    Target,
    World,
)

TICKS_PER_RUMBLE = 18
TARGETS_FROM_X, TARGETS_TO_X = 290, 930
TARGET_CLEARANCE = (10, 110)
"""The least and most air under a balloon."""


@dataclass(slots=True)
class Artillery(World):
    rng: Rng
    turn: int
    """The seat that is aiming, or whose shot is in the air."""
    scores: list[int]
    shots: list[int]
    hits: list[int]
    shot: Shot | None = None
    """This turn's shot, from the moment of firing until all is still."""
    scored: bool = False
    """Whether this turn has given its point."""
    ticks_resting: int = 0
    turns_in_this_wind: int = 0
    outcome: Outcome | None = None

    @property
    def tick_rate(self) -> float:
        return TICK_RATE

    @property
    def acting(self) -> Sequence[int]:
        return () if self.shot or self.outcome else (self.turn,)

    def step(self, commands: Mapping[int, Command]) -> list[Event]:
        events: list[Event] = []
        if self.shot is None:
            command = commands[self.turn]
            self._set_air(command, events)
            self._aim(command, events)
            self._drive(command.drive, events)
            if command.fire:
                self._fire(events)
        elif self.shells:
            self._fly(self.shot, events)
        elif self._settle(events):
            self._end_turn(events)
        return events

    def _set_air(self, command: Command, events: list[Event]) -> None:
        if not self.rules.practice:
            return
        before = self.gravity, self.damping, self.wind
        if command.gravity is not None:
            self.gravity = command.gravity
        if command.damping is not None:
            self.damping = command.damping
        if command.wind is not None:
            self.wind = max(-self.rules.max_wind, min(command.wind, self.rules.max_wind))
        if before != (self.gravity, self.damping, self.wind):
            events.append(self._event(Kind.AIM))

    def _aim(self, command: Command, events: list[Event]) -> None:
        tank = self.tanks[self.turn]
        before = tank.elevation, tank.strength
        if command.elevation is not None:
            tank.elevation = command.elevation
        if command.strength is not None:
            tank.strength = command.strength
        if before != (tank.elevation, tank.strength):
            events.append(self._event(Kind.AIM))
        if command.shell and command.shell != tank.shell and tank.has(command.shell):
            tank.shell = command.shell
            events.append(self._event(Kind.LOAD, detail=tank.shell))

    def _drive(self, throttle: float, events: list[Event]) -> None:
        tank = self.tanks[self.turn]
        wanted = throttle * self.rules.drive_speed * TICK_SECONDS
        wanted_x = tank.x + maths.clamp(wanted, -tank.fuel, tank.fuel)
        new_x = maths.clamp(wanted_x, *self.room_to_drive(self.turn)) if wanted else tank.x
        moved, tank.x = new_x - tank.x, new_x
        if self.rules.fuel != UNLIMITED_FUEL:
            tank.fuel = max(0.0, round(tank.fuel - abs(moved), 6))  # Rounded, to end on exactly 0.

        if moved and tank.ticks_rolling % TICKS_PER_RUMBLE == 0:
            events.append(self._event(Kind.DRIVE))
        if moved and not tank.fuel:
            events.append(self._event(Kind.NO_FUEL))
        if not moved and wanted_x != new_x and tank.ticks_rolling:
            events.append(self._event(Kind.BUMP))
        tank.vx = moved * TICK_RATE
        tank.ticks_rolling = tank.ticks_rolling + 1 if moved else 0

    def _fire(self, events: list[Event]) -> None:
        tank = self.tanks[self.turn]
        shell = flight.launch(self, self.turn, tank.elevation, tank.strength, tank.shell)
        self.shells = [shell]
        self.shot = Shot(self.turn, tank.shell)
        self.shots[self.turn] += 1
        events.append(Event(Kind.FIRE, shell.x, shell.y, self.turn, tank.strength, tank.shell))
        if tank.shell is not ShellKind.PLAIN:
            tank.stock[tank.shell] -= 1
        tank.shell = ShellKind.PLAIN  # So that no special shell is spent by oversight.
        tank.vx, tank.ticks_rolling = 0.0, 0

    def _fly(self, shot: Shot, events: list[Event]) -> None:
        known = len(shot.landings)
        flight.fly(self, shot, events)
        for landing in shot.landings[known:]:
            self._score(landing, events)
        if not self.shells and self.rules.falling_blocks:
            self.blocks.loosen()

    def _score(self, landing: Landing, events: list[Event]) -> None:
        if landing.on is Surface.TARGET:
            scorer = self.turn
        elif landing.seat is not None and not self.scored and not self.rules.practice:
            scorer = 1 - landing.seat
        else:
            return
        if scorer == self.turn and not self.scored:
            self.hits[scorer] += 1
        self.scored = True
        self.scores[scorer] += 1
        events.append(Event(Kind.POINT, landing.x, landing.y, scorer, self.scores[scorer]))

    def _settle(self, events: list[Event]) -> bool:
        """Let blocks fall for a tick, and say whether the turn is over."""
        self.ticks_resting += 1
        hulls = [tank.box for tank in self.tanks]
        falling = self.blocks.fall(self.rules.block_gravity, hulls, events)
        rest = self.rules.rest_seconds_after_point if self.scored else self.rules.rest_seconds
        return not falling and self.ticks_resting >= rest * TICK_RATE

    def _end_turn(self, events: list[Event]) -> None:
        self.tanks[self.turn].last_shot = self.shot
        self.outcome = self._verdict()
        if self.outcome:
            winner = self.outcome.winners[0]
            events.append(Event(Kind.WIN, *self.tanks[winner].pivot, winner))
        else:
            self._change_wind(events)
            self.turn = (self.turn + 1) % len(self.tanks)
            self.tanks[self.turn].fuel = self.rules.fuel
            events.append(self._event(Kind.TURN))
        self.shot, self.scored, self.ticks_resting = None, False, 0

    def _verdict(self) -> Outcome | None:
        if self.rules.practice:
            return None if self.targets else Outcome("cleared", (0,))
        for seat, score in enumerate(self.scores):
            if score >= self.rules.score_limit:
                return Outcome("score_limit", (seat,))
        return None

    def _change_wind(self, events: list[Event]) -> None:
        rules, before = self.rules, self.wind
        self.turns_in_this_wind += 1
        if self.scored and rules.fresh_wind_after_point:
            # Or else the shot that has just hit would simply be fired again.
            self.wind = self.rng.between(-rules.max_wind, rules.max_wind)
        elif self.turns_in_this_wind >= rules.turns_per_wind:
            lowest = max(before - rules.wind_shift, -rules.max_wind)
            self.wind = self.rng.between(lowest, min(before + rules.wind_shift, rules.max_wind))
        else:
            return
        self.turns_in_this_wind = 0
        if self.wind != before:
            events.append(Event(Kind.WIND, WIDTH / 2, 0, self.turn, self.wind))

    def _event(self, kind: Kind, detail: str = "") -> Event:
        """An event at the tank whose turn it is."""
        return Event(kind, *self.tanks[self.turn].pivot, self.turn, detail=detail)


def new_game(rules: Rules, seed: int) -> Artillery:
    rng = Rng(seed)
    coin = rng.below(2)
    first_wind = min(rules.first_wind, rules.max_wind)
    wind = rng.between(-first_wind, first_wind)
    blocks = new_landscape(rules, rng)

    tanks = [_new_tank(rules, rules.start_x, facing=1)]
    if not rules.practice:
        tanks.append(_new_tank(rules, WIDTH - rules.start_x, facing=-1))
    return Artillery(
        rules=rules,
        gravity=rules.gravity,
        damping=rules.damping,
        wind=wind,
        tanks=tanks,
        blocks=blocks,
        targets=_new_targets(rules.practice, blocks, rng) if rules.practice else [],
        shells=[],
        rng=rng,
        turn=(coin if rules.first_seat is None else rules.first_seat) % len(tanks),
        scores=[0] * len(tanks),
        shots=[0] * len(tanks),
        hits=[0] * len(tanks),
    )


def _new_tank(rules: Rules, x: float, facing: int) -> Tank:
    stock = dict.fromkeys(SPECIAL_SHELLS, rules.arsenal.stock) if rules.arsenal else {}
    return Tank(float(x), facing, stock, rules.fuel)


def _new_targets(practice: Practice, blocks: Landscape, rng: Rng) -> list[Target]:
    """One balloon in each stretch of the range, floating clear of the blocks."""
    radius = practice.target_radius
    stretch = (TARGETS_TO_X - TARGETS_FROM_X) // practice.targets
    targets = []
    for number in range(practice.targets):
        x = TARGETS_FROM_X + number * stretch + rng.between(radius, stretch - radius)
        floor = blocks.top(x - 2 * radius, x + 2 * radius)
        targets.append(Target(x, floor - radius - rng.between(*TARGET_CLEARANCE), radius))
    return targets
