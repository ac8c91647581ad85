"""The sounds and effects of a puzzle, which follow from how its position has changed."""

from tricade.games.snake.levels.grid import OFFSET, Direction
from tricade.games.snake.looks import APPLE, centre
from tricade.games.snake.puzzle.moves import are_gates_open, held_plates
from tricade.games.snake.puzzle.position import Position
from tricade.games.snake.puzzle.step import PuzzleGame
from tricade.games.snake.twists import ice, plates
from tricade.games.snake.view import art
from tricade.games.snake.view.body import AnimatedSnake
from tricade.games.snake.view.feedback import NOTES
from tricade.kit.window import WHITE, Context, Effects, theme


def show_move(
    game: PuzzleGame, before: Position, body: AnimatedSnake, effects: Effects, context: Context
) -> None:
    puzzle, now = game.puzzle, game.position
    head = now.body[0]
    if not game.snakes[0].moved_at:  # Its ends have changed places.
        body.restart()
        effects.wave(*centre(head), 1.3, theme.PINK)
        context.sound("jump")
    for cell in before.apples - now.apples:
        body.bulges.append(0)
        effects.burst(*centre(cell), APPLE, count=10, speed=4, size=0.14, gravity=6, seconds=0.5)
        context.sound("eat", 0, (game.eaten - 1) % NOTES)
        if cell in puzzle.cages:
            effects.flash(*centre(cell), 2.4, theme.AMBER)
            effects.burst(*centre(cell), WHITE, count=30, speed=7, size=0.07, look="spark")
            context.sound("squeeze")
    if before.apples and not now.apples:
        effects.burst(*centre(puzzle.burrow), art.EARTH, count=14, speed=5, size=0.2, gravity=12)
        effects.wave(*centre(puzzle.burrow), 1.6, theme.AMBER)
        context.sound("crate_opened")
    for cell in before.holes ^ now.holes:
        effects.burst(*centre(cell), art.EARTH, count=9, speed=2.2, size=0.16, gravity=7)
        context.sound("stone")
    for cell in now.husks - before.husks:
        effects.burst(*centre(cell), body.skin.colour, count=12, speed=4, size=0.14, gravity=7)
        context.sound("shed")
    for cell in held_plates(puzzle, now) - held_plates(puzzle, before):
        effects.wave(*centre(cell), 0.9, plates.GLOW)
        context.sound("pop", 0, len(held_plates(puzzle, now)))
    if puzzle.gates and are_gates_open(puzzle, now) != are_gates_open(puzzle, before):
        context.sound("unlock" if are_gates_open(puzzle, now) else "ring")
    if head in before.crates:
        context.sound("push")
    if head in puzzle.lava:
        effects.burst(*centre(head), theme.AMBER, count=7, speed=2, size=0.12, look="ember")
    if head in puzzle.board.ice:
        effects.burst(*centre(head), ice.FROST, count=3, speed=1.5, size=0.09, seconds=0.4)
        if before == game.earlier[-1]:
            context.sound("slide")


def show_refusal(
    game: PuzzleGame, way: Direction, body: AnimatedSnake, effects: Effects, context: Context
) -> None:
    (x, y), (dx, dy) = centre(game.position.body[0]), OFFSET[way]
    body.nudge(way)
    effects.burst(x + dx / 2, y + dy / 2, WHITE, count=5, speed=2.5, size=0.06, look="spark")
    context.sound("bonk")
