"""The rules of a whole run: its walls, its content and its difficulties."""

from tricade.games.breakout.capsules import CAPSULES
from tricade.games.breakout.levels.run_walls import read_walls
from tricade.games.breakout.rules import DifficultyPreset
from tricade.games.breakout.run.bosses import BOSSES
from tricade.games.breakout.run.rules import RunRules
from tricade.games.breakout.run.upgrades import UPGRADES
from tricade.games.breakout.run.worlds import WORLDS
from tricade.kit import ContentRecord


def _preset(width: float, speed: float) -> DifficultyPreset:
    return DifficultyPreset(
        paddle_widths=(width - 10, width, width + 12, width + 24),
        start_size=1,
        start_speed=speed,
        top_speed=speed + 130,
        speed_gain_per_second=0.8,
        speed_gain_per_level=3.5,
        listed_points_percent=100,
    )


RUN = RunRules(
    levels=(*read_walls("works"), *read_walls("deep"), *read_walls("hive")),
    easy=_preset(width=72, speed=135),
    normal=_preset(width=56, speed=160),
    hard=_preset(width=46, speed=195),
    world=WORLDS.records("works", "deep", "hive"),
    bosses=BOSSES.records("foreman", "kraken", "queen"),
    upgrades=UPGRADES.records(
        *("ember", "wildfire", "powder", "dragon", "hot_knife", "furnace"),
        *("arc", "live_rails", "echo", "flint", "fork", "voltage"),
        *("brood", "prism", "seeker", "teeth", "popcorn", "hail"),
        *("boulder", "lance", "hammer", "rubble", "tremor", "aftershock"),
        *("turrets", "wide", "focus", "net", "catch", "mirror"),
        *("needle", "rush", "pact", "fever", "dice", "brink"),
        *("phoenix", "tempest", "hydra", "meteor", "saucer", "jackpot"),
    ),
    points_per_hit=10,
    auto_serve_seconds=None,
    interlude_seconds=1.2,
    max_balls=4,
    capsules=True,
    capsule_kinds=(
        *CAPSULES.records("wider", "extra_ball", "joker", "sticky", "explosive"),
        *CAPSULES.records("floor", "gun", "slow", "good_magnet"),
        ContentRecord("energy", {"seconds": 2.5}),  # Any longer, and it would outdo all upgrades.
    ),
)
