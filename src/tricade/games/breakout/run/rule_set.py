"""Run's rule set and its mode, through which the arcade plays it."""

from tricade.games.breakout.capsules import CAPSULES
from tricade.games.breakout.power_ups import POWER_UPS
from tricade.games.breakout.run import legacy, reports, step
from tricade.games.breakout.run.bosses import BOSSES
from tricade.games.breakout.run.modes import RUN
from tricade.games.breakout.run.rules import RunRules
from tricade.games.breakout.run.upgrades import UPGRADES
from tricade.games.breakout.run.worlds import WORLDS
from tricade.kit import Mode, RuleSet, for_revision


def new_game(rules: RunRules, seed: int) -> step.RunGame:
    """Start a run with the class that plays the rules' revision. No other code checks that."""
    return step.new_game(rules, seed, for_revision(rules.revision, legacy.GAMES, step.RunGame))


RULE_SET = RuleSet(
    new_game=new_game,
    facts=reports.facts,
    stats=reports.stats,
    reached=reports.reached,
    content=(UPGRADES, WORLDS, BOSSES, POWER_UPS, CAPSULES),
    copy=step.RunGame.copy,
    why_ignored=reports.why_ignored,
    why_lost=reports.why_lost,
    snapshot=reports.snapshot,
    migrate=legacy.migrate,
)
MODE = Mode(
    "Run",
    "Hold back the wall, evolve your ball, and beat three bosses.",
    RUN,
    menu=("heat", "difficulty", "upgrades", "start_with", "world", "bosses"),
    rule_set=RULE_SET,
    earlier_options=legacy.OPTIONS,
)
