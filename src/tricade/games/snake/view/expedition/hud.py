"""An expedition's HUD: the room, its goal, the snake's length, and its gifts."""

from typing import Any, NamedTuple

from tricade.games.snake.challenges import journey
from tricade.games.snake.expedition.state import ExpeditionState, Gift, RoomPhase
from tricade.games.snake.expedition.systems.harm import loss_at
from tricade.games.snake.state import Twist
from tricade.games.snake.view import words
from tricade.games.snake.view.expedition.actors import shown_doors
from tricade.games.snake.view.expedition.words import goal_text, room_title
from tricade.games.snake.view.ground import world_of
from tricade.games.snake.view.hud import pause_regions
from tricade.games.snake.view.layout import SnakeLayout
from tricade.kit.window import (
    Colour,
    Column,
    Context,
    Flow,
    GoalLine,
    Grid,
    HudRegion,
    Meter,
    Part,
    Plate,
    Row,
    Screen,
    Text,
    common,
    goals_plate,
    theme,
    widgets,
)

LOW_SECONDS = 15
ROOMY_WIDTH = 1200
MAX_PIPS, MAX_NAMED_GIFTS, MAX_HEARTS = 10, 8, 6


class GoalReading(NamedTuple):
    text: str
    progress: int
    target: int
    seconds_left: int | None
    colour: Colour


class Holdings(NamedTuple):
    """What stands beside the board. Each gift is listed with whether it is spent."""

    score: int
    factor: int
    gifts: tuple[tuple[Gift[Any], bool], ...]
    twists: tuple[Twist[Any], ...]
    goals: tuple[GoalLine, ...]
    advice: str


def regions(
    layout: SnakeLayout, game: ExpeditionState, context: Context, hits: int
) -> list[HudRegion]:
    expedition, world, screen = game.expedition, world_of(game), context.screen
    place = f"{expedition.number} of {game.room_count}"
    caption = f"{world.title} · {place}" if world and not screen.is_sideways else place
    colour = world.colour if world else theme.MINT
    holdings = Holdings(
        game.snake.score,
        expedition.factor,
        tuple((gift, bool(gift.is_spent(game))) for gift in expedition.gifts),
        game.twists[len(expedition.fixed_twists) :],
        context.goals,
        words.touch_advice(context, layout.is_turned),
    )
    title = room_title(game, expedition.visited[-1], expedition.number)
    if stop := journey.stop_on(game.board.maze):
        caption, title = journey.caption(stop), stop.challenge.title
    length = game.snake.length
    found = [
        HudRegion(layout.title, _title, caption, title, colour),
        HudRegion(layout.seats, _length, length, hits, loss_at(game, length)),
        HudRegion(layout.goals or layout.about, _goal, _read_goal(game, colour)),
    ]
    if not (context.has_notes and screen.is_upright):
        shown = holdings._replace(twists=(), goals=()) if context.has_notes else holdings
        found.append(HudRegion(layout.about, _holdings, shown))
    return found + pause_regions(layout, context)


def _read_goal(game: ExpeditionState, colour: Colour) -> GoalReading:
    expedition, target = game.expedition, game.target
    if expedition.phase is RoomPhase.DOORS:
        if expedition.progress < target:
            return GoalReading("Time’s up! Pick a door", 0, 0, None, colour)
        return GoalReading(
            "Steer into a door" if shown_doors(game) else "Done!", 0, 0, None, colour
        )
    if expedition.fight:
        advice, health = game.boss.advice(expedition.fight), target - expedition.progress
        return GoalReading(advice, health, target, None, game.boss.colour)
    if expedition.phase is RoomPhase.WON:
        return GoalReading(f"The {game.boss.title} is beaten", 0, 0, None, colour)
    text = goal_text(game, expedition.visited[-1], expedition.number)
    return GoalReading(text, expedition.progress, target, game.seconds_left, colour)


def _title(screen: Screen, caption: str, title: str, colour: Colour) -> Part:
    above = Text(caption.upper(), screen.pick(13, 12), colour, "bold", lines=1)
    name = None if screen.is_sideways else Text(title, screen.pick(20, 16), weight="bold", lines=1)
    return Plate(Column(above, name, align=0.5), screen.pick((14, 4), (7, 2)), opacity=0.9)


def _length(screen: Screen, length: int, hits: int, loss: int) -> Part:
    colour = theme.CORAL if hits <= 1 else theme.AMBER
    hearts = common.hearts(min(hits, MAX_HEARTS), 1, theme.CORAL, screen.pick(14, 10))
    caption = f"Length (−{loss} a hit)" if screen.width >= ROOMY_WIDTH else "Length"
    caption = caption if hits else "Out"
    left = Column(
        Text(caption, screen.pick(14, 12), theme.DIM, "bold", lines=1), hearts, gap=2, align=0.5
    ).sized(grow=1)
    figure = Text(str(length), screen.pick(34, 22), colour, "extrabold")
    return Plate(Row(left, figure, gap=2), screen.pick((14, 2), (6, 1)), opacity=0.9)


def _goal(screen: Screen, goal: GoalReading) -> Part:
    size, height = screen.pick(19, 13), screen.pick(12, 7)
    text = Text(goal.text, size, weight="bold", lines=2 if screen.is_sideways else 1).sized(grow=1)
    bar: Part | None = None
    if 0 < goal.target <= MAX_PIPS:
        pips = [Meter(n < goal.progress, goal.colour, height) for n in range(goal.target)]
        bar = Grid(pips, gap=3, columns=goal.target).sized(grow=1)
    elif goal.target:
        bar = Meter(goal.progress / goal.target, goal.colour, height).sized(grow=1)
    count = clock = None
    if goal.seconds_left is not None:
        shade = theme.CORAL if goal.seconds_left <= LOW_SECONDS else theme.DIM
        clock = Text(widgets.clock_text(goal.seconds_left), size, shade, "extrabold")
        count = Text(f"{goal.progress}/{goal.target}", screen.pick(14, 12), goal.colour, "bold")
    below = Row(Column(bar, align=0.5).sized(grow=1), count, gap=6) if bar else None
    whole = Column(Row(text, clock, gap=4), below, gap=screen.pick(2, 1), align=0.5)
    return Plate(whole, screen.pick((14, 2), (7, 1)), opacity=0.9)


def _holdings(screen: Screen, held: Holdings) -> Part:
    points = f"{held.score:,}" + (f"  ×{held.factor}" if held.factor > 1 else "")
    side = screen.pick(30, 20)
    icons = [common.icon(it.paint, side, opacity=0.3 if spent else 1) for it, spent in held.gifts]
    if screen.is_phone:
        icons += [common.icon(twist.paint, side) for twist in held.twists]
        if stars := [goal for goal in held.goals if goal.star][1:]:  # The first is the boss's bar.
            return Column(goals_plate(screen, stars, screen.is_sideways))
        score = Text(points, 16, weight="extrabold")
        if screen.is_sideways:
            return Column(Plate(Column(score, Flow(*icons, gap=3), gap=3), 6, opacity=0.9))
        rest = Flow(*icons, gap=3) if icons else Text(held.advice, 12, theme.DIM, align="right")
        row = Row(Column(score, align=0.5), Column(rest, align=0.5).sized(grow=1), gap=10)
        return Plate(row, (8, 2), border=None, opacity=0.75)
    named = [
        Row(icon, Text(gift.title, 16, weight="bold", lines=1).sized(grow=1), gap=8)
        for icon, (gift, _) in zip(icons, held.gifts, strict=True)
    ]
    is_roomy = len(named) + 3 * len(held.twists) + 3 * len(held.goals) <= MAX_NAMED_GIFTS + 3
    gifts = Column(*named, gap=4) if is_roomy else Flow(*icons, gap=4)
    twists = [
        Row(common.icon(it.paint, 24), Text(f"{it.title}: {it.sentence}", 13).sized(grow=1), gap=6)
        for it in held.twists
    ]
    score_plate = Plate(Column(common.figure(screen, "Score", points, 22), align=0.5), (14, 2))
    return Column(
        score_plate.sized(height=60),
        common.panel(screen, "Gifts", gifts) if icons else None,
        Plate(Column(*twists, gap=6), 10) if twists else None,
        goals_plate(screen, held.goals, is_narrow=True),
        gap=10,
    )
