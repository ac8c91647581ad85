"""Run's bosses. Each is a pose that follows from an angle, some attacks, and a picture."""

from tricade.games.breakout.run.state import Boss
from tricade.kit import Catalogue

BOSSES = Catalogue("boss", Boss, __name__)
