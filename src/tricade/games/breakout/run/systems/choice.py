"""The choice of one upgrade out of three, and the evolutions that it leads to."""

from typing import Any

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.fixed import OFFER_SIZE
from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.state import RunProgress, RunState, Upgrade
from tricade.games.breakout.run.systems import credit
from tricade.games.breakout.state import Phase


def start(game: RunState) -> bool:
    """Deal cards if any pick is due, and return whether there are cards to choose from."""
    run = game.run
    if not run.picks:
        return False
    game.deal_cards()
    if run.offer:
        game.phase = Phase.CHOOSING
        game.announce(EventKind.OFFER)
    return bool(run.offer)


def available(game: RunState) -> list[Upgrade[Any]]:
    """Return the upgrades that the player could use, and that have a level left."""
    run = game.run
    made = [synergy for upgrade in run.held for synergy in upgrade.makes]
    finished = [upgrade.id for upgrade in run.held if upgrade.is_max_level]
    finished += [key for upgrade in run.held for key in upgrade.evolves_from]
    return [
        upgrade
        for upgrade in run.upgrades
        if upgrade.id not in finished
        and not upgrade.evolves_from
        and (upgrade.needs is None or upgrade.needs in made)
        and upgrade.on_offer(game)
    ]


def can_pay_out(game: RunState, upgrade: Upgrade[Any], owed: int) -> bool:
    """Return whether there are cards for an upgrade's extra picks, after the picks still owed."""
    if not (extra := upgrade.extra_picks(upgrade.numbers)):
        return True
    others = [each for each in available(game) if each.id != upgrade.id]
    levels_left = [each.numbers.levels - level_of(game.run, each.id) for each in others]
    return sum(levels_left) >= extra + owed  # whole numbers


def deal_cards(game: RunState) -> None:
    """Make a new offer. It leans towards the build, so that a plan can be carried out."""
    run = game.run
    pool = [
        upgrade
        for upgrade in available(game)
        if upgrade.id not in run.refused and can_pay_out(game, upgrade, run.picks - 1)
    ]
    game.rng.shuffle(pool)
    if run.held:
        family = game.rng.choice(run.held).family
        favoured = [upgrade for upgrade in pool if upgrade.family is family][:1]
        if pool and game.rng.chance(game.rules.evolution_chance):
            nearest = max(pool, key=lambda upgrade: levels_towards_evolution(run, upgrade))
            favoured.insert(0, nearest)
    else:  # The first cards each open another family, and do something at once.
        starters = [each for each in pool if each.makes and evolution_of(run, each)]
        favoured = list({each.family: each for each in starters}.values())
    cards = list(dict.fromkeys([str(upgrade.id) for upgrade in favoured + pool]))[:OFFER_SIZE]
    game.rng.shuffle(cards)
    run.offer, run.has_spare_cards = tuple(cards), len(pool) > OFFER_SIZE


def level_of(run: RunProgress, upgrade_id: str) -> int:
    return next((each.numbers.level for each in run.held if each.id == upgrade_id), 0)


def evolution_of(run: RunProgress, upgrade: Upgrade[Any]) -> Upgrade[Any] | None:
    """Return the evolution that an upgrade leads to, if the rules list all that it takes."""
    listed = [each.id for each in run.upgrades]
    for each in run.upgrades:
        if upgrade.id in each.evolves_from and all(key in listed for key in each.evolves_from):
            return each
    return None


def levels_towards_evolution(run: RunProgress, upgrade: Upgrade[Any]) -> int:
    """Return the levels held of an upgrade and its partner, or 0 if it has no evolution."""
    evolution = evolution_of(run, upgrade)
    pair = evolution.evolves_from if evolution else ()
    return sum(level_of(run, key) for key in pair)  # whole numbers


def offered(run: RunProgress, upgrade_id: str) -> Upgrade[Any]:
    """Return an upgrade at the level that taking it would give."""
    held = [upgrade.next_level() for upgrade in run.held if upgrade.id == upgrade_id]
    return (held or [upgrade for upgrade in run.upgrades if upgrade.id == upgrade_id])[0]


def choose(game: RunState, command: Command) -> bool:
    """Apply one tick's command to the offer, and return whether the choosing is over."""
    run = game.run
    place = 0 if command.choose is None and command.launch else command.choose
    if command.redraw and run.redraws:
        run.saved_redraws, run.refused = run.saved_redraws - 1, run.refused + run.offer
        game.deal_cards()
        game.announce(EventKind.REDRAW)
    elif place is not None and place < len(run.offer):
        upgrade = offered(run, run.offer[place])
        add_upgrade(game, upgrade)
        game.announce(EventKind.UPGRADE_TAKEN, value=upgrade.numbers.level, detail=upgrade.id)
        upgrade.on_take(game, upgrade.numbers)
        run.picks += upgrade.extra_picks(upgrade.numbers)
        _evolve(game, upgrade)
        _end_pick(game)
    elif command.skip and can_skip_cards(game):
        earn_redraws(game, game.rules.skip_redraws)
        game.announce(EventKind.REDRAW)
        _end_pick(game)
    return not (run.offer or run.evolving)


def redraws_for_skipping(game: RunState) -> int:
    return min(game.rules.skip_redraws, game.rules.most_redraws - game.run.saved_redraws)


def can_skip_cards(game: RunState) -> bool:
    return bool(game.run.offer and game.rules.skip_redraws)


def earn_redraws(game: RunState, count: int) -> None:
    game.run.saved_redraws = min(game.run.saved_redraws + count, game.rules.most_redraws)


def _end_pick(game: RunState) -> None:
    run = game.run
    run.picks, run.offer, run.refused, run.has_spare_cards = run.picks - 1, (), (), True
    if run.picks and not run.evolving:
        game.deal_cards()


def _evolve(game: RunState, taken: Upgrade[Any]) -> None:
    run = game.run
    finished = [upgrade.id for upgrade in run.held if upgrade.is_max_level]
    evolution = evolution_of(run, taken)
    if evolution and all(key in finished for key in evolution.evolves_from):
        add_upgrade(game, evolution)
        run.evolving, game.phase = str(evolution.id), Phase.INTERLUDE
        game.wait_ticks = game.ticks(game.rules.evolution_seconds)
        game.announce(EventKind.EVOLVED, detail=evolution.id)


def add_upgrade(game: RunState, upgrade: Upgrade[Any]) -> None:
    run = game.run
    run.held = tuple({**{each.id: each for each in run.held}, upgrade.id: upgrade}.values())
    run.powers, run.boosts = game.rules.powers, {}
    for each in run.held:
        before, run.powers = run.powers, each.on_powers(run.powers, each.numbers)
        credit.note_boosts(run, each.id, before, run.powers)
