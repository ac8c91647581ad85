"""What a learning agent sees and does. With this file, the game is a Gymnasium environment."""

from tricade.kit.senses import Buttons, Picture, Senses

from .game import HEIGHT, WIDTH, Command, Game

FAST = 1000  # units a second


def observe(game: Game, seat: int) -> list[float]:
    """Return numbers from -1 to 1, mirrored for the right seat so that one policy plays both."""
    ball, side = game.ball, 1 if seat == 0 else -1
    own, rival = game.paddles[seat].box, game.paddles[1 - seat].box
    return [
        side * (2 * ball.x / WIDTH - 1),
        (ball.y - own.centre[1]) / HEIGHT,
        side * ball.vx / FAST,
        ball.vy / FAST,
        2 * own.centre[1] / HEIGHT - 1,
        2 * rival.centre[1] / HEIGHT - 1,
    ]


def paint(picture: Picture, game: Game, seat: int) -> None:
    """Paint the observation for `obs_type="pixels"`, mirrored for the right seat."""
    picture.begin(WIDTH, HEIGHT, mirrored=seat == 1)
    for owner, paddle in enumerate(game.paddles):
        picture.box(paddle.box, 255 if owner == seat else 130)
    picture.dot(game.ball.x, game.ball.y, game.ball.radius, 255)


def merit(game: Game, seat: int) -> int:
    """Return a seat's lead in points. A reward is the change in this."""
    return game.scores[seat] - game.scores[1 - seat]


SENSES = Senses(
    actions=Buttons(
        [Command(move=0), Command(move=-1), Command(move=1)],
        keys={"up": 1, "w": 1, "down": 2, "s": 2},
        per_second=30,
    ),
    observe=observe,
    merit=merit,
    paint=paint,
)
