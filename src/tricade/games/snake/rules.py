"""Snake's options and tuning numbers. A mode is one value of `Rules`: see modes.py."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, NamedTuple

from msgspec import Meta

from tricade.games.snake.fixed import CROWD_SIZE, DEFAULT_SIDE
from tricade.games.snake.levels.grid import MAX_SIDE, MIN_SIDE, Direction
from tricade.games.snake.levels.maze import MAX_MAZES, MAX_SNAKES, Maze
from tricade.kit import (
    BadInput,
    ContentRecord,
    NumbersByName,
    Records,
    bounds,
    content_option,
    option,
)

MAX_START_LENGTH = 1_000_000
MAX_FILE_NAME = 255

Seconds = Annotated[float, bounds(0, 600)]


class Command(NamedTuple):
    turn: Direction | None = None
    """The snake's new heading. None, or a reversal, goes straight on."""
    boost: bool = False
    """Whether to make the next move sooner. Only the boost twist reads this."""
    haunt: bool = False
    """Whether to be asked for commands even when out of a round. A turn then hurries the ring."""
    undo: bool = False
    """Whether to take the last move back. Only a puzzle reads this."""


class EndCondition(StrEnum):
    """The condition that ends a game of several snakes. Only the loss of a last life counts."""

    LAST_DEATH = "last_death"
    FIRST_DEATH = "first_death"
    DECIDED = "decided"  # As LAST_DEATH, but a lone survivor need not play on once it leads.


@dataclass(frozen=True)
class PowerUpRules:
    """The timing of power-ups on the board. What each one does is in power_ups/."""

    min_gap_seconds: Seconds = 5
    max_gap_seconds: Seconds = 10
    shown_seconds: Seconds = 10
    ticks_per_move: Annotated[int, bounds(1, 6)] = 3

    def __post_init__(self) -> None:
        if self.min_gap_seconds > self.max_gap_seconds:
            raise BadInput("the power-ups' min_gap_seconds is more than their max_gap_seconds")


@dataclass(frozen=True)
class TimedPowerUpNumbers:
    """The numbers of a power-up that lasts for a time. Subclass this to add more numbers."""

    seconds: Seconds


@dataclass(frozen=True)
class FairnessRules:
    """The time and the room that a player is given before anything can kill them."""

    warning_seconds: Seconds = 1.0
    """Seconds for which a hazard is shown before it kills, unless its twist sets its own time."""
    min_warning_moves: Annotated[int, bounds(0, 99)] = 4
    survey_moves: Annotated[int, bounds(1, 999)] = 6
    """Moves between two searches for apples that no snake can reach."""
    jump_seconds: Seconds = 0.55
    """Seconds for which a snake stands still after a twist has moved its head."""
    cramped_jump_seconds: Seconds = 1.0
    cramped_cells: Annotated[int, bounds(0, 20)] = 3
    """The free cells needed ahead after a jump. With fewer, the snake stands for longer."""
    safe_steps: Annotated[int, bounds(0, 20)] = 4
    """Moves from the nearest head, and free cells ahead, that make a respawn safe."""


@dataclass(frozen=True)
class Rules:
    start_length: Annotated[
        int,
        option(
            "Start length",
            1,
            MAX_START_LENGTH,
            about="What does not fit on the board slides in as you move.",
        ),
    ] = 5
    snakes: Annotated[
        int,
        option("Snakes", 1, MAX_SNAKES, about="Each is a person or a bot.", hotkey="S"),
    ] = 1
    poison: Annotated[
        NumbersByName | None,
        content_option(
            "Poison apples",
            "twist",
            about="One comes and goes. It kills while it shows.",
            hotkey="P",
        ),
    ] = field(default=None, hash=False)
    speed: Annotated[int, option("Speed", 1, 60, about="Moves in a second.")] = 8
    width: Annotated[
        int, option("Board width", MIN_SIDE, MAX_SIDE, about="Cells from left to right.")
    ] = DEFAULT_SIDE
    height: Annotated[
        int, option("Board height", MIN_SIDE, MAX_SIDE, about="Cells from top to bottom.")
    ] = DEFAULT_SIDE
    wrap: Annotated[
        bool, option("Wrapping edges", about="Leave by one edge and come back by the other.")
    ] = False
    lives: Annotated[
        int, option("Lives", 1, 9, about="A spare life brings you back, briefly shielded.")
    ] = 1
    powerups: Annotated[
        PowerUpRules | None,
        option("Power-ups", about="Speed, invincibility, free points, and points off a rival."),
    ] = None
    ends: Annotated[
        EndCondition,
        option(
            "Duel ends",
            about="A survivor can play on for the higher score, or win at once.",
            labels={"decided": "Once decided"},
        ),
    ] = EndCondition.LAST_DEATH
    solid_tail: Annotated[
        bool, option("Solid tail", about="The cell that a tail is leaving kills too.")
    ] = False
    level: Annotated[
        int,
        option("First maze", 1, MAX_MAZES, about="Any maze that you have reached.", progress=True),
    ] = 1
    twists: Annotated[
        Records, content_option("Twists", "twist", about="Changes to the rules. They combine.")
    ] = ()
    power_up_kinds: Annotated[
        Records,
        content_option(
            "Kinds of power-up", "power_up", needs="powerups", about="Those that may come."
        ),
    ] = ()

    world: Annotated[
        Records,
        content_option("Worlds", "world", about="Each board takes the look of one of these."),
    ] = ()
    seconds: Annotated[
        int,
        option(
            "Time limit",
            0,
            600,
            about="In seconds. When it is up, the highest score wins.",
            step=30,
            labels={0: "None"},
        ),
    ] = 0
    rounds: Annotated[
        int,
        option(
            "Rounds to win", 0, 9, about="The last snake alive takes a round.", labels={0: "Off"}
        ),
    ] = 0
    round_twists: Annotated[
        Records,
        content_option(
            "Twists of the rounds",
            "twist",
            needs="rounds",
            apart=True,
            about="Each round has one of these.",
        ),
    ] = ()

    revision: Annotated[int, bounds(1, 1000)] = 1
    """The version of the rules, which a mode raises when its scores stop being comparable."""
    apples: Annotated[int, bounds(1, 16)] = 1
    """The number of apples on the board at once."""
    max_apples: Annotated[int, bounds(1, 128)] = 64
    """The limit on apples that twists may add to the board, which keeps a move quick."""
    start_inset_parts: Annotated[int, bounds(3, 100)] = 4
    """The divisor of an open board's width that gives a start's distance from the side."""
    fairness: FairnessRules = FairnessRules()
    tally_seconds: Seconds = 3.5
    """Seconds of pause between two rounds."""
    max_round_seconds: Annotated[float, bounds(1, 600)] = 90
    """Seconds after which an unfinished round is a draw."""
    max_draws: Annotated[int, bounds(1, 99)] = 5
    """The number of drawn rounds that ends the game with the scores as they stand."""
    wreck_seconds: Seconds = 1.0
    """Seconds for which a dead snake stays on the board as an obstacle."""
    credit_seconds: Seconds = 0
    """Seconds after its death for which a snake is still credited with rivals that hit it."""
    ready_seconds: Seconds = 1.0
    """Seconds for which a respawned snake stands still, so that its player can find it."""
    shield_seconds: Seconds = 2.5
    """Seconds for which a respawned snake is shielded once it moves."""
    new_maze_seconds: Seconds = 2.5
    """Seconds for which all snakes stand still at the start of a later maze or round."""
    mazes: Annotated[tuple[Maze, ...], Meta(max_length=MAX_MAZES)] = ()
    maze_file: Annotated[str, Meta(max_length=MAX_FILE_NAME)] = ""
    """The name of the player's file that the mazes came from. Empty for built-in mazes."""
    boards: Annotated[tuple[Maze, ...], Meta(max_length=MAX_MAZES)] = ()
    """Mazes that eating never clears. A game, or each of its rounds, is played on one of them."""
    race: bool = False
    """Whether a maze is cleared by one snake's points, and not by everyone's apples."""
    endless_lives: bool = False
    letters_once: bool = False
    """Whether apples come at random after a maze's last letter, rather than repeat the letters."""

    @property
    def twist_switches(self) -> dict[str, NumbersByName | None]:
        """Return each twist that has an option of its own, with its numbers if it is on."""
        return {"poison": self.poison}

    @property
    def all_twists(self) -> Records:
        """Return the twists that are switched on and then the listed ones, each once."""
        listed = {record.id: record for record in self.twists}
        switched_on = [
            ContentRecord(name, numbers)
            for name, numbers in self.twist_switches.items()
            if numbers is not None and name not in listed
        ]
        return (*switched_on, *listed.values())

    def __post_init__(self) -> None:
        if (self.mazes or self.boards) and not self.width == self.height == DEFAULT_SIDE:
            raise BadInput("width and height cannot be set here: each maze has a size of its own")
        if self.mazes and self.level > len(self.mazes):
            raise BadInput(f"level must be from 1 to {len(self.mazes)}, not {self.level}")
        if not self.mazes and self.level != 1:
            raise BadInput("level chooses a maze, and this mode has none")
        if self.snakes >= CROWD_SIZE and self.snakes > self.height:
            raise BadInput(f"{self.snakes} snakes need a height of {self.snakes} or more")
        if self.rounds and self.snakes < 2:
            raise BadInput("rounds need two snakes or more")
        if self.rounds and (self.seconds or self.mazes or self.endless_lives):
            raise BadInput("rounds do not go with a time limit, mazes or endless lives")
        if self.endless_lives and not (self.seconds or self.race):
            raise BadInput("seconds cannot be 0 here: every snake comes back, so it would not end")


@dataclass(frozen=True)
class SoloRules(Rules):
    """The base of a rule set for one snake on boards of its own, where these are not options."""

    snakes: Annotated[int, bounds(1, 1)] = 1
    poison: NumbersByName | None = None
    width: Annotated[int, bounds(20, 20)] = 20
    height: Annotated[int, bounds(20, 20)] = 20
    wrap: bool = False
    lives: Annotated[int, bounds(1, 1)] = 1
    powerups: None = None
    ends: EndCondition = EndCondition.LAST_DEATH
    solid_tail: bool = False
    level: Annotated[int, bounds(1, 1)] = 1
    twists: Records = ()
    power_up_kinds: Records = ()
    seconds: Annotated[int, bounds(0, 0)] = 0
    rounds: Annotated[int, bounds(0, 0)] = 0
    round_twists: Records = ()
