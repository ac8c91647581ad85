"""The spider, whose knots must be ringed without her. When her web is cut off, she falls."""

import math
from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.expedition import looks
from tricade.games.snake.expedition.looks import SIDES, paint_eyes, paint_shell
from tricade.games.snake.expedition.rules import BossNumbers, Steps
from tricade.games.snake.expedition.state import BossPhase, ExpeditionState, Fight, LairBoss
from tricade.games.snake.expedition.systems import fights, ground, harm
from tricade.games.snake.levels.grid import LEFT_OF, OPPOSITE, Cell, distance
from tricade.games.snake.looks import centre, sparkle, splinters
from tricade.games.snake.rules import Seconds
from tricade.games.snake.state.things import Catch, Coil
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import (
    INK,
    Canvas,
    Colour,
    Effects,
    Pen,
    Point,
    add_light,
    mix,
    paint_zoomed,
    star,
    theme,
    turned,
)

BODY: Colour = (0x3A, 0x2C, 0x58)
SILK: Colour = (0xE6, 0xF0, 0xFF)
SIZE = 3.6
WEB_SIZE = 9
THREAD_CELLS = 14


@dataclass(frozen=True)
class SpiderNumbers(BossNumbers):
    knots: Annotated[int, bounds(1, 8)]
    """The knots of the first web. Each wound adds one."""
    knot_steps: Steps
    """The least distance between two knots, and from a knot to the middle of the web."""
    dazed_seconds: Seconds
    net_seconds: Seconds


def spin(game: ExpeditionState, fight: Fight, numbers: SpiderNumbers, knots: int = 0) -> None:
    """Tie a web with some knots, or else as many as her wounds call for, and climb into it."""
    cells, taken = ground.far_cells(game), [_hub(game)]
    game.rng.shuffle(cells)
    for cell in cells:
        is_wanted = len(taken) <= (knots or numbers.knots + game.expedition.progress)
        if is_wanted and all(distance(cell, other) >= numbers.knot_steps for other in taken):
            taken.append(cell)
            game.announce("knot_tied", *cell)
    fights.fly(game, fight, fight.place)
    fight.phase, fight.knots, fight.visiting = BossPhase.ROAMING, taken[1:], None
    fight.until = max(game.tick, game.began_at) + game.ticks(numbers.attack_seconds)


def _hub(game: ExpeditionState) -> Cell:
    return game.board.width // 2, game.board.height // 2


def act(game: ExpeditionState, fight: Fight, numbers: SpiderNumbers) -> None:
    if fight.phase is BossPhase.DAZED:
        if game.tick >= fight.until:
            spin(game, fight, numbers, 2)
    elif not fight.knots:
        if corner := ground.landing(game, fight.place):
            fights.stand(game, fight, corner)
            fights.daze(game, fight, numbers.dazed_seconds)
            game.announce("web_fell", *corner)
    else:
        if game.move_count % numbers.step_moves == 0:
            _patrol(game, fight)
        if game.tick >= fight.until:
            _throw_net(game, numbers)
            fight.until = game.tick + fights.pause_ticks(game, numbers.attack_seconds)


def _patrol(game: ExpeditionState, fight: Fight) -> None:
    """Go out to guard the knot that is nearest to the head, and then back to the middle."""
    if fight.place == fight.visiting or fight.visiting not in fight.knots:
        nearest = min(fight.knots, key=lambda knot: distance(knot, game.snake.body[0]))
        fight.visiting = nearest if fight.place == _hub(game) else None
    (x, y), (to_x, to_y) = fight.place, fight.visiting or _hub(game)
    fights.fly(game, fight, (x + (to_x > x) - (to_x < x), y + (to_y > y) - (to_y < y)))


def _throw_net(game: ExpeditionState, numbers: SpiderNumbers) -> None:
    """Mark a short wall across the head's path, and one to its left once she is wounded."""
    seconds, left = numbers.warning_seconds, LEFT_OF[game.snake.heading]
    targets = [ground.predict_head(game, seconds)]
    if game.expedition.progress:
        targets += game.board.ray(game.snake.body[0], left, numbers.knot_steps)[-1:]
    for target in targets:
        arms = [cell for way in (left, OPPOSITE[left]) for cell in game.board.ray(target, way, 2)]
        harm.mark(game, SPIDER.id, [target, *arms], seconds, numbers.net_seconds)


def squeezed(game: ExpeditionState, fight: Fight, coil: Coil, numbers: SpiderNumbers) -> None:
    """Wound a fallen spider, or cut the knots in a coil unless she is in it too."""
    knots = [knot for knot in fight.knots if knot in coil.inside]
    if fight.parts and coil.inside.issuperset(fight.parts[0]):
        fights.wound(game, coil, fight.place)
        if game.expedition.progress < game.target:
            spin(game, fight, numbers)
    elif fight.place in coil.inside and not fight.parts:
        fights.shrug(game, fight.place)
    else:
        for knot in knots:
            fight.knots.remove(knot)
            coil.caught.append(Catch("knot", knot, 0))
            game.announce("knot_cut", *knot)


def advice(fight: Fight) -> str:
    return f"Coil knots, not her: {len(fight.knots)} left" if fight.knots else "Coil her now!"


def draw(field: Canvas, game: ExpeditionState, fight: Fight, now: float) -> None:
    arrival = looks.arrival(game, now)
    _draw_web(field, centre(_hub(game)), [centre(knot) for knot in fight.knots])
    share = (now - fight.moved_at) / (game.boss.numbers.step_moves * game.ticks_per_move)
    x, y = looks.glide(fight.came_from[0], fight.place, share)
    is_down, seconds = bool(fight.parts), now / game.tick_rate
    at = (x + 0.5, y + 0.5) if is_down else (x, y)
    looks.draw_shadow(field, at, 2.2)
    mood = "dazed" if is_down else "angry" * (fight.until - game.tick < game.tick_rate)
    height = 0 if is_down else 0.5 + 0.1 * math.sin(3 * seconds)
    height += THREAD_CELLS * (1 - arrival) ** 2
    if not is_down:
        top = looks.lifted(field, at, height + 3 + THREAD_CELLS * (arrival < 1))
        field.line(looks.lifted(field, at, height), top, SILK, 0.05)
    look = paint, not is_down and int(4 * seconds) % 2 == 1, mood
    field.stamp(paint_zoomed, *looks.lifted(field, at, height), SIZE, SIZE, 24, *look)


def _draw_web(field: Canvas, hub: Point, knots: list[Point]) -> None:
    if knots:
        field.stamp(paint_web, *hub, WEB_SIZE, WEB_SIZE)
    for knot in knots:
        field.line(hub, knot, SILK, 0.07)
    add_light(field, knots, 1.4, mix(theme.SKY, INK, 0.35))
    field.put_many(field.sprite(paint_knot, 1.1, 1.1), knots)


def paint_web(pen: Pen) -> None:
    thread = (*SILK, 80)
    for tip in star(6, 0.49 * WEB_SIZE, 0.49 * WEB_SIZE):
        pen.line([(0, 0), tip], 0.05, thread)
    for turn in range(1, 6):
        ring = star(12, 0.085 * WEB_SIZE * turn, 0.077 * WEB_SIZE * turn)
        pen.line([*ring, ring[0]], 0.04, thread)


def paint_knot(pen: Pen) -> None:
    pen = pen.zoomed(24)
    paint_shell(pen, 0, 0, 17, 19, SILK)
    for y in (-4.5, 0, 4.5):
        pen.line([(-6.5, y + 2), (6.5, y - 2)], 1.1, mix(SILK, BODY, 0.5))


def paint_net(pen: Pen) -> None:
    pen.circle(0, 0, 0.5, (*theme.CORAL, 120))
    for radius in (0.2, 0.36, 0.48):
        ring = star(4, radius, radius)
        pen.line([*ring, ring[0]], 0.045, SILK)
    for spoke in star(4, 0.48, 0.48):
        pen.line([(0, 0), spoke], 0.045, SILK)


def paint(pen: Pen, mid_stride: bool = False, mood: str = "") -> None:
    legs = ((6, -8.5, 10, -5.5), (8, -4, 11.3, 0.5), (8, 0.5, 10.6, 6), (6, 4.5, 7.5, 10.5))
    for number, (knee_x, knee_y, foot_x, foot_y) in enumerate(legs):
        for side in SIDES:
            lift = 0.7 * side * (1 if mid_stride == bool(number % 2) else -1)
            leg = [(side, 1), (knee_x * side, knee_y + lift), (foot_x * side, foot_y + lift)]
            pen.line(leg, 1.5, INK)
            pen.line(leg, 0.7, theme.PINK)
    paint_shell(pen, 0, -3.6, 11.5, 11, BODY)
    pen.polygon([(-2.2, -7.4), (2.2, -7.4), (-2.2, -1.8), (2.2, -1.8)], theme.CORAL)
    for side in SIDES:
        pen.polygon([(0.6 * side, 5.5), (2.8 * side, 5), (1.4 * side, 9)], SILK)
    paint_shell(pen, 0, 3, 8.6, 7, mix(BODY, theme.PINK, 0.3))
    paint_eyes(pen, 3, 1.2, 0.7, mood)
    paint_eyes(pen, 1.6, 3.2, 1.45, mood)


def show_death(effects: Effects, at: Point) -> None:
    for dx, dy in star(4, 9, 7):
        effects.bolt(at, (at[0] + dx, at[1] + dy), SILK, 0.08)
    effects.burst(*at, SILK, count=70, speed=10, size=0.3, gravity=1.5, seconds=2.2)


def paint_wreck(pen: Pen) -> None:
    for degrees in range(20, 360, 45):
        pen.line(turned([(0, -3), (2.5, -7.5), (-0.5, -6)], degrees), 0.9, theme.PINK)
    paint_shell(pen, 0, 0, 9, 8, BODY)
    paint_eyes(pen, 1.6, 0.5, 1.3, "dazed")


def show_fall(effects: Effects, event: Event, colour: Colour) -> None:
    effects.wave(event.x + 1, event.y + 1, 4, SILK)
    effects.burst(event.x + 1, event.y + 1, SILK, count=40, speed=12, size=0.2, gravity=6)
    effects.shake(5)


SPIDER: LairBoss[SpiderNumbers] = LairBoss(
    "spider",
    "Spider",
    "Coil the knots of her web, but not her. When she falls, coil her.",
    numbers=SpiderNumbers(
        tier=2,
        health=3,
        worth=200,
        step_moves=4,
        attack_seconds=2.5,
        warning_seconds=1,
        haste_percent=30,
        knots=2,
        knot_steps=5,
        dazed_seconds=9,
        net_seconds=4,
    ),
    colour=theme.PINK,
    icon=lambda pen, colour: paint(pen),
    homes=("cavern", "forge"),
    on_start=spin,
    on_move=act,
    on_coil=squeezed,
    targets=lambda fight: fight.parts + [[knot] for knot in fight.knots],
    advice=advice,
    draw=draw,
    show_death=show_death,
    paint_hurt=lambda pen: paint(pen.zoomed(24), True, "scared"),
    paint_wreck=paint_wreck,
    paint_strike=paint_net,
    death_text="was caught by the Spider",
    cues=(
        Cue("knot_tied", lambda effects, event, colour: sparkle(effects, event, SILK)),
        Cue("knot_cut", lambda effects, event, colour: splinters(effects, event, SILK)),
        Cue("web_fell", show_fall, sound="stomp"),
    ),
)
