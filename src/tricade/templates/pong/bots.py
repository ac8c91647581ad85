"""A bot is anything that can be called as `bot(game, seat)` and returns a Command."""

from tricade.kit import Rng

from .game import HEIGHT, Command, Game

EASING_UNITS = 8  # The paddle slows down this near to its goal, so that it does not tremble.


class RandomBot:
    def __init__(self, seed: int) -> None:
        # Using the game's own rng would change the game.
        self.rng = Rng.stream(seed, "bot")

    def __call__(self, game: Game, seat: int) -> Command:
        return Command(move=self.rng.between(-1, 1))


class BestBot:
    """A bot that follows the ball, and meets it off centre so that it leaves at an angle."""

    def __init__(self, seed: int) -> None:
        self.offset = Rng.stream(seed, "bot").uniform(0.1, 0.3)

    def __call__(self, game: Game, seat: int) -> Command:
        box, ball = game.paddles[seat].box, game.ball
        coming = (ball.vx < 0) == (seat == 0)
        goal = ball.y + self.offset * box.height if coming else HEIGHT / 2
        return Command(move=(goal - box.centre[1]) / EASING_UNITS)  # The match clamps it to ±1.
