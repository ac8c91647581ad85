"""Catch the stars with the arrow keys. Drop three and you lose."""

import random

SPEED = 11  # The basket's speed. Try another number.


def start(game):  # once, when a game begins
    game.x = 640  # The screen is 1280 by 720. y grows downwards.
    game.lives = 3
    new_star(game)


def new_star(game):
    game.star_x = random.randint(200, 1080)
    game.star_y = -40


def update(game, keys):  # 60 times a second
    if keys.held("left") and game.x > 70:
        game.x -= SPEED
    if keys.held("right") and game.x < 1210:
        game.x += SPEED
    game.star_y += 5 + game.score / 3
    if game.star_y > 600 and abs(game.star_x - game.x) < 80:
        game.score += 1
        game.sound("ding")  # ding.wav, beside this file
        new_star(game)
    elif game.star_y > 690:
        game.lives -= 1
        new_star(game)
    if game.lives == 0:
        game.end()


def draw(game, canvas):  # for each new picture
    canvas.clear("midnightblue")
    canvas.rect(0, 680, 1280, 40, "seagreen")
    canvas.image("star", game.star_x, game.star_y, angle=game.star_y)  # star.png
    canvas.image("basket", game.x, 640)
    canvas.text(f"Lives: {game.lives}", 30, 48)
