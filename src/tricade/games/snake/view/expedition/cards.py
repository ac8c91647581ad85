"""The words over an expedition's board: the first briefing, a room's banner, and doors' cards."""

from typing import Any, NamedTuple

from tricade.games.snake.expedition.state import Door, ExpeditionState, Gift
from tricade.games.snake.expedition.systems.doors import twists_of
from tricade.games.snake.looks import middle_point
from tricade.games.snake.state import Twist
from tricade.games.snake.view import words
from tricade.games.snake.view.expedition.actors import door_colour, gift_of, shown_doors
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
BANNER_ENDS_SECONDS = 0.3
"""The time before a room's first move at which its banner goes."""
LESSON = "Close your body round the beetles. Even a corner counts."


class DoorCard(NamedTuple):
    gift: Gift[Any] | None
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
    expedition = game.expedition
    head_y = canvas.to_units(*field.to_pixels(*game.snake.body[0]))[1] if game.snake.body else 0
    y = board.y + board.height * (0.8 if head_y < board.centre[1] - 1 else 0.2)
    steer = "Swipe" if context.by_touch else "Steer"
    if game.outcome:
        heading = "The expedition is won!" if game.outcome.winners else words.GAME_OVER
        return [banner_at(board, y, heading, "", theme.AMBER)]
    if expedition.doors:
        return [_card_region(canvas, field, board, game, door) for door in shown_doors(game)]
    room = expedition.visited[-1], expedition.number
    if is_waiting:
        detail = game.boss.sentence if expedition.fight else LESSON
        return [banner_at(board, y, f"{steer} to begin", detail, theme.AMBER)]
    if game.began_at - game.tick > BANNER_ENDS_SECONDS * game.tick_rate:
        colour = game.boss.colour if expedition.fight else theme.AMBER
        y = board.y + 0.82 * board.height
        return [banner_at(board, y, room_title(game, *room), goal_text(game, *room), colour)]
    return []


def _card_region(
    canvas: Canvas, field: Canvas, board: Box, game: ExpeditionState, door: Door
) -> HudRegion:
    """Return a door's card, in the half of the board that the door is in, and beside it."""
    x, y = canvas.to_units(*field.to_pixels(*middle_point(door.cells)))
    cell, (middle_x, middle_y) = field.scale / canvas.scale, board.centre
    room = board.grown(-3)
    if field.quarter_turns:
        room = room._replace(y=room.y + 2.2 * cell, height=room.height - 4.4 * cell)
        room = (boxes.cut_left if x < middle_x else boxes.cut_right)(room, room.width / 2 - 2)[0]
        align = float(y > middle_y)
    else:
        room = room._replace(x=room.x + 2.2 * cell, width=room.width - 4.4 * cell)
        room = (boxes.cut_top if y < middle_y else boxes.cut_bottom)(room, room.height / 2 - 2)[0]
        width = min(room.width, CARD_WIDTH)
        room, align = (boxes.cut_left if x < middle_x else boxes.cut_right)(room, width)[0], 0.5
    number = game.expedition.number + 1
    rewards = [f"Feast: +{door.feast} length"] * bool(door.feast)
    rewards += [f"Points ×{door.factor}"] * (door.factor > 1)
    is_lair = number % (game.rules.rooms_per_world + 1) == 0
    card = DoorCard(
        gift_of(game, door),
        " · ".join(rewards) or ("" if door.gift else "No reward"),
        f"Boss: {game.boss_of(number).title}" if is_lair else goal_text(game, door.room, number),
        twists_of(game, door.room, door.twists)[len(game.expedition.fixed_twists) :],
        door_colour(game, door),
    )
    return HudRegion(room, _card, card, align)


def _card(screen: Screen, card: DoorCard, align: float) -> Part:
    big, small, gift = screen.pick(24, 15), screen.pick(15, 12), card.gift
    lines: list[Part | None] = []
    if gift:
        name = Text(gift.title, big, gift.colour, "extrabold", lines=1).sized(grow=1)
        lines += [Row(common.icon(gift.paint, big + 6), name, gap=6), Text(gift.sentence, small)]
    if card.rewards:
        lines.append(Text(card.rewards, small if gift else big, theme.AMBER, "extrabold"))
    lines.append(Text(f"Next: {card.room}", small, theme.DIM, "bold"))
    if screen.is_sideways and card.twists:
        lines.append(Text(" + ".join(it.title for it in card.twists), small, theme.CORAL, "bold"))
    for twist in () if screen.is_sideways else card.twists:
        text = Text(f"{twist.title}: {twist.sentence}", screen.pick(14, 12), theme.DIM)
        lines.append(Row(common.icon(twist.paint, small + 4), text.sized(grow=1), gap=5))
    whole = Column(*lines, gap=screen.pick(5, 2))
    return Column(Plate(whole, screen.pick(14, 6), border=card.colour, opacity=0.88), align=align)
