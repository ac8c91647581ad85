"""How a round is set out: its world's air, a new landscape, the tanks' places and the forts."""

from tricade.games.artillery.ballistics.fixed import BLOCK_HEIGHT, BLOCK_WIDTH, WIDTH
from tricade.games.artillery.ballistics.landscape import Block, Landscape
from tricade.games.artillery.war.fixed import BEDROCK_Y, STEP, SUMMIT_Y
from tricade.games.artillery.war.rules import Sites
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.ground import Ground
from tricade.games.artillery.war.state.things import Tank
from tricade.kit import Rng, maths


def lay_out(game: State) -> None:
    rules, rng, climate, sites = game.rules, game.rng, game.climate, game.rules.sites
    game.gravity = round(rules.gravity * climate.gravity_share)
    game.damping = rules.damping if climate.has_air else 1.0
    game.wind = rng.between(-strongest_wind(game), strongest_wind(game))
    game.flood_y = float(BEDROCK_Y - climate.flood_depth)
    game.remnants = []

    places = _places(sites, len(game.tanks), rng)
    levels = [
        max(float(SUMMIT_Y), min(y, float(BEDROCK_Y))) for y in game.world.on_round(rng, climate)
    ]
    lowest_y = game.flood_y - sites.pad_freeboard
    forts = _found_forts(sites, levels, places, lowest_y, rng) if rules.blocks else {}
    for x in places:
        _level_off(sites, levels, x, sites.pad_reach, lowest_y)
    game.ground = Ground.of(levels)
    for tank, x in zip(game.tanks, places, strict=True):
        _place(game, tank, x)
    game.blocks = Landscape.of_heights([])
    for column, height in forts.items():
        floor = game.floor_under(column)
        for row in range(1, height + 1):
            game.blocks.add(Block(column * BLOCK_WIDTH, floor - row * BLOCK_HEIGHT))


def strongest_wind(game: State) -> int:
    return round(game.rules.max_wind * game.climate.wind_share)


def _places(sites: Sites, count: int, rng: Rng) -> list[float]:
    """One in each stretch of the field, in any order."""
    stretch = (WIDTH - 2 * sites.edge_room) / count
    shares = [n + 0.5 + rng.uniform(-sites.stray, sites.stray) for n in range(count)]
    places = [sites.edge_room + stretch * share for share in shares]
    rng.shuffle(places)
    return places


def _level_off(sites: Sites, levels: list[float], x: float, reach: float, lowest_y: float) -> None:
    here = levels[round(x / STEP)]
    pad = min(here, lowest_y)
    for at, level in enumerate(levels):
        out = max(0.0, abs(at * STEP - x) - reach) / sites.pad_blend
        if out < 1:
            levelled = pad + (level - here) * sites.pad_keeps
            blended = maths.ease(levelled, level, out)
            levels[at] = max(float(SUMMIT_Y), min(blended, float(BEDROCK_Y)))


def _place(game: State, tank: Tank, x: float) -> None:
    tank.x, tank.y, tank.vx, tank.vy = x, game.ground.y_at(x), 0.0, 0.0
    tank.health, tank.shield, tank.last_shot = game.rules.health, 0, None
    elevation = game.rules.first_elevation
    tank.elevation = elevation if x < WIDTH / 2 else 180 - elevation
    tank.shell = tank.staple


def _found_forts(
    sites: Sites, levels: list[float], places: list[float], lowest_y: float, rng: Rng
) -> dict[int, int]:
    """Level the best sites that are free. Say how many blocks each column is to have."""
    forts: dict[int, int] = {}
    taken = [(x, sites.fort_clearance) for x in places]
    for _ in range(sites.forts):
        heights = rng.choice(sites.fort_shapes)
        reach = len(heights) * BLOCK_WIDTH // 2
        free = [
            (_digging(levels, x, reach, lowest_y), x)
            for x in range(2 * BLOCK_WIDTH + reach, WIDTH - BLOCK_WIDTH - reach, BLOCK_WIDTH)
            if all(abs(x - other) > reach + room for other, room in taken)
        ]
        if free:
            _, site = min(free)
            _level_off(sites, levels, site, reach, lowest_y)
            forts.update(enumerate(heights, (site - reach) // BLOCK_WIDTH))
            taken.append((site, sites.forts_apart))
    return forts


def _digging(levels: list[float], x: int, reach: int, lowest_y: float) -> float:
    """How far a site is from being flat and dry."""
    under = levels[(x - reach) // STEP : (x + reach) // STEP + 1]
    return max(under) - min(*under, lowest_y)
