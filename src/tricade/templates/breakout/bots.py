"""A bot is a function that gives a seat's Command. It only looks: it never changes the game."""

from tricade.kit import Bot, Rng, maths

from .game import Command, Game

EASING_UNITS = 6  # The paddle slows down this near to its goal, so that it does not tremble.


def new_random_bot(seed: int) -> Bot:
    rng = Rng.stream(seed, "bot")  # Using the game's own rng would change the game.
    return lambda game, seat: Command(move=rng.between(-1, 1), serve=True)


def new_best_bot(seed: int) -> Bot:
    return play_well


def play_well(game: Game, seat: int) -> Command:
    """Follow the ball, and meet it off centre so that it leaves towards the last brick."""
    ball, paddle = game.ball, game.paddle
    brick_x, brick_y = game.bricks[-1].box.centre
    lean = maths.clamp((brick_x - ball.x) / (paddle.y - brick_y), -1, 1)
    goal = ball.x - 0.4 * lean * paddle.width
    return Command(move=(goal - paddle.centre[0]) / EASING_UNITS, serve=True)  # Clamped to ±1.
