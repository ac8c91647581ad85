"""The Foreman: a machine behind a belt of plates, whose pistons stun the paddle."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.breakout.run.bosses.parts import body, body_centre, draw_pupils, guard
from tricade.games.breakout.run.fixed import FOREMAN_PLATES, MIDDLE, PHASES
from tricade.games.breakout.run.rules import BossStats, Distance
from tricade.games.breakout.run.state import Boss, BossFight, Pose, RunState
from tricade.games.breakout.run.systems.boss import start_attack
from tricade.games.breakout.run.things import BossAttack
from tricade.kit import Box, bounds, maths
from tricade.kit.art import BLACK, INK, WHITE, Canvas, Colour, Pen, mix, star, theme

STEEL = ((0x90, 0xA4, 0xC8), (0xB0, 0x98, 0xA8), (0xD8, 0x78, 0x68))
"""The colour of the Foreman's head in each phase, as it glows hotter."""
HAT: Colour = (0xE8, 0xA8, 0x30)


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
    """Drop a piston on the paddle: two in phase 2, and in phase 3 three that march inward."""
    x, width = game.paddle.x, numbers.piston_width
    inward = 1 if x < MIDDLE else -1
    start_attack(game, fight, x, width, stuns=True)
    if fight.phase == 2:
        start_attack(game, fight, x + inward * numbers.pair_gap, width, stuns=True)
    for step in (1, 2) if fight.phase == PHASES else ():
        gap, later = numbers.march_gap * step, numbers.march_seconds * step
        start_attack(game, fight, x + inward * gap, width, stuns=True, later=later)


def paint_head(pen: Pen, phase: int, is_hurt: bool) -> None:
    pen = pen.zoomed(104)
    steel = mix(STEEL[phase - 1], WHITE, 0.3 * is_hurt)
    dark = mix(steel, INK, 0.62)
    pen.rect(-46, -22, 92, 46, steel, 8)
    pen.gradient(mix(steel, WHITE, 0.1), mix(steel, BLACK, 0.35))
    for side in (-1, 1):
        pen.rect(side * 48 - 3, -6, 6, 18, dark, 2)
        pen.circle(side * 38, 17, 1.8, dark)
    pen.rect(-36, -10, 72, 19, INK, 8)
    for side in (-1, 1):
        pen.circle(side * 19, 0, 7, (theme.MINT, theme.AMBER, theme.CORAL)[phase - 1])
        brow = [(side * 30, -10), (side * 8, -10), (side * 8, -6 + 2 * phase), (side * 30, -7.5)]
        pen.polygon(brow, INK)
    pen.rect(-27, 12, 54, 9, dark, 2)
    for x in range(-25, 25, 7):
        pen.rect(x + 1, 13, 5, 4 + (x // 7 % 2) * phase, mix(steel, WHITE, 0.4), 1)
    if phase < 3:
        pen.rect(-40, -29, 80, 17, HAT, 11)
        pen.rect(-47, -17, 94, 5, mix(HAT, BLACK, 0.2), 2.5)
        pen.rect(-6, -30, 12, 14, mix(HAT, WHITE, 0.25), 3)
    else:  # Its hat is gone, and its works show.
        for x, size in ((-24, 8), (-8, 10), (11, 7), (26, 9)):
            pen.polygon([(x + a, -20 + b) for a, b in star(8, size, 0.72 * size)], HAT)
            pen.circle(x, -20, size / 3, dark)
    if phase > 1:
        pen.line([(42, -10), (38, -3), (42, 3), (37, 11)], 1.2, INK)


def draw_body(field: Canvas, game: RunState, fight: BossFight, boxes: Pose, is_hurt: bool) -> None:
    x, y = boxes[0].centre
    for side in (-1, 1):
        field.fill(Box(x + side * 26 - 1, 0, 2, y - 20), (0x48, 0x40, 0x58))
    field.stamp(paint_head, x, y, 104, 64, fight.phase, is_hurt)
    draw_pupils(field, game, (x, y + 1.5), 19, 2.5, 2.8)


def paint_piston(pen: Pen) -> None:
    pen.rect(-4, -20, 8, 30, STEEL[0], 1)
    pen.rect(-20, 6, 40, 14, HAT, 2)
    for x in (-17, -5, 7):
        pen.polygon([(x, 20), (x + 5, 6), (x + 11, 6), (x + 6, 20)], INK)


def draw_attack(field: Canvas, attack: BossAttack, paddle_y: float, share: float) -> None:
    """Draw a piston that hangs above its target, and drops at the last moment."""
    field.stamp(paint_piston, attack.x, paddle_y - 14 - 62 * (1 - share**8), attack.width, 40)


FOREMAN = Boss(
    "foreman",
    "Foreman",
    "Its pistons stun. Aim for the gauge under its chin.",
    numbers=ForemanBossNumbers(
        health=64,
        attack_seconds=6.5,
        degrees_per_second=24,
        guards_1=4,
        guards_2=7,
        guards_3=11,
        y=62,
        swing=70,
        swing_per_rage=12,
        bob=0,
        bob_per_rage=4,
        bobs_per_swing=3,
        width=92,
        height=48,
        weak_drop=29,
        weak_width=26,
        weak_height=12,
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
    draw_attack=draw_attack,
)
