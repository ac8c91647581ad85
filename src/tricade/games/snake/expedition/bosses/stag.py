"""The stag beetle, which charges down a marked lane. It takes a quick coil while it is dazed."""

import math
from dataclasses import dataclass

from tricade.games.snake.expedition import looks
from tricade.games.snake.expedition.looks import SIDES, paint_eyes, paint_legs, paint_shell
from tricade.games.snake.expedition.rules import BossNumbers
from tricade.games.snake.expedition.state import BossPhase, ExpeditionState, Fight, LairBoss, Strike
from tricade.games.snake.expedition.systems import fights, ground, harm
from tricade.games.snake.levels.grid import Cell, Direction, beside
from tricade.games.snake.rules import Seconds
from tricade.games.snake.state.things import Coil
from tricade.games.snake.twists.stones import STONES
from tricade.kit import Cue, Event
from tricade.kit.art import INK, Canvas, Colour, Effects, Pen, Point, add_light, mix, theme, turned

SHELL: Colour = (0x8B, 0x5C, 0xF0)
HORN: Colour = (0xFF, 0xE9, 0xC8)
SIZE = 3.3
ENTRANCE_CELLS = 16
CHARGE_MOVES = 1.5
"""The moves for which a charge is shown. To the rules it takes no time."""


@dataclass(frozen=True)
class StagNumbers(BossNumbers):
    dazed_seconds: Seconds
    """Seconds for which the stag lies dazed after charging into the body."""
    wall_seconds: Seconds
    """Seconds from a charge into a wall to the next aim."""
    rock_seconds: Seconds
    """Seconds for which a fallen rock lies. A charge shakes one down for each wound, up to two."""
    leap_seconds: Seconds


def arrive(game: ExpeditionState, fight: Fight, numbers: StagNumbers) -> None:
    """Stand the stag to the right of the middle, since it makes its entrance from that side."""
    _, y = fight.place
    fight.place = ground.landing(game, (game.board.width - y, y)) or fight.place
    fight.heading = Direction.LEFT
    fights.stand(game, fight, fight.place)
    fight.until = game.began_at + game.ticks(numbers.attack_seconds)


def act(game: ExpeditionState, fight: Fight, numbers: StagNumbers) -> None:
    """Stalk, aim and charge in turn. Each phase lasts until the tick `fight.until`."""
    if game.tick < fight.until:
        if fight.phase is BossPhase.ROAMING and game.move_count % numbers.step_moves == 0:
            _stalk(game, fight)
    elif fight.phase is BossPhase.ROAMING:
        fight.phase, fight.heading = BossPhase.AIMING, _ways_to_head(game, fight)[0]
        lane = [cell for corner in _lane(game, fight) for cell in ground.block(corner)]
        fight.until = harm.mark(game, STAG.id, dict.fromkeys(lane), numbers.warning_seconds)
    elif fight.phase is BossPhase.AIMING:
        _charge(game, fight, numbers)
    elif fight.phase is BossPhase.DAZED:
        _roam(game, fight, numbers)
    elif corner := ground.landing(game, fight.place):
        fights.stand(game, fight, corner)
        game.announce("stomp", *corner)
        _roam(game, fight, numbers)


def _roam(game: ExpeditionState, fight: Fight, numbers: StagNumbers) -> None:
    fight.phase = BossPhase.ROAMING
    fight.until = game.tick + fights.pause_ticks(game, numbers.attack_seconds)


def _ways_to_head(game: ExpeditionState, fight: Fight) -> list[Direction]:
    """Return the way along which the head will be further off, and then the way across that."""
    prey = ground.predict_head(game, game.boss.numbers.warning_seconds)
    dx, dy = (it - own - 0.5 for it, own in zip(prey, fight.place, strict=True))
    across = Direction.RIGHT if dx > 0 else Direction.LEFT
    down = Direction.DOWN if dy > 0 else Direction.UP
    return [across, down] if abs(dx) > abs(dy) else [down, across]


def _stalk(game: ExpeditionState, fight: Fight) -> None:
    """Step sideways, to line up with the head."""
    fight.heading, aside = _ways_to_head(game, fight)
    if ground.fits(game, beside(fight.place, aside)):
        fights.stand(game, fight, beside(fight.place, aside))


def _lane(game: ExpeditionState, fight: Fight) -> list[Cell]:
    """Return each place that the stag would pass on its way to the wall."""
    corners = [fight.place]
    while game.board.floor.issuperset(ground.block(beside(corners[-1], fight.heading))):
        corners.append(beside(corners[-1], fight.heading))
    return corners[1:]


def _charge(game: ExpeditionState, fight: Fight, numbers: StagNumbers) -> None:
    """Run down the lane as far as the body. Only the part that was run is struck."""
    stop, struck, met = fight.place, list[Cell](), list[Cell]()
    for corner in _lane(game, fight):
        cells = [cell for cell in ground.block(corner) if cell not in fight.parts[0]]
        struck += [cell for cell in cells if cell not in struck]
        if met := [cell for cell in cells if cell in game.occupied]:
            break
        if all(it in ground.open_ground(game.board) and it not in game.food for it in cells):
            stop = corner
    others = [it for it in game.expedition.strikes if (it.cause, it.due) != (STAG.id, game.tick)]
    game.expedition.strikes = [*others, Strike(STAG.id, tuple(struck), game.tick, game.tick)]
    fights.stand(game, fight, stop)
    game.announce("stomp", *stop)
    if met and game.snake.body[0] not in met:
        fights.daze(game, fight, numbers.dazed_seconds)
    else:
        fight.phase, fight.until = BossPhase.ROAMING, game.tick + game.ticks(numbers.wall_seconds)
    for rock in range(min(2, game.expedition.progress)):
        seconds = numbers.warning_seconds * (1 + rock / 2)
        rocks = ground.block(ground.predict_head(game, seconds))
        harm.mark(game, STAG.id, rocks, seconds, numbers.rock_seconds)


def squeezed(game: ExpeditionState, fight: Fight, coil: Coil, numbers: StagNumbers) -> None:
    """Wound a dazed stag that is wholly inside a coil. It then leaps away."""
    if not (fight.parts and coil.inside.issuperset(fight.parts[0])):
        return
    if fight.phase is not BossPhase.DAZED:
        fights.shrug(game, fight.place)
        return
    fights.wound(game, coil, fight.place)
    if game.expedition.progress < game.target:
        fights.fly(game, fight, game.rng.choice(ground.far_cells(game) or [fight.place]))
        fight.phase, fight.until = BossPhase.LEAPING, game.tick + game.ticks(numbers.leap_seconds)


def advice(fight: Fight) -> str:
    if fight.phase is BossPhase.DAZED:
        return "Coil it now!"
    return "Let it charge into your body"


def draw(field: Canvas, game: ExpeditionState, fight: Fight, now: float) -> None:
    since, height = now - fight.moved_at, 0.0
    share = since / (CHARGE_MOVES * game.ticks_per_move)
    if fight.phase is BossPhase.LEAPING:
        share = min(1, since / (fight.until + 1 - fight.moved_at))
        height = 12 * share * (1 - share)
    x, y = looks.glide(fight.came_from[0], fight.place, share)
    x += ENTRANCE_CELLS * (1 - looks.arrival(game, now)) ** 2
    at, mood = (x + 0.5, y + 0.5), {BossPhase.AIMING: "angry", BossPhase.DAZED: "dazed"}
    looks.draw_shadow(field, at, 2.4)
    if fight.phase is BossPhase.AIMING:
        add_light(field, [at], 2.6, mix(theme.CORAL, INK, 0.35))
        height = 0.08 * math.sin(9 * now)
    mid_stride = fight.phase is not BossPhase.DAZED and int(now / game.ticks_per_move) % 2 == 1
    look = mid_stride, mood.get(fight.phase, ""), game.expedition.progress
    looks.draw_facing(field, paint, looks.lifted(field, at, height), SIZE, fight.heading, *look)


def show_stomp(effects: Effects, event: Event, colour: Colour) -> None:
    x, y = event.x + 1, event.y + 1
    effects.wave(x, y, 3.4, HORN)
    effects.burst(x, y, (0xB8, 0xA6, 0x88), count=7, speed=4, size=0.6, look="smoke")
    effects.burst(x, y, HORN, count=14, speed=11, size=0.22, gravity=10)
    effects.shake(5)


def show_death(effects: Effects, at: Point) -> None:
    effects.burst(*at, HORN, count=10, speed=15, size=0.9, gravity=18, seconds=1.3)
    effects.burst(*at, SHELL, count=30, speed=19, size=0.65, gravity=18, seconds=1.3)


def paint_wreck(pen: Pen) -> None:
    for side in SIDES:
        paint_shell(pen, 4.6 * side, 2 + side, 7, 12, mix(SHELL, INK, 0.35))
        pen.line([(3 * side, -1), (5.5 * side, 1), (4 * side, 3), (6 * side, 5)], 0.6, INK)
        pen.polygon(turned([(0, -6), (2.4, -7), (3, -10), (1, -11), (1.4, -8)], 50 * side), HORN)


def paint(pen: Pen, mid_stride: bool = False, mood: str = "", wounds: int = 0) -> None:
    paint_legs(pen, (-1, 3, 6.5), 9.8, mid_stride, 1.3)
    for side in SIDES:
        horn = [(1.2, -5), (4.8, -6), (5.8, -9), (3, -11.7), (3.7, -9.3), (1.6, -9), (3, -7.8)]
        pen.line([(x * side, y) for x, y in [*horn, horn[0]]], 0.8, INK)
        pen.polygon([(x * side, y) for x, y in horn], HORN)
    paint_shell(pen, 0, 3.6, 13.5, 13.5, SHELL)
    pen.line([(0, -2), (0, 10.3)], 0.55, INK)
    for x, y in ((-3.8, 3.6), (-2.6, 7), (3.9, 5.6)):
        pen.circle(x, y, 1.05, mix(SHELL, INK, 0.6))
    cracks = [(1.5, 0), (3.4, 2), (2, 3.2), (4.4, 4)], [(-1, 5), (-3, 5.4), (-5.5, 7)]
    for crack in (*cracks, [(1, 6), (2.6, 7.6), (1.6, 9.4)])[:wounds]:
        pen.line(crack, 0.6, theme.AMBER)
    paint_shell(pen, 0, -4, 9.4, 6.4, mix(SHELL, INK, 0.55))
    paint_eyes(pen, 2.1, -4.4, 1.65, mood)


STAG: LairBoss[StagNumbers] = LairBoss(
    "stag",
    "Stag Beetle",
    "Let it charge into your body, and coil it while it is dazed.",
    numbers=StagNumbers(
        tier=0,
        health=4,
        worth=100,
        step_moves=2,
        attack_seconds=2.4,
        warning_seconds=1.1,
        haste_percent=30,
        dazed_seconds=6.5,
        wall_seconds=1.2,
        rock_seconds=3,
        leap_seconds=1.2,
    ),
    colour=theme.VIOLET,
    icon=lambda pen, colour: paint(pen),
    homes=("garden",),
    on_start=arrive,
    on_move=act,
    on_coil=squeezed,
    targets=lambda fight: fight.parts if fight.phase is BossPhase.DAZED else [],
    advice=advice,
    draw=draw,
    show_death=show_death,
    paint_hurt=lambda pen: paint(pen.zoomed(24), True, "scared", 1),
    paint_wreck=paint_wreck,
    paint_strike=STONES.paint,
    death_text="was run down by the Stag Beetle",
    cues=(Cue("stomp", show_stomp, sound="stomp"),),
)
