"""The Queen: she flies a figure of eight inside a ring of wax, and throws stings."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.breakout.run.bosses.parts import body, body_centre, draw_pupils, guard
from tricade.games.breakout.run.fixed import MIDDLE, PHASES, QUEEN_RING
from tricade.games.breakout.run.rules import BossStats, Distance
from tricade.games.breakout.run.state import Boss, BossFight, Pose, RunState
from tricade.games.breakout.run.systems.boss import start_attack
from tricade.games.breakout.run.things import BossAttack
from tricade.kit import bounds, maths
from tricade.kit.art import BLACK, WHITE, Canvas, Pen, mix, theme, turned

GOLD = ((0xF0, 0xB0, 0x30), (0xF0, 0x90, 0x30), (0xF0, 0x60, 0x48))
WING = (0x90, 0xB0, 0xE0, 110)


@dataclass(frozen=True, kw_only=True)
class QueenBossNumbers(BossStats):
    ring_across: Distance
    ring_down: Distance
    """The vertical radius of the Queen's ring of guards; `ring_across` is the horizontal one."""
    ring_drop: Distance
    pulse_per_rage: Distance
    pulses_per_swing: Annotated[int, bounds(0, 9)]
    sting_width: Distance
    thick_width: Distance
    comb_teeth: Annotated[int, bounds(1, 9)]
    comb_pitch: Annotated[int, bounds(1, 200)]
    second_gap: Distance
    second_delay_seconds: Annotated[float, bounds(0, 5)]


def pose(angle: float, rage: float, numbers: QueenBossNumbers) -> Pose:
    x, y = body_centre(angle, rage, numbers)
    pulse = numbers.pulse_per_rage * rage * maths.sin(numbers.pulses_per_swing * angle)
    across, down, middle = numbers.ring_across + pulse, numbers.ring_down, y + numbers.ring_drop
    turns = [2 * angle + degrees for degrees in QUEEN_RING]
    ring = [guard(x + across * maths.sin(at), middle + down * maths.cos(at)) for at in turns]
    return [*body(x, y, numbers), *ring]


def attack(game: RunState, fight: BossFight, numbers: QueenBossNumbers) -> None:
    """Throw a row of stings that shrink. From phase 2, every other attack stuns; in 3, twice."""
    x, pitch = game.paddle.x, numbers.comb_pitch
    if fight.phase == 1 or fight.attack_count % 2:
        for tooth in range(numbers.comb_teeth):
            start_attack(game, fight, x % pitch + tooth * pitch, numbers.sting_width, stuns=False)
        return
    start_attack(game, fight, x, numbers.thick_width, stuns=True)
    if fight.phase == PHASES:
        x += numbers.second_gap if x < MIDDLE else -numbers.second_gap
        later = numbers.second_delay_seconds
        start_attack(game, fight, x, numbers.thick_width, stuns=True, later=later)


def paint_queen(pen: Pen, phase: int, is_hurt: bool) -> None:
    pen = pen.zoomed(76)
    gold = mix(GOLD[phase - 1], WHITE, 0.3 * is_hurt)
    pen.rect(-31, -28, 62, 58, gold, 20)
    pen.gradient(mix(gold, WHITE, 0.2), mix(gold, BLACK, 0.3))
    for y, half in ((7, 30), (19, 25)):
        pen.rect(-half, y, 2 * half, 6, (0x30, 0x18, 0x28), 3)
    for side in (-1, 1):
        pen.ellipse(side * 14, -9, 18, 19, (0xE0, 0xDC, 0xF0) if phase < 3 else theme.PINK)
        pen.line([(side * 25, -21), (side * 5, -18 + 2 * phase)], 3.2, (0x30, 0x18, 0x28))
        pen.line([(side * 22, -25), (side * 29, -33)], 1.6, gold)
        pen.circle(side * 30, -34, 2.6, gold)
    crown = [(-14, -26), (-16, -37), (-7, -31), (0, -38), (7, -31), (16, -37), (14, -26)]
    pen.polygon(turned(crown, 7 * (phase - 1)), theme.VIOLET)


def paint_wing(pen: Pen, side: int, beat: int) -> None:
    for reach, rise in ((40, -14 + 5 * beat), (30, 8 + 2 * beat)):
        tip = [(reach, rise - 3), (reach, rise + 4)]
        outline = [(0, 0), (0.5 * reach, rise - 6), *tip, (0.5 * reach, rise / 2 + 6)]
        pen.polygon([(side * (x - 20), y) for x, y in outline], WING)


def draw_body(field: Canvas, game: RunState, fight: BossFight, boxes: Pose, is_hurt: bool) -> None:
    x, y = boxes[0].centre
    for side in (-1, 1):
        field.stamp(paint_wing, x + side * 47, y - 6, 42, 44, side, game.tick // 10 % 2)
    field.stamp(paint_queen, x, y, 76, 78, fight.phase, is_hurt)
    draw_pupils(field, game, (x, y - 7), 14, 3.2, 4.2)


def paint_sting(pen: Pen) -> None:
    half = pen.width / 2
    pen.polygon([(-half, -11), (0, -7), (half, -11), (0, 11)], theme.CORAL)
    pen.polygon([(-half / 3, -6), (half / 3, -6), (0, 5)], (0x30, 0x18, 0x28))


def draw_attack(field: Canvas, attack: BossAttack, paddle_y: float, share: float) -> None:
    field.stamp(paint_sting, attack.x, paddle_y - 6 - 74 * (1 - share**5), 0.75 * attack.width, 22)


QUEEN = Boss(
    "queen",
    "Queen",
    "Thin stings shrink, and thick ones stun. Aim through her ring, at her tail.",
    numbers=QueenBossNumbers(
        health=120,
        attack_seconds=5.5,
        degrees_per_second=22,
        guards_1=8,
        guards_2=11,
        guards_3=14,
        y=76,
        swing=48,
        swing_per_rage=14,
        bob=0,
        bob_per_rage=5,
        bobs_per_swing=2,
        width=62,
        height=56,
        weak_drop=34,
        weak_width=18,
        weak_height=14,
        ring_across=92,
        ring_down=58,
        ring_drop=6,
        pulse_per_rage=6,
        pulses_per_swing=3,
        sting_width=12,
        thick_width=24,
        comb_teeth=3,
        comb_pitch=112,
        second_gap=90,
        second_delay_seconds=0.6,
    ),
    world_id="hive",
    on_pose=pose,
    on_attack=attack,
    colour=GOLD[0],
    icon=lambda pen, colour: paint_queen(pen, 1, False),
    draw_body=draw_body,
    draw_attack=draw_attack,
)
