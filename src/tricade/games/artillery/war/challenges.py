"""The Ladder: battles that each bring a new rival. `tools/prove_stars.py` surveys their goals."""

from dataclasses import replace
from functools import partial
from typing import Any

from tricade.games.artillery.war.gear import GEAR
from tricade.games.artillery.war.modes import WAR
from tricade.games.artillery.war.rivals import RIVALS
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import FALL
from tricade.games.artillery.war.weapons import WEAPONS
from tricade.games.artillery.war.worlds import WORLDS
from tricade.kit import Challenge, Goal, Series


def _stat(name: str, game: State) -> int:
    return int(getattr(game.seat_stats[0], name))


def _dealt(cause: str, game: State) -> int:
    return game.seat_stats[0].dealt.get(cause, 0)


def _rounds_won(game: State) -> int:
    return game.scores[0]


def turns(limit: int) -> Goal:
    return Goal(f"Win in {limit} turns or fewer", partial(_stat, "total_turns"), at_most=limit)


def taken(limit: int) -> Goal:
    return Goal(f"Lose at most {limit} health", partial(_stat, "damage_taken"), at_most=limit)


def kills(goal: int) -> Goal:
    return Goal(f"Wreck {goal} tanks yourself", partial(_stat, "kills"), at_least=goal)


def deal(goal: int, cause: str) -> Goal:
    how = "by falls" if cause == FALL else f"with {WEAPONS[cause].title}"
    return Goal(f"Deal {goal} {how}", partial(_dealt, cause), at_least=goal)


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
        battle("pip", "easy", "meadow", "heavy tracer", (turns(4), taken(15))),
        battle("mole", "easy", "meadow", "roller heavy", (deal(60, "roller"), turns(4))),
        battle(
            "goat",
            "easy",
            "canyon",
            "lightning tracer parachute",
            (deal(50, "lightning"), taken(35)),
        ),
        battle(
            "hare", "normal", "canyon", "cluster trident homing", (deal(40, "cluster"), turns(4))
        ),
        battle("magpie", "normal", "glacier", "nuke heavy shield", (taken(60), turns(5))),
        battle(
            "hornet pip",
            "normal",
            "meadow",
            "air_strike skipper dirt_ball repair",
            (kills(2), taken(55)),
        ),
        battle("heron", "normal", "canyon", "vortex drill heavy", (deal(40, "drill"), taken(35))),
        battle("bull", "normal", "glacier", "mine napalm jump_jets", (deal(30, "mine"), taken(25))),
        battle(
            "vulture hare",
            "normal",
            "moon",
            "leech shove trident repair",
            (deal(15, FALL), kills(2)),
        ),
        battle(
            "deadeye", "hard", "moon", "rail rampart drill shield", (deal(35, "rail"), taken(65))
        ),
        battle(
            "blaze",
            "hard",
            "volcano",
            "napalm quake teleport heavy",
            (deal(30, "napalm"), turns(3)),
        ),
        battle(
            "owl hornet blaze",
            "hard",
            ALL_WORLDS,
            "",
            (kills(4), TWO_ROUNDS),
            rounds=3,
            weapons=WAR.weapons,
            gear=WAR.gear,
        ),
    ),
)
