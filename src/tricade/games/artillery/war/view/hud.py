"""What War's HUD shows: each tank's health, the inventory of the turn, and what to know now."""

from tricade.games.artillery.ballistics.fixed import UNLIMITED_FUEL
from tricade.games.artillery.ballistics.looks import SEAT_COLOURS
from tricade.games.artillery.ballistics.view.hud import ControlBar, TankPlate, WeaponSlot
from tricade.games.artillery.war.state import Phase, State, TankGear
from tricade.games.artillery.war.systems import harm, rounds, shop
from tricade.games.artillery.war.view import words
from tricade.games.artillery.war.view.controls import Controls, inventory
from tricade.kit import Box
from tricade.kit.window import Colour, Context, HudRegion, banner_at, theme, widgets


def plates(game: State, names: list[str]) -> list[TankPlate]:
    found = []
    for seat, tank in enumerate(game.tanks):
        is_active = seat == game.turn and game.phase not in (Phase.ROUND_OVER, Phase.OVER)
        points = f"{tank.health}+{tank.shield}" if tank.shield else str(tank.health or "Out")
        colour, share = (
            SEAT_COLOURS[seat] if tank.health else theme.DIM,
            tank.health / game.rules.health,
        )
        found.append(TankPlate(names[seat], colour, is_active, points, share, game.scores[seat]))
    return found


def control_bar(
    game: State, context: Context, controls: Controls, seat: int, hints: tuple[widgets.Hint, ...]
) -> ControlBar:
    tank, verb = game.tanks[seat], ""
    chosen = controls.chosen(game) if seat == game.turn else tank.shell
    if context.controls_shown and game.turn in context.humans and game.acting:
        verb = "Use" if isinstance(shop.items_by_id(game).get(chosen), TankGear) else "Fire"
    is_waiting = bool(context.humans) and game.turn not in context.humans
    can_hurry = is_waiting and context.controls_shown and context.can_hurry
    fuel = 1 if game.rules.fuel == UNLIMITED_FUEL else tank.fuel / max(1, rounds.full_fuel(game))
    slots = tuple(
        WeaponSlot(it, tank.stock.get(it.id), it.id == chosen) for it in inventory(game, seat)
    )
    aim = tank.elevation, tank.strength, round(fuel, 2), SEAT_COLOURS[seat]
    return ControlBar(*aim, ("dial_up", "dial_down"), slots, verb, hints, can_hurry)


def message(game: State, context: Context, controls: Controls) -> tuple[str, Colour]:
    """Return the most useful thing to say now, if there is any, with its colour."""
    tank = game.tanks[game.turn]
    if game.phase is not Phase.AIMING:
        return "", theme.LINE
    item = shop.items_by_id(game).get(controls.chosen(game))
    if harm.is_buried(game, tank) and game.turn in context.humans and not controls.gear:
        return "Buried. Drive to dig out, or fire to blow the earth off.", theme.CORAL
    if item and item.id != game.weapons[0].id and game.turn in context.humans:
        return f"{item.title}: {item.sentence}", item.colour
    count = f", round {game.round} of {game.rules.rounds}" if game.rules.rounds > 1 else ""
    about_world = f"{game.world.title}{count}. {game.world.sentence}"
    return about_world if words.is_opening(game) else words.flood_warning(game), game.world.colour


def round_result(game: State, context: Context, sky: Box) -> list[HudRegion]:
    if game.phase is not Phase.ROUND_OVER:
        return []
    winners = game.results[-1].winners
    colour = SEAT_COLOURS[winners[0]] if winners else theme.TEXT
    return [
        banner_at(sky, sky.y + 0.25 * sky.height, words.round_result(game, context), "", colour)
    ]
