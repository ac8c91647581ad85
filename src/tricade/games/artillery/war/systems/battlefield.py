"""The set-up of a round: its world's physics, a new landscape, the tanks' places and the forts."""

from tricade.games.artillery.ballistics.blocks import BlockTerrain, TerrainBlock
from tricade.games.artillery.ballistics.fixed import BLOCK_HEIGHT, BLOCK_WIDTH, WIDTH
from tricade.games.artillery.war.fixed import BEDROCK_Y, GROUND_STEP
from tricade.games.artillery.war.rules import StartingSiteRules
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.ground import HeightMap, clamp_level
from tricade.games.artillery.war.state.things import Tank
from tricade.kit import Rng, maths


def lay_out(game: State) -> None:
    rules, rng, world, sites = game.rules, game.rng, game.world_numbers, game.rules.sites
    game.gravity = round(rules.gravity * world.gravity_share)
    game.damping = rules.damping if world.has_air else 1.0
    game.wind = rng.between(-max_wind(game), max_wind(game))
    game.flood_y = float(BEDROCK_Y - world.flood_depth)
    game.remnants, game.crates = [], []

    places = _tank_positions(sites, len(game.tanks), rng)
    levels = [clamp_level(y) for y in game.world.on_round(rng, world)]
    lowest_y = game.flood_y - sites.pad_freeboard
    forts = _prepare_fort_sites(sites, levels, places, lowest_y, rng) if rules.blocks else {}
    for x in places:
        _level_off(sites, levels, x, sites.pad_reach, lowest_y)
    game.ground = HeightMap.of(levels)
    for tank, x in zip(game.tanks, places, strict=True):
        _place_tank(game, tank, x)
    game.blocks = BlockTerrain.of_heights([])
    for column, height in forts.items():
        floor = game.floor_under(column)
        for row in range(1, height + 1):
            game.blocks.add(TerrainBlock(column * BLOCK_WIDTH, floor - row * BLOCK_HEIGHT))


def max_wind(game: State) -> int:
    return round(game.rules.max_wind * game.world_numbers.wind_share)


def _tank_positions(sites: StartingSiteRules, count: int, rng: Rng) -> list[float]:
    """Return one x in each equal stretch of the field, in a random order."""
    stretch = (WIDTH - 2 * sites.edge_room) / count
    shares = [n + 0.5 + rng.uniform(-sites.stray, sites.stray) for n in range(count)]
    places = [sites.edge_room + stretch * share for share in shares]
    rng.shuffle(places)
    return places


def _level_off(
    sites: StartingSiteRules, levels: list[float], x: float, reach: float, lowest_y: float
) -> None:
    here = levels[round(x / GROUND_STEP)]
    pad = min(here, lowest_y)
    for at, level in enumerate(levels):
        out = max(0.0, abs(at * GROUND_STEP - x) - reach) / sites.pad_blend
        if out < 1:
            levelled = pad + (level - here) * sites.pad_keeps
            levels[at] = clamp_level(maths.ease(levelled, level, out))


def _place_tank(game: State, tank: Tank, x: float) -> None:
    tank.x, tank.y, tank.vx, tank.vy = x, game.ground.y_at(x), 0.0, 0.0
    tank.health, tank.shield, tank.last_shot = game.rules.health, 0, None
    if game.is_sudden_death:  # Only the leaders fight it.
        is_leader = game.scores[tank.seat] == max(game.scores)
        tank.health = game.rules.sudden_death.health if is_leader else 0
    elevation = game.rules.first_elevation
    tank.elevation = elevation if x < WIDTH / 2 else 180 - elevation
    tank.strength = min(tank.strength, game.world_numbers.max_first_strength)
    tank.shell = tank.default_shell


def _prepare_fort_sites(
    sites: StartingSiteRules, levels: list[float], places: list[float], lowest_y: float, rng: Rng
) -> dict[int, int]:
    """Level the best free sites for forts, and return the height in blocks of each column."""
    forts: dict[int, int] = {}
    taken = [(x, sites.fort_clearance) for x in places]
    for _ in range(sites.forts):
        heights = rng.choice(sites.fort_shapes)
        reach = len(heights) * BLOCK_WIDTH // 2
        free = [
            (_unevenness(levels, x, reach, lowest_y), x)
            for x in range(2 * BLOCK_WIDTH + reach, WIDTH - BLOCK_WIDTH - reach, BLOCK_WIDTH)
            if all(abs(x - other) > reach + room for other, room in taken)
        ]
        if free:
            _, site = min(free)
            _level_off(sites, levels, site, reach, lowest_y)
            forts.update(enumerate(heights, (site - reach) // BLOCK_WIDTH))
            taken.append((site, sites.forts_apart))
    return forts


def _unevenness(levels: list[float], x: int, reach: int, lowest_y: float) -> float:
    """Return how far a site is from being flat and dry, in units of height."""
    under = levels[(x - reach) // GROUND_STEP : (x + reach) // GROUND_STEP + 1]
    return max(under) - min(*under, lowest_y)
