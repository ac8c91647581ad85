"""The words over an expedition's board: a room's banner, the doors' cards, and the result."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tricade.games.snake.challenges.journey import stop_on
from tricade.games.snake.expedition.rules import ANY_CREATURE, WOUNDS
from tricade.games.snake.expedition.state import Door, ExpeditionState, Gift
from tricade.games.snake.expedition.systems.doors import twists_of
from tricade.games.snake.expedition.systems.harm import loss_at
from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.looks import centre, middle_point
from tricade.games.snake.state import Twist
from tricade.games.snake.view import popups, words
from tricade.games.snake.view.expedition.actors import door_colour, gifts_of, shown_doors
from tricade.games.snake.view.expedition.words import goal_text, room_title
from tricade.games.snake.view.loop_preview import GOLD
from tricade.kit import Box
from tricade.kit.window import (
    WHITE,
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
    boxes,
    common,
    theme,
    widgets,
)

CARD_WIDTH = 380
BANNER_SHARES = (0.5, 0.35, 0.65, 0.2, 0.8, 0.13, 0.87)
"""The heights at which a banner may stand, as shares of the board. The first is preferred."""
VERDICT_SHARES = (0.25, 0.75)
FADE_SECONDS = 0.2
BRONZE: Colour = (0x5A, 0x2E, 0x08)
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
    if expedition.doors:
        is_brief = (game.snake.moved_at or 0) > expedition.ended_at
        return [_card_region(canvas, field, board, game, it, is_brief) for it in shown_doors(game)]
    if game.is_under_way:
        return []
    cells = [*list(game.snake.body)[:1], *(it.cell for it in expedition.creatures)]
    if fight := expedition.fight:
        cells += [fight.place, *game.boss_cells(), *fight.knots]
    y = _clear_y(canvas, field, board, cells, BANNER_SHARES)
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


def draw_verdict(
    canvas: Canvas, field: Canvas, board: Box, game: ExpeditionState, age: float
) -> None:
    """Draw the result in large letters, which fade in once `age` is above 0."""
    stop, has_won = stop_on(game.board.maze), bool(game.outcome and game.outcome.winners)
    opacity, cells = min(1, age / FADE_SECONDS), list(game.snake.body)[:1]
    if opacity <= 0:
        return
    x, size = board.centre[0], min(board.width / 6, board.height / 5)
    wreck = game.expedition.wreck if has_won else None
    y = _clear_y(canvas, field, board, [wreck] if wreck else cells, VERDICT_SHARES)
    if not has_won:
        widgets.outlined(canvas, words.GAME_OVER, x, y, 0.6 * size, theme.CORAL, opacity=opacity)
        return
    won = f"The {stop.challenge.chapter} is yours!" if stop else "The expedition is won!"
    widgets.outlined(canvas, "Victory!", x, y - 0.2 * size, size, GOLD, BRONZE, opacity)
    widgets.outlined(canvas, won, x, y + 0.6 * size, 0.3 * size, WHITE, opacity=opacity)


def _clear_y(
    canvas: Canvas, field: Canvas, board: Box, cells: Sequence[Cell], choices: Sequence[float]
) -> float:
    """Return the y, of some shares of the board's height, that is furthest from some cells."""
    shares = [(canvas.point_from(field, centre(it))[1] - board.y) / board.height for it in cells]
    best = max(choices, key=lambda at: min((abs(at - it) for it in shares), default=1))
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
    head = popups.head_boxes(canvas, field, game)[0]
    if room.overlaps(head) and not is_brief:  # Stand at the end that is further from the head.
        align = float(head.centre[1] < room.centre[1])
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
