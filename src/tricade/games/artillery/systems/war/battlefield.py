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
FORT_CLEARANCE, FORTS_APART = 50, 200
"""From a fort to the centre of a tank, and to another fort."""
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
    lowest_y = war.flood_y - PAD_FREEBOARD
    forts = _found_forts(levels, places, lowest_y, rng) if rules.blocks else {}
    for x in places:
        _level_off(levels, x, PAD_REACH, lowest_y)
    war.ground = Ground.of(levels)
    for tank, x in zip(game.tanks, places, strict=True):
        _place(war, tank, x)
    game.blocks = Landscape.of_heights([])
    for column, height in forts.items():
        floor = game.floor_under(column)
        for row in range(1, height + 1):
            game.blocks.add(Block(column * BLOCK_WIDTH, floor - row * BLOCK_HEIGHT))


def strongest_wind(game: State, war: War) -> int:
    return round(game.rules.max_wind * war.climate.wind_share)


def _places(count: int, rng: Rng) -> list[float]:
    """One in each stretch of the field, in any order."""
    stretch = (WIDTH - 2 * EDGE_ROOM) / count
    places = [EDGE_ROOM + stretch * (n + 0.5 + rng.uniform(-STRAY, STRAY)) for n in range(count)]
    rng.shuffle(places)
    return places


def _level_off(levels: list[float], x: float, reach: float, lowest_y: float) -> None:
    here = levels[round(x / STEP)]
    pad = min(here, lowest_y)
    for at, level in enumerate(levels):
        out = max(0.0, abs(at * STEP - x) - reach) / PAD_BLEND
        if out < 1:
            levelled = pad + (level - here) * PAD_KEEPS
            blended = levelled + (level - levelled) * out * out * (3 - 2 * out)
            levels[at] = max(float(SUMMIT_Y), min(blended, float(BEDROCK_Y)))


def _place(war: War, tank: Tank, x: float) -> None:
    tank.x, tank.y, tank.vx, tank.vy = x, war.ground.y_at(x), 0.0, 0.0
    tank.health, tank.shield, tank.last_shot = war.rules.health, 0, None
    tank.elevation = FIRST_ELEVATION if x < WIDTH / 2 else 180 - FIRST_ELEVATION
    tank.shell = tank.staple


def _found_forts(
    levels: list[float], places: list[float], lowest_y: float, rng: Rng
) -> dict[int, int]:
    """Level the best sites that are free. Say how many blocks each column is to have."""
    forts: dict[int, int] = {}
    taken = [(x, FORT_CLEARANCE) for x in places]
    for _ in range(FORTS):
        heights = rng.choice(FORT_SHAPES)
        reach = len(heights) * BLOCK_WIDTH // 2
        sites = [
            (_digging(levels, x, reach, lowest_y), x)
            for x in range(2 * BLOCK_WIDTH + reach, WIDTH - BLOCK_WIDTH - reach, BLOCK_WIDTH)
            if all(abs(x - other) > reach + room for other, room in taken)
        ]
        if sites:
            _, site = min(sites)
            _level_off(levels, site, reach, lowest_y)
            forts.update(enumerate(heights, (site - reach) // BLOCK_WIDTH))
            taken.append((site, FORTS_APART))
    return forts


def _digging(levels: list[float], x: int, reach: int, lowest_y: float) -> float:
    """How far a site is from being flat and dry."""
    under = levels[(x - reach) // STEP : (x + reach) // STEP + 1]
    return max(under) - min(*under, lowest_y)
