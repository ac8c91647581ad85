"""What a learner sees and does."""

from tricade.games.snake.rules import Rules

V0_MODES = ("arcade", "classic", "party", "maze")


def v0_rules(rules: Rules) -> Rules:
    return rules
