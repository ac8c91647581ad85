"""The Paddle upgrades: ways to keep the ball in play, and to do damage without it."""

from dataclasses import dataclass, replace
from typing import Annotated

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.run.fixed import ON_PADDLE, WIDTH
from tricade.games.breakout.run.rules import Distance, PlayerPowers, Speed, UpgradeNumbers
from tricade.games.breakout.run.state import RunState, Synergy, Upgrade, UpgradeFamily
from tricade.games.breakout.run.systems import abilities, stages
from tricade.games.breakout.run.things import DamageCause, UpgradeMissile
from tricade.games.breakout.run.upgrades import feats
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.state.wall import Brick
from tricade.games.breakout.systems import balls, physics
from tricade.kit import Box, Cue, Event, bounds, maths
from tricade.kit.art import ERASE, WHITE, Canvas, Colour, Effects, Pen, mix, theme, turned

AIM_DOTS = 9


@dataclass(frozen=True, kw_only=True)
class TurretsUpgradeNumbers(UpgradeNumbers):
    shot_speed: Speed
    damage_per_level: Annotated[int, bounds(0, 100)]
    inset: Annotated[float, bounds(0, 20)]
    """The distance from each end of the paddle to its turret."""


def shoot(game: RunState, numbers: TurretsUpgradeNumbers) -> None:
    if not game.serving and game.run.count_to("turrets", game.ticks(numbers.amount)):
        paddle = game.paddle
        for x in (paddle.box.x + numbers.inset, paddle.box.right - numbers.inset):
            abilities.launch(game, UpgradeMissile("turrets", x, paddle.y, 0.0, -numbers.shot_speed))
        game.announce(EventKind.SHOT_FIRED, paddle.x, paddle.y)


def shot_hits(
    game: RunState, shot: UpgradeMissile, brick: Brick, numbers: TurretsUpgradeNumbers
) -> None:
    amount = game.run.powers.ball_damage + numbers.damage_per_level * (numbers.level - 1)
    abilities.queue_damage(game, brick.cell, amount, DamageCause.SHOT, "turrets")


def paint_shot(pen: Pen, colour: Colour) -> None:
    pen.line([(0, -3.5), (0, 3.5)], 4.6, (*colour, 130))
    pen.line([(0, -3.5), (0, 3)], 2.2, mix(colour, WHITE, 0.7))


def draw_guns(field: Canvas, game: RunState, paddle: Box, numbers: TurretsUpgradeNumbers) -> None:
    for x in (paddle.x + numbers.inset, paddle.right - numbers.inset):
        field.box(Box(x - 1.4, paddle.y - 8, 2.8, 9), mix(theme.VIOLET, WHITE, 0.6), 1)
        field.box(Box(x - 3.5, paddle.y - 3, 7, 8), theme.VIOLET, 2)


def turrets_icon(pen: Pen, colour: Colour) -> None:
    pen.line([(-9, 9), (9, 9)], 4, colour)
    for x in (-6.5, 6.5):
        pen.rect(x - 2, 1, 4, 8, colour, 1)
        pen.line([(x, -4), (x, -10)], 2.2, mix(colour, WHITE, 0.5))


TURRETS = Upgrade(
    "turrets",
    "Turrets",
    "The paddle fires twice every {amount:g} s. Each level adds {damage_per_level} damage.",
    numbers=TurretsUpgradeNumbers(1.5, step=-0.5, shot_speed=260, damage_per_level=4, inset=4),
    family=UpgradeFamily.PADDLE,
    makes=(Synergy.SHOT,),
    uses={Synergy.HARD_HIT: "shots hit harder"},
    on_tick=shoot,
    on_land=shot_hits,
    bot_worth=3,
    icon=turrets_icon,
    paint_missile=paint_shot,
    draw_held=draw_guns,
)


def wide_icon(pen: Pen, colour: Colour) -> None:
    pen.line([(-9, 6), (9, 6)], 5, colour)
    for side in (-1, 1):
        pen.line([(side * 6, -9), (side * 10, -5), (side * 6, -1)], 2.2, colour)
        pen.line([(side * 2, -5), (side * 9, -5)], 2.2, colour)


def widen(powers: PlayerPowers, numbers: UpgradeNumbers) -> PlayerPowers:
    return replace(powers, paddle_scale=powers.paddle_scale * (1 + numbers.amount / 100))


WIDE = Upgrade(
    "wide",
    "Wide",
    "The paddle is {amount:g}% wider.",
    numbers=UpgradeNumbers(15, step=15),
    family=UpgradeFamily.PADDLE,
    on_powers=widen,
    bot_worth=2.5,
    icon=wide_icon,
)


@dataclass(frozen=True, kw_only=True)
class FocusUpgradeNumbers(UpgradeNumbers):
    height: Distance
    """The height above the paddle within which a falling ball is slowed."""
    max_percent: Annotated[float, bounds(0, 95)]


def is_slowed(game: RunState, ball: Ball, numbers: FocusUpgradeNumbers) -> bool:
    return ball.vy > 0 and 0 < game.paddle.y - ball.y < numbers.height


def slow_down(game: RunState, numbers: FocusUpgradeNumbers) -> None:
    for ball in game.balls:
        if is_slowed(game, ball, numbers):
            ball.speed_scale *= 1 - min(numbers.amount, numbers.max_percent) / 100


def draw_focus(field: Canvas, game: RunState, paddle: Box, numbers: FocusUpgradeNumbers) -> None:
    for ball in game.balls:
        if is_slowed(game, ball, numbers):
            reach = ball.radius + 3 + (game.paddle.y - ball.y) / 4
            field.live_circle(ball.x, ball.y, reach, theme.VIOLET, ring=1.2)


def focus_icon(pen: Pen, colour: Colour) -> None:
    pen.polygon([(-7, -9), (7, -9), (1.4, 0), (7, 9), (-7, 9), (-1.4, 0)], colour)
    pen.polygon([(-3.4, -7), (3.4, -7), (0, -2)], ERASE)
    for y in (-10, 10):
        pen.line([(-8.5, y), (8.5, y)], 2.2, mix(colour, WHITE, 0.5))


FOCUS = Upgrade(
    "focus",
    "Focus",
    "A ball is {amount:g}% slower as it nears the paddle.",
    numbers=FocusUpgradeNumbers(25, step=15, height=44, max_percent=90),
    family=UpgradeFamily.PADDLE,
    on_tick=slow_down,
    bot_worth=2,
    icon=focus_icon,
    draw_held=draw_focus,
)


@dataclass(frozen=True, kw_only=True)
class NetUpgradeNumbers(UpgradeNumbers):
    depth: Annotated[int, bounds(0, 24)]
    """The distance from the paddle's top down to the net."""


def is_net_used(game: RunState) -> bool:
    return game.run.counts.get("net") == stages.world_and_place(game)[0]


def save_ball(game: RunState, numbers: NetUpgradeNumbers) -> None:
    is_falling_out = len(game.balls) == 1 and game.balls[0].y > game.paddle.y + numbers.depth
    if is_falling_out and not is_net_used(game):
        game.run.counts["net"] = stages.world_and_place(game)[0]
        game.announce("net", game.balls[0].x, game.balls[0].y)
        balls.prepare_serve(game)


def draw_net(field: Canvas, game: RunState, paddle: Box, numbers: NetUpgradeNumbers) -> None:
    if not is_net_used(game):
        width = game.measures.width
        field.stamp(paint_net, width / 2, game.paddle.y + numbers.depth, width, 4)


def paint_net(pen: Pen) -> None:
    for way in (-1, 1):
        knots = range(round(pen.width / 8) + 1)
        zigzag = [(8 * n - pen.width / 2, 1.6 * (way if n % 2 else -way)) for n in knots]
        pen.line(zigzag, 0.6, theme.VIOLET)


def show_save(effects: Effects, event: Event, colour: Colour) -> None:
    effects.burst(event.x, event.y, colour, count=20, speed=90, size=2.6, width=80, drift=(0, -50))
    effects.label("Saved!", maths.clamp(event.x, 24, WIDTH - 24), event.y - 34, 9, colour)


def net_icon(pen: Pen, colour: Colour) -> None:
    pen.circle(0, -5, 4.5, mix(colour, WHITE, 0.5))
    pen.arc(0, -3, 10.5, 2, colour, 90, 270)
    pen.line([(-10, -2), (-5, 5.5), (0, 1.5), (5, 5.5), (10, -2)], 1.4, colour)


NET = Upgrade(
    "net",
    "Net",
    "Once in each world, a floor saves your last ball.",
    numbers=NetUpgradeNumbers(1, levels=1, depth=18),
    family=UpgradeFamily.PADDLE,
    on_tick=save_ball,
    bot_worth=3,
    icon=net_icon,
    draw_held=draw_net,
    cues=(Cue("net", show_save, sound="saved"),),
)


@dataclass(frozen=True, kw_only=True)
class CatchUpgradeNumbers(UpgradeNumbers):
    every: Annotated[int, bounds(1, 99)]
    seconds: Annotated[float, bounds(0, 10)]


def hold_ball(game: RunState, ball: Ball, numbers: CatchUpgradeNumbers) -> None:
    paddle, run = game.paddle, game.run
    is_over = abs(ball.x - paddle.x) <= paddle.width / 2
    is_on_top = is_over and ball.y + ball.radius >= paddle.y - ON_PADDLE
    run.counts["aimed"] = is_on_top and run.count_to("catch", numbers.every)
    if run.counts["aimed"]:
        ball.held_at, ball.vx, ball.vy = ball.x - paddle.x, 0.0, 0.0
        ball.held_until = game.tick + game.ticks(numbers.seconds)
        game.announce(EventKind.BALL_STUCK, ball.x, ball.y)


def aimed_damage(game: RunState, ball: Ball, brick: Brick, numbers: CatchUpgradeNumbers) -> int:
    is_aimed = game.run.counts.get("aimed") and not ball.is_small
    return int(numbers.amount) if is_aimed else 0


def draw_aim_line(field: Canvas, game: RunState, paddle: Box, numbers: CatchUpgradeNumbers) -> None:
    steering = game.rules.steering
    for ball in game.balls:
        if ball.held_at is not None and steering and not game.serving:
            motion = game.paddle.vx / game.measures.paddle_speed
            degrees = physics.paddle_angle(steering, 2 * ball.held_at / game.paddle.width, motion)
            for x, y in turned([(0, -10.0 * n) for n in range(1, AIM_DOTS)], degrees):
                field.circle(ball.x + x, ball.y + y, 1, theme.VIOLET)


def catch_icon(pen: Pen, colour: Colour) -> None:
    pen.arc(0, 0, 8, 2, colour)
    pen.circle(0, 0, 2.6, mix(colour, WHITE, 0.5))
    for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        pen.line([(6 * x, 6 * y), (11 * x, 11 * y)], 2, colour)


CATCH = Upgrade(
    "catch",
    "Catch",
    "Every third return is held, to be aimed. That flight's hits deal {amount:g} more damage.",
    numbers=CatchUpgradeNumbers(5, step=8, every=3, seconds=1.5),
    family=UpgradeFamily.PADDLE,
    on_return=hold_ball,
    on_hit=aimed_damage,
    bot_worth=2,
    feat=feats.under_par(5),
    icon=catch_icon,
    draw_held=draw_aim_line,
)


@dataclass(frozen=True, kw_only=True)
class MirrorUpgradeNumbers(UpgradeNumbers):
    answer_degrees: Annotated[float, bounds(0, 70)]
    """The widest angle from straight up at which the mirror's small ball leaves."""


def mirror_box(game: RunState, paddle: Box, numbers: MirrorUpgradeNumbers) -> Box:
    width = paddle.width * numbers.amount / 100
    return paddle._replace(x=game.measures.width - paddle.centre[0] - width / 2, width=width)


def reflect(game: RunState, numbers: MirrorUpgradeNumbers) -> None:
    """Send back any ball that is about to cross the mirror paddle's top. It has no sides."""
    paddle, steering = game.paddle, game.rules.steering
    box = mirror_box(game, paddle.box, numbers)
    for ball in game.balls:
        gap = paddle.y - ball.radius - ball.y
        is_crossing = 0 <= gap < ball.vy * ball.speed_scale / game.tick_rate
        is_missed = abs(ball.x - paddle.x) > paddle.width / 2
        off_centre, half = ball.x - box.centre[0], box.width / 2 + ball.radius
        if steering and is_crossing and is_missed and abs(off_centre) < half:
            degrees = physics.paddle_angle(steering, off_centre / half)
            physics.set_velocity(ball, degrees, game.speed)
            ball.active_tick = game.tick
            game.announce(EventKind.PADDLE_HIT, ball.x, ball.y)
            game.on_return(ball)


def add_mirror_ball(game: RunState, ball: Ball, numbers: MirrorUpgradeNumbers) -> None:
    degrees = -numbers.answer_degrees * ball.vx / game.speed
    abilities.add_small_ball_at_paddle(game, game.measures.width - ball.x, degrees, "mirror")


def draw_mirror(field: Canvas, game: RunState, paddle: Box, numbers: MirrorUpgradeNumbers) -> None:
    box = mirror_box(game, paddle, numbers)
    width = round(box.width * field.scale) / field.scale
    field.box(box._replace(width=width, height=4), theme.VIOLET, 2, opacity=0.75)


def mirror_icon(pen: Pen, colour: Colour) -> None:
    for y in (-9, -3, 3, 9):
        pen.line([(0, y - 1), (0, y + 1)], 1.4, colour)
    pen.polygon([(-3.5, -7), (-3.5, 7), (-12, 7)], colour)
    pen.polygon([(3.5, -7), (3.5, 7), (12, 7)], mix(colour, theme.INK, 0.4))


MIRROR = Upgrade(
    "mirror",
    "Mirror",
    "A second paddle, {amount:g}% as wide, mirrors yours. It answers a return with a small ball.",
    numbers=MirrorUpgradeNumbers(70, step=40, answer_degrees=65),
    family=UpgradeFamily.PADDLE,
    makes=(Synergy.SMALL_BALL,),
    on_tick=reflect,
    on_return=add_mirror_ball,
    bot_worth=2,
    feat=feats.cleared(10, "Beat the second boss"),
    icon=mirror_icon,
    draw_held=draw_mirror,
)
