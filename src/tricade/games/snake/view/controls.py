"""The keys, and the queue that turns quick presses into one turn a move."""

from collections import deque

from tricade.games.snake.levels.grid import DOWN, LEFT, OPPOSITE, RIGHT, UP, Direction
from tricade.games.snake.rules import Command
from tricade.games.snake.state import State
from tricade.kit.window import Action, SeatInput

MAX_QUEUED_TURNS = 2
"""The most turns that can wait: enough for a U-turn. More would let old presses steer."""

WAYS = (UP, LEFT, DOWN, RIGHT)
TURNED = {UP: LEFT, LEFT: DOWN, DOWN: RIGHT, RIGHT: UP}
"""The way on a turned board that each way on the screen is."""
KEY_SETS = (
    (("W",), ("A",), ("S",), ("D",)),
    (("UP",), ("LEFT",), ("DOWN",), ("RIGHT",)),
    (("I",), ("J",), ("K",), ("L",)),
    (("T", "KP_8"), ("F", "KP_4"), ("G", "KP_5"), ("H", "KP_6")),
)
PAD_BUTTONS = {way: (f"DPAD_{way.name}", f"STICK_{way.name}") for way in WAYS}
ACTIONS: tuple[Action, ...] = tuple(
    Action(way.value, way.title(), keys, PAD_BUTTONS[way] if player == 0 else (), player)
    for player, key_set in enumerate(KEY_SETS)
    for way, keys in zip(WAYS, key_set, strict=True)
)
UNDO = "undo"
ACTIONS += (Action(UNDO, "Puzzles: take back", ("Z", "BACKSPACE"), ("X",), yields=True),)


def is_held_up(game: State, seat: int) -> bool:
    """Return whether a snake cannot turn yet, because it is paused or sliding on ice."""
    snake = game.snakes[seat]
    stands = snake.moves_at > game.tick + game.ticks_per_move
    return snake.alive and (stands or snake.head in game.board.ice)


class Controls:
    def __init__(self, seats: int) -> None:
        self.queues: list[deque[Direction]] = [deque() for _ in range(seats)]
        self.boost_keys: list[Direction | None] = [None] * seats
        """The heading that each seat has pressed again. It boosts for as long as that is held."""
        self.hurries: list[Direction | None] = [None] * seats
        """The key with which each seat that is out is hurrying the ring."""
        self.has_steered = False
        self.is_turned = False

    def next_turn(self, game: State, seat: int) -> Direction | None:
        """Return a seat's next queued turn. On ice it stays queued, or it would be lost."""
        queue = self.queues[seat]
        return queue[0] if queue and game.snakes[seat].head not in game.board.ice else None

    def read(self, game: State, seat: int, pressed: SeatInput) -> None:
        """Move presses into the seat's queue as they come. A dead snake's only hurry."""
        snake, queue = game.snakes[seat], self.queues[seat]
        held = [way for way in WAYS if pressed.held(way)]
        self.hurries[seat] = None if snake.alive else next(iter(held), self.hurries[seat])
        for action in pressed.presses:
            if action in WAYS and snake.alive:
                way = self.on_board(Direction(action))
                if queue and way == OPPOSITE[queue[-1]] and is_held_up(game, seat):
                    queue.pop()  # The player has changed their mind before the snake could turn.
                self.press(seat, way, snake.heading)
                self.has_steered = True
        pressed.presses.clear()
        if self.boost_keys[seat] not in [self.on_board(it) for it in WAYS if pressed.is_down(it)]:
            self.boost_keys[seat] = None

    def press(self, seat: int, turn: Direction, heading: Direction) -> None:
        """Queue a turn or start a boost, judging by the heading after the queued turns."""
        queue = self.queues[seat]
        last = queue[-1] if queue else heading
        if turn is last:
            self.boost_keys[seat] = turn
        elif len(queue) < MAX_QUEUED_TURNS and turn is not OPPOSITE[last]:
            queue.append(turn)
            if self.boost_keys[seat]:  # The boost carries on round the corner.
                self.boost_keys[seat] = turn

    def command(self, game: State, seat: int, pressed: SeatInput) -> Command:
        self.read(game, seat, pressed)
        turn = self.queues[seat].popleft() if self.next_turn(game, seat) else None
        turn, self.hurries[seat] = turn or self.hurries[seat], None
        boost = bool(self.boost_keys[seat] and game.twist("boost"))
        return Command(turn, boost, haunt=game.rounds is not None)

    def clear_queues(self) -> None:
        for queue in self.queues:
            queue.clear()

    def on_board(self, way: Direction) -> Direction:
        return TURNED[way] if self.is_turned else way
