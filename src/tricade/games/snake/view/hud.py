"""The title, clock, scores and twists round the board."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tricade.games.snake.challenges import journey
from tricade.games.snake.levels.maze import MAX_SNAKES
from tricade.games.snake.state import PowerUp, State, Twist
from tricade.games.snake.state.things import Snake
from tricade.games.snake.view import art, words
from tricade.games.snake.view.ground import world_of
from tricade.games.snake.view.layout import SnakeLayout
from tricade.kit import HUMAN
from tricade.kit.window import (
    Colour,
    Column,
    Context,
    Drawing,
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
    pause_button,
    theme,
    widgets,
)

LOW_TIME_SECONDS = 10
MAX_HEARTS, MAX_PIPS = 3, 5
MAX_TIMERS = 2
MAX_EXPLAINED = 2
"""The most twists that stand with their sentences. More have only their names."""
TIMER_STEPS = 20


class SeatReading(NamedTuple):
    seat: int
    skin: art.SnakeSkin
    name: str
    score: int
    target: int
    """The score that wins, or 0 if there is none."""
    lives: int | None
    timers: tuple[tuple[PowerUp[Any], float], ...]
    is_person: bool
    leads: bool
    is_out: bool


def leader(game: State) -> int | None:
    scores = game.scores
    best = max(scores)
    return scores.index(best) if len(scores) > 1 and scores.count(best) == 1 else None


def goals_of(game: State, context: Context) -> tuple[GoalLine, ...]:
    """Return the goals to list. A race's first is left out, since the seats' plates show it."""
    return context.goals[1:] if game.rules.race and context.in_challenge else context.goals


def regions(
    layout: SnakeLayout, game: State, context: Context, caption: str = "", is_briefing: bool = False
) -> list[HudRegion]:
    screen, world, goals = context.screen, world_of(game), goals_of(game, context)
    stop = journey.stop_on(game.board.maze)
    caption = journey.caption(stop) if stop else caption or _caption(game, context)
    seats = [read_seat(game, context, seat) for seat in range(len(game.snakes))]
    if game.is_crowded:
        seats.sort(key=lambda reading: -reading.score)
    keys = words.steering_hints(context) if context.shows_keys else []
    advice = words.touch_advice(context, layout.is_turned)
    title = caption, words.title(game, context), world.colour if world else theme.DIM, *clock(game)
    found = [
        HudRegion(layout.title, title_part, *title),
        HudRegion(layout.seats, _seats, seats, game.is_crowded, _extra(game, context)),
    ]
    about = stop.challenge.about if stop else "", game.twists, keys, advice
    if is_briefing:  # The note on the board says all this.
        about = "", (), [], advice
    shown = ("", (), [], "") if context.has_notes and screen.is_phone else about
    found.append(HudRegion(layout.about, _about, () if layout.goals else goals, *shown))
    if layout.goals and goals:
        found.append(HudRegion(layout.goals, goals_plate, goals))
    return found + pause_regions(layout, context)


def pause_regions(layout: SnakeLayout, context: Context) -> list[HudRegion]:
    """Return the hint of the pause key, or else a button. A replay has neither."""
    key = context.keys("pause") if context.shows_keys else ""
    region = HudRegion(layout.pause, _pause, key, context.pause_label)
    return [region] if context.controls_shown else []


def _caption(game: State, context: Context) -> str:
    if game.board.maze and len(game.rules.mazes) > 1 and not context.in_challenge:
        return f"Maze {game.level} of {len(game.rules.mazes)}"
    return world.title if game.world and (world := world_of(game)) else "Snake"


def _extra(game: State, context: Context) -> list[tuple[str, str]]:
    """Return the figures that stand beside the seats, each with its title."""
    figures = []
    if (maze := game.board.maze) and not (game.rules.race or game.rounds) and maze.apples:
        figures.append(("Apples", f"{game.eaten} / {maze.apples}"))
    if len(game.snakes) == 1:
        figures.append(("Length", f"{game.snakes[0].length:,}"))
        if context.best:
            figures.append(("Best", f"{max(context.best, game.scores[0]):,}"))
    return figures[:2]


def clock(game: State) -> tuple[str, Colour]:
    if not game.rules.seconds:
        results = game.rounds.results if game.rounds else ()
        is_over = results and (game.outcome or game.is_between_rounds)
        seconds = results[-1].seconds if is_over else game.seconds_on_board
        return widgets.clock_text(seconds), theme.TEXT
    left = game.rules.seconds - game.tick // game.tick_rate
    return widgets.clock_text(left), theme.CORAL if left <= LOW_TIME_SECONDS else theme.TEXT


def read_seat(game: State, context: Context, seat: int) -> SeatReading:
    rules, snake, maze = game.rules, game.snakes[seat], game.board.maze
    who, count = context.players[seat], len(game.snakes)
    if context.is_named(seat):
        who = context.names.get(seat, "You" if context.players.count(HUMAN) == 1 else "")
    if game.world and count > 1:
        who = words.name(game, context, seat)
    elif context.screen.is_phone and count > 2:
        who = "You" if context.humans == [seat] else words.short_name(seat)
    elif count > 1:
        who = f"{words.short_name(seat)} {who}"
    shares = [(kind, _share_left(game, snake, kind)) for kind in game.power_ups if kind.seconds]
    has_lives = rules.lives > 1 and not (rules.race or rules.rounds or rules.endless_lives)
    return SeatReading(
        seat,
        art.EXPLORER if not seat and journey.stop_on(maze) else art.skin_of(game, seat),
        who,
        game.scores[seat],
        maze.apples if rules.race and maze else rules.rounds,
        snake.lives if has_lives else None,
        tuple(timer for timer in shares if timer[1])[:MAX_TIMERS],
        seat in context.humans,
        game.is_crowded and seat == leader(game),
        bool(game.rounds and not snake.lives),
    )


def _share_left(game: State, snake: Snake, kind: PowerUp[Any]) -> float:
    until = kind.until(snake) if kind.until else snake.timers.get(kind.id, 0)
    steps = round(TIMER_STEPS * (until - game.tick) / game.ticks(kind.seconds or 0))
    return max(0, steps) / TIMER_STEPS


def title_part(
    screen: Screen, caption: str, title: str, colour: Colour, clock: str, shade: Colour
) -> Part:
    time = Text(clock, screen.pick(18, 20 if screen.is_upright else 13), shade, "extrabold")
    above = Text(caption.upper(), screen.pick(13, 12), colour, "bold", lines=1).sized(grow=1)
    name = Text(title, screen.pick(21, 17 if screen.is_upright else 13), weight="bold", lines=1)
    if screen.is_upright:
        whole: Part = Row(Column(above, name).sized(grow=1), time, gap=6)
    elif screen.is_sideways:  # The caption would not fit.
        whole = Column(name, time, align=0.5)
    else:
        whole = Column(Row(above, time), name, align=0.5)
    return Plate(whole, screen.pick((12, 4), (7, 2)), opacity=0.9)


def ranking(screen: Screen, seats: Sequence[SeatReading]) -> Part:
    columns = 4 if screen.is_upright else screen.pick(1, 2)
    rows = [_rank(screen, reading) for reading in seats]
    spare = [Part() for _ in range(MAX_SNAKES - len(rows))]
    return Grid([*rows, *spare], gap=screen.pick(4, 2), columns=columns).sized(grow=1)


def _seats(
    screen: Screen, seats: Sequence[SeatReading], is_crowded: bool, extra: list[tuple[str, str]]
) -> Part:
    if is_crowded:
        return ranking(screen, seats)
    plates = [_seat(screen, reading, len(seats) + bool(extra)) for reading in seats]
    if extra:
        figures = [
            common.figure(screen, *figure, screen.pick(20, 14))
            for figure in extra[: 1 if len(seats) > 1 else 2]
        ]
        plates.append(
            Plate(Column(Grid(figures), align=0.5), screen.pick((16, 2), (7, 0)), opacity=0.9)
        )
    return Grid(plates, gap=screen.pick(8, 3)).sized(grow=1)


def _seat(screen: Screen, reading: SeatReading, plates: int) -> Part:
    colour, small = reading.skin.colour, screen.pick(15, 12)
    is_roomy = plates <= screen.pick(3, 2)
    marks: list[Part] = (
        [_swatch(screen, reading.skin)] if is_roomy or not (reading.lives or reading.target) else []
    )
    if 0 < reading.target <= MAX_PIPS:
        pips = [Meter(n < reading.score, colour, screen.pick(10, 7)) for n in range(reading.target)]
        marks.append(Column(Grid(pips, gap=3, columns=len(pips)), align=0.5).sized(grow=1))
    elif reading.target:
        marks.append(Meter(reading.score / reading.target, colour).sized(grow=1))
    elif reading.lives is not None and reading.lives > MAX_HEARTS:
        marks += [
            common.hearts(1, 1, colour, small - 1),
            Text(str(reading.lives), small, weight="bold"),
        ]
    elif reading.lives is not None:
        marks.append(common.hearts(reading.lives, 1, colour, small - 1))
    for kind, share in reading.timers if is_roomy or not screen.is_phone else ():
        marks.append(Column(common.icon(kind.paint, small), Meter(share, kind.colour, 3)))
    name = Text(reading.name, small, theme.DIM if reading.is_out else colour, "bold", lines=1)
    left = Column(name, Row(*marks, gap=5).sized(height=screen.pick(20, 15)), align=0.5)
    points = f"{reading.score:,}" + (f" of {reading.target}" if reading.target and is_roomy else "")
    score = Text(points, screen.pick(28, 20 if is_roomy else 16), colour, "extrabold")
    return Plate(
        Row(left.sized(grow=1), score, gap=screen.pick(8, 3)),
        screen.pick((12, 2), (6, 1)),
        border=None if reading.is_out else theme.LINE,
        opacity=0.55 if reading.is_out else 0.9,
    )


def _rank(screen: Screen, reading: SeatReading) -> Part:
    colour, size = reading.skin.colour, screen.pick(15, 12)
    row = Row(
        None if screen.is_phone else _swatch(screen, reading.skin),
        Text(reading.name, size, colour, "bold", lines=1).sized(grow=1),
        common.icon(art.paint_crown, size + 2) if reading.leads else None,
        Text(f"{reading.score:,}", size + screen.pick(5, 1), colour, "extrabold"),
        gap=screen.pick(6, 2),
    )
    return Plate(
        row, (screen.pick(9, 5), 0), border=colour if reading.is_person else theme.LINE, opacity=0.9
    )


def _swatch(screen: Screen, skin: art.SnakeSkin) -> Part:
    cell = screen.pick(13, 10)
    return Drawing(
        lambda canvas, box: art.draw_swatch(canvas, skin, box.x, box.centre[1], cell),
        3.6 * cell,
        cell,
    )


def _about(
    screen: Screen,
    goals: tuple[GoalLine, ...],
    idea: str,
    twists: tuple[Twist[Any], ...],
    keys: list[widgets.Hint],
    advice: str,
) -> Part | None:
    size = screen.pick(14, 12)
    is_explained = not screen.is_phone and len(twists) <= MAX_EXPLAINED
    texts = [f"{it.title}: {it.sentence}" if is_explained else it.title for it in twists]
    listed = [
        Row(common.icon(twist.paint, size + 6), Text(text if len(twists) <= 6 else "", size), gap=4)
        for twist, text in zip(twists, texts, strict=True)
    ]
    if screen.is_upright:
        lines = Flow(*listed[:12], gap=6, align=0.5), Text(advice, size, align="centre")
        strip = Plate(Column(*lines, align=0.5), 2, border=None, opacity=0.75)
        return strip if listed or advice else None
    parts: list[Part | None] = [
        Text(idea, size) if idea and not screen.is_phone else None,
        Flow(*listed, gap=6) if listed else None,
        common.key_hints(screen, keys) if keys else None,
    ]
    plate = Plate(Column(*parts, gap=8), screen.pick(10, 6), opacity=0.9) if any(parts) else None
    return Column(goals_plate(screen, goals, is_narrow=True), plate, gap=screen.pick(10, 4))


def _pause(screen: Screen, key: str, label: str) -> Part:
    if not key:
        return Row(pause_button(screen))
    hint = Plate(common.key_hints(screen, [(key, label)]), 6, border=None, opacity=0.9)
    return Column(Row(hint), align=1)
