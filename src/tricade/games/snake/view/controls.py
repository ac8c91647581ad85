"""The keys, and the queue that turns quick presses into one turn a move."""

from collections import deque

from tricade.draw.actions import Action
from tricade.games.snake.grid import DOWN, LEFT, OPPOSITE, RIGHT, UP, Direction

QUEUE_DEPTH = 2
"""Enough for a U-turn. Any deeper, and old presses would go on steering."""

WAYS = (UP, LEFT, DOWN, RIGHT)
KEY_SETS = (
    (("W",), ("A",), ("S",), ("D",)),
    (("UP",), ("LEFT",), ("DOWN",), ("RIGHT",)),
    (("I",), ("J",), ("K",), ("L",)),
    (("T", "KP_8"), ("F", "KP_4"), ("G", "KP_5"), ("H", "KP_6")),
)
ACTIONS = tuple(
    Action(
        way.value,
        way.title(),
        keys,
        (f"DPAD_{way.name}", f"STICK_{way.name}") if player == 0 else (),
        player,
    )
    for player, key_set in enumerate(KEY_SETS)
    for way, keys in zip(WAYS, key_set, strict=True)
)


class TurnQueue:
    def __init__(self) -> None:
        self._turns: deque[Direction] = deque()

    @property
    def next(self) -> Direction | None:
        return self._turns[0] if self._turns else None

    def press(self, turn: Direction, heading: Direction) -> None:
        """A press is judged by where the snake will be heading once the queue has been used."""
        last = self._turns[-1] if self._turns else heading
        if len(self._turns) < QUEUE_DEPTH and turn not in (last, OPPOSITE[last]):
            self._turns.append(turn)

    def take(self) -> Direction | None:
        return self._turns.popleft() if self._turns else None

    def clear(self) -> None:
        self._turns.clear()
