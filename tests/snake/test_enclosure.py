"""What a body encloses, held against a plain flood fill."""

from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.snake.helpers import DOWN, LEFT, RIGHT, UP
from tricade.games.snake.levels.board import maze_board
from tricade.games.snake.levels.maze import Maze
from tricade.games.snake.systems.enclosure import closed_by_head, coming_loops

PLAIN = ("........", "........", "..>.....", "........", "........", "........", "........")
WALLS = ("........", "....#...", "..>.....", "....#...", "........", "#.......", "........")
PORTALS = ("........", ".1......", "..>.....", "........", ".....1..", "..2...2.", "........")
WIDTH, HEIGHT = 8, 7
WAYS = st.sampled_from([UP, DOWN, LEFT, RIGHT])
STRIDES = st.lists(st.tuples(WAYS, st.integers(1, 4)), min_size=4, max_size=24)
JUMPS = st.dictionaries(st.integers(0, 23), st.integers(0, 999), max_size=2)
SQUARE = [(RIGHT, 3), (DOWN, 3), (LEFT, 3), (UP, 2)]


def board_of(rows, wrap):
    return maze_board(Maze("Test", 1, rows), wrap)


def dry_cells(board, body):
    """Pour water in from far outside. A wrapped board is laid out five times each way."""
    copies = 2 if board.wrap else 0
    xs = range(-copies * WIDTH - 1, (copies + 1) * WIDTH + 1)
    ys = range(-copies * HEIGHT - 1, (copies + 1) * HEIGHT + 1)
    shifts = range(-copies, copies + 1)
    dam = {(x + i * WIDTH, y + j * HEIGHT) for x, y in body for i in shifts for j in shifts}
    unseen, wet = {(x, y) for x in xs for y in ys} - dam, [(xs[0], ys[0])]
    for x, y in wet:
        near = unseen & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
        unseen -= near
        wet += near
    return unseen & board.floor


def bodies(board, strides, jumps):
    """Each body of a snake that grows along a walk. It may cross itself, and jump."""
    body = [(2, 2)]
    for number, (way, steps) in enumerate(strides):
        if number in jumps:
            body = [sorted(board.floor)[jumps[number] % len(board.floor)], *body]
        for _ in range(steps):
            if (head := board.ahead[body[0]][way]) in board.floor and head not in body[:2]:
                body = [head, *body[:29]]
                yield body


@settings(max_examples=60)
@given(st.sampled_from([PLAIN, WALLS, PORTALS]), st.booleans(), STRIDES, JUMPS)
@example(WALLS, False, SQUARE, {})
@example(PLAIN, True, [(LEFT, 4), (UP, 4), (RIGHT, 4), (DOWN, 3)], {})
@example(PLAIN, True, [(RIGHT, 4), (RIGHT, 3), (DOWN, 4), (DOWN, 2)], {})
def test_a_head_closes_what_a_flood_fill_finds_newly_dry(rows, wrap, strides, jumps):
    board = board_of(rows, wrap)
    for body in bodies(board, strides, jumps):
        assert closed_by_head(board, body) == dry_cells(board, body) - dry_cells(board, body[1:])


def test_a_square_encloses_its_floor_and_a_band_round_a_wrapped_board_nothing():
    *_, almost, _ = bodies(board_of(WALLS, False), [*SQUARE[:3], (UP, 3)], {})
    assert closed_by_head(board_of(WALLS, False), almost) == {(3, 3), (3, 4), (4, 4)}
    band = [(x, 2) for x in range(WIDTH)]
    assert closed_by_head(board_of(PLAIN, True), band) == set()


def test_a_loop_that_is_nearly_closed_is_found_with_its_gap():
    board = board_of(PLAIN, False)
    *_, body = bodies(board, SQUARE[:3], {})
    gap, inside = next(coming_loops(board, body, 30, LEFT, 4))
    assert (gap, inside) == ([(2, 3), (2, 4)], {(3, 3), (4, 3), (3, 4), (4, 4)})
    assert list(coming_loops(board, body, len(body), LEFT, 4)) == []
