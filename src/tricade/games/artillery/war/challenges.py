"""The Ladder: battles that each bring a new rival. `tools/prove_stars.py` surveys their goals."""

from dataclasses import replace
from functools import partial
from typing import Any

from tricade.games.artillery.war.gear import GEAR
from tricade.games.artillery.war.modes import WAR
from tricade.games.artillery.war.rivals import RIVALS
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.weapons import WEAPONS
from tricade.games.artillery.war.worlds import WORLDS
from tricade.kit import Challenge, Goal, Series


def _stat(name: str, game: State) -> int:
    return int(getattr(game.seat_stats[0], name))


def _dealt(cause: str, game: State) -> int:
    return game.seat_stats[0].dealt.get(cause, 0)


def _rounds_won(game: State) -> int:
    return game.scores[0]


def volleys(limit: int) -> Goal:
    return Goal(f"Win in {limit} volleys or fewer", partial(_stat, "total_turns"), at_most=limit)


def taken(limit: int) -> Goal:
    return Goal(f"Lose at most {limit} health", partial(_stat, "damage_taken"), at_most=limit)


def kills(goal: int) -> Goal:
    return Goal(f"Wreck {goal} tanks yourself", partial(_stat, "kills"), at_least=goal)


def deal(goal: int, cause: str) -> Goal:
    return Goal(f"Deal {goal} with {WEAPONS[cause].title}", partial(_dealt, cause), at_least=goal)


def battle(
    rivals: str, bot: str, worlds: str, kit: str, extras: tuple[Goal, Goal], **changes: Any
) -> Challenge:
    """Build a challenge from space-separated ids. The first rival is new, and all get the kit."""
    ids, items = rivals.split(), kit.split()
    rules = replace(
        WAR,
        tanks=1 + len(ids),
        rounds=1,
        rivals=RIVALS.records(*ids),
        world=WORLDS.records(*worlds.split()),
        weapons=WEAPONS.records(*(item for item in items if item not in GEAR)),
        gear=GEAR.records(*(item for item in items if item in GEAR)),
    )
    rules = replace(rules, **changes)
    rival = RIVALS[ids[0]]
    finish = f"Beat {rival.title}" if len(ids) == 1 else f"Win against {len(ids)} rivals"
    bots = (bot,) * len(ids)
    return Challenge(
        rival.id, rival.title, "war", rules, finish, extras, bots, rival.sentence, emblem=rival
    )


TWO_ROUNDS = Goal("Take two rounds", _rounds_won, at_least=2)
ALL_WORLDS = " ".join(record.id for record in WAR.world)

LADDER = Series(
    "ladder",
    "Ladder",
    "Twelve rivals with habits.",
    (
        battle(
            "pip",
            "easy",
            "meadow",
            "cluster heavy",
            (volleys(5), taken(20)),
            first_winds=(0, 9, -7, 4),
            blocks=False,
        ),
        battle("mole", "easy", "meadow", "napalm roller heavy", (deal(40, "roller"), volleys(4))),
        battle(
            "goat",
            "easy",
            "canyon",
            "cluster lightning tracer parachute",
            (deal(40, "lightning"), taken(25)),
        ),
        battle(
            "hare", "normal", "canyon", "cluster homing heavy", (deal(40, "cluster"), volleys(4))
        ),
        battle("magpie", "normal", "glacier", "nuke heavy shield", (taken(50), volleys(4))),
        battle(
            "hornet pip",
            "normal",
            "meadow",
            "air_strike roller dirt_ball repair",
            (kills(2), taken(55)),
        ),
        battle(
            "heron", "normal", "canyon", "napalm vortex drill heavy", (deal(35, "drill"), taken(35))
        ),
        battle(
            "bull", "normal", "glacier", "napalm quake jump_jets", (deal(45, "napalm"), taken(70))
        ),
        battle(
            "vulture hare",
            "normal",
            "moon",
            "air_strike quake teleport repair",
            (deal(60, "air_strike"), kills(2)),
        ),
        battle(
            "deadeye", "hard", "moon", "cluster rail rampart shield", (deal(45, "rail"), taken(65))
        ),
        battle(
            "blaze", "hard", "volcano", "nuke drill teleport heavy", (deal(60, "nuke"), volleys(3))
        ),
        battle(
            "owl hornet blaze",
            "hard",
            ALL_WORLDS,
            "",
            (kills(3), TWO_ROUNDS),
            rounds=3,
            weapons=WAR.weapons,
            gear=WAR.gear,
        ),
    ),
)
