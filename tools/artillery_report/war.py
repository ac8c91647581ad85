"""The report's experiment on War: how far from a tank should a blast still hurt?"""

import statistics
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from tricade import Match, new_bot
from tricade.games.artillery import SPEC
from tricade.games.artillery.war.modes import WAR

ROUNDS = 150
REACHES = {"Only a direct hit": 0.1, "1.5 radii (ours)": 1.5, "3 radii": 3}


def one_round(reach: float, names: tuple[str, ...], seed: int) -> dict[str, Any]:
    rules = replace(WAR, tanks=len(names), rounds=1, blast_reach=reach)
    match = Match(SPEC, "war", rules, seed)
    bots = [new_bot("artillery", name, 4 * seed + seat) for seat, name in enumerate(names)]
    while match.outcome is None:
        match.step({seat: bots[seat](match.game, seat) for seat in match.acting})
    return match.stats


def blast_reach(_: Path) -> list[tuple[object, ...]]:
    rows: list[tuple[object, ...]] = [
        (
            "A blast reaches",
            "Volleys a round",
            "Shots that hurt",
            "The flood ends it",
            "`hard` wins",
        )
    ]
    for title, reach in REACHES.items():
        with ProcessPoolExecutor() as pool:
            even = list(pool.map(partial(one_round, reach, ("normal",) * 4), range(ROUNDS)))
            duels = list(pool.map(partial(one_round, reach, ("hard", "normal")), range(ROUNDS)))
        turns = statistics.median(stats["turns"][0] for stats in even)
        hits, shots = (sum(sum(stats[key]) for stats in even) for key in ("hits", "shots"))
        flooded = statistics.mean(stats["ended_by"][0] == "flood" for stats in even)
        better = statistics.mean(stats["rounds_won"][0] for stats in duels)
        rows.append((title, f"{turns:g}", f"{hits / shots:.0%}", f"{flooded:.0%}", f"{better:.0%}"))
    return rows
