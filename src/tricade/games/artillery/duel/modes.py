"""The duel's modes. Each is a value of `Rules`."""

from tricade.games.artillery.ballistics.fixed import UNLIMITED_FUEL
from tricade.games.artillery.duel.rules import ArsenalRules, PracticeRules, Rules, StalemateRules
from tricade.games.artillery.duel.weapons import WEAPONS
from tricade.kit import Mode

SHELLS = WEAPONS.records("blast", "split", "bouncer", "digger", "wall")
MENU = ("score_limit", "max_wind", "blocks", "fuel", "gravity", "damping")

MODES = {
    "duel": Mode(
        "Duel",
        "Blocks fall and fuel is short. First to three hits.",
        Rules(stalemate=StalemateRules()),
        menu=MENU,
        rival="normal",
    ),
    "classic": Mode(
        "Classic",
        "Blocks stay where they are. Drive as far as you like.",
        Rules(falling_blocks=False, fuel=UNLIMITED_FUEL, stalemate=StalemateRules()),
        menu=("score_limit", "max_wind", "blocks", "gravity", "damping"),
    ),
    "arsenal": Mode(
        "Arsenal",
        "A duel with five special shells each. Spend them well.",
        Rules(weapons=SHELLS, arsenal=ArsenalRules(), stalemate=StalemateRules()),
        menu=(*MENU, "weapons"),
        rival="normal",
    ),
    "practice": Mode(
        "Practice",
        "Pop the balloons. See the arc, and the forces that shape it.",
        Rules(
            fuel=UNLIMITED_FUEL,
            weapons=SHELLS,
            arsenal=ArsenalRules(stock=3),
            practice=PracticeRules(),
            wind_shift=0,
            fresh_wind_after_point=False,
        ),
        menu=("blocks", "gravity", "damping"),
        ranks=False,
    ),
}
