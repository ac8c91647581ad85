"""Building a stage's wall from the drawings of its world."""

from tricade.games.breakout.fixed import BRICKS
from tricade.games.breakout.levels.level import COLUMNS, EMPTY, EXPLOSIVE, PLAIN, WALL, Level, cells
from tricade.games.breakout.run.fixed import MAX_DRAWINGS, WORLD_COLOURS
from tricade.games.breakout.run.rules import DescentRules
from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.run.systems import descent
from tricade.games.breakout.state.wall import Brick


def build(game: RunState, place: int) -> None:
    """Build the wall that has some place in its world, counted from 0."""
    level = _pick_drawing(game, place)
    game.bricks.name, game.bricks.broken_tick = level.title, game.tick
    if (rules := game.rules.descent) is None:
        _add_bricks(game, level.bricks)
    else:
        rows = _stack(game, level, place, rules)
        game.bricks.make_movable(len(rows))
        _add_bricks(game, rows)
        descent.hang(game, rules)


def _pick_drawing(game: RunState, place: int) -> Level:
    """Pick at random. A world lists its drawings from the easiest, with a slice for each place."""
    region, count = game.run.world.numbers, game.rules.walls_per_world
    first = region.walls * place // count
    last = max(first, region.walls * (place + 1) // count - 1)
    levels = game.rules.levels
    return levels[int(region.first_wall + game.rng.between(first, last)) % len(levels)]


def _stack(game: RunState, lowest: Level, place: int, rules: DescentRules) -> tuple[str, ...]:
    """Return the rows of drawings that stand on one another, with enough bricks for the stage."""
    wanted = rules.bricks + rules.bricks_per_stage * (game.level - 1)
    drawing = lowest.bricks
    rows: list[str] = []
    for _ in range(MAX_DRAWINGS):
        for row in reversed(drawing):
            count = COLUMNS - row.count(EMPTY)
            if wanted > 0 and (count or (rows and rows[-1].strip(EMPTY))):  # No gap is two rows.
                rows.append(row.replace(WALL, "c"))  # What comes down must be breakable.
                wanted -= count
        if wanted > 0:
            drawing = _filled_in(_pick_drawing(game, game.rng.below(place + 1)).bricks)
    return tuple(reversed(rows))


def _filled_in(drawing: tuple[str, ...]) -> tuple[str, ...]:
    """Return a drawing as a solid block, on a ground of the colour that it uses least."""
    ground = min(WORLD_COLOURS, key="".join(drawing).count)
    used = [number for number, row in enumerate(drawing) if row.strip(EMPTY)]
    left = min([len(row) - len(row.lstrip(EMPTY)) for row in drawing])
    right = max([len(row.rstrip(EMPTY)) for row in drawing])
    rows = drawing[used[0] : used[-1] + 1] if used else ()
    return tuple(
        [row[:left] + row[left:right].replace(EMPTY, ground) + row[right:] for row in rows]
    )


def _add_bricks(game: RunState, drawing: tuple[str, ...]) -> None:
    rules, rng = game.rules, game.rng
    is_mirrored = rng.chance(rules.mirror_chance)
    rows = [row for (_, row), _ in cells(drawing)]
    for (column, row), drawn in cells(drawing):
        luck = rng.random() if drawn in PLAIN else 1.0
        char = "b" if luck < rules.bomb_chance + rules.strong_chance else drawn
        char = EXPLOSIVE if luck < rules.bomb_chance else char
        cell, kind = (COLUMNS - 1 - column if is_mirrored else column, row), BRICKS[char]
        height = (rows[-1] - row) / max(1, rows[-1] - rows[0])
        row_share = rules.softest_row + 2 * (1 - rules.softest_row) * height
        toughness = 1 + (game.run.toughness - 1) * row_share
        # Rounded by chance, so that toughness grows smoothly from one wall to the next.
        hits = 1 if char == EXPLOSIVE else int(kind.hits * toughness + rng.random())
        box = game.rules.field.brick_box(*cell)
        game.bricks.add(Brick(box, cell, char, hits, kind.needed, whole=hits))
