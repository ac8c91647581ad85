"""Money, the kit that everyone starts with, and the shop between rounds."""

from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.fixed import OFFER_SIZE
from tricade.games.artillery.war.events import WarEventKind
from tricade.games.artillery.war.state import Phase, ShopItem, State
from tricade.games.artillery.war.state.things import Tank
from tricade.games.artillery.war.systems import volleys
from tricade.kit import Rng


def items_by_id(game: State) -> dict[str, ShopItem]:
    """Return each weapon and piece of gear that can be bought, by its id."""
    listed: list[ShopItem] = [*game.weapons[1:], *game.gear]
    return {str(item.id): item for item in listed}


def hand_out_kit(game: State) -> None:
    """Give every tank the same random kit: a showpiece, and cheap items if there are enough."""
    rules, every = game.rules, list(items_by_id(game).values())
    cheap = [item for item in every if item.numbers.price <= rules.kit_dearest]
    dear = [item for item in every if item.numbers.price > rules.kit_dearest]
    kit: list[ShopItem] = []
    while dear and len(kit) < rules.kit_showpieces:
        kit.append(dear.pop(game.rng.below(len(dear))))
    is_enough = len(kit) + len(cheap) >= rules.kit_size
    others = [item for item in every if all(item is not taken for taken in kit)]
    rest = _pick_offer(cheap if is_enough else others, game.rng)
    game.rng.shuffle(rest)
    for item in [*kit, *rest][: rules.kit_size]:
        for tank in game.tanks:
            tank.stock[item.id] += item.numbers.pack


def pay(game: State) -> None:
    """Pay each tank for the round that has ended. Whoever is last in the war gets extra."""
    last = min(standing(game, tank.seat) for tank in game.tanks)
    for tank, stats in zip(game.tanks, game.seat_stats, strict=True):
        stats.earned += game.rules.wage + (game.rules.pay_for_survival if tank.health else 0)
        if standing(game, tank.seat) == last:
            stats.earned += game.rules.pay_for_last
        tank.money += stats.earned


def standing(game: State, seat: int) -> tuple[int, int]:
    """Return the rounds that a seat's side has won, and the damage that it has dealt."""
    side = [tank.seat for tank in game.tanks if tank.team == game.tanks[seat].team]
    return game.scores[seat], sum(game.seat_stats[ally].damage for ally in side)  # whole numbers


def open_shop(game: State) -> None:
    """Open the shop, with one offer for all."""
    offer = _pick_offer(list(items_by_id(game).values()), game.rng)
    offer.sort(key=lambda item: int(item.numbers.shelf))
    game.offer = tuple([str(item.id) for item in offer])
    game.phase = Phase.SHOPPING
    volleys.begin_secret_choice(game, game.first_shoppers())
    game.announce(WarEventKind.SHOP)


def buy(game: State, command: Command) -> None:
    """Make the purchases that the command of the seat in the shop asks for."""
    tank = game.tanks[game.turn]
    if command.buy is not None and command.buy < len(game.offer):
        _sell(game, tank, game.offer[command.buy])
    for kind in sensible_set(game, tank) if command.restock else []:
        _sell(game, tank, kind)


def sensible_set(game: State, tank: Tank) -> list[str]:
    """Return one of each offered item while the money lasts, first those that the tank lacks."""
    chosen, money, priced = [], tank.money, items_by_id(game)
    for kind in sorted(game.offer, key=tank.has):
        if priced[kind].numbers.price <= money:
            money -= priced[kind].numbers.price
            chosen.append(kind)
    return chosen


def _sell(game: State, tank: Tank, kind: str) -> None:
    numbers, bought = items_by_id(game)[kind].numbers, game.seat_stats[tank.seat].bought
    if numbers.price <= tank.money:
        tank.money -= numbers.price
        tank.stock[kind] += numbers.pack
        bought[kind] = bought.get(kind, 0) + 1
        game.announce(WarEventKind.BUY, detail=kind)


def _pick_offer(pool: list[ShopItem], rng: Rng) -> list[ShopItem]:
    """Pick a random offer: one item from each shelf, and other items for any empty shelves."""
    rng.shuffle(pool)
    firsts = list({item.numbers.shelf: item for item in pool}.values())
    others = [item for item in pool if all(item is not first for first in firsts)]
    return [*firsts, *others][:OFFER_SIZE]
