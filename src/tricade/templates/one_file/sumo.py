"""Two penguins on melting ice. Push the other one in; Space or Enter charges. First to three."""

import math

PLAYERS = 2  # One has W, A, S, D and Space; the other has the arrows and Enter.
CENTRE = (640, 385)
SIZE = 34
GRIP = 0.22


class Penguin:
    def __init__(self, x, angle):
        self.x, self.y, self.vx, self.vy = x, CENTRE[1], 0, 0
        self.angle, self.tired = angle, 0

    def steer(self, game, keys):
        dx = keys.held("right") - keys.held("left")
        dy = keys.held("down") - keys.held("up")
        if dx or dy:
            self.angle = math.atan2(dy, dx)
        push = GRIP if dx or dy else 0
        self.tired = max(0, self.tired - 1)
        if keys.pressed("space") and not self.tired:
            push, self.tired = 8, 100
            game.sound("wings")
        self.vx = 0.975 * self.vx + push * math.cos(self.angle)
        self.vy = 0.975 * self.vy + push * math.sin(self.angle)
        self.x, self.y = self.x + self.vx, self.y + self.vy


def start(game):
    game.penguins = [Penguin(480, 0), Penguin(800, math.pi)]
    game.ice, game.fallen, game.wait = 310, [], 0


def update(game, keys):  # With two players, keys[0] and keys[1] are theirs.
    if game.fallen:
        game.wait += 1
        if game.wait > 50 and max(game.scores) == 3:
            game.end()  # The higher score wins.
        elif game.wait > 50:
            start(game)
        return
    game.ice -= 0.1
    for player, penguin in enumerate(game.penguins):
        penguin.steer(game, keys[player])
        if math.dist((penguin.x, penguin.y), CENTRE) > game.ice + 10:
            game.fallen.append(penguin)
            game.scores[1 - player] += 1
            game.sound("splash")
    bump(game, *game.penguins)


def bump(game, a, b):
    angle = math.atan2(b.y - a.y, b.x - a.x)
    nx, ny = math.cos(angle), math.sin(angle)
    closing = (a.vx - b.vx) * nx + (a.vy - b.vy) * ny
    if math.dist((a.x, a.y), (b.x, b.y)) < 2 * SIZE and closing > 0:
        a.vx, a.vy = a.vx - (closing + 1) * nx, a.vy - (closing + 1) * ny
        b.vx, b.vy = b.vx + (closing + 1) * nx, b.vy + (closing + 1) * ny
        game.sound("thud")


def draw(game, canvas):
    canvas.clear("#12407a")
    canvas.circle(*CENTRE, game.ice + 14, "skyblue")
    canvas.circle(*CENTRE, game.ice, "azure")
    for player, it in enumerate(game.penguins):
        scale = 1 - game.wait / 52 if it in game.fallen else 1
        if it in game.fallen:
            canvas.circle(it.x, it.y, 30 + 2 * game.wait, "white", outline=8 * scale)
        elif not it.tired:
            canvas.circle(it.x, it.y, SIZE + 10, "gold", outline=4)  # It is ready to charge.
        canvas.image("penguins", it.x, it.y, math.degrees(it.angle), scale, frame=player)
