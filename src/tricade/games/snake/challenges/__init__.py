"""The two series. `tools/prove_stars.py` shows what bots make of them."""

from tricade.games.snake.challenges.journey import JOURNEY
from tricade.games.snake.challenges.trials import TRIALS

SERIES = (JOURNEY, TRIALS)
