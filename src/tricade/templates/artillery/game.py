"""The rules. No drawing, no clock and no `random` here: that is what makes replays work."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from tricade.kit import Event, Outcome, Rng, bounds, maths, option

WIDTH, HEIGHT = 960, 540  # The field, in the game's own units. y grows downwards.
COLUMN_WIDTH = 4  # The ground is a row of columns, each with a height of its own.
BEDROCK_Y = 490
TANK_RADIUS, BARREL_LENGTH = 14, 26
TICK_RATE = 60
AIM_PER_TICK = 0.5  # Degrees of angle, or points of power.
SPEED_PER_POWER = 8  # units a second
MAX_SHOTS = 60  # Then the game is over, so that none goes on for ever.


@dataclass(frozen=True)
class Rules:
    # Each `option` becomes a row in the menu and a name for `--set`.
    hits: Annotated[int, option("Hits to win", 1, 9)] = 3
    max_wind: Annotated[int, option("Strongest wind", 0, 150, step=10)] = 50  # units a second²
    # These are only tuning. They are here, and not constants, so that a replay keeps its own.
    gravity: Annotated[float, bounds(50, 2000)] = 400  # units a second²
    blast_radius: Annotated[float, bounds(5, 200)] = 30


class Command(NamedTuple):
    """All that a player can do in one tick. `Command()` does nothing."""

    lift: Annotated[float, bounds(-1, 1)] = 0  # 1 raises the barrel
    charge: Annotated[float, bounds(-1, 1)] = 0  # 1 adds power
    fire: bool = False


@dataclass
class Tank:
    x: float
    facing: int  # 1 is to the right, and -1 to the left.
    angle: float = 55  # Degrees above the level.
    power: float = 60


@dataclass
class Shell:
    x: float
    y: float
    vx: float
    vy: float
    radius: float = 4  # The inspector (`--debug`) outlines whatever has a `radius`.


@dataclass
class Game:
    """The whole state, as plain data."""

    rules: Rules
    rng: Rng  # All chance comes from here, so the same seed gives the same game.
    ground: list[float]  # The y of each column's top.
    tanks: list[Tank]
    turn: int  # The seat that is aiming, or whose shell is in the air.
    wind: int = 0
    shell: Shell | None = None
    shots: int = 0
    scores: list[int] = field(default_factory=lambda: [0, 0])
    outcome: Outcome | None = None
    tick_rate: int = TICK_RATE

    @classmethod
    def new(cls, rules: Rules, seed: int) -> "Game":
        rng = Rng(seed)
        hill, shift = rng.uniform(60, 130), rng.uniform(0, 360)
        # One great wave makes a hill in the middle, and a small one makes it uneven.
        # `maths.sin`, unlike `math.sin`, gives the very same number on every computer.
        ground = [
            420 - hill * (1 - maths.cos(360 * x / WIDTH)) / 2 + 14 * maths.sin(1.4 * x + shift)
            for x in range(0, WIDTH + 1, COLUMN_WIDTH)
        ]
        tanks = [Tank(rng.between(80, 200), 1), Tank(WIDTH - rng.between(80, 200), -1)]
        return cls(rules, rng, ground, tanks, turn=rng.below(2))

    @property
    def acting(self) -> tuple[int, ...]:
        """Return the seats that must give a command for the next tick: none in a shell's flight."""
        return () if self.shell else (self.turn,)

    def step(self, commands: Mapping[int, Command]) -> list[Event]:
        """Play one tick. The events that it returns are for the view's sounds and sparks."""
        events: list[Event] = []
        if self.shell is None:
            self._aim(commands[self.turn], events)
        elif not self.fly(self.shell):
            self._explode(self.shell, events)
            self._end_turn()
        return events

    def ground_at(self, x: float) -> float:
        """Return the ground's y at x. Tanks use it as their own y, so they sink into craters."""
        return self.ground[round(maths.clamp(x, 0, WIDTH) / COLUMN_WIDTH)]

    def distance(self, shell: Shell, tank: Tank) -> float:
        return maths.length(shell.x - tank.x, shell.y - self.ground_at(tank.x))

    def new_shell(self, tank: Tank) -> Shell:
        """Return the shell that a tank would fire now, at the mouth of its barrel."""
        across, down = tank.facing * maths.cos(tank.angle), -maths.sin(tank.angle)
        x, y = tank.x + BARREL_LENGTH * across, self.ground_at(tank.x) - 8 + BARREL_LENGTH * down
        speed = tank.power * SPEED_PER_POWER
        return Shell(x, y, speed * across, speed * down)

    def fly(self, shell: Shell) -> bool:
        """Move a shell by one tick, and say whether it flies on. Bots try their shots with this."""
        shell.vx += self.wind / TICK_RATE  # Forces change the velocity,
        shell.vy += self.rules.gravity / TICK_RATE
        shell.x += shell.vx / TICK_RATE  # and the velocity changes the place.
        shell.y += shell.vy / TICK_RATE
        hits_a_tank = any(self.distance(shell, tank) < TANK_RADIUS for tank in self.tanks)
        return shell.y < self.ground_at(shell.x) and not hits_a_tank

    def _aim(self, command: Command, events: list[Event]) -> None:
        tank = self.tanks[self.turn]
        tank.angle = maths.clamp(tank.angle + command.lift * AIM_PER_TICK, 0, 90)
        tank.power = maths.clamp(tank.power + command.charge * AIM_PER_TICK, 10, 100)
        if command.fire:
            self.shell = self.new_shell(tank)
            events.append(Event("fire", self.shell.x, self.shell.y, self.turn))

    def _explode(self, shell: Shell, events: list[Event]) -> None:
        radius = self.rules.blast_radius
        events.append(Event("blast", shell.x, shell.y))
        for seat, tank in enumerate(self.tanks):
            if self.distance(shell, tank) < radius:
                self.scores[1 - seat] += 1  # Even if it has shot itself.
                events.append(Event("hit_tank", tank.x, self.ground_at(tank.x), seat))
        for column, top in enumerate(self.ground):
            aside = (column * COLUMN_WIDTH - shell.x) / radius
            if abs(aside) < 1:  # The crater is a bowl: deepest in the middle.
                bottom = shell.y + 0.7 * radius * (1 - aside * aside)
                self.ground[column] = maths.clamp(bottom, top, BEDROCK_Y)

    def _end_turn(self) -> None:
        self.shell, self.turn = None, 1 - self.turn
        self.shots += 1
        if self.shots % 2 == 0:  # Both tanks shoot in each wind, which is only fair.
            self.wind = self.rng.between(-self.rules.max_wind, self.rules.max_wind)
        if max(self.scores) >= self.rules.hits or self.shots == MAX_SHOTS:
            leaders = tuple(seat for seat in (0, 1) if self.scores[seat] > self.scores[1 - seat])
            self.outcome = Outcome("no_shells" if self.shots == MAX_SHOTS else "hits", leaders)


def turn(game: Game) -> object:
    """Return a value that changes with each turn, so that a room or a contest can time turns."""
    return game.shots


def facts(game: Game) -> object:
    """Return what a replay checks every few seconds, to prove that it plays the same game."""
    return game.scores, game.wind, game.ground


def stats(game: Game) -> dict[str, object]:
    """Return what `tricade sim --json` reports."""
    return {"shots": game.shots}
