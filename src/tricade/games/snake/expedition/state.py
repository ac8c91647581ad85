"""The state of an expedition as plain data, and the hooks of creatures, gifts and bosses."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple, Self

from mypy_extensions import mypyc_attr

from tricade.games.snake.expedition.rules import WOUNDS, ExpeditionRules, RoomPlan
from tricade.games.snake.levels.grid import Cell, Direction
from tricade.games.snake.state import Twist
from tricade.games.snake.state.things import Coil, Crash, Snake
from tricade.games.snake.step import Game
from tricade.kit import Content, NumbersT, deep_copy, nothing
from tricade.kit.art import Canvas, Effects, Pen, Point


class RoomPhase(StrEnum):
    PLAYING = "playing"
    DOORS = "doors"
    WON = "won"  # The last boss is dying.


class BossPhase(StrEnum):
    ROAMING = "roaming"
    AIMING = "aiming"
    DAZED = "dazed"
    LEAPING = "leaping"


@dataclass(slots=True)
class Creature:
    kind: str
    """The id of the creature's species."""
    cell: Cell
    came_from: Cell
    moved_at: int
    acts_at: int
    """The tick of the creature's next turn."""
    heading: Direction = Direction.DOWN
    dazed_until: int = 0
    ready_at: int = 0
    """The tick from which the creature can use its trick, such as a sting, again."""
    is_flying: bool = False
    """Whether the creature is above the board, where no coil catches it."""


class Strike(NamedTuple):
    """Some marked cells, which hurt a head from the tick `due` to the tick `until`."""

    cause: str
    """The id of the creature or the boss that strikes."""
    cells: tuple[Cell, ...]
    due: int
    until: int


@dataclass(slots=True)
class Hit:
    """A crash or a bite that is about to cost some segments. A gift may soften it."""

    crash: Crash
    loss: int
    is_dodged: bool = False
    """Whether the snake goes on as if nothing had happened."""


class Door(NamedTuple):
    cells: tuple[Cell, ...]
    room: int
    """The room behind the door, as an index into `ExpeditionRules.rooms`."""
    twists: tuple[str, ...]
    """The ids of the twists that the door adds to its room."""
    gifts: tuple[str, ...] = ()
    feast: int = 0
    """The segments that the snake gains."""
    factor: int = 1
    """The number by which the points of coils in the room are multiplied."""


@dataclass(slots=True)
class Fight:
    """The state of a lair's boss."""

    place: Cell
    """The boss's top left cell. While it leaps, this is the cell that it is leaping to."""
    parts: list[list[Cell]] = field(default_factory=list)
    """The cells of each piece of the boss that is on the floor. Running into one is a hit."""
    came_from: list[Cell] = field(default_factory=list)
    """Where the last cell of each part was before it moved, or where `place` was."""
    moved_at: int = 0
    phase: BossPhase = BossPhase.ROAMING
    until: int = 0
    """The tick in which the phase ends, or the next attack comes."""
    heading: Direction = Direction.DOWN
    knots: list[Cell] = field(default_factory=list)
    """The cells that hold up a web."""
    visiting: Cell | None = None
    """The cell that the boss is making for."""


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class Species(Content[NumbersT]):
    """A kind of creature. Its numbers are `CreatureNumbers`."""

    on_turn: Callable[["ExpeditionState", Creature, NumbersT], None] = nothing
    """Called every `step_moves` moves, unless the creature is dazed."""
    on_caught: Callable[["ExpeditionState", Coil, Creature, NumbersT], None] = nothing
    plural: str
    is_prey: bool = True
    """Whether the creature is worth catching. If not, only a loop round it catches it."""
    paint_body: Callable[[Pen, bool], None]
    """Paints the creature facing up on a pen 24 wide, given whether it is in mid-stride."""
    death_text: str = ""


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class Gift(Content[NumbersT]):
    """A reward that changes how the snake plays for the rest of an expedition."""

    on_start: Callable[["ExpeditionState", NumbersT], object] = nothing
    """Called in each new room. The result is kept in `game.kept[id]`."""
    on_move: Callable[["ExpeditionState", NumbersT], None] = nothing
    on_coil: Callable[["ExpeditionState", Coil, NumbersT], None] = nothing
    """Called when a coil has caught something, before it is paid. It may add to the catch."""
    on_hit: Callable[["ExpeditionState", Hit, NumbersT], None] = nothing
    order: int = 0
    """Gifts act from the lowest order up, so that a hit uses up the cheapest defence first."""
    bot_worth: int = 1
    draw_over: Callable[[Canvas, "ExpeditionState", float, NumbersT], None] = nothing
    """Draws over the snake, given the time in ticks."""
    is_spent: Callable[["ExpeditionState"], bool] = nothing
    """Returns whether the gift has to wait before it works again, for the HUD."""


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class LairBoss(Content[NumbersT]):
    """The creature that ends a world. Its numbers are `BossNumbers`."""

    homes: tuple[str, ...]
    """The ids of the worlds that the boss may end."""
    on_start: Callable[["ExpeditionState", Fight, NumbersT], None] = nothing
    on_move: Callable[["ExpeditionState", Fight, NumbersT], None] = nothing
    on_coil: Callable[["ExpeditionState", Fight, Coil, NumbersT], None] = nothing
    """Called for every loop that closes."""
    targets: Callable[[Fight], list[list[Cell]]]
    """Returns each group of cells that a coil would now catch."""
    advice: Callable[[Fight], str]
    """Returns the few words that tell a player what to do now."""
    draw: Callable[[Canvas, "ExpeditionState", Fight, float], None]
    """Draws the boss, and its entrance, given the time in ticks."""
    show_death: Callable[[Effects, Point], None]
    """Adds the boss's own debris to the blast in which it dies."""
    paint_hurt: Callable[[Pen], None]
    """Paints the boss as a coil squeezes it, as large as it fits."""
    paint_wreck: Callable[[Pen], None]
    """Paints what is left of the boss, on a pen 24 wide."""
    paint_strike: Callable[[Pen], None] | None = None
    """Paints a struck cell that stays harmful for a while, on a pen 1 wide."""
    death_text: str = ""


@dataclass(slots=True)
class Expedition:
    """What an expedition adds to the state of Snake."""

    species: tuple[Species[Any], ...] = field(repr=False)
    bosses: tuple[LairBoss[Any], ...] = field(repr=False)
    fixed_twists: tuple[Twist[Any], ...] = field(repr=False)
    gifts: tuple[Gift[Any], ...] = field(repr=False)
    """The gifts that the snake holds."""
    gifts_left: tuple[Gift[Any], ...] = field(repr=False)
    """The gifts that doors can still lead to."""
    number: int = 0
    """The number of the room, from 1."""
    visited: tuple[int, ...] = ()
    """The rooms so far, this one last, as indexes into `ExpeditionRules.rooms`."""
    phase: RoomPhase = RoomPhase.PLAYING
    ended_at: int = 0
    """The tick in which the room's goal was met, or its time ran out."""
    progress: int = 0
    """The count towards the room's goal. In a lair, it is the boss's wounds."""
    factor: int = 1
    """The multiplier of points in this room, which its door gave."""
    creatures: list[Creature] = field(default_factory=list)
    wave_at: int = 0
    """The tick from which missing creatures come back."""
    apple_at: int = 0
    """The tick from which an eaten apple comes back."""
    strikes: list[Strike] = field(default_factory=list)
    fight: Fight | None = None
    wreck: Cell | None = None
    """Where this room's boss was beaten."""
    doors: tuple[Door, ...] = ()
    # Statistics for the results. No rule reads these.
    coils: int = 0
    best_haul: int = 0
    hits: int = 0
    bosses_beaten: int = 0
    room_seconds: tuple[float, ...] = ()


@dataclass(slots=True)
class ExpeditionState(Game):
    rules: ExpeditionRules = field()
    expedition: Expedition = field(kw_only=True)

    @property
    def snake(self) -> Snake:
        return self.snakes[0]

    @property
    def room(self) -> RoomPlan:
        return self.rules.rooms[self.expedition.visited[-1]]

    @property
    def room_count(self) -> int:
        return len(self.expedition.bosses) * (self.rules.rooms_per_world + 1)

    @property
    def boss(self) -> LairBoss[Any]:
        """Return the boss that ends this world."""
        return self.boss_of(self.expedition.number)

    def boss_of(self, room_number: int) -> LairBoss[Any]:
        return self.expedition.bosses[(room_number - 1) // (self.rules.rooms_per_world + 1)]

    @property
    def target(self) -> int:
        """Return the progress that meets this room's goal."""
        return int(self.boss.numbers.health) if self.room.goal == WOUNDS else self.room.maze.apples

    @property
    def seconds_left(self) -> int | None:
        """Return the whole seconds that are left for the room's goal, or None in a lair."""
        if self.room.goal == WOUNDS:
            return None
        tick = self.expedition.ended_at or self.tick
        return self.rules.room_seconds - max(0, tick - self.began_at) // self.tick_rate

    def species(self, kind: str) -> Species[Any]:
        """Return the species with an id, or the one that stands in for it if it is switched off."""
        for species in self.expedition.species:
            if species.id == kind:
                return species
        return self.expedition.species[0]

    def gifts_in_order(self) -> list[Gift[Any]]:
        return sorted(self.expedition.gifts, key=lambda gift: gift.order)

    def boss_cells(self) -> list[Cell]:
        fight = self.expedition.fight
        return [cell for part in fight.parts for cell in part] if fight else []

    def targets(self) -> list[list[Cell]]:
        """Return each thing that a coil would catch, other than an apple, as its cells."""
        fight = self.expedition.fight
        found = [[creature.cell] for creature in self.prey()]
        return self.boss.targets(fight) + found if fight else found

    def prey(self) -> list[Creature]:
        """Return the creatures that are on the floor, and worth catching."""
        creatures = self.expedition.creatures
        return [it for it in creatures if self.species(it.kind).is_prey and not it.is_flying]

    def spoilers(self) -> list[Cell]:
        """Return the cells that must stay out of a loop, or it is wasted."""
        fight, creatures = self.expedition.fight, self.expedition.creatures
        cells = [it.cell for it in creatures if not self.species(it.kind).is_prey]
        return [*cells, fight.place] if fight and fight.knots else cells

    def death_text(self, cause: str) -> str:
        if cause == self.boss.id:
            return self.boss.death_text
        species = self.species(cause)
        return species.death_text if species.id == cause else Game.death_text(self, cause)

    def killer_at(self, cell: Cell) -> str:
        if self.expedition.fight and cell in self.boss_cells():
            return self.boss.id
        return Game.killer_at(self, cell)

    def shunned(self, seat: int) -> list[Cell]:
        marked: Iterable[Cell] = (it for strike in self.expedition.strikes for it in strike.cells)
        return [*Game.shunned(self, seat), *self.boss_cells(), *marked]

    def sought(self, seat: int) -> list[Cell]:
        return [it for door in self.expedition.doors for it in door.cells] + Game.sought(self, seat)

    def copy(self) -> Self:
        clone = Game.copy(self)
        clone.expedition = deep_copy(self.expedition)
        return clone
