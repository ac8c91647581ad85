"""Drawing what moves only in Run: the boss and its attacks, flames, small balls and missiles."""

from tricade.games.breakout import looks
from tricade.games.breakout.run.fixed import PHASES
from tricade.games.breakout.run.state import BossFight, RunState
from tricade.games.breakout.view import art
from tricade.kit import Box
from tricade.kit.window import INK, WHITE, Canvas, Colour, Pen, mix, theme, turned

BOSS_BAR = Box(104, 6, 160, 5)
LANE_TOP = 168
MAX_FLAMES, FLICKERS, FLICKERS_A_SECOND = 15, 3, 10
SMALL_BALL = theme.MINT
"""The colour of small balls. Only a ball that can cost a heart is white."""
TRAIL_SIZE, TRAIL_LAG_SECONDS = 4.4, 0.035


def draw_boss(field: Canvas, game: RunState, is_hurt: bool) -> None:
    fight = game.run.fight
    if fight is None or not fight.health:
        return
    boxes = fight.pose
    fight.boss.draw_body(field, game, fight, boxes, is_hurt)
    weak_point = boxes[1].grown(1)
    x, y = weak_point.centre
    field.glow(x, y, 20, theme.AMBER, 0.5)
    field.stamp(_paint_weak_point, x, y, weak_point.width, weak_point.height)
    _draw_health(field, fight)


def _paint_weak_point(pen: Pen) -> None:
    for share, colour in ((1, INK), (0.86, theme.AMBER), (0.42, mix(theme.AMBER, WHITE, 0.6))):
        x, y = share * pen.width / 2, share * pen.height / 2
        corners = [(-0.6 * x, -y), (0.6 * x, -y), (x, 0), (0.6 * x, y), (-0.6 * x, y), (-x, 0)]
        pen.polygon(corners, colour)


def _draw_health(field: Canvas, fight: BossFight) -> None:
    bar, title = BOSS_BAR, fight.boss.title.upper()
    field.text(title, bar.x - 5, bar.centre[1] + 1, 6.5, align="right", weight="bold")
    field.box(bar.grown(1), INK, 2)
    field.fill(bar._replace(width=bar.width * fight.health / fight.whole), fight.boss.colour)
    for phase in range(1, PHASES):
        field.fill(bar._replace(x=bar.x + bar.width * phase / PHASES, width=0.8), INK)


def draw_attacks(field: Canvas, game: RunState) -> None:
    """Draw the boss's coming attacks. They neither flash nor shake, so reduced motion shows all."""
    if (fight := game.run.fight) is None:
        return
    height = game.paddle.y + game.paddle.height - LANE_TOP
    for attack in fight.attacks:
        share = max(0.0, 1 - (attack.tick - game.tick) / game.ticks(game.rules.warning_seconds))
        y = LANE_TOP + height / 2
        field.stamp(_paint_lane, attack.x, y, attack.width, height, attack.stuns)
        fight.boss.draw_attack(field, attack, game.paddle.y, share)


def _paint_lane(pen: Pen, stuns: bool) -> None:
    """Paint an attack's warning lane, with "!" if it stuns and two meeting arrows if it shrinks."""
    half, foot = pen.width / 2, pen.height / 2
    pen.rect(-half, -foot, pen.width, pen.height, (*theme.CORAL, 44))
    pen.rect(-half, foot - 1.6, pen.width, 1.6, theme.CORAL)
    for side in (-1, 1):
        for y in range(round(-foot), round(foot), 6):
            pen.rect(side * (half - 0.4) - 0.4, y, 0.8, 3, theme.CORAL)
        if not stuns:
            arrow = [(side * 4.4, foot - 25), (side * 1.4, foot - 22), (side * 4.4, foot - 19)]
            pen.line(arrow, 1.2, theme.CORAL)
    if stuns:
        pen.text("!", 0, foot - 22, 14, theme.CORAL)


def draw_fires(field: Canvas, game: RunState, seconds: float) -> None:
    """Draw flames on the bricks that caught fire last. The other burning bricks only glow."""
    cells = list(game.run.burning)[-MAX_FLAMES:]
    places = [brick.box.centre for brick in map(game.bricks.at, cells) if brick]
    for start in range(FLICKERS):
        flicker = (start + int(FLICKERS_A_SECOND * seconds)) % FLICKERS
        sprite = field.sprite(_paint_flames, 20, 11, flicker)
        field.put_many(sprite, [(x, y - 6) for x, y in places[start::FLICKERS]])


def _paint_flames(pen: Pen, flicker: int) -> None:
    for place in range(FLICKERS):
        size = (0.44, 0.28, 0.36)[(place + flicker) % FLICKERS]
        looks.flame(pen, 6.4 * (place - 1), 5 - 11 * size, size, theme.CORAL)


def draw_missiles(field: Canvas, game: RunState) -> None:
    run = game.run
    for upgrade in run.held:
        if places := [(each.x, each.y) for each in run.missiles if each.upgrade == upgrade.id]:
            field.put_many(field.sprite(upgrade.paint_missile, 12, 12, upgrade.colour), places)
    for is_charged in (False, True):
        balls = [ball for ball in run.small_balls if ball.is_charged == is_charged]
        colour = theme.SKY if is_charged else SMALL_BALL
        lag = TRAIL_LAG_SECONDS
        places = [(ball.x - ball.vx * lag, ball.y - ball.vy * lag) for ball in balls]
        field.put_many(field.sprite(art.paint_trail, TRAIL_SIZE, TRAIL_SIZE, colour, 1.0), places)
        field.put_many(field.sprite(_paint_small_ball, 10, 10, colour), [(b.x, b.y) for b in balls])


def _paint_small_ball(pen: Pen, colour: Colour) -> None:
    """Paint a small ball as a ring, so that it differs from a ball in shape as well as colour."""
    for radius, alpha in ((5, 36), (4, 80), (2.8, 255)):
        pen.circle(0, 0, radius, (*colour, alpha))
    pen.circle(0, 0, 0.9, INK)


def draw_on_paddle(field: Canvas, game: RunState, paddle: Box) -> None:
    for upgrade in game.run.held:
        upgrade.draw_held(field, game, paddle, upgrade.numbers)
    for ball in game.balls:
        if ball.is_charged:
            size = 2 * ball.radius + 8
            field.stamp(_paint_charge, ball.x, ball.y, size, size, game.tick // 6 % 3)
    if game.tick < game.paddle.stunned_until:
        field.box(paddle, theme.CORAL, paddle.height / 2, theme.TEXT, 0.7)
        field.text("Stunned", paddle.centre[0], paddle.bottom + 6, 7, theme.CORAL, "centre", "bold")


def _paint_charge(pen: Pen, twist: int) -> None:
    reach = pen.width / 2
    for spoke in range(4):
        zigzag = [(0, 3.6 - reach), (1.4, 2 - reach), (-0.6, 1.6 - reach), (0.6, 0.4 - reach)]
        pen.line(turned(zigzag, 90 * spoke + 30 * twist), 0.8, theme.SKY)
