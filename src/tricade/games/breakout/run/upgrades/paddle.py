"""Paddle: ways to keep the ball, and to fight without it."""

from dataclasses import dataclass, replace
from typing import Annotated

from tricade.games.breakout.events import Kind
from tricade.games.breakout.run.fixed import ON_PADDLE
from tricade.games.breakout.run.rules import Powers, Reach, Speed, Steps
from tricade.games.breakout.run.state import Family, RunState, Thing, Upgrade
from tricade.games.breakout.run.systems import forces, reactions, stages
from tricade.games.breakout.run.things import Blow, Cause, Missile
from tricade.games.breakout.run.upgrades import feats
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.state.wall import Brick
from tricade.games.breakout.systems import balls, physics
from tricade.kit import Box, Cue, Event, bounds, maths
from tricade.kit.art import ERASE, WHITE, Canvas, Colour, Effects, Pen, mix, theme, turned

SIGHT_DOTS = 9


@dataclass(frozen=True, kw_only=True)
class Turrets(Steps):
    shot_speed: Speed
    inset: Annotated[float, bounds(0, 20)]
    """From each end of the paddle."""


def shoot(game: RunState, numbers: Turrets) -> None:
    if not game.serving and game.run.is_every("turrets", game.ticks(numbers.amount)):
        paddle = game.paddle
        for x in (paddle.box.x + numbers.inset, paddle.box.right - numbers.inset):
            forces.throw(game, Missile("turrets", x, paddle.y, 0.0, -numbers.shot_speed))
        game.announce(Kind.SHOT_FIRED, paddle.x, paddle.y)


def strike(game: RunState, shot: Missile, brick: Brick, numbers: Turrets) -> None:
    forces.send(game, Blow(game.tick, brick.cell, game.run.powers.ball_damage, Cause.SHOT))


def draw_turrets(field: Canvas, game: RunState, paddle: Box, numbers: Turrets) -> None:
    for x in (paddle.x + numbers.inset, paddle.right - numbers.inset):
        field.box(Box(x - 1.5, paddle.y - 3.5, 3, 6), mix(theme.VIOLET, WHITE, 0.5), 1.2)


def turrets(pen: Pen, colour: Colour) -> None:
    pen.line([(-9, 9), (9, 9)], 4, colour)
    for x in (-6.5, 6.5):
        pen.rect(x - 2, 1, 4, 8, colour, 1)
        pen.line([(x, -4), (x, -10)], 2.2, mix(colour, WHITE, 0.5))


TURRETS = Upgrade(
    "turrets",
    "Turrets",
    "The paddle fires two shots every {amount:g} seconds.",
    numbers=Turrets(2.5, step=-1, shot_speed=260, inset=4),
    family=Family.PADDLE,
    makes=(Thing.SHOT,),
    uses={Thing.HARD_HIT: "shots hit harder"},
    on_tick=shoot,
    on_land=strike,
    bot_worth=3,
    icon=turrets,
    paint_missile=lambda pen, colour: pen.line([(0, -3), (0, 3)], 1.8, mix(colour, WHITE, 0.4)),
    draw_held=draw_turrets,
)


def wide(pen: Pen, colour: Colour) -> None:
    pen.line([(-9, 6), (9, 6)], 5, colour)
    for side in (-1, 1):
        pen.line([(side * 6, -9), (side * 10, -5), (side * 6, -1)], 2.2, colour)
        pen.line([(side * 2, -5), (side * 9, -5)], 2.2, colour)


def widen(powers: Powers, numbers: Steps) -> Powers:
    return replace(powers, paddle_scale=powers.paddle_scale * (1 + numbers.amount / 100))


WIDE = Upgrade(
    "wide",
    "Wide",
    "The paddle is {amount:g}% wider.",
    numbers=Steps(15, step=20),
    family=Family.PADDLE,
    on_powers=widen,
    bot_worth=2.5,
    icon=wide,
)


@dataclass(frozen=True, kw_only=True)
class Focus(Steps):
    height: Reach
    """Over the paddle, within which a ball is slowed."""
    max_percent: Annotated[float, bounds(0, 95)]


def slow_down(game: RunState, numbers: Focus) -> None:
    for ball in game.balls:
        is_near = ball.vy > 0 and 0 < game.paddle.y - ball.y < numbers.height
        ball.pace = 1 - min(numbers.amount, numbers.max_percent) / 100 if is_near else 1.0


def draw_focus(field: Canvas, game: RunState, paddle: Box, numbers: Focus) -> None:
    for ball in game.balls:
        if ball.pace < 1:
            field.live_circle(ball.x, ball.y, ball.radius + 4, theme.VIOLET, ring=0.7)


def focus(pen: Pen, colour: Colour) -> None:
    pen.polygon([(-7, -9), (7, -9), (1.4, 0), (7, 9), (-7, 9), (-1.4, 0)], colour)
    pen.polygon([(-3.4, -7), (3.4, -7), (0, -2)], ERASE)
    for y in (-10, 10):
        pen.line([(-8.5, y), (8.5, y)], 2.2, mix(colour, WHITE, 0.5))


FOCUS = Upgrade(
    "focus",
    "Focus",
    "A ball is {amount:g}% slower as it nears the paddle.",
    numbers=Focus(25, step=15, height=44, max_percent=90),
    family=Family.PADDLE,
    on_tick=slow_down,
    bot_worth=2,
    icon=focus,
    draw_held=draw_focus,
)


@dataclass(frozen=True, kw_only=True)
class Net(Steps):
    depth: Annotated[int, bounds(0, 24)]
    """Under the paddle."""


def is_torn(game: RunState) -> bool:
    return game.run.counts.get("net") == stages.place_of(game, game.run)[0]


def save(game: RunState, numbers: Net) -> None:
    if (
        len(game.balls) == 1
        and game.balls[0].y > game.paddle.y + numbers.depth
        and not is_torn(game)
    ):
        game.run.counts["net"] = stages.place_of(game, game.run)[0]
        game.announce("net", game.balls[0].x, game.balls[0].y)
        balls.prepare_serve(game)


def draw_net(field: Canvas, game: RunState, paddle: Box, numbers: Net) -> None:
    if not is_torn(game):
        width = game.measures.width
        field.stamp(paint_net, width / 2, game.paddle.y + numbers.depth, width, 4)


def paint_net(pen: Pen) -> None:
    for way in (-1, 1):
        knots = range(round(pen.width / 8) + 1)
        zigzag = [(8 * n - pen.width / 2, 1.6 * (way if n % 2 else -way)) for n in knots]
        pen.line(zigzag, 0.6, theme.VIOLET)


def show_save(effects: Effects, event: Event, colour: Colour) -> None:
    effects.burst(event.x, event.y, colour, count=20, speed=90, size=2.6, width=80, drift=(0, -50))
    effects.label("Saved!", maths.clamp(event.x, 24, 312), event.y - 34, 9, colour)


def net(pen: Pen, colour: Colour) -> None:
    pen.circle(0, -5, 4.5, mix(colour, WHITE, 0.5))
    pen.arc(0, -3, 10.5, 2, colour, 90, 270)
    pen.line([(-10, -2), (-5, 5.5), (0, 1.5), (5, 5.5), (10, -2)], 1.4, colour)


NET = Upgrade(
    "net",
    "Net",
    "Once in each world, a floor saves your last ball.",
    numbers=Net(1, levels=1, depth=18),
    family=Family.PADDLE,
    on_tick=save,
    bot_worth=3,
    icon=net,
    draw_held=draw_net,
    cues=(Cue("net", show_save, sound="saved"),),
)


@dataclass(frozen=True, kw_only=True)
class Catch(Steps):
    every: Annotated[int, bounds(1, 99)]
    seconds: Annotated[float, bounds(0, 10)]


def hold(game: RunState, ball: Ball, numbers: Catch) -> None:
    paddle, run = game.paddle, game.run
    is_on_top = (
        abs(ball.x - paddle.x) <= paddle.width / 2 and ball.y + ball.radius >= paddle.y - ON_PADDLE
    )
    run.counts["aimed"] = is_on_top and run.is_every("catch", numbers.every)
    if run.counts["aimed"]:
        ball.held_at, ball.vx, ball.vy = ball.x - paddle.x, 0.0, 0.0
        ball.held_until = game.tick + game.ticks(numbers.seconds)
        game.announce(Kind.BALL_STUCK, ball.x, ball.y)


def hit_home(game: RunState, ball: Ball, brick: Brick, numbers: Catch) -> int:
    is_aimed = game.run.counts.get("aimed") and not ball.is_small
    return int(numbers.amount) if is_aimed else 0


def draw_sight(field: Canvas, game: RunState, paddle: Box, numbers: Catch) -> None:
    steering = game.rules.steering
    for ball in game.balls:
        if ball.held_at is not None and steering and not game.serving:
            motion = game.paddle.vx / game.measures.paddle_speed
            degrees = physics.paddle_angle(steering, 2 * ball.held_at / game.paddle.width, motion)
            for x, y in turned([(0, -10.0 * n) for n in range(1, SIGHT_DOTS)], degrees):
                field.circle(ball.x + x, ball.y + y, 1, theme.VIOLET)


def catch(pen: Pen, colour: Colour) -> None:
    pen.arc(0, 0, 8, 2, colour)
    pen.circle(0, 0, 2.6, mix(colour, WHITE, 0.5))
    for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        pen.line([(6 * x, 6 * y), (11 * x, 11 * y)], 2, colour)


CATCH = Upgrade(
    "catch",
    "Catch",
    "Every third return is held, to be aimed. That flight's hits deal {amount:g} more damage.",
    numbers=Catch(3, step=5, every=3, seconds=1.5),
    family=Family.PADDLE,
    on_return=hold,
    on_hit=hit_home,
    bot_worth=2,
    feat=feats.under_par(5),
    icon=catch,
    draw_held=draw_sight,
)


@dataclass(frozen=True, kw_only=True)
class Mirror(Steps):
    answer_degrees: Annotated[float, bounds(0, 70)]
    """From straight up: the widest that its small ball leaves."""


def image(game: RunState, paddle: Box, numbers: Mirror) -> Box:
    width = paddle.width * numbers.amount / 100
    return paddle._replace(x=game.measures.width - paddle.centre[0] - width / 2, width=width)


def reflect(game: RunState, numbers: Mirror) -> None:
    """The image is only light. It has a top, and turns back a ball that is about to cross that."""
    box, paddle, steering = image(game, game.paddle.box, numbers), game.paddle, game.rules.steering
    for ball in game.balls:
        gap = paddle.y - ball.radius - ball.y
        is_crossing = 0 <= gap < ball.vy * ball.pace / game.tick_rate
        is_missed = abs(ball.x - paddle.x) > paddle.width / 2
        off_centre, half = ball.x - box.centre[0], box.width / 2 + ball.radius
        if steering and is_crossing and is_missed and abs(off_centre) < half:
            physics.send(ball, physics.paddle_angle(steering, off_centre / half), game.speed)
            ball.active_tick = game.tick
            game.announce(Kind.PADDLE_HIT, ball.x, ball.y)
            reactions.returned(game, game.run, ball)


def answer(game: RunState, ball: Ball, numbers: Mirror) -> None:
    degrees = -numbers.answer_degrees * ball.vx / game.speed
    forces.hatch_from_paddle(game, game.measures.width - ball.x, degrees)


def draw_image(field: Canvas, game: RunState, paddle: Box, numbers: Mirror) -> None:
    box = image(game, paddle, numbers)
    width = round(box.width * field.scale) / field.scale
    field.box(box._replace(width=width, height=4), theme.VIOLET, 2, opacity=0.75)


def mirror(pen: Pen, colour: Colour) -> None:
    for y in (-9, -3, 3, 9):
        pen.line([(0, y - 1), (0, y + 1)], 1.4, colour)
    pen.polygon([(-3.5, -7), (-3.5, 7), (-12, 7)], colour)
    pen.polygon([(3.5, -7), (3.5, 7), (12, 7)], mix(colour, theme.INK, 0.4))


MIRROR = Upgrade(
    "mirror",
    "Mirror",
    "A second paddle, {amount:g}% as wide, mirrors yours. It answers a return with a small ball.",
    numbers=Mirror(70, step=40, answer_degrees=65),
    family=Family.PADDLE,
    makes=(Thing.SMALL_BALL,),
    on_tick=reflect,
    on_return=answer,
    bot_worth=2,
    feat=feats.cleared(10, "Beat the second boss"),
    icon=mirror,
    draw_held=draw_image,
)
