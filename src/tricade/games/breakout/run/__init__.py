"""The Run mode, with worlds, bosses and upgrades: a rule set of its own on Breakout's physics."""
