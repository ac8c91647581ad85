"""Run: three worlds, three bosses and upgrades, as a rule set on Breakout's physics."""
