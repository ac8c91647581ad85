"""What a learner sees and does."""

from tricade.games.artillery.rules import Rules

V0_MODES = ("duel", "classic", "arsenal", "practice")


def v0_rules(rules: Rules) -> Rules:
    return rules
