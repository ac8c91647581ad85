"""What War's HUD shows: each tank's health, the inventory of the turn, and what to know now."""

from collections.abc import Sequence

from tricade.games.artillery.ballistics.fixed import UNLIMITED_FUEL
from tricade.games.artillery.ballistics.looks import SEAT_COLOURS
from tricade.games.artillery.ballistics.view.hud import (
    ControlBar,
    TankPlate,
    WeaponSlot,
    hurry_button,
)
from tricade.games.artillery.ballistics.view.layout import BattleLayout
from tricade.games.artillery.war.looks.heads import Mood, paint_head
from tricade.games.artillery.war.state import Phase, State
from tricade.games.artillery.war.systems import harm, rounds, shop
from tricade.games.artillery.war.view import words
from tricade.games.artillery.war.view.best_shot import RecordedShot
from tricade.games.artillery.war.view.controls import Controls, inventory
from tricade.games.artillery.war.view.crews import Crews
from tricade.kit import Box
from tricade.kit.window import (
    MIN_TARGET,
    Colour,
    Column,
    Context,
    HudRegion,
    Part,
    Row,
    Screen,
    banner_at,
    common,
    theme,
    widgets,
)


def plates(
    game: State, crews: Crews, names: list[str], moods: list[Mood], acting: Sequence[int]
) -> list[TankPlate]:
    """Return each tank's plate. Those of the `acting` seats, which are yet to fire, are lit."""
    found = []
    for seat, tank in enumerate(game.tanks):
        points = f"{tank.health}+{tank.shield}" if tank.shield else str(tank.health or "Out")
        colour = (
            SEAT_COLOURS[seat] if tank.health else theme.mix(theme.DIM, SEAT_COLOURS[seat], 0.3)
        )
        face = paint_head, colour, crews.all[seat].rival.draw_crest, moods[seat]
        share = tank.health / game.rules.health
        found.append(
            TankPlate(names[seat], colour, seat in acting, points, share, game.scores[seat], face)
        )
    return found


def control_bar(
    game: State,
    context: Context,
    controls: Controls,
    seat: int,
    is_aiming: bool,
    hints: tuple[widgets.Hint, ...],
) -> ControlBar:
    tank, verb = game.tanks[seat], ""
    chosen = game.volley[seat].kind if seat in game.volley else tank.shell
    if is_aiming and context.controls_shown:
        chosen = controls.chosen(game)
        verb = "Use" if controls.gear else "Drop" if tank.has_bailed_out else "Fire"
    can_hurry = context.is_played_here and context.can_hurry
    fuel = 1 if game.rules.fuel == UNLIMITED_FUEL else tank.fuel / max(1, rounds.full_fuel(game))
    slots = tuple(
        WeaponSlot(it, tank.stock.get(it.id), it.id == chosen) for it in inventory(game, seat)
    )
    if tank.has_bailed_out and hints:
        hints = (context.keys("left", "right"), "Steer"), (context.keys("fire"), "Drop")
    aim = tank.elevation, tank.strength, round(fuel, 2), ("dial_up", "dial_down")
    return ControlBar(*aim, slots, verb, hints, can_hurry, not tank.has_bailed_out)


def hurry_corner(screen: Screen) -> Part:
    button = hurry_button(screen).sized(screen.pick(140, 110), MIN_TARGET)
    return Column(Row(button, align=1), align=1)


def low_message(screen: Screen, text: str, colour: Colour) -> Part:
    """Return a message that stands at the foot of its box, over the dirt."""
    return Column(common.note(screen, text, colour), align=1)


def message(game: State, context: Context, controls: Controls) -> tuple[str, Colour]:
    """Return the most useful thing to say while a seat aims, if there is any, with its colour."""
    tank, is_person = game.tanks[game.turn], game.turn in context.humans
    item = shop.items_by_id(game).get(controls.chosen(game))
    if tank.has_bailed_out and is_person:
        text = "Wrecked, but not done. Steer your balloon, and drop a bomb."
        if game.is_sudden_death:
            text = "Sudden death for the leaders. You may still bomb them."
        return text, SEAT_COLOURS[tank.seat]
    if harm.is_buried(game, tank) and is_person and not controls.gear:
        return "Buried. Drive to dig out, or fire to blow the earth off.", theme.CORAL
    if item and is_person:
        return f"{item.title}: {item.sentence}", item.colour
    if not words.is_opening(game):
        return words.flood_warning(game), game.world.colour
    if game.is_sudden_death:
        return "Sudden death. The last of the leaders standing wins the war.", theme.CORAL
    count = f", round {game.round} of {game.rules.rounds}" if game.rules.rounds > 1 else ""
    return f"{game.world.title}{count}. {game.world.sentence}", game.world.colour


def round_result(game: State, context: Context, sky: Box) -> list[HudRegion]:
    if game.phase is not Phase.ROUND_OVER:
        return []
    winners = game.results[-1].winners
    colour = SEAT_COLOURS[winners[0]] if winners else theme.TEXT
    return [banner_at(sky, sky.y + 0.2 * sky.height, words.round_result(game, context), "", colour)]


def hand_over(game: State, context: Context, sky: Box) -> HudRegion:
    """Return the banner that calls the next person at one computer to the controls."""
    heading, colour = f"{words.name(game, context, game.turn)}, your aim", SEAT_COLOURS[game.turn]
    return banner_at(sky, sky.y + 0.25 * sky.height, heading, "The others look away.", colour)


def best_shot(
    game: State, context: Context, shot: RecordedShot, layout: BattleLayout
) -> list[HudRegion]:
    weapon = game.weapon(shot.weapon).title.lower()
    detail = f"{words.possessive(game, context, shot.seat)} {weapon}, for {shot.damage}"
    room, colour = layout.sky, SEAT_COLOURS[shot.seat]
    return [banner_at(room, room.y + context.screen.pick(4, 0), "Best shot", detail, colour)]
