"""The keys, and the queue that turns quick presses into one turn a move."""

from collections import deque

from tricade.games.snake.levels.grid import DOWN, LEFT, OPPOSITE, RIGHT, UP, Direction
from tricade.games.snake.rules import Command
from tricade.games.snake.state import State
from tricade.kit.window import Action, SeatInput

QUEUE_DEPTH = 2
"""Enough for a U-turn. Any deeper, and old presses would go on steering."""

WAYS = (UP, LEFT, DOWN, RIGHT)
KEY_SETS = (
    (("W",), ("A",), ("S",), ("D",)),
    (("UP",), ("LEFT",), ("DOWN",), ("RIGHT",)),
    (("I",), ("J",), ("K",), ("L",)),
    (("T", "KP_8"), ("F", "KP_4"), ("G", "KP_5"), ("H", "KP_6")),
)
PAD_BUTTONS = {way: (f"DPAD_{way.name}", f"STICK_{way.name}") for way in WAYS}
ACTIONS = tuple(
    Action(way.value, way.title(), keys, PAD_BUTTONS[way] if player == 0 else (), player)
    for player, key_set in enumerate(KEY_SETS)
    for way, keys in zip(WAYS, key_set, strict=True)
)


class Controls:
    def __init__(self, seats: int) -> None:
        self.queues: list[deque[Direction]] = [deque() for _ in range(seats)]

    @property
    def next_turns(self) -> list[Direction | None]:
        return [queue[0] if queue else None for queue in self.queues]

    def read(self, game: State, seat: int, pressed: SeatInput) -> None:
        """Move presses into the seat's queue as they come. A dead snake's are dropped."""
        snake = game.snakes[seat]
        for action in pressed.presses:
            if action in WAYS and snake.alive:
                self.press(seat, Direction(action), snake.heading)
        pressed.presses.clear()

    def press(self, seat: int, turn: Direction, heading: Direction) -> None:
        """A press is judged by where the snake will be heading once the queue has been used."""
        queue = self.queues[seat]
        last = queue[-1] if queue else heading
        if len(queue) < QUEUE_DEPTH and turn not in (last, OPPOSITE[last]):
            queue.append(turn)

    def command(self, game: State, seat: int, pressed: SeatInput) -> Command:
        self.read(game, seat, pressed)
        return Command(self.queues[seat].popleft() if self.queues[seat] else None)

    def forget(self) -> None:
        for queue in self.queues:
            queue.clear()
