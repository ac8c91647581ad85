"""The generation of the hill and of the practice balloons."""

from tricade.games.artillery.ballistics.blocks import COLUMNS, BlockTerrain
from tricade.games.artillery.ballistics.things import BalloonTarget
from tricade.games.artillery.duel.rules import PracticeRules, Rules
from tricade.kit import Rng


def new_landscape(rules: Rules, rng: Rng) -> BlockTerrain:
    """Return a random hill that is symmetrical, so that neither player is favoured."""
    if not rules.blocks:
        return BlockTerrain.of_heights([])
    half = _half_hill(rules, rng)
    return BlockTerrain.of_heights([0] * (COLUMNS // 2 - len(half)) + half + half[::-1])


def _half_hill(rules: Rules, rng: Rng) -> list[int]:
    """Return column heights from the hill's foot to its middle: a random walk via the peak."""
    count, rise = rules.half_hill_columns, rules.max_rise
    peak = rng.between(rules.lowest_peak, rules.highest_peak)
    summit = rng.between((peak - 1) // rise + 1, count - 1)
    heights = []
    height = 0
    for number in range(count):
        # Never so low that the peak is out of reach in the columns that are left before it.
        needed = peak - rise * (summit - number) if number <= summit else 1
        past_peak = -rules.max_drop_past_peak, rules.max_rise_past_peak
        step = rng.between(0, rise) if number <= summit else rng.between(*past_peak)
        height = min(max(height + step, needed, 1), peak)
        heights.append(height)
    return heights


def new_targets(practice: PracticeRules, blocks: BlockTerrain, rng: Rng) -> list[BalloonTarget]:
    """Return one balloon for each stretch of the range, floating clear of the blocks."""
    radius = practice.target_radius
    stretch = (practice.to_x - practice.from_x) // practice.targets
    targets = []
    for number in range(practice.targets):
        x = practice.from_x + number * stretch + rng.between(radius, stretch - radius)
        floor = blocks.top(x - 2 * radius, x + 2 * radius)
        clearance = rng.between(practice.min_clearance, practice.max_clearance)
        targets.append(BalloonTarget(x, floor - radius - clearance, radius))
    return targets
