"""Run as release 1.1 played it."""

from tricade.games.breakout.fixed import OFFER_SIZE
from tricade.games.breakout.run.step import RunGame
from tricade.games.breakout.run.systems import choice, storm
from tricade.games.breakout.run.things import DamageCause, Dealer
from tricade.games.breakout.state.wall import Brick


class RunRevision1(RunGame):
    """A run under release 1.1's rules.

    Damage charges the storm, which is bolts from the sky. A redraw may bring a card back, and
    Pact is offered even when it has nothing to give. The other differences are in numbers.py.
    """

    __slots__ = ()

    def deal_cards(self) -> None:
        run = self.run
        pool = choice.available(self)
        self.rng.shuffle(pool)
        pool.sort(key=lambda upgrade: upgrade.id in run.offer)
        families = [upgrade.family for upgrade in run.held]
        family = self.rng.choice(families) if families else None
        related = [each for each in pool if each.family is family and each.id not in run.offer][:1]
        cards = (related + [upgrade for upgrade in pool if upgrade not in related])[:OFFER_SIZE]
        self.rng.shuffle(cards)
        run.offer = tuple([str(upgrade.id) for upgrade in cards])

    def fire_storm(self) -> None:
        storm.strike(self, self.rules.storm_bolts, Dealer.STORM)

    def on_damage(self, brick: Brick, amount: int, cause: DamageCause) -> None:
        if cause is not DamageCause.STORM:
            storm.charge(self, min(amount, brick.hits) / self.run.toughness)
