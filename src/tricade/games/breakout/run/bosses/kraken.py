"""The Kraken: it waves bricks about in its arms, spits ink, and slaps a side of the field."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.breakout.run.bosses.parts import body, body_centre, draw_pupils, guard
from tricade.games.breakout.run.fixed import KRAKEN_ARMS, MIDDLE, PHASES, WIDTH
from tricade.games.breakout.run.rules import BossStats, Distance
from tricade.games.breakout.run.state import Boss, BossFight, Pose, RunState
from tricade.games.breakout.run.systems.boss import start_attack
from tricade.games.breakout.run.things import BossAttack
from tricade.kit import bounds, maths
from tricade.kit.art import BLACK, ERASE, INK, WHITE, Canvas, Colour, Pen, mix, theme

SKIN = ((0x9C, 0x80, 0xF0), (0xC0, 0x70, 0xE0), (0xE8, 0x60, 0x90))
BEADS = 7
HELD_GUARDS = (6, 7)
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
        start_attack(game, fight, x, ink_width, stuns=False)
        return
    start_attack(game, fight, 0 if x < MIDDLE else WIDTH, numbers.slap_width, stuns=True)
    if fight.phase == PHASES:
        start_attack(game, fight, MIDDLE, ink_width, stuns=False, later=numbers.ink_delay_seconds)


def paint_mantle(pen: Pen, phase: int, is_hurt: bool) -> None:
    pen = pen.zoomed(100)
    skin = mix(SKIN[phase - 1], WHITE, 0.3 * is_hurt)
    pen.ellipse(0, 2, 96, 64, skin)
    pen.rect(-48, 26, 96, 10, ERASE)
    pen.rect(-48, -6, 96, 32, skin, 10)
    pen.gradient(mix(skin, WHITE, 0.28), mix(skin, BLACK, 0.3))
    pen.line([(-34, -13), (-27, -19), (-17, -23)], 3.4, mix(skin, WHITE, 0.5))
    for x, y, size in ((8, -21, 2), (20, -19, 3.4), (31, -11, 2.4)):
        pen.circle(x, y, size, mix(skin, WHITE, 0.36))
    for side in (-1, 1):
        pen.ellipse(side * 22, 8, 20, 17, (0xE0, 0xDC, 0xF0) if phase < 3 else (0xF0, 0xD0, 0x70))
        brow = [(side * 34, -5), (side * 11, -2 + 2 * phase)]
        pen.line(brow, 3.6, mix(skin, INK, 0.7))


def paint_bead(pen: Pen, colour: Colour) -> None:
    pen.circle(0, 0, pen.width / 2, colour)
    pen.circle(-pen.width / 7, -pen.width / 7, pen.width / 7, mix(colour, WHITE, 0.35))


def draw_body(field: Canvas, game: RunState, fight: BossFight, boxes: Pose, is_hurt: bool) -> None:
    """Draw the Kraken. Two arms reach for the outermost guards, and no arm stops a ball."""
    x, y = boxes[0].centre
    ends = [boxes[place].centre for place in HELD_GUARDS]
    roots = [x + 40 * (1 if end > x else -1) for end, _ in ends]
    for out in LOOSE_ARMS:
        ends.append((x + 1.7 * out + 7 * maths.sin(4 * fight.angle + 5 * out), y + 62))
        roots.append(x + out)
    for bead in reversed(range(BEADS)):
        share, size = bead / (BEADS - 1), 12 - bead
        colour = mix(mix(SKIN[fight.phase - 1], theme.PINK, share), INK, 0.38)
        wave = 4 * maths.sin(6 * fight.angle + 60 * bead) * share
        places = [
            (root + (end_x - root) * share + wave, y + 24 + (end_y - y - 24) * share)
            for root, (end_x, end_y) in zip(roots, ends, strict=True)
        ]
        field.put_many(field.sprite(paint_bead, size, size, colour), places)
    field.stamp(paint_mantle, x, y, 100, 60, fight.phase, is_hurt)
    draw_pupils(field, game, (x, y + 9), 22, 3.5, 4.2)


def paint_ink(pen: Pen) -> None:
    pen.circle(0, 0, 7, theme.CORAL)
    pen.circle(0, 0, 5.8, (0x20, 0x08, 0x30))


def draw_attack(field: Canvas, attack: BossAttack, paddle_y: float, share: float) -> None:
    if not attack.stuns:
        field.stamp(paint_ink, attack.x, 100 + (paddle_y - 100) * share * share, 14, 14)
        return
    edge, way = (0, 1) if attack.x < MIDDLE else (WIDTH, -1)
    lift = 64 * (1 - share**8)
    for bead in range(8):
        size, along = 18 - bead, (bead + 0.5) / 8
        x, y = edge + way * attack.width * along, paddle_y - lift * along * (2 - along)
        field.stamp(paint_bead, x, y, size, size, SKIN[2])


KRAKEN = Boss(
    "kraken",
    "Kraken",
    "Its ink shrinks, and its slap stuns. Aim for the jewel in its beak.",
    numbers=KrakenBossNumbers(
        health=96,
        attack_seconds=6,
        degrees_per_second=26,
        guards_1=6,
        guards_2=10,
        guards_3=12,
        y=60,
        swing=52,
        swing_per_rage=20,
        bob=5,
        bob_per_rage=4,
        bobs_per_swing=2,
        width=92,
        height=50,
        weak_drop=30,
        weak_width=22,
        weak_height=14,
        wing_lag=3,
        wing_x=20,
        x_per_arm=25,
        wing_y=140,
        rise_per_arm=9,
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
    draw_body=draw_body,
    draw_attack=draw_attack,
)
