"""The Kraken: it hides behind drifting shells, spits ink, and slaps a side of the field."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.breakout.run.bosses.parts import along, body, body_centre, draw_pupils, guard
from tricade.games.breakout.run.fixed import KRAKEN_ARMS, MIDDLE, PHASES, WIDTH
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
    mirrored,
    mix,
    star,
    theme,
)

SKIN = ((0x9C, 0x80, 0xF0), (0xC0, 0x70, 0xE0), (0xE8, 0x60, 0x90))
GLOW: Colour = (0x80, 0xF0, 0xE0)
LOOSE_ARMS = (-30, -14, 14, 30)


@dataclass(frozen=True, kw_only=True)
class KrakenBossNumbers(BossStats):
    """The Kraken's numbers. Its guards form two wings; `..._per_arm` is for each step outward."""

    wing_lag: Annotated[float, bounds(1, 100)]
    """How many times further the body swings than the wings do."""
    wing_x: Distance
    x_per_arm: Distance
    wing_y: Distance
    rise_per_arm: Distance
    beat: Distance
    beat_per_arm: Distance
    degrees_per_arm: Distance
    ink_width: Distance
    slap_width: Distance
    ink_delay_seconds: Annotated[float, bounds(0, 5)]


def pose(angle: float, rage: float, numbers: KrakenBossNumbers) -> Pose:
    x, y = body_centre(angle, rage, numbers)
    middle, held = MIDDLE + (x - MIDDLE) / numbers.wing_lag, []
    for out in KRAKEN_ARMS:
        for side in (-1, 1):  # The two wings beat out of step.
            beat = maths.sin(2 * angle + 90 * side + numbers.degrees_per_arm * out)
            across = side * (numbers.wing_x + numbers.x_per_arm * out)
            lift = (numbers.beat + numbers.beat_per_arm * out) * beat
            held.append(guard(middle + across, numbers.wing_y - numbers.rise_per_arm * out + lift))
    return [*body(x, y, numbers), *held]


def attack(game: RunState, fight: BossFight, numbers: KrakenBossNumbers) -> None:
    """Spit ink; in phase 2 spit and slap by turns; in phase 3 slap, and spit at the middle."""
    x, ink_width = game.paddle.x, numbers.ink_width
    if fight.phase == 1 or (fight.phase == 2 and fight.attack_count % 2):
        attacks.add(game, fight, x, ink_width, stuns=False)
        return
    attacks.add(game, fight, 0 if x < MIDDLE else WIDTH, numbers.slap_width, stuns=True)
    if fight.phase == PHASES:
        attacks.add(game, fight, MIDDLE, ink_width, stuns=False, later=numbers.ink_delay_seconds)


def paint_mantle(pen: Pen, phase: int, is_hurt: bool) -> None:
    pen = pen.zoomed(116)
    skin = mix(SKIN[phase - 1], WHITE, 0.45 * is_hurt)
    fins = [
        (0, -46),
        (16, -36),
        (40, -33),
        (56, -20),
        (44, -14),
        (46, 4),
        (54, 18),
        (40, 27),
        (0, 30),
    ]
    pen.polygon(mirrored(fins), skin)
    pen.ellipse(0, -4, 92, 66, skin)
    pen.gradient(mix(skin, WHITE, 0.35), mix(skin, BLACK, 0.5))
    pen.line([(-34, -17), (-26, -26), (-14, -31)], 3, mix(skin, WHITE, 0.55))
    for x, y, size in ((0, -36, 2.6), (0, -26, 3.6), (0, -15, 2.6), (16, -26, 2), (28, -19, 2.8)):
        pen.circle(x, y, size, GLOW)
    for side in (-1, 1):
        pen.ellipse(side * 22, 6, 27, 23, mix(skin, INK, 0.7))
        pen.ellipse(side * 22, 6, 22, 18, (0xF8, 0xE0, 0x78) if phase < PHASES else theme.CORAL)
        lid = [(side * 38, -10), (side * 8, -9), (side * 8, 2 * phase), (side * 38, -4)]
        pen.polygon(lid, mix(skin, BLACK, 0.08))
        pen.line(lid[2:], 3, mix(skin, INK, 0.8))
        pen.polygon([(side * 21, 20), (side * 10, 22), (side * 17, 36)], (0xE0, 0xD8, 0xE8))
    for scar in range(phase - 1):
        pen.line([(-30 + 7 * scar, -22), (-20 + 7 * scar, -10)], 1.6, mix(skin, INK, 0.7))


def paint_bead(pen: Pen, colour: Colour, has_sucker: bool) -> None:
    pen.circle(0, 0, pen.width / 2, colour)
    if has_sucker:
        pen.circle(0, 0, pen.width / 4, mix(theme.PINK, WHITE, 0.4))
        pen.circle(0, 0, pen.width / 9, mix(colour, INK, 0.4))


def draw_tentacle(field: Canvas, path: list[Point], root: int, tip: int, colour: Colour) -> None:
    """Draw a tentacle along a path, from a thickness at its root to another at its tip."""
    count = abs(root - tip) + 1
    parts = [path[len(path) * n // count : len(path) * (n + 1) // count] for n in range(count)]
    for has_sucker in (False, True):
        for number, part in enumerate(parts):
            size = (root + (number if tip > root else -number)) * (0.9 if has_sucker else 1)
            sprite = field.sprite(paint_bead, size, size, colour, has_sucker)
            field.put_many(sprite, part[:: 3 if has_sucker else 1])


def draw_body(
    field: Canvas, game: RunState, fight: BossFight, centre: Point, is_hurt: bool
) -> None:
    """Draw the Kraken, with loose arms behind it that stop no ball."""
    (x, y), shade = centre, mix(SKIN[fight.phase - 1], INK, 0.6)
    for out in LOOSE_ARMS:
        sway = maths.sin(6 * fight.angle + 5 * out)
        path = along((x + out, y + 22), (x + 1.6 * out + 8 * sway, y + 68), 3, wave=5 * sway)
        for number, size in enumerate((10, 8, 6, 4)):
            part = path[number * len(path) // 4 : (number + 1) * len(path) // 4]
            field.put_many(field.sprite(paint_bead, size, size, shade, False), part)
    field.stamp(paint_mantle, x, y, 116, 96, fight.phase, is_hurt)
    draw_pupils(field, game, (x, y + 8), 22, 3.5, 4.2)


def paint_club(pen: Pen, colour: Colour) -> None:
    pen = pen.zoomed(24)
    pen.polygon(star(9, 12, 8.6), mix(colour, WHITE, 0.5))
    pen.circle(0, 0, 9.4, colour)
    for x, y in ((-4, -3), (4, -3), (0, 4)):
        pen.circle(x, y, 3, GLOW)
        pen.circle(x, y, 1.3, mix(colour, INK, 0.5))


def draw_limb(field: Canvas, fight: BossFight, body: Point, limb: Point, is_out: bool) -> None:
    side, skin = 1 if limb[0] > body[0] else -1, mix(SKIN[fight.phase - 1], BLACK, 0.15)
    wave, size = 5 * maths.sin(5 * fight.angle + limb[1]), fight.boss.numbers.limb_size + 5
    path = along((body[0] + 36 * side, body[1] + 16), limb, 3, 9 * side, wave)
    draw_tentacle(field, path, 13, 10, skin)
    field.stamp(paint_club, *limb, size, size, skin)


def paint_ink(pen: Pen) -> None:
    pen.polygon(star(11, pen.width / 2, 0.4 * pen.width), theme.CORAL)
    pen.circle(0, 0, 0.37 * pen.width, (0x20, 0x08, 0x30))
    pen.arc(0, 0, 0.25 * pen.width, 1.6, theme.VIOLET, 290, 340)


def draw_attack(field: Canvas, attack: BossAttack, source: Point, tip: Point) -> None:
    """Draw a blob of ink, or a tentacle whose end lies flat across its whole lane."""
    x, y = tip
    if not attack.stuns:
        field.stamp(paint_ink, x, y - 12, attack.width - 6, attack.width - 6)
        return
    half = (attack.width / 2 - 6) * (1 if x < MIDDLE else -1)
    path = along(source, (x + half, y - 8), 3.5, half / 4)
    path += along((x + half, y - 8), (x - half, y - 6), 3.5, wave=2)
    draw_tentacle(field, path, 12, 16, SKIN[-1])


KRAKEN = Boss(
    "kraken",
    "Kraken",
    "Dodge its ink and its slap, and then hit the jewel in its beak.",
    numbers=KrakenBossNumbers(
        health=205,
        attack_seconds=5,
        degrees_per_second=26,
        guards_1=6,
        guards_2=8,
        guards_3=10,
        y=62,
        swing=40,
        swing_per_rage=8,
        bob=5,
        bob_per_rage=4,
        bobs_per_swing=2,
        width=92,
        height=50,
        weak_drop=30,
        weak_width=30,
        weak_height=14,
        limbs=4,
        limb_percent=5,
        limb_size=22,
        limb_x=62,
        limb_y=46,
        limb_spread=38,
        limb_rise=34,
        limb_sway=7,
        wing_lag=3,
        wing_x=36,
        x_per_arm=24,
        wing_y=140,
        rise_per_arm=3,
        beat=4,
        beat_per_arm=2,
        degrees_per_arm=25,
        ink_width=34,
        slap_width=96,
        ink_delay_seconds=0.6,
    ),
    world_id="deep",
    on_pose=pose,
    on_attack=attack,
    colour=SKIN[0],
    icon=lambda pen, colour: paint_mantle(pen, 1, False),
    blast_colours=((0x40, 0x18, 0x88), (0x90, 0x50, 0xF0), GLOW),
    draw_body=draw_body,
    draw_limb=draw_limb,
    draw_attack=draw_attack,
)
