"""The Queen: she flies a figure of eight inside a ring of wax, and throws stings."""

from tricade.games.breakout.bosses.parts import MIDDLE, centred, draw_pupil, guard
from tricade.games.breakout.rules import Might
from tricade.games.breakout.state import State
from tricade.games.breakout.state.pieces import Boss
from tricade.games.breakout.state.run import Attack, Fight
from tricade.games.breakout.systems.run import boss
from tricade.kit import Box, maths
from tricade.kit.art import BLACK, WHITE, Canvas, Pen, mix, theme, turned

GOLD = ((0xF0, 0xB0, 0x30), (0xF0, 0x90, 0x30), (0xF0, 0x60, 0x48))
WING = (0x90, 0xB0, 0xE0, 110)
STING_WIDTH, COMB_PITCH = 12, 112
RING = (0, 180, 90, 270, 45, 225, 135, 315, 22, 202, 112, 292, 67, 247)
"""In degrees. Those that come later fill the gaps."""


def pose(angle: float, rage: float) -> list[Box]:
    x, y = MIDDLE + (48 + 14 * rage) * maths.sin(angle), 76 + 5 * rage * maths.sin(2 * angle)
    turn, across = 2 * angle, 92 + 6 * rage * maths.sin(3 * angle)
    ring = [
        guard(x + across * maths.sin(turn + at), y + 6 + 58 * maths.cos(turn + at)) for at in RING
    ]
    return [centred(x, y, 62.0, 56.0), centred(x, y + 34, 18.0, 14.0), *ring]


def attack(game: State, fight: Fight) -> None:
    """A comb of stings that shrink; then also one that stuns; then two that follow each other."""
    x = game.paddle.x
    if fight.phase == 1 or fight.volleys % 2:
        for tooth in range(3):
            boss.aim(game, fight, x % COMB_PITCH + tooth * COMB_PITCH, STING_WIDTH, stuns=False)
        return
    boss.aim(game, fight, x, 2 * STING_WIDTH, stuns=True)
    if fight.phase == 3:
        boss.aim(
            game, fight, x + (90 if x < MIDDLE else -90), 2 * STING_WIDTH, stuns=True, later=0.6
        )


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
        outline = [
            (0, 0),
            (0.5 * reach, rise - 6),
            (reach, rise - 3),
            (reach, rise + 4),
            (0.5 * reach, rise / 2 + 6),
        ]
        pen.polygon([(side * (x - 20), y) for x, y in outline], WING)


def draw_body(field: Canvas, game: State, fight: Fight, boxes: list[Box], is_hurt: bool) -> None:
    x, y = boxes[0].centre
    for side in (-1, 1):
        field.stamp(paint_wing, x + side * 47, y - 6, 42, 44, side, game.tick // 10 % 2)
    field.stamp(paint_queen, x, y, 76, 78, fight.phase, is_hurt)
    for side in (-1, 1):
        draw_pupil(field, game, x + side * 14, y - 7, 3.2, 4.2)


def paint_sting(pen: Pen) -> None:
    half = pen.width / 2
    pen.polygon([(-half, -11), (0, -7), (half, -11), (0, 11)], theme.CORAL)
    pen.polygon([(-half / 3, -6), (half / 3, -6), (0, 5)], (0x30, 0x18, 0x28))


def draw_attack(field: Canvas, attack: Attack, paddle_y: float, share: float) -> None:
    field.stamp(paint_sting, attack.x, paddle_y - 6 - 74 * (1 - share**5), 0.75 * attack.width, 22)


QUEEN = Boss(
    "queen",
    "Queen",
    "Thin stings shrink, and thick ones stun. Aim through her ring, at her tail.",
    numbers=Might(health=120, attack_seconds=5.5, degrees_per_second=22),
    home="hive",
    guards=(8, 11, 14),
    on_pose=pose,
    on_attack=attack,
    colour=GOLD[0],
    icon=lambda pen, colour: paint_queen(pen, 1, False),
    draw_body=draw_body,
    draw_attack=draw_attack,
)
