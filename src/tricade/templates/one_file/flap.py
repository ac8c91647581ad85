"""Press Space, or click, to keep the owl in the air. Fly through the gaps."""

import random

GRAVITY = 0.5
FLAP = -9.5
OWL_X = 300
TRUNK = 90  # the width of a tree


class Tree:
    def __init__(self, x, score):
        self.x = x
        self.gap = max(85, 130 - 2 * score)  # half the height of the way through
        self.y = random.randint(190, 500)
        self.passed = False


def start(game):
    game.y, game.speed, game.flown = 300, -6, 0
    game.trees = [Tree(x, 0) for x in (1000, 1460, 1920)]


def update(game, keys):
    if keys.pressed("space") or keys.clicked:
        game.speed = FLAP
        game.sound("wings")
    game.speed += GRAVITY
    game.y = max(20, game.y + game.speed)
    game.flown += 5
    for tree in game.trees:
        tree.x -= 5
        if abs(tree.x - OWL_X) < TRUNK / 2 + 22 and abs(game.y - tree.y) > tree.gap - 20:
            crash(game)
        if tree.x < OWL_X and not tree.passed:
            tree.passed = True
            game.score += 1
            game.sound("ding")
    if game.trees[0].x < -TRUNK:
        game.trees = [*game.trees[1:], Tree(game.trees[-1].x + 460, game.score)]
    if game.y > 660:
        crash(game)


def crash(game):
    game.sound("thud")
    game.end()


def draw(game, canvas):
    canvas.clear("#2b2d6e")
    canvas.circle(1020, 150, 70, "lemonchiffon")
    for colour, pace, top in (("#39418c", 0.15, 380), ("#27555f", 0.4, 520)):
        for x in range(0, 1800, 400):  # Hills that are far away move slowly.
            x -= game.flown * pace % 400
            canvas.polygon([(x - 300, 720), (x, top), (x + 300, 720)], colour)
    for tree in game.trees:
        left = tree.x - TRUNK / 2
        canvas.rect(left, 0, TRUNK, tree.y - tree.gap - 30, "saddlebrown")
        canvas.rect(left, tree.y + tree.gap + 30, TRUNK, 720, "saddlebrown")
        canvas.image("leaves", tree.x, tree.y - tree.gap - 36, flip_y=True)
        canvas.image("leaves", tree.x, tree.y + tree.gap + 36)
    canvas.rect(0, 684, 1280, 36, "darkgreen")
    frame = game.flown // 20 if game.speed < 2 else 1  # owl.png holds three pictures in a row.
    canvas.image("owl", OWL_X, game.y, angle=2.5 * game.speed, frame=frame)
