"""Snake's series of challenges. `tools/prove_stars.py` shows how bots do at them."""

from tricade.games.snake.challenges.journey import JOURNEY
from tricade.games.snake.challenges.trials import TRIALS

SERIES = (JOURNEY, TRIALS)
