"""The Expedition's rule set and its mode, through which the arcade plays it."""

from tricade.games.snake.expedition import reports
from tricade.games.snake.expedition.bosses import BOSSES
from tricade.games.snake.expedition.creatures import CREATURES
from tricade.games.snake.expedition.gifts import GIFTS
from tricade.games.snake.expedition.modes import EXPEDITION
from tricade.games.snake.expedition.step import ExpeditionGame, new_game
from tricade.games.snake.legacy import migrate
from tricade.games.snake.reports import alive, why_ignored
from tricade.games.snake.twists import TWISTS
from tricade.games.snake.worlds import WORLDS
from tricade.kit import Contest, Mode, RuleSet

RULE_SET = RuleSet(
    new_game=new_game,
    facts=reports.facts,
    stats=reports.stats,
    content=(GIFTS, BOSSES, CREATURES, TWISTS, WORLDS),
    copy=ExpeditionGame.copy,
    snapshot=reports.snapshot,
    alive=alive,
    why_ignored=why_ignored,
    why_lost=reports.why_lost,
    migrate=migrate,
)
MODE = Mode(
    "Expedition",
    "Coil round creatures, choose your doors, and beat three bosses.",
    EXPEDITION,
    menu=("speed", "rooms_per_world", "bosses", "gifts", "start_with", "room_twists"),
    rule_set=RULE_SET,
    contest=Contest(seconds=300),
)
