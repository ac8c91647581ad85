"""Money, the kit that everyone starts with, and the shop between rounds."""

from typing import Any

from tricade.games.artillery.events import Kind
from tricade.games.artillery.rules import OFFER_SIZE, Command
from tricade.games.artillery.state import Phase, State
from tricade.games.artillery.state.things import Tank
from tricade.games.artillery.state.war import War
from tricade.kit import Rng


def wares(game: State, war: War) -> dict[str, Any]:
    """Each weapon and piece of gear that can be bought, by its id."""
    return {str(ware.id): ware for ware in (*game.weapons[1:], *war.gear)}


def hand_out_kit(game: State, war: War) -> None:
    """It has nothing dear in it, unless there is too little else."""
    every = list(wares(game, war).values())
    cheap = [ware for ware in every if ware.numbers.price <= war.rules.kit_dearest]
    kit = _draw(cheap if len(cheap) >= war.rules.kit_size else every, game.rng)
    game.rng.shuffle(kit)
    for ware in kit[: war.rules.kit_size]:
        for tank in game.tanks:
            tank.stock[ware.id] += ware.numbers.pack


def pay(game: State, war: War) -> None:
    """For the round that has ended. Whoever is last in the war gets a little more."""
    last = min(standing(game, war, tank.seat) for tank in game.tanks)
    for tank, tally in zip(game.tanks, war.tallies, strict=True):
        tally.earned += war.rules.wage + (war.rules.pay_for_survival if tank.health else 0)
        if standing(game, war, tank.seat) == last:
            tally.earned += war.rules.pay_for_last
        tank.money += tally.earned


def standing(game: State, war: War, seat: int) -> tuple[int, int]:
    """The rounds that a seat's side has won, and then the damage that it has dealt."""
    side = [tank.seat for tank in game.tanks if tank.team == game.tanks[seat].team]
    return game.scores[seat], sum(war.tallies[ally].damage for ally in side)  # whole numbers


def open_up(game: State, war: War) -> None:
    """The seats come in one at a time, since people may share a keyboard. All see one offer."""
    offer = _draw(list(wares(game, war).values()), game.rng)
    offer.sort(key=lambda ware: int(ware.numbers.shelf))
    war.offer = tuple([str(ware.id) for ware in offer])
    game.phase, game.turn = Phase.SHOPPING, 0
    game.announce(Kind.SHOP)


def serve(game: State, war: War, command: Command) -> bool:
    """One tick with one customer. Say whether the last has left."""
    tank = game.tanks[game.turn]
    if command.buy is not None and command.buy < len(war.offer):
        _sell(game, war, tank, war.offer[command.buy])
    for kind in sensible_set(game, war, tank) if command.restock else []:
        _sell(game, war, tank, kind)
    if not command.fire:
        return False
    if game.turn == len(game.tanks) - 1:
        war.offer = ()
        return True
    game.turn += 1
    game.announce(Kind.SHOP)
    return False


def sensible_set(game: State, war: War, tank: Tank) -> list[str]:
    """One pack of each thing, as far as the money goes: first of those that it has none of."""
    chosen, money, priced = [], tank.money, wares(game, war)
    for kind in sorted(war.offer, key=tank.has):
        if priced[kind].numbers.price <= money:
            money -= priced[kind].numbers.price
            chosen.append(kind)
    return chosen


def _sell(game: State, war: War, tank: Tank, kind: str) -> None:
    numbers, bought = wares(game, war)[kind].numbers, war.tallies[tank.seat].bought
    if numbers.price <= tank.money:
        tank.money -= numbers.price
        tank.stock[kind] += numbers.pack
        bought[kind] = bought.get(kind, 0) + 1
        game.announce(Kind.BUY, detail=kind)


def _draw(pool: list[Any], rng: Rng) -> list[Any]:
    """Six things at random: one from each shelf, and any others in place of a bare shelf."""
    rng.shuffle(pool)
    firsts = list({ware.numbers.shelf: ware for ware in pool}.values())
    others = [ware for ware in pool if all(ware is not first for first in firsts)]
    return [*firsts, *others][:OFFER_SIZE]
