"""The ring twist: the board closes in from its edges, one ring of cells at a time."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.looks import centre
from tricade.games.snake.rules import Command, Seconds
from tricade.games.snake.state import State, Twist
from tricade.games.snake.state.planes import Plane
from tricade.games.snake.state.things import HAUNTS, Meal, TwistObject
from tricade.games.snake.systems import hazards
from tricade.kit import Cue, bounds, nothing
from tricade.kit.art import INK, WHITE, Canvas, Colour, Pen, add_light, mix, star, turned

EMBER: Colour = (0xE8, 0x50, 0x7C)
SNOW: Colour = (0xE4, 0xEE, 0xFF)
THORNS, DRIFT = TwistObject("ring", deadly=True), TwistObject("ring", deadly=True, kind="snow")
HURRIED = "ring_hurried"


@dataclass(frozen=True)
class ClosingRingNumbers:
    first_seconds: Seconds
    """Seconds of play before the first ring closes."""
    gap_seconds: Seconds
    least_side: Annotated[int, bounds(0, 100)]
    """The narrowest that the open board may become, in cells."""
    opens: Annotated[int, bounds(0, 1)]
    """Whether each apple opens the last ring again: 1 or 0."""
    snow: Annotated[int, bounds(0, 1)]
    """Whether the ring is drawn as snow rather than thorns: 1 or 0."""
    warning_seconds: Seconds
    """Seconds of warning. It is longer than usual, since a snake along the ring must get out."""
    deep_rings: Annotated[int, bounds(1, 50)]
    """The depth in rings from which each new ring counts as "ring_deep" for goals."""
    hurry_moves: Annotated[int, bounds(0, 9)]
    """The moves by which each turn from a player who is out brings the next ring forward."""


@dataclass
class ClosingRing:
    rings: int
    next_at: int
    """The tick in which the next ring's warning appears."""


def begin(game: State, numbers: ClosingRingNumbers) -> ClosingRing:
    closes_at = game.began_at + game.ticks(numbers.first_seconds)
    return ClosingRing(0, closes_at - hazards.warning_ticks(game, numbers.warning_seconds))


def close(game: State, numbers: ClosingRingNumbers) -> None:
    closing: ClosingRing = game.kept[RING.id]
    side_left = min(game.board.width, game.board.height) - 2 * closing.rings
    if game.tick < closing.next_at or side_left <= 0 or max(0, side_left - 2) < numbers.least_side:
        return
    for cell in _ring(game, closing.rings):
        hazards.warn(game, cell, DRIFT if numbers.snow else THORNS, numbers.warning_seconds)
    closing.rings, closing.next_at = closing.rings + 1, game.tick + game.ticks(numbers.gap_seconds)
    middle = game.board.width // 2, game.board.height // 2
    game.announce("ring_warned", *middle)
    if closing.rings >= numbers.deep_rings:
        game.count("ring_deep", middle)


def note_haunting(game: State, seat: int, command: Command, numbers: ClosingRingNumbers) -> None:
    if command.haunt and numbers.hurry_moves:
        game.snakes[seat].tags[HAUNTS] = 1


def hurry(game: State, seat: int, command: Command, numbers: ClosingRingNumbers) -> None:
    """Bring the next ring forward. Its warning lasts as long as ever."""
    if command.turn:
        game.kept[RING.id].next_at -= numbers.hurry_moves * game.ticks_per_move
        game.announce(HURRIED, seat=seat)


def seconds_to_first_ring(game: State) -> float:
    """Return the time until the first ring is warned of, or 0 if it has been or never will be."""
    closing: ClosingRing | None = game.kept.get(RING.id)
    if not closing or closing.rings:
        return 0
    return max(0, closing.next_at - max(game.tick, game.began_at)) / game.tick_rate


def reopen(game: State, meal: Meal, numbers: ClosingRingNumbers) -> None:
    closing: ClosingRing = game.kept[RING.id]
    if numbers.opens and closing.rings:
        closing.rings -= 1
        for cell in _ring(game, closing.rings):
            hazards.remove(game, cell, RING.id)


def _ring(game: State, depth: int) -> list[Cell]:
    right, bottom = game.board.width - 1 - depth, game.board.height - 1 - depth
    cells: list[Cell] = [(x, y) for x in range(depth, right + 1) for y in (depth, bottom)]
    cells += [(x, y) for x in (depth, right) for y in range(depth + 1, bottom)]
    return [cell for cell in cells if cell in game.board.floor]


def paint_thorns(pen: Pen, kind: str, number: int) -> None:
    if kind == DRIFT.kind:
        pen.rect(-12, -12, 24, 24, mix(SNOW, INK, 0.3))
        for x, y, radius in ((-5, 5, 6.5), (6, 6, 5.5), (-4, -6, 5.5), (5, -4, 6.8)):
            pen.circle(x, y, radius, mix(SNOW, INK, 0.16))
            pen.circle(x - 0.6, y - 0.9, radius - 1.2, SNOW)
        return
    pen.rect(-12, -12, 24, 24, mix(EMBER, INK, 0.92))
    pen.polygon(star(4, 9, 2.6), mix(EMBER, INK, 0.84))


def draw_edge(field: Canvas, game: State, now: float, numbers: ClosingRingNumbers) -> None:
    """Draw a row of bright thorns along the inside of the rings that are already deadly."""
    depth = game.kept[RING.id].rings
    while depth and all(it in game.warnings for it in _ring(game, depth - 1)):
        depth -= 1
    if not depth or numbers.snow:
        return
    places = [centre(cell) for cell in _ring(game, depth - 1)]
    add_light(field, places[::2], 1.3, mix(EMBER, INK, 0.7))
    field.put_many(field.sprite(_paint_bright_thorn, 1, 1), places)


def _paint_bright_thorn(pen: Pen) -> None:
    pen.polygon(star(4, 0.5, 0.16), EMBER)
    pen.polygon(turned(star(4, 0.32, 0.1), 45), mix(EMBER, WHITE, 0.6))


def icon(pen: Pen, colour: Colour) -> None:
    for quarter in range(0, 360, 90):
        pen.line(turned([(-10, -10), (10, -10)], quarter), 2.2, colour)
        pen.polygon(turned([(-4.5, -9), (4.5, -9), (0, -3)], quarter), colour)


RING: Twist[ClosingRingNumbers] = Twist(
    "ring",
    "Closing ring",
    "The edges close in.",
    numbers=ClosingRingNumbers(
        first_seconds=10,
        gap_seconds=8,
        least_side=8,
        opens=0,
        snow=0,
        warning_seconds=1.5,
        deep_rings=4,
        hurry_moves=0,
    ),
    colour=EMBER,
    icon=icon,
    sound="wall",
    sound_hardening="ring",
    blocks_paths=True,
    on_start=begin,
    on_move=note_haunting,
    on_haunt=hurry,
    on_move_tick=close,
    on_eat=reopen,
    planes=(Plane("ring"),),
    paint_thing=paint_thorns,
    draw_kept=draw_edge,
    dash_colour=mix(EMBER, WHITE, 0.2),
    death_text="was caught by the ring",
    cues=(
        Cue("ring_warned", nothing, sound="warning"),
        Cue("ring_deep", lambda effects, event, colour: effects.shake(2)),
    ),
)
