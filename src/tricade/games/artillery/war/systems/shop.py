"""Money, the kit that everyone starts with, and the shop between rounds."""

from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.fixed import OFFER_SIZE
from tricade.games.artillery.war.events import WarKind
from tricade.games.artillery.war.rules import Ware
from tricade.games.artillery.war.state import Phase, State
from tricade.games.artillery.war.state.things import Tank
from tricade.kit import Content, Rng


def wares(game: State) -> dict[str, Content[Ware]]:
    """Each weapon and piece of gear that can be bought, by its id."""
    listed: list[Content[Ware]] = [*game.weapons[1:], *game.gear]
    return {str(ware.id): ware for ware in listed}


def hand_out_kit(game: State) -> None:
    """It has nothing dear in it, unless there is too little else."""
    every = list(wares(game).values())
    cheap = [ware for ware in every if ware.numbers.price <= game.rules.kit_dearest]
    kit = _draw(cheap if len(cheap) >= game.rules.kit_size else every, game.rng)
    game.rng.shuffle(kit)
    for ware in kit[: game.rules.kit_size]:
        for tank in game.tanks:
            tank.stock[ware.id] += ware.numbers.pack


def pay(game: State) -> None:
    """For the round that has ended. Whoever is last in the war gets a little more."""
    last = min(standing(game, tank.seat) for tank in game.tanks)
    for tank, tally in zip(game.tanks, game.tallies, strict=True):
        tally.earned += game.rules.wage + (game.rules.pay_for_survival if tank.health else 0)
        if standing(game, tank.seat) == last:
            tally.earned += game.rules.pay_for_last
        tank.money += tally.earned


def standing(game: State, seat: int) -> tuple[int, int]:
    """The rounds that a seat's side has won, and then the damage that it has dealt."""
    side = [tank.seat for tank in game.tanks if tank.team == game.tanks[seat].team]
    return game.scores[seat], sum(game.tallies[ally].damage for ally in side)  # whole numbers


def open_up(game: State) -> None:
    """The seats come in one at a time, since people may share a keyboard. All see one offer."""
    offer = _draw(list(wares(game).values()), game.rng)
    offer.sort(key=lambda ware: int(ware.numbers.shelf))
    game.offer = tuple([str(ware.id) for ware in offer])
    game.phase, game.turn = Phase.SHOPPING, 0
    game.announce(WarKind.SHOP)


def serve(game: State, command: Command) -> bool:
    """One tick with one customer. Say whether the last has left."""
    tank = game.tanks[game.turn]
    if command.buy is not None and command.buy < len(game.offer):
        _sell(game, tank, game.offer[command.buy])
    for kind in sensible_set(game, tank) if command.restock else []:
        _sell(game, tank, kind)
    if not command.fire:
        return False
    if game.turn == len(game.tanks) - 1:
        game.offer = ()
        return True
    game.turn += 1
    game.announce(WarKind.SHOP)
    return False


def sensible_set(game: State, tank: Tank) -> list[str]:
    """One pack of each thing, as far as the money goes: first of those that it has none of."""
    chosen, money, priced = [], tank.money, wares(game)
    for kind in sorted(game.offer, key=tank.has):
        if priced[kind].numbers.price <= money:
            money -= priced[kind].numbers.price
            chosen.append(kind)
    return chosen


def _sell(game: State, tank: Tank, kind: str) -> None:
    numbers, bought = wares(game)[kind].numbers, game.tallies[tank.seat].bought
    if numbers.price <= tank.money:
        tank.money -= numbers.price
        tank.stock[kind] += numbers.pack
        bought[kind] = bought.get(kind, 0) + 1
        game.announce(WarKind.BUY, detail=kind)


def _draw(pool: list[Content[Ware]], rng: Rng) -> list[Content[Ware]]:
    """Six things at random: one from each shelf, and any others in place of a bare shelf."""
    rng.shuffle(pool)
    firsts = list({ware.numbers.shelf: ware for ware in pool}.values())
    others = [ware for ware in pool if all(ware is not first for first in firsts)]
    return [*firsts, *others][:OFFER_SIZE]
