"""Splitting damage into each upgrade's share, and the account of those that ends a run."""

from tricade.games.breakout.run.rules import PlayerPowers
from tricade.games.breakout.run.state import RunProgress
from tricade.games.breakout.run.things import DamageCause


def note_boosts(run: RunProgress, upgrade: str, before: PlayerPowers, after: PlayerPowers) -> None:
    """Note what an upgrade adds to each cause of damage, from the powers without and with it."""
    added = {
        DamageCause.BALL: after.ball_damage - before.ball_damage,
        DamageCause.SHOT: after.ball_damage - before.ball_damage,
        DamageCause.SMALL_BALL: after.small_damage - before.small_damage,
        DamageCause.FIRE: after.fire_damage - before.fire_damage,
        DamageCause.BOLT: after.bolt_damage - before.bolt_damage,
        DamageCause.BLAST: after.blast_damage - before.blast_damage,
    }
    for cause, amount in added.items():
        if amount > 0:
            run.boosts.setdefault(cause, {})[upgrade] = amount


def shares_of(run: RunProgress, amount: int, cause: DamageCause, by: str) -> dict[str, int]:
    """Split some damage between the upgrades that boost its cause, and whatever dealt it."""
    shares = run.boosts[cause].copy() if cause in run.boosts else {}
    shares[by] = shares.get(by, 0) + max(0, amount - sum(shares.values()))  # whole numbers
    return shares


def record(run: RunProgress, shares: dict[str, int], dealt: int) -> None:
    """Count the damage that a brick really took, and credit it in proportion to some shares."""
    run.stats.stage_damage[-1] += dealt
    account, whole = run.stats.damage_by, sum(shares.values())  # whole numbers
    for name, share in shares.items():
        if share:
            account[name] = account.get(name, 0.0) + dealt * share / whole
