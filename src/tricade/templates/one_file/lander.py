"""Turn with left and right, and fire with up. Land gently on the pad, as often as you can."""

import math
import random

GRAVITY = 0.022
THRUST = 0.065
SAFE_SPEED, SAFE_ANGLE = 1.5, 14
STEP = 80  # the distance between two corners of the ground
STARS = [(random.randint(0, 1280), random.randint(0, 500)) for _ in range(70)]


def start(game):
    game.fuel = 500
    new_moon(game)


def new_moon(game):
    game.x, game.y, game.vx, game.vy = random.randint(200, 1080), 110, random.uniform(-1, 1), 0
    game.angle, game.burning, game.resting = 0, False, 0
    game.ground = [random.randint(max(330, 560 - 40 * game.score), 690) for _ in range(17)]
    game.pad = random.randint(1, 13)
    game.ground[game.pad : game.pad + 3] = [game.ground[game.pad]] * 3


def update(game, keys):
    if game.resting:
        game.resting -= 1
        if game.resting == 0:
            new_moon(game)
        return
    game.angle += 2.5 * (keys.held("right") - keys.held("left"))
    game.burning = keys.held("up") and game.fuel > 0
    if game.burning:
        game.vx += THRUST * math.sin(math.radians(game.angle))
        game.vy -= THRUST * math.cos(math.radians(game.angle))
        game.fuel -= 1
        if game.fuel % 8 == 0:
            game.sound("burn")
    game.vy += GRAVITY
    game.x, game.y = (game.x + game.vx) % 1280, game.y + game.vy
    corner, share = int(game.x // STEP), game.x % STEP / STEP
    if game.y + 32 > game.ground[corner] * (1 - share) + game.ground[corner + 1] * share:
        touch_down(game, corner in (game.pad, game.pad + 1))


def is_gentle(game):
    tilt = abs((game.angle + 180) % 360 - 180)
    return math.hypot(game.vx, game.vy) < SAFE_SPEED and tilt < SAFE_ANGLE


def touch_down(game, is_on_pad):
    game.burning = False
    if is_on_pad and is_gentle(game):
        game.score += 1
        game.fuel, game.angle, game.resting = game.fuel + 140, 0, 60
        game.sound("ding")
    else:
        game.sound("thud")
        game.end("Too hard" if is_on_pad else "You missed the pad")


def draw(game, canvas):
    canvas.clear("#0b0d22")
    for x, y in STARS:
        canvas.circle(x, y, 1.5, "white")
    hills = [(n * STEP, y) for n, y in enumerate(game.ground)]
    canvas.polygon([(0, 720), *hills, (1280, 720)], "slategray")
    light = "springgreen" if is_gentle(game) else "tomato"
    canvas.rect(game.pad * STEP, game.ground[game.pad], 2 * STEP, 10, light)
    frame = random.choice([1, 2]) if game.burning else 0  # Two of its frames have a flame.
    canvas.image("rocket", game.x, game.y, game.angle, frame=frame, frames=3)
    canvas.text("Fuel", 30, 48, 26)
    canvas.rect(100, 38, game.fuel / 2, 20, "gold")
