"""The choice of one upgrade out of three after each stage."""

from typing import Any

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.fixed import OFFER_SIZE
from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.state import RunProgress, RunState, Upgrade


def deal_cards(game: RunState, run: RunProgress) -> None:
    """Make a new offer. One card is of a held family if possible, so that a family can be built."""
    made = [synergy for upgrade in run.held for synergy in upgrade.makes]
    finished = [upgrade.id for upgrade in run.held if upgrade.is_max_level]
    pool = [
        upgrade
        for upgrade in run.upgrades
        if upgrade.id not in finished
        and (upgrade.needs is None or upgrade.needs in made)
        and upgrade.on_offer(game)
    ]
    game.rng.shuffle(pool)
    pool.sort(key=lambda upgrade: upgrade.id in run.offer)  # A redraw prefers cards not yet shown.
    families = [upgrade.family for upgrade in run.held]
    family = game.rng.choice(families) if families else None
    related = [each for each in pool if each.family is family and each.id not in run.offer][:1]
    cards = (related + [upgrade for upgrade in pool if upgrade not in related])[:OFFER_SIZE]
    game.rng.shuffle(cards)
    run.offer = tuple([str(upgrade.id) for upgrade in cards])


def offered(run: RunProgress, upgrade_id: str) -> Upgrade[Any]:
    """Return an upgrade at the level that taking it would give."""
    held = [upgrade.next_level() for upgrade in run.held if upgrade.id == upgrade_id]
    return (held or [upgrade for upgrade in run.upgrades if upgrade.id == upgrade_id])[0]


def choose(game: RunState, run: RunProgress, command: Command) -> bool:
    """Apply one tick's command to the offer, and return whether the choosing is over."""
    place = 0 if command.choose is None and command.launch else command.choose
    if command.redraw and run.redraws:
        run.redraws -= 1
        deal_cards(game, run)
        game.announce(EventKind.REDRAW)
    elif place is not None and place < len(run.offer):
        upgrade = offered(run, run.offer[place])
        add_upgrade(game, upgrade)
        run.picks, run.offer = run.picks - 1, ()
        game.announce(EventKind.UPGRADE_TAKEN, value=upgrade.numbers.level, detail=upgrade.id)
        upgrade.on_take(game, upgrade.numbers)
        if run.picks:
            deal_cards(game, run)
    return not run.offer


def add_upgrade(game: RunState, upgrade: Upgrade[Any]) -> None:
    run = game.run
    run.held = tuple({**{each.id: each for each in run.held}, upgrade.id: upgrade}.values())
    run.powers = game.rules.powers
    for each in run.held:
        run.powers = each.on_powers(run.powers, each.numbers)
