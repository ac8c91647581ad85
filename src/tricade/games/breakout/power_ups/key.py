"""The key power-up, which lets balls break a level's locked bricks."""

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.state import Prize, State
from tricade.kit.art import Colour, Pen, theme


def is_needed(game: State, _: None) -> bool:
    on_its_way = any(game.prize_in(pickup).opens_locks for pickup in game.pickups)
    return game.bricks.locked > 0 and not game.has_key and not on_its_way


def take(game: State, _: None) -> None:
    game.has_key = True
    game.announce(EventKind.KEY_GAINED, game.paddle.x, game.paddle.y)


def paint_key(pen: Pen, colour: Colour, share: float = 1.0) -> None:
    pen = pen.zoomed(20, share=share)
    pen.arc(-5, 0, 3.6, 2.2, colour)
    pen.line([(-1, 0), (8.6, 0), (8.6, 3.8)], 2.2, colour)
    pen.line([(4.6, 0), (4.6, 3)], 2.2, colour)


KEY = Prize(
    "key",
    "Key",
    "Lets a hit break a locked brick.",
    colour=theme.AMBER,
    icon=lambda pen, colour: paint_key(pen, colour, share=0.66),
    badge=paint_key,
    opens_locks=True,
    on_offer=is_needed,
    on_take=take,
)
