"""The Foreman: a machine behind a belt of plates, whose pistons stun the paddle."""

from tricade.games.breakout.bosses.parts import MIDDLE, centred, draw_pupil, guard
from tricade.games.breakout.rules import Might
from tricade.games.breakout.state import State
from tricade.games.breakout.state.pieces import Boss
from tricade.games.breakout.state.run import Attack, Fight
from tricade.games.breakout.systems.run import boss
from tricade.kit import Box, maths
from tricade.kit.art import BLACK, INK, WHITE, Canvas, Colour, Pen, mix, star, theme

STEEL = ((0x90, 0xA4, 0xC8), (0xB0, 0x98, 0xA8), (0xD8, 0x78, 0x68))
"""It glows hotter in each phase."""
HAT: Colour = (0xE8, 0xA8, 0x30)
PISTON_WIDTH = 40
BELT = (-108, -36, 36, 108, -72, 0, 72, -120, -60, 60, 120)
"""Where each plate hangs, from the middle. Each further row runs the other way."""
BELT_ROWS = (0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2)


def pose(angle: float, rage: float) -> list[Box]:
    x, y = MIDDLE + (70 + 12 * rage) * maths.sin(angle), 62 + 4 * rage * maths.sin(3 * angle)
    gauge = centred(x + 13 * rage * maths.sin(2 * angle), y + 29, 26.0, 12.0)
    sway = 34 * maths.sin(2 * angle)
    plates = [
        guard(MIDDLE + offset + (-sway if row % 2 else sway), 120 + 17 * row)
        for offset, row in zip(BELT, BELT_ROWS, strict=True)
    ]
    return [centred(x, y, 92.0, 48.0), gauge, *plates]


def attack(game: State, fight: Fight) -> None:
    """A piston on the paddle; then two; then three that march towards the middle."""
    x = game.paddle.x
    inward = 1 if x < MIDDLE else -1
    boss.aim(game, fight, x, PISTON_WIDTH, stuns=True)
    if fight.phase == 2:
        boss.aim(game, fight, x + inward * 150, PISTON_WIDTH, stuns=True)
    for step in (1, 2) if fight.phase == 3 else ():
        boss.aim(game, fight, x + inward * 116 * step, PISTON_WIDTH, stuns=True, later=0.5 * step)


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


def draw_body(field: Canvas, game: State, fight: Fight, boxes: list[Box], is_hurt: bool) -> None:
    x, y = boxes[0].centre
    for side in (-1, 1):
        field.fill(Box(x + side * 26 - 1, 0, 2, y - 20), (0x48, 0x40, 0x58))
    field.stamp(paint_head, x, y, 104, 64, fight.phase, is_hurt)
    for side in (-1, 1):
        draw_pupil(field, game, x + side * 19, y + 1.5, 2.5, 2.8)


def paint_piston(pen: Pen) -> None:
    pen.rect(-4, -20, 8, 30, STEEL[0], 1)
    pen.rect(-20, 6, 40, 14, HAT, 2)
    for x in (-17, -5, 7):
        pen.polygon([(x, 20), (x + 5, 6), (x + 11, 6), (x + 6, 20)], INK)


def draw_attack(field: Canvas, attack: Attack, paddle_y: float, share: float) -> None:
    """It hangs, and drops at the last moment."""
    field.stamp(paint_piston, attack.x, paddle_y - 14 - 62 * (1 - share**8), PISTON_WIDTH, 40)


FOREMAN = Boss(
    "foreman",
    "Foreman",
    "Its pistons stun. Aim for the gauge under its chin.",
    numbers=Might(health=64, attack_seconds=6.5, degrees_per_second=24),
    home="works",
    guards=(4, 7, 11),
    on_pose=pose,
    on_attack=attack,
    colour=HAT,
    icon=lambda pen, colour: paint_head(pen, 1, False),
    draw_body=draw_body,
    draw_attack=draw_attack,
)
