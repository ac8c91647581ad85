"""War's `RuleSet` and `Mode`, through which the arcade plays it."""

from tricade.games.artillery.war import legacy, reports, step
from tricade.games.artillery.war.gear import GEAR
from tricade.games.artillery.war.modes import WAR
from tricade.games.artillery.war.rivals import RIVALS
from tricade.games.artillery.war.rules import Rules
from tricade.games.artillery.war.weapons import WEAPONS
from tricade.games.artillery.war.worlds import WORLDS
from tricade.kit import Contest, Mode, RuleSet, for_revision


def new_game(rules: Rules, seed: int) -> step.Game:
    """Start a war with the class that plays the rules' revision. No other code checks that."""
    return step.new_game(rules, seed, for_revision(rules.revision, legacy.GAMES, step.Game))


RULE_SET = RuleSet(
    new_game=new_game,
    facts=reports.facts,
    stats=reports.stats,
    content=(WEAPONS, GEAR, WORLDS, RIVALS),
    copy=step.Game.copy,
    turn=reports.turn,
    teams=reports.teams,
    conceal=reports.conceal,
    choosing_in_secret=reports.choosing_in_secret,
    seen_by=step.Game.seen_by,
    why_ignored=reports.why_ignored,
    why_lost=reports.why_lost,
    snapshot=reports.snapshot,
    migrate=legacy.migrate,
)
MODE = Mode(
    "War",
    "Everyone fires at once, on ground that you can blow away.",
    WAR,
    menu=(
        "tanks",
        "order",
        "teams",
        "rounds",
        "world",
        "weapons",
        "gear",
        "rivals",
        "max_wind",
        "fuel",
    ),
    rival="normal",
    rule_set=RULE_SET,
    earlier_options=legacy.OPTIONS,
    contest=Contest(options={"tanks": 2, "rounds": 3}, seconds=900, seeds=2, move_ms=500),
)
