"""How a round is set out: its world's air, a new landscape, the tanks' places and the forts."""

from typing import Final

from tricade.games.artillery.rules import BEDROCK_Y, BLOCK_HEIGHT, BLOCK_WIDTH, SUMMIT_Y, WIDTH
from tricade.games.artillery.state import State
from tricade.games.artillery.state.ground import STEP, Ground
from tricade.games.artillery.state.landscape import Block, Landscape
from tricade.games.artillery.state.things import Tank
from tricade.games.artillery.state.war import War
from tricade.kit import Rng

EDGE_ROOM: Final = 30
STRAY: Final = 0.24
"""How far a tank may stand from the middle of its stretch, as a share of that."""
PAD_REACH, PAD_BLEND = 14, 40
"""The ground is nearly level so far from a tank, and is itself again so much further on."""
PAD_KEEPS: Final = 0.15
"""Of the slope."""
PAD_FREEBOARD: Final = 34
"""The least height of a tank's place over the flood."""
FORTS: Final = 2
FORT_SHAPES: Final = ((2, 3), (3, 2), (2, 1, 2), (3,), (1, 3, 1), (2, 2))
FORT_CLEARANCE: Final = 46
"""From a tank's centre to the nearest block."""
FORT_TRIES: Final = 12
FIRST_ELEVATION: Final = 55


def lay_out(game: State, war: War) -> None:
    rules, rng, climate = game.rules, game.rng, war.climate
    game.gravity = round(rules.gravity * climate.gravity_share)
    game.damping = rules.damping if climate.has_air else 1.0
    game.wind = rng.between(-strongest_wind(game, war), strongest_wind(game, war))
    war.flood_y = float(BEDROCK_Y - climate.flood_depth)
    war.remnants = []

    places = _places(len(game.tanks), rng)
    levels = [max(float(SUMMIT_Y), min(y, float(BEDROCK_Y))) for y in war.world.on_round(rng)]
    for x in places:
        _level_off(levels, x, war.flood_y - PAD_FREEBOARD)
    war.ground = Ground.of(levels)
    for tank, x in zip(game.tanks, places, strict=True):
        _place(war, tank, x)
    game.blocks = Landscape.of_heights([])
    if rules.blocks:
        _build_forts(game, war)


def strongest_wind(game: State, war: War) -> int:
    return round(game.rules.max_wind * war.climate.wind_share)


def _places(count: int, rng: Rng) -> list[float]:
    """One in each stretch of the field, in any order."""
    stretch = (WIDTH - 2 * EDGE_ROOM) / count
    places = [EDGE_ROOM + stretch * (n + 0.5 + rng.uniform(-STRAY, STRAY)) for n in range(count)]
    rng.shuffle(places)
    return places


def _level_off(levels: list[float], x: float, lowest_y: float) -> None:
    here = levels[round(x / STEP)]
    pad = min(here, lowest_y)
    for at, level in enumerate(levels):
        out = max(0.0, abs(at * STEP - x) - PAD_REACH) / PAD_BLEND
        if out < 1:
            levelled = pad + (level - here) * PAD_KEEPS
            blended = levelled + (level - levelled) * out * out * (3 - 2 * out)
            levels[at] = max(float(SUMMIT_Y), min(blended, float(BEDROCK_Y)))


def _place(war: War, tank: Tank, x: float) -> None:
    tank.x, tank.y, tank.vx, tank.vy = x, war.ground.y_at(x), 0.0, 0.0
    tank.health, tank.shield, tank.last_shot = war.rules.health, 0, None
    tank.elevation = FIRST_ELEVATION if x < WIDTH / 2 else 180 - FIRST_ELEVATION
    tank.shell = tank.staple


def _build_forts(game: State, war: War) -> None:
    built = 0
    for _ in range(FORT_TRIES):
        heights = game.rng.choice(FORT_SHAPES)
        first = game.rng.between(1, len(game.blocks.columns) - len(heights) - 1)
        if built < FORTS and _has_room(game, war, first, len(heights)):
            built += 1
            for column, height in enumerate(heights, first):
                floor = game.floor_under(column)
                for row in range(1, height + 1):
                    game.blocks.add(Block(column * BLOCK_WIDTH, floor - row * BLOCK_HEIGHT))


def _has_room(game: State, war: War, first: int, width: int) -> bool:
    left, right = first * BLOCK_WIDTH, (first + width) * BLOCK_WIDTH
    for x in range(left, right + 1, BLOCK_WIDTH // 2):
        if abs(war.ground.slope_at(x, 8)) > 0.4 or war.ground.y_at(x) > war.flood_y:
            return False
    is_clear = all(not left - FORT_CLEARANCE < t.x < right + FORT_CLEARANCE for t in game.tanks)
    return is_clear and not any(game.blocks.columns[first - 1 : first + width + 1])
