"""The day's battle: two rounds against two rivals, in one world and with a few weapons."""

from dataclasses import replace

from tricade.games.artillery.ballistics.state import BattleState
from tricade.games.artillery.war.modes import WAR
from tricade.games.artillery.war.rivals import RIVALS
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.worlds import WORLDS
from tricade.kit import DailyGame, DailyScore, DailySpec, Rng

WIN_MERIT = 10_000
"""The merit of winning the daily battle. The damage dealt is added, win or lose."""
RIVALS_A_DAY, WEAPONS_A_DAY = 2, 7


def make_day(rng: Rng) -> DailyGame:
    world, weapons, rivals = rng.choice(WAR.world), list(WAR.weapons[1:]), list(WAR.rivals)
    rng.shuffle(weapons)
    rng.shuffle(rivals)
    showpiece = next(it for it in weapons if it.numbers["price"] > WAR.kit_dearest)
    weapons.sort(key=lambda weapon: weapon is not showpiece)
    rules = replace(
        WAR,
        tanks=1 + RIVALS_A_DAY,
        rounds=2,
        world=(world,),
        weapons=tuple(weapons[:WEAPONS_A_DAY]),
        rivals=tuple(rivals[:RIVALS_A_DAY]),
    )
    names = " and ".join(RIVALS[rival.id].title for rival in rules.rivals)
    return DailyGame("war", rules, f"{WORLDS[world.id].title}, against {names}.")


def standing(game: BattleState) -> DailyScore:
    if not isinstance(game, State):  # A daily that version 1.0 began is a duel.
        return DailyScore(0, "–".join(map(str, game.scores)))
    damage = game.seat_stats[0].damage
    if game.outcome and 0 in game.outcome.winners:
        return DailyScore(WIN_MERIT + damage, f"a win with {damage} damage")
    return DailyScore(damage, f"{damage} damage but no win")


DAILY = DailySpec(make_day, par_bot="normal", standing=standing)
