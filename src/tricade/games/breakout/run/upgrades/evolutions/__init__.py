"""The evolutions. Two upgrades at their top become one, and the ball turns into something else.

Both upgrades go on acting, so an evolution's hooks only add what is new.
"""

from tricade.games.breakout.run.upgrades.evolutions.hydra import HYDRA
from tricade.games.breakout.run.upgrades.evolutions.jackpot import JACKPOT
from tricade.games.breakout.run.upgrades.evolutions.meteor import METEOR
from tricade.games.breakout.run.upgrades.evolutions.phoenix import PHOENIX
from tricade.games.breakout.run.upgrades.evolutions.saucer import SAUCER
from tricade.games.breakout.run.upgrades.evolutions.tempest import TEMPEST

EVOLUTIONS = (PHOENIX, TEMPEST, HYDRA, METEOR, SAUCER, JACKPOT)
"""Every evolution. The catalogue does not look inside this folder, so list a new one here."""
