"""The modes besides Run. Each is only a value of `Rules`: the game never learns a mode's name."""

import math
from dataclasses import replace

from tricade.games.breakout import rules
from tricade.games.breakout.capsules import CAPSULES
from tricade.games.breakout.levels.level import COLUMNS, EMPTY, ROWS, Level
from tricade.games.breakout.levels.reader import built_in_levels
from tricade.games.breakout.power_ups import POWER_UPS
from tricade.games.breakout.rules import DifficultyPreset, Rules
from tricade.kit import Mode

WIDTHS = (16.0, 32.0, 64.0, 128.0)

CAMPAIGN = Rules(
    levels=built_in_levels("Campaign"),
    easy=DifficultyPreset(WIDTHS[1:], 1, start_speed=120, top_speed=200, speed_gain_per_level=1.5),
    normal=DifficultyPreset(WIDTHS, 1, start_speed=150, top_speed=260, speed_gain_per_level=3),
    hard=DifficultyPreset(WIDTHS, 1, start_speed=190, top_speed=310, speed_gain_per_level=3),
    extra_life_points=10_000,
    balls_collide=True,
    max_balls=16,
    adaptation=rules.AdaptivePaddleRules(),
    locks=rules.LockRules(),
    power_ups=rules.RisingPowerUpRules(),
    power_up_kinds=POWER_UPS.records("double_ball", "key"),
    assist=rules.AimAssistRules(),
)

ENDLESS = replace(CAMPAIGN, levels=())


def _classic_preset(units_a_tick: int) -> DifficultyPreset:
    speed = units_a_tick * 50 * math.sqrt(2)  # That many across, and as many up or down.
    return DifficultyPreset((60,), start_speed=speed, top_speed=speed, speed_gain_per_second=0)


CLASSIC = Rules(
    levels=(Level(bricks=("hhhhhhhh......",) * 7 + (EMPTY * COLUMNS,) * (ROWS - 7)),),
    easy=_classic_preset(4),
    normal=_classic_preset(5),
    hard=_classic_preset(6),
    field=rules.FieldLayout(
        width=640,
        height=480,
        tick_rate=50,
        wall_left=35,
        wall_top=35,
        cell_width=70,
        cell_height=20,
        brick_width=60,
        brick_height=15,
        paddle_x=330,
        paddle_y=458,
        paddle_height=12,
        paddle_speed=250,
        ball_radius=8,
        serve_offset=8,  # From dead centre, the first launch would clear the whole wall unaided.
    ),
    steering=None,
    points_per_hit=3,
    auto_serve_seconds=None,
    idle_seconds=None,
)

BREAKTHROUGH = Rules(
    levels=built_in_levels("Breakthrough"),
    easy=DifficultyPreset((64,), start_speed=120, top_speed=200, lives=1, max_lives=1),
    normal=DifficultyPreset((48,), start_speed=150, top_speed=260, lives=1, max_lives=1),
    hard=DifficultyPreset((32,), start_speed=190, top_speed=310, lives=1, max_lives=1),
    breakthrough=rules.BreakthroughRules(),
)


def _sets_preset(
    steps: tuple[int, int, int], speed: int, lives: tuple[int, int], pay: int
) -> DifficultyPreset:
    """Return one of LBreakoutHD's difficulties, scaled to our field, with evenly spaced widths."""
    smallest, start, largest = steps
    return DifficultyPreset(
        paddle_widths=tuple(step * 108 / 10 for step in range(smallest, largest + 1)),
        start_size=start - smallest,
        start_speed=speed,
        top_speed=speed + 96,
        speed_gain_per_second=96 / 180,
        lives=lives[0],
        max_lives=lives[1],
        listed_points_percent=pay,
    )


SETS = Rules(
    levels=built_in_levels("Showcase"),
    easy=_sets_preset(steps=(2, 4, 10), speed=144, lives=(6, 9), pay=80),
    normal=_sets_preset(steps=(2, 3, 8), speed=162, lives=(5, 7), pay=100),
    hard=_sets_preset(steps=(2, 3, 6), speed=180, lives=(4, 5), pay=130),
    steering=rules.SteeringRules(min_degrees_from_vertical=10),
    points_per_hit=0,
    capsules=True,
    capsule_kinds=CAPSULES.records(
        *("points_200", "points_500", "points_1000", "points_2000", "points_5000", "points_10000"),
        *("wider", "extra_life", "extra_ball", "joker", "gold_shower", "sticky", "energy"),
        *("explosive", "floor", "gun", "slow", "good_magnet", "more_time", "surprise", "reset"),
        *("narrower", "frozen", "fast", "darkness", "chaos", "ghost", "bad_magnet", "weak"),
    ),
    skip=rules.LevelSkipRules(),
)


MODES = {
    "campaign": Mode(
        "Campaign",
        "24 walls, and a paddle that adapts to you.",
        CAMPAIGN,
        menu=("level", "difficulty", "speed_factor", "reverse_paddle"),
        menu_limits={"level": len(CAMPAIGN.levels)},
    ),
    "endless": Mode(
        "Endless",
        "New walls for as long as you last.",
        ENDLESS,
        menu=("difficulty", "speed_factor", "reverse_paddle"),
    ),
    "classic": Mode(
        "Classic",
        "56 bricks, and a ball that keeps to the diagonals.",
        CLASSIC,
        menu=("difficulty",),
    ),
    "breakthrough": Mode(
        "Breakthrough",
        "Reach the ceiling, and never touch the floor.",
        BREAKTHROUGH,
        menu=("level", "difficulty", "speed_factor"),
        menu_limits={"level": len(BREAKTHROUGH.levels)},
    ),
    "sets": Mode(
        "Level sets",
        "LBreakout's levels and your own, with capsules.",
        SETS,
        menu=("level", "difficulty", "speed_factor"),
        menu_limits={"level": len(SETS.levels)},
    ),
}
