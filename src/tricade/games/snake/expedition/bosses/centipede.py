"""The centipede, which takes a wide coil round all of it, and then splits in two."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.expedition import looks
from tricade.games.snake.expedition.looks import SIDES, paint_eyes, paint_legs, paint_shell
from tricade.games.snake.expedition.rules import BossNumbers
from tricade.games.snake.expedition.state import ExpeditionState, Fight, LairBoss
from tricade.games.snake.expedition.systems import fights, ground, harm
from tricade.games.snake.levels.grid import Cell, Direction, adjacent
from tricade.games.snake.looks import centre, sparkle, splinters
from tricade.games.snake.rules import Seconds
from tricade.games.snake.state.things import Coil
from tricade.games.snake.twists.coil import last_coil
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import (
    INK,
    WHITE,
    Canvas,
    Colour,
    Effects,
    Pen,
    Point,
    mix,
    star,
    theme,
    turned,
)

SHELL: Colour = (0x22, 0xD3, 0xC0)
VENOM: Colour = (0x9C, 0xF0, 0x3C)
TRAIL_STEPS = 14


@dataclass(frozen=True)
class CentipedeNumbers(BossNumbers):
    segments: Annotated[int, bounds(2, 16)]
    min_segments: Annotated[int, bounds(1, 16)]
    """The length at which a piece dies in a coil, and does not split."""
    straight_percent: Annotated[int, bounds(0, 100)]
    venom_seconds: Seconds


def arrive(game: ExpeditionState, fight: Fight, numbers: CentipedeNumbers) -> None:
    _surface(game, fight, numbers.segments, numbers)
    fight.until = game.began_at + game.ticks(numbers.attack_seconds)


def _surface(game: ExpeditionState, fight: Fight, segments: int, numbers: CentipedeNumbers) -> None:
    """Add a piece that has burrowed from the boss's place, and crawled out far from the head."""
    coil, far = last_coil(game, game.snake), ground.far_cells(game)
    outside = [cell for cell in far if not (coil and cell in coil.inside)]
    cell = game.rng.choice(outside or far or [fight.place])
    fight.parts.append([cell] * segments)
    fight.came_from.append(cell)
    for _ in range(segments):
        _crawl(game, fight, len(fight.parts) - 1, numbers)
    game.announce("surfaced", *cell, detail=looks.cell_text(fight.place))


def act(game: ExpeditionState, fight: Fight, numbers: CentipedeNumbers) -> None:
    if not fight.parts:
        arrive(game, fight, numbers)
    if game.move_count % numbers.step_moves == 0:
        for number in range(len(fight.parts)):
            _crawl(game, fight, number, numbers)
        fight.moved_at = game.tick
    if game.tick >= fight.until:
        target = ground.predict_head(game, numbers.warning_seconds)
        splash = [target, *adjacent(target)]
        harm.mark(game, CENTIPEDE.id, splash, numbers.warning_seconds, numbers.venom_seconds)
        game.announce("spat", *game.rng.choice(fight.parts)[0])
        fight.until = game.tick + fights.pause_ticks(game, numbers.attack_seconds)


def _crawl(game: ExpeditionState, fight: Fight, number: int, numbers: CentipedeNumbers) -> None:
    part = fight.parts[number]
    near = adjacent(part[0])
    cells = [it for it in near if ground.can_stand(game, it) and not ground.is_in_the_way(game, it)]
    fight.came_from[number] = part[0]  # This tells the view that the piece has stood still.
    if cells:
        straight: Cell = (2 * part[0][0] - part[1][0], 2 * part[0][1] - part[1][1])
        goes_on = straight in cells and game.rng.below(100) < numbers.straight_percent
        part.insert(0, straight if goes_on else game.rng.choice(cells))
        fight.came_from[number] = part.pop()
    elif not any(it in game.occupied for it in near):  # It has wound itself up, and backs out.
        part.reverse()
        fight.came_from[number] = part[0]


def squeezed(game: ExpeditionState, fight: Fight, coil: Coil, numbers: CentipedeNumbers) -> None:
    """Burst each piece that is wholly inside a coil. A long one comes back as two halves."""
    for part in [part for part in fight.parts if coil.inside.issuperset(part)]:
        del fight.came_from[fight.parts.index(part)]
        fight.parts.remove(part)
        fight.place = part[len(part) // 2]
        fights.wound(game, coil, fight.place)
        for cell in part:
            game.announce("segment_burst", *cell)
        for _ in range(2 if len(part) > numbers.min_segments else 0):
            _surface(game, fight, max(2, len(part) // 2), numbers)


def draw(field: Canvas, game: ExpeditionState, fight: Fight, now: float) -> None:
    share = (now - fight.moved_at) / (game.boss.numbers.step_moves * game.ticks_per_move)
    is_angry = fight.until - game.tick < game.tick_rate
    for part, left in zip(fight.parts, fight.came_from, strict=True):
        slid = share if left != part[0] else 1
        if (arrival := looks.arrival(game, now)) < 1:  # It comes up out of a hole at its tail.
            field.circle(*centre(part[-1]), 0.3 + 0.5 * min(1, 4 * arrival + 0.5), INK)
            hidden, slid = divmod((1 - arrival) * len(part), 1)
            part, slid = part[int(hidden) :], 1 - slid
        behind = [*part[1:], part[-1] if arrival < 1 else left] if part else []
        for number in reversed(range(len(part))):
            cell, before = part[number], behind[number]
            at = looks.glide(before, cell, slid)
            heading = game.board.direction_to(before, cell) or Direction.DOWN
            mid_stride = (int(now / game.ticks_per_move) + number) % 2 == 1
            if number:
                looks.draw_facing(field, paint_segment, at, 1.6, heading, mid_stride, number % 2)
            else:
                looks.draw_facing(field, paint_head, at, 1.9, heading, "angry" * is_angry)


def paint_segment(pen: Pen, mid_stride: bool, is_odd: int) -> None:
    paint_legs(pen, (-2.5, 2.5), 11, mid_stride, 1.5)
    paint_shell(pen, 0, 0, 15, 17, mix(SHELL, INK, 0.3 * is_odd))
    pen.polygon([(0, -4.5), (4, 3), (0, 1), (-4, 3)], theme.AMBER)


def paint_head(pen: Pen, mood: str = "") -> None:
    for side in SIDES:
        pen.line([(3 * side, -3), (8 * side, -7), (11 * side, -5)], 1, INK)
        fang = [
            (2 * side, -4),
            (6 * side, -6),
            (5 * side, -10),
            (1.2 * side, -11.6),
            (3 * side, -8),
        ]
        pen.line([*fang, fang[0]], 1.2, INK)
        pen.polygon(fang, VENOM)
    paint_shell(pen, 0, 1, 16, 15, SHELL)
    paint_eyes(pen, 3.5, -1, 2.8, mood)


def paint_whole(pen: Pen, mood: str = "") -> None:
    """Paint a short, curled centipede, for its icon and its death."""
    for number, (x, y) in enumerate(((-7, 1), (-6.5, 6), (-2, 8.3), (3, 7.5), (6, 3.5))):
        for dx, dy in turned([(0, -4.6), (0, 4.6), (-4.6, 0), (4.6, 0)], 40 * number):
            pen.line([(x, y), (x + 0.8 * dx, y + 0.8 * dy)], 0.8, INK)
        paint_shell(pen, x, y, 5.4, 5.4, mix(SHELL, INK, 0.3 * (number % 2)))
    for side in SIDES:
        pen.polygon([(3 + 2 * side, -6), (3 + 5.5 * side, -7), (3 + 1.5 * side, -11.8)], VENOM)
    paint_shell(pen, 3, -3, 10.5, 9.5, SHELL)
    for side in SIDES:
        pen.circle(3 + 2.3 * side, -4, 2.2, INK)
        pen.circle(3 + 2.3 * side, -4, 1.8, WHITE)
        pen.circle(3 + 2.3 * side, -4.2, 0.45 if mood else 1, INK)


def paint_venom(pen: Pen) -> None:
    for radius, colour in ((0.5, mix(VENOM, INK, 0.7)), (0.44, VENOM)):
        pen.circle(0, 0, radius, colour)
    for x, y, radius in ((-0.14, -0.12, 0.13), (0.18, 0.1, 0.09), (-0.04, 0.22, 0.06)):
        pen.arc(x, y, radius, 0.05, mix(VENOM, INK, 0.55))


def show_death(effects: Effects, at: Point) -> None:
    effects.burst(*at, VENOM, count=40, speed=16, size=0.4, seconds=1.2, look="ember")
    for dx, dy in star(4, 4.5, 2.8):
        effects.burst(at[0] + dx, at[1] + dy, SHELL, count=7, speed=7, size=0.55, gravity=14)


def paint_wreck(pen: Pen) -> None:
    pen.ellipse(0, 2, 17, 11, mix(VENOM, INK, 0.55))
    for x, y in ((-8, 4), (-3.5, -4), (3, 6), (8.5, -1), (1, 0)):
        paint_shell(pen, x, y, 4.6, 4, mix(SHELL, INK, 0.35))


def show_hole(effects: Effects, event: Event, colour: Colour) -> None:
    x, y = centre((event.x, event.y))
    start = looks.cell_of(event.detail)
    for step in range(TRAIL_STEPS):
        at = looks.glide(start, (event.x, event.y), step / TRAIL_STEPS)
        effects.burst(*at, colour, count=3, speed=1.5, size=0.4, seconds=0.6 + 0.08 * step)
    effects.wave(x, y, 2.4, colour)
    effects.burst(x, y, (0x8A, 0x68, 0x48), count=16, speed=8, size=0.3, gravity=12)


CENTIPEDE: LairBoss[CentipedeNumbers] = LairBoss(
    "centipede",
    "Centipede",
    "Coil all of it, and it splits. Then coil the pieces.",
    numbers=CentipedeNumbers(
        tier=1,
        health=7,
        worth=80,
        step_moves=4,
        attack_seconds=2.8,
        warning_seconds=1.1,
        haste_percent=50,
        segments=8,
        min_segments=2,
        straight_percent=60,
        venom_seconds=4,
    ),
    colour=SHELL,
    icon=lambda pen, colour: paint_whole(pen),
    homes=("dunes", "tundra"),
    on_start=arrive,
    on_move=act,
    on_coil=squeezed,
    targets=lambda fight: fight.parts,
    advice=lambda fight: "Coil all of it" if len(fight.parts) == 1 else "Coil the pieces",
    draw=draw,
    show_death=show_death,
    paint_hurt=lambda pen: paint_whole(pen.zoomed(24), "scared"),
    paint_wreck=paint_wreck,
    paint_strike=paint_venom,
    death_text="was poisoned by the Centipede",
    cues=(
        Cue("surfaced", show_hole),
        Cue("segment_burst", splinters),
        Cue("spat", lambda effects, event, colour: sparkle(effects, event, VENOM)),
    ),
)
