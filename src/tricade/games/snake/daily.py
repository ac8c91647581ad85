"""The day's game: three lives on a small board, under two changes to the rules."""

from dataclasses import replace
from typing import Any

from tricade.games.snake.modes import MODES
from tricade.games.snake.rules import PowerUps
from tricade.games.snake.twists import TWISTS
from tricade.kit import Daily, Day, Rng

WIDTHS, HEIGHTS = (12, 16), (9, 12)
CHANGES: dict[str, dict[str, Any]] = {
    "wrapping edges": {"wrap": True},
    "poison": {"poison": TWISTS["poison"].record.numbers},
    "power-ups": {"powerups": PowerUps()},
    "three apples at once": {"apples": 3},
    "a long start": {"start_length": 10},
    "a quick snake": {"speed": 10},
}


def make(rng: Rng) -> Day:
    width, height = rng.between(*WIDTHS), rng.between(*HEIGHTS)
    names = list(CHANGES)
    rng.shuffle(names)
    changes = CHANGES[names[0]] | CHANGES[names[1]]
    rules = replace(MODES["arcade"].rules, width=width, height=height, lives=3, **changes)
    return Day("arcade", rules, f"{width} × {height}, with {names[0]} and {names[1]}.")


DAILY = Daily(make, par_bot="normal")
