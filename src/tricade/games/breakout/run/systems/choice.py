"""The choice after each stage: one upgrade of three."""

from typing import Any

from tricade.games.breakout.events import Kind
from tricade.games.breakout.fixed import OFFER_SIZE
from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.state import Run, RunState, Upgrade


def draw(game: RunState, run: Run) -> None:
    """One card goes with what is held, if any does, so that a family can be built."""
    made = [thing for upgrade in run.held for thing in upgrade.makes]
    finished = [upgrade.id for upgrade in run.held if upgrade.is_at_top]
    pool = [
        upgrade
        for upgrade in run.upgrades
        if upgrade.id not in finished
        and (upgrade.needs is None or upgrade.needs in made)
        and upgrade.on_offer(game)
    ]
    game.rng.shuffle(pool)
    pool.sort(key=lambda upgrade: upgrade.id in run.offer)  # A redraw brings new ones.
    families = [upgrade.family for upgrade in run.held]
    family = game.rng.choice(families) if families else None
    kin = [each for each in pool if each.family is family and each.id not in run.offer][:1]
    cards = (kin + [upgrade for upgrade in pool if upgrade not in kin])[:OFFER_SIZE]
    game.rng.shuffle(cards)
    run.offer = tuple([str(upgrade.id) for upgrade in cards])


def offered(run: Run, upgrade_id: str) -> Upgrade[Any]:
    """An upgrade at the level that taking it would give."""
    held = [upgrade.raised() for upgrade in run.held if upgrade.id == upgrade_id]
    return (held or [upgrade for upgrade in run.upgrades if upgrade.id == upgrade_id])[0]


def choose(game: RunState, run: Run, command: Command) -> bool:
    """One tick. Say whether the choosing is over."""
    place = 0 if command.choose is None and command.launch else command.choose
    if command.redraw and run.redraws:
        run.redraws -= 1
        draw(game, run)
        game.announce(Kind.REDRAW)
    elif place is not None and place < len(run.offer):
        upgrade = offered(run, run.offer[place])
        hold(game, upgrade)
        run.picks, run.offer = run.picks - 1, ()
        game.announce(Kind.UPGRADE_TAKEN, value=upgrade.numbers.level, detail=upgrade.id)
        upgrade.on_take(game, upgrade.numbers)
        if run.picks:
            draw(game, run)
    return not run.offer


def hold(game: RunState, upgrade: Upgrade[Any]) -> None:
    run = game.run
    run.held = tuple({**{each.id: each for each in run.held}, upgrade.id: upgrade}.values())
    run.powers = game.rules.powers
    for each in run.held:
        run.powers = each.on_powers(run.powers, each.numbers)
