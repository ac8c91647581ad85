"""The Queen: she flies a figure of eight inside a ring of wax, and throws stings."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.breakout import looks
from tricade.games.breakout.run.bosses.parts import body, body_centre, draw_pupils, guard
from tricade.games.breakout.run.fixed import MIDDLE, PHASES, QUEEN_RING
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
    heading,
    mirrored,
    mix,
    star,
    theme,
    turned,
)

GOLD = ((0xF0, 0xB0, 0x30), (0xF0, 0x90, 0x30), (0xF0, 0x60, 0x48))
CHITIN: Colour = (0x38, 0x1C, 0x30)
WING = (0x90, 0xB0, 0xE0, 110)


@dataclass(frozen=True, kw_only=True)
class QueenBossNumbers(BossStats):
    ring_across: Distance
    ring_down: Distance
    """The Queen's ring of guards is an ellipse with the radii `ring_across` and `ring_down`."""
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
            attacks.add(game, fight, x % pitch + tooth * pitch, numbers.sting_width, stuns=False)
        return
    attacks.add(game, fight, x, numbers.thick_width, stuns=True)
    if fight.phase == PHASES:
        x += numbers.second_gap if x < MIDDLE else -numbers.second_gap
        later = numbers.second_delay_seconds
        attacks.add(game, fight, x, numbers.thick_width, stuns=True, later=later)


def paint_queen(pen: Pen, phase: int, is_hurt: bool) -> None:
    pen = pen.zoomed(96)
    gold = mix(GOLD[phase - 1], WHITE, 0.45 * is_hurt)
    pen.ellipse(0, 12, 60, 42, gold)
    pen.polygon([(x, y - 3) for x, y in star(18, 35, 28)], gold)
    pen.gradient(mix(gold, WHITE, 0.5), mix(gold, BLACK, 0.45))
    for y, half in ((15, 28), (24, 21)):
        pen.line([(-half, y), (-half / 2, y + 3), (half / 2, y + 3), (half, y)], 4.4, CHITIN)
    pen.polygon(mirrored([(0, -30), (18, -28), (27, -15), (20, 1), (8, 10), (0, 11)]), CHITIN)
    for side in (-1, 1):
        eye = [(24, -21), (25, -11), (17, -2), (7, -3), (5, -12 + phase)]
        pen.polygon([(side * x, y) for x, y in eye], theme.PINK if phase < PHASES else theme.CORAL)
        pen.line([(side * 21, -16), (side * 14, -13)], 1.4, mix(theme.PINK, WHITE, 0.7))
        pen.polygon(
            [(side * 10, 6), (side * 12, 14), (side * 2, 19), (side * 6, 12), (side * 4, 8)], INK
        )
        pen.line([(side * 17, -27), (side * 26, -40), (side * 37, -41)], 1.8, gold)
        pen.circle(side * 38, -41, 3, gold)
        pen.line([(side * 28, 16), (side * 40, 22), (side * 37, 34)], 2.4, mix(gold, INK, 0.5))
    crown = mirrored([(0, -46), (6, -35), (16, -43), (14, -27)])
    pen.polygon(turned(crown, 7 * (phase - 1)), theme.VIOLET)
    pen.circle(*turned([(0, -32)], 7 * (phase - 1))[0], 2.6, theme.MINT)


def draw_body(
    field: Canvas, game: RunState, fight: BossFight, centre: Point, is_hurt: bool
) -> None:
    x, y = centre
    field.stamp(paint_queen, x, y, 96, 96, fight.phase, is_hurt)
    draw_pupils(field, game, (x, y - 9), 15, 2.6, 3)


def paint_wing(pen: Pen, degrees: int, length: int) -> None:
    """Paint a wing that points some way from the body. The sprite's centre is its eyespot."""
    half = [(0, -19), (9, -16), (14, -6), (13, 8), (7, length / 2), (1, length)]
    outline = turned(mirrored(half), degrees)
    pen.polygon(outline, WING)
    pen.line([*outline, outline[0]], 0.9, (0xD0, 0xE4, 0xFF, 220))
    for x in (-9, 0, 9):
        pen.line(turned([(0, length), (x, 4)], degrees), 0.6, (0xD0, 0xE4, 0xFF, 170))
    for radius, colour in ((10, CHITIN), (8.4, GOLD[0]), (5, CHITIN), (3, theme.PINK)):
        pen.circle(0, 0, radius, colour)


def draw_limb(field: Canvas, fight: BossFight, body: Point, limb: Point, is_out: bool) -> None:
    across, down = limb[0] - body[0], limb[1] - body[1]
    length = 8 * round(maths.length(across, down) / 8) - 16
    side = 2 * max(length, 20) + 4
    field.stamp(paint_wing, *limb, side, side, heading(across, down), length)


def paint_sting(pen: Pen) -> None:
    half = pen.width / 2
    pen.polygon([(-half, -17), (0, -11), (half, -17), (0, 17)], theme.CORAL)
    pen.polygon([(-half / 3, -9), (half / 3, -9), (0, 8)], CHITIN)


def draw_attack(field: Canvas, attack: BossAttack, source: Point, tip: Point) -> None:
    field.stamp(paint_sting, tip[0], tip[1] - 12, attack.width, 34)


QUEEN = Boss(
    "queen",
    "Queen",
    "Slip between her stings, and then aim through her ring, at her tail.",
    numbers=QueenBossNumbers(
        health=195,
        attack_seconds=5,
        degrees_per_second=22,
        guards_1=6,
        guards_2=8,
        guards_3=11,
        y=66,
        swing=48,
        swing_per_rage=14,
        bob=0,
        bob_per_rage=5,
        bobs_per_swing=2,
        width=62,
        height=56,
        weak_drop=34,
        weak_width=28,
        weak_height=14,
        limbs=4,
        limb_percent=5,
        limb_size=22,
        limb_x=60,
        limb_y=22,
        limb_spread=6,
        limb_rise=46,
        limb_sway=4,
        ring_across=108,
        ring_down=56,
        ring_drop=16,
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
    blast_colours=((0xC0, 0x38, 0x90), (0xFF, 0xB0, 0x28), looks.GOLD),
    draw_body=draw_body,
    draw_limb=draw_limb,
    draw_attack=draw_attack,
)
