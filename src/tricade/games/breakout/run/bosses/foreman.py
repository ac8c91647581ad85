"""The Foreman: a machine behind a belt of plates, which punches with fists on chains."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.breakout.run.bosses.parts import along, body, body_centre, draw_pupils, guard
from tricade.games.breakout.run.fixed import FOREMAN_PLATES, MIDDLE, PHASES
from tricade.games.breakout.run.rules import BossStats, Distance
from tricade.games.breakout.run.state import Boss, BossFight, Pose, RunState
from tricade.games.breakout.run.systems import attacks
from tricade.games.breakout.run.things import BossAttack
from tricade.kit import bounds, maths
from tricade.kit.art import (
    BLACK,
    INK,
    WHITE,
    Canvas,
    Colour,
    Pen,
    Point,
    add_puffs,
    mix,
    star,
    theme,
)

STEEL = ((0x90, 0xA4, 0xC8), (0xB0, 0x98, 0xA8), (0xD8, 0x78, 0x68))
"""The colour of the Foreman's head in each phase, as it glows hotter."""
HAT: Colour = (0xF0, 0xB0, 0x28)
SMOKE: Colour = (0x68, 0x58, 0x68)
CRACKS = ([(42, -10), (38, -3), (42, 3), (37, 11)], [(-44, -6), (-39, -1), (-42, 5), (-35, 10)])


@dataclass(frozen=True, kw_only=True)
class ForemanBossNumbers(BossStats):
    gauge_swing_per_rage: Distance
    belt_y: Distance
    belt_pitch: Distance
    """The distance from one row of plates down to the next, which sways the other way."""
    belt_sway: Distance
    piston_width: Distance
    pair_gap: Distance
    march_gap: Distance
    march_seconds: Annotated[float, bounds(0, 5)]


def pose(angle: float, rage: float, numbers: ForemanBossNumbers) -> Pose:
    x, y = body_centre(angle, rage, numbers)
    gauge_shift = numbers.gauge_swing_per_rage * rage * maths.sin(2 * angle)
    sway = numbers.belt_sway * maths.sin(2 * angle)
    plates = []
    for offset, row in FOREMAN_PLATES:
        plate_x = MIDDLE + offset + (-sway if row % 2 else sway)
        plates.append(guard(plate_x, numbers.belt_y + numbers.belt_pitch * row))
    return [*body(x, y, numbers, gauge_shift), *plates]


def attack(game: RunState, fight: BossFight, numbers: ForemanBossNumbers) -> None:
    """Punch at the paddle: twice in phase 2, and in phase 3 three times, marching inward."""
    x, width = game.paddle.x, numbers.piston_width
    inward = 1 if x < MIDDLE else -1
    attacks.add(game, fight, x, width, stuns=True)
    if fight.phase == 2:
        attacks.add(game, fight, x + inward * numbers.pair_gap, width, stuns=True)
    for step in (1, 2) if fight.phase == PHASES else ():
        gap, later = numbers.march_gap * step, numbers.march_seconds * step
        attacks.add(game, fight, x + inward * gap, width, stuns=True, later=later)


def paint_head(pen: Pen, phase: int, is_hurt: bool) -> None:
    pen = pen.zoomed(112)
    steel = mix(STEEL[phase - 1], WHITE, 0.45 * is_hurt)
    dark, eye = mix(steel, INK, 0.66), (theme.MINT, theme.AMBER, (0xFF, 0x48, 0x38))[phase - 1]
    pen.rect(-46, -22, 92, 47, steel, 9)
    pen.gradient(mix(steel, WHITE, 0.3), mix(steel, BLACK, 0.55))
    for side in (-1, 1):
        pen.rect(side * 38 - 4.5, -40, 9, 22, dark, 1)  # A chimney.
        pen.rect(side * 38 - 6, -42, 12, 4, steel, 1)
        pen.circle(side * 48, 3, 8, dark)
        pen.circle(side * 48, 3, 4, HAT)
        for y in (12, 16, 20):
            pen.line([(side * 33, y), (side * 41, y - 1)], 1.4, dark)
    pen.rect(-37, -11, 74, 20, INK, 8)
    for side in (-1, 1):
        pen.circle(side * 19, 0, 8.4, mix(eye, INK, 0.6))
        pen.circle(side * 19, 0, 6.6, eye)
        brow = [(side * 31, -11), (side * 8, -11), (side * 8, -5 + 2 * phase), (side * 31, -8)]
        pen.polygon(brow, INK)
    pen.rect(-28, 11, 56, 12, INK, 3)
    pen.rect(-26, 16, 52, 6, (0xF0, 0x60, 0x20), 2)  # The furnace behind its teeth.
    for x in range(-25, 25, 7):
        pen.polygon([(x, 11), (x + 6, 11), (x + 3, 18 + phase)], mix(steel, WHITE, 0.5))
    if phase < PHASES:
        pen.rect(-32, -33, 64, 24, HAT, 13)
        pen.rect(-48, -17, 96, 6, mix(HAT, BLACK, 0.2), 3)
        pen.line([(-24, -24), (-17, -29), (-9, -30)], 2, mix(HAT, WHITE, 0.5))
        pen.circle(0, -24, 6, dark)
        pen.circle(0, -24, 4.2, (0xFF, 0xF0, 0xB0))
    else:  # Its hat is gone, and its works show.
        for x, size in ((-22, 9), (-6, 12), (12, 8), (25, 7)):
            pen.polygon([(x + a, -21 + b) for a, b in star(8, size, 0.72 * size)], HAT)
            pen.circle(x, -21, size / 3, dark)
    for crack in CRACKS[: phase - 1]:
        pen.line(crack, 1.3, INK)


def draw_body(
    field: Canvas, game: RunState, fight: BossFight, centre: Point, is_hurt: bool
) -> None:
    x, y = centre
    for side in (-1, 1):
        links = along((x + side * 20, y - 24), (x + side * 20, y - 84), 6)
        field.put_many(field.sprite(paint_link, 7, 7), links)
        ages = [(game.tick / 90 + puff / 4 + side / 7) % 1 for puff in range(4)]
        smoke = [
            (x + side * (38 + 12 * age), y - 44 - 24 * age, 3 + 5 * age, SMOKE) for age in ages
        ]
        add_puffs(field, smoke, 0.5)
    field.stamp(paint_head, x, y, 112, 88, fight.phase, is_hurt)
    draw_pupils(field, game, (x, y + 1.5), 19, 2.5, 2.8)


def paint_link(pen: Pen) -> None:
    pen.arc(0, 0, 0.34 * pen.width, 0.26 * pen.width, mix(STEEL[0], INK, 0.3))


def paint_fist(pen: Pen) -> None:
    pen = pen.zoomed(40)
    pen.rect(-19, -9, 38, 24, STEEL[0], 5)
    for x in (-19, -9.5, 0, 9.5):
        pen.rect(x + 0.3, 6, 8.9, 14, STEEL[0], 4)
    pen.gradient(mix(STEEL[0], WHITE, 0.6), mix(STEEL[0], BLACK, 0.4))
    for x in (-9.5, 0, 9.5):
        pen.line([(x, 4), (x, 17)], 1.2, INK)
    pen.rect(-16, -19, 32, 11, HAT, 2)
    for x in (-14, -4, 6):
        pen.polygon([(x, -8), (x + 4, -19), (x + 9, -19), (x + 5, -8)], INK)


def draw_limb(field: Canvas, fight: BossFight, body: Point, limb: Point, is_out: bool) -> None:
    side, size = 1 if limb[0] > body[0] else -1, fight.boss.numbers.limb_size + 2
    arm = along((body[0] + 48 * side, body[1] + 3), (limb[0], limb[1] - 10), 6, -10 * side)
    field.put_many(field.sprite(paint_link, 10, 10), arm)
    field.stamp(paint_link if is_out else paint_fist, *limb, size, size)


def draw_attack(field: Canvas, attack: BossAttack, source: Point, tip: Point) -> None:
    x, y = tip[0], tip[1] - attack.width / 2
    field.put_many(field.sprite(paint_link, 8, 8), along(source, (x, y), 6))
    field.stamp(paint_fist, x, y, attack.width, attack.width)


FOREMAN = Boss(
    "foreman",
    "Foreman",
    "Dodge its fists, and then hit the gauge under its chin.",
    numbers=ForemanBossNumbers(
        health=132,
        attack_seconds=5,
        degrees_per_second=24,
        guards_1=4,
        guards_2=4,
        guards_3=7,
        y=62,
        swing=52,
        swing_per_rage=8,
        bob=0,
        bob_per_rage=4,
        bobs_per_swing=3,
        width=92,
        height=48,
        weak_drop=29,
        weak_width=34,
        weak_height=12,
        limbs=2,
        limb_percent=9,
        limb_size=30,
        limb_x=76,
        limb_y=26,
        limb_spread=0,
        limb_rise=0,
        limb_sway=5,
        gauge_swing_per_rage=13,
        belt_y=120,
        belt_pitch=17,
        belt_sway=34,
        piston_width=40,
        pair_gap=150,
        march_gap=116,
        march_seconds=0.5,
    ),
    world_id="works",
    on_pose=pose,
    on_attack=attack,
    colour=HAT,
    icon=lambda pen, colour: paint_head(pen, 1, False),
    draw_body=draw_body,
    draw_limb=draw_limb,
    draw_attack=draw_attack,
)
