"""The words over an expedition's board: the first briefing, a room's banner, and doors' cards."""

from typing import Any, NamedTuple

from tricade.games.snake.challenges.journey import stop_on
from tricade.games.snake.expedition.rules import ANY_CREATURE, WOUNDS
from tricade.games.snake.expedition.state import Door, ExpeditionState, Gift
from tricade.games.snake.expedition.systems.doors import twists_of
from tricade.games.snake.expedition.systems.harm import loss_at
from tricade.games.snake.looks import centre, middle_point
from tricade.games.snake.state import Twist
from tricade.games.snake.view import popups, words
from tricade.games.snake.view.expedition.actors import door_colour, gifts_of, shown_doors
from tricade.games.snake.view.expedition.words import goal_text, room_title
from tricade.kit import Box
from tricade.kit.window import (
    Canvas,
    Colour,
    Column,
    Context,
    HudRegion,
    Part,
    Plate,
    Row,
    Screen,
    Text,
    banner_at,
    boxes,
    common,
    theme,
)

CARD_WIDTH = 380
BANNER_SHARES = (0.5, 0.2, 0.8)
"""The heights at which a banner may stand, as shares of the board. The first is preferred."""
LESSON = "Close your body round them. Touching at a corner counts."


class DoorCard(NamedTuple):
    gifts: tuple[Gift[Any], ...]
    rewards: str
    room: str
    twists: tuple[Twist[Any], ...]
    colour: Colour


def regions(
    canvas: Canvas,
    field: Canvas,
    board: Box,
    game: ExpeditionState,
    context: Context,
    is_waiting: bool,
) -> list[HudRegion]:
    expedition, stop = game.expedition, stop_on(game.board.maze)
    if expedition.doors and not game.outcome:
        is_brief = (game.snake.moved_at or 0) > expedition.ended_at
        return [_card_region(canvas, field, board, game, it, is_brief) for it in shown_doors(game)]
    if game.is_under_way and not game.outcome:
        return []
    y = _banner_y(canvas, field, board, game)
    if game.outcome:
        won = f"The {stop.challenge.chapter} is yours!" if stop else "The expedition is won!"
        heading = won if game.outcome.winners else words.GAME_OVER
        return [banner_at(board, y, heading, "", theme.AMBER)]
    room = expedition.visited[-1], expedition.number
    is_lesson = expedition.number == 1 and game.room.goal == ANY_CREATURE
    lines = [stop.challenge.about if stop else LESSON if is_lesson else goal_text(game, *room)]
    if expedition.number > 1 and game.boss is not game.boss_of(expedition.number - 1):
        lines.append(f"In this world a hit costs at least {loss_at(game, 0)}.")
    prompt = f"{'Swipe' if context.by_touch else 'Steer'} to begin" * is_waiting
    colour = game.boss.colour if expedition.fight else theme.AMBER
    place = Box(board.x, y - 100, board.width, 200)
    title, detail = room_title(game, *room), " ".join(lines)
    return [HudRegion(place, popups.banner_part, title, detail, colour, prompt)]


def _banner_y(canvas: Canvas, field: Canvas, board: Box, game: ExpeditionState) -> float:
    """Return the y of a banner's middle, as far as it can be from what the player must see."""
    cells = [*game.snake.body, *(it for cells in game.targets() for it in cells)]
    if fight := game.expedition.fight:
        cells = [*cells[:1], fight.place, *game.boss_cells(), *fight.knots]
    shares = [(canvas.point_from(field, centre(it))[1] - board.y) / board.height for it in cells]
    best = max(BANNER_SHARES, key=lambda at: min((abs(at - it) for it in shares), default=1))
    return board.y + best * board.height


def _door_card(game: ExpeditionState, door: Door) -> DoorCard:
    number = game.expedition.number + 1
    rewards = [f"+{door.feast} length"] * bool(door.feast)
    rewards += [f"Points ×{door.factor}"] * (door.factor > 1)
    is_lair = game.rules.rooms[door.room].goal == WOUNDS
    return DoorCard(
        gifts_of(game, door),
        " · ".join(rewards) or ("" if door.gifts else "No reward"),
        (room_title if is_lair else goal_text)(game, door.room, number),
        twists_of(game, door.room, door.twists)[len(game.expedition.fixed_twists) :],
        door_colour(game, door),
    )


def _card_region(
    canvas: Canvas, field: Canvas, board: Box, game: ExpeditionState, door: Door, is_brief: bool
) -> HudRegion:
    """Return a door's card, in the half of the board that the door is in, and beside it."""
    x, y = canvas.point_from(field, middle_point(door.cells))
    cell, (middle_x, middle_y) = field.scale / canvas.scale, board.centre
    room = board.grown(-3)
    if field.quarter_turns:
        room = room._replace(y=room.y + 2.2 * cell, height=room.height - 4.4 * cell)
        room = (boxes.cut_left if x < middle_x else boxes.cut_right)(room, room.width / 2 - 2)[0]
        align = float(y > middle_y)
    else:
        room = room._replace(x=room.x + 2.2 * cell, width=room.width - 4.4 * cell)
        room = (boxes.cut_top if y < middle_y else boxes.cut_bottom)(room, room.height / 2 - 2)[0]
        width = min(room.width, CARD_WIDTH / (1 + is_brief))
        room, align = (boxes.cut_left if x < middle_x else boxes.cut_right)(room, width)[0], 0.5
    return HudRegion(room, _label if is_brief else _card, _door_card(game, door), align)


def _label(screen: Screen, card: DoorCard, align: float) -> Part:
    """Return what is left of a card once the snake moves, so that the board can be seen."""
    size, reward = screen.pick(16, 12), " + ".join(gift.title for gift in card.gifts)
    twists = " + ".join(twist.title for twist in card.twists)
    whole = Column(
        Text(reward or card.rewards, size, card.colour, "extrabold", "centre"),
        Text(twists, size, theme.DIM, "bold", "centre") if twists else None,
    )
    return Column(Plate(whole, screen.pick(6, 3), border=None, opacity=0.85), align=align)


def _card(screen: Screen, card: DoorCard, align: float) -> Part:
    big, small = screen.pick(22, 14), screen.pick(15, 12)
    lines: list[Part | None] = []
    for gift in card.gifts:
        name = Text(gift.title, big, gift.colour, "extrabold", lines=1).sized(grow=1)
        lines += [Row(common.icon(gift.paint, big + 4), name, gap=6), Text(gift.sentence, small)]
    if card.rewards:
        lines.append(Text(card.rewards, small if card.gifts else big, theme.AMBER, "extrabold"))
    lines.append(Text(f"Next: {card.room}", small, theme.DIM, "bold"))
    is_tight = screen.is_sideways or (screen.is_phone and len(card.gifts) + len(card.twists) > 3)
    if is_tight and card.twists:
        names = " and ".join(twist.title for twist in card.twists)
        lines[-1] = Text(f"Next: {card.room}. With {names}", small, theme.DIM, "bold")
    for twist in () if is_tight else card.twists:
        text = Text(f"{twist.title}: {twist.sentence}", screen.pick(14, 12), theme.DIM)
        lines.append(Row(common.icon(twist.paint, small + 4), text.sized(grow=1), gap=5))
    whole = Column(*lines, gap=screen.pick(4, 1))
    return Column(Plate(whole, screen.pick(12, 5), border=card.colour, opacity=0.92), align=align)
