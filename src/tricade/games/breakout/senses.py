"""What a learner sees and does."""

from tricade.games.breakout.rules import Rules

V0_MODES = ("campaign", "endless", "classic", "breakthrough", "sets")


def v0_rules(rules: Rules) -> Rules:
    return rules
