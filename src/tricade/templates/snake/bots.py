"""A bot is a function that gives a seat's Command. It only looks: it never changes the game."""

from tricade.kit import Bot, Rng

from .game import Cell, Command, Game, Way, beside, is_on_board


def new_random_bot(seed: int) -> Bot:
    rng = Rng.stream(seed, "bot")  # Using the game's own rng would change the game.
    return lambda game, seat: Command(turn=rng.choice(list(Way)))


def new_best_bot(seed: int) -> Bot:
    rng = Rng.stream(seed, "bot")
    # Two bots that were always polite would circle one apple for ever.
    return lambda game, seat: play_well(game, seat, is_polite=rng.chance(0.8))


def play_well(game: Game, seat: int, is_polite: bool) -> Command:
    """Choose a turn: first for room to move, then to avoid a rival's head, then for the apple."""
    me, taken = game.snakes[seat], set(game.taken())
    rivals = [snake for snake in game.snakes if snake is not me and is_polite]
    contested = [beside(rival.body[0], way) for rival in rivals for way in Way]
    apple_x, apple_y = game.apple or me.body[0]

    def merit(way: Way) -> tuple[int, bool, int]:
        cell = beside(me.body[0], way)
        distance = abs(cell[0] - apple_x) + abs(cell[1] - apple_y)
        return room_from(cell, taken, enough=len(me.body)), cell not in contested, -distance

    return Command(turn=max(Way, key=merit))  # Tuples are compared from the left.


def room_from(start: Cell, taken: set[Cell], enough: int) -> int:
    """Count the free cells that can be reached. This is a flood fill, as in a paint program."""
    seen: set[Cell] = set()
    to_visit = [start]
    while to_visit and len(seen) < enough:
        cell = to_visit.pop()
        if is_on_board(cell) and cell not in taken and cell not in seen:
            seen.add(cell)
            to_visit += [beside(cell, way) for way in Way]
    return len(seen)
