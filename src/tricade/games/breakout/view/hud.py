"""The score, lives, timers and buttons round the field. Run's HUD shares some of these parts."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from tricade.games.breakout.state import Prize, PrizeNature, State
from tricade.games.breakout.state.parts import AdaptivePaddleState
from tricade.games.breakout.systems import breakthrough, paddle, score
from tricade.games.breakout.view import art
from tricade.games.breakout.view.layout import BreakoutLayout
from tricade.kit import Box, printable
from tricade.kit.window import (
    Canvas,
    Column,
    Context,
    Drawing,
    Flow,
    GoalLine,
    HudRegion,
    Meter,
    Part,
    Plate,
    Row,
    Screen,
    Text,
    boxes,
    common,
    goals_plate,
    pause_button,
    theme,
    widgets,
)

BAR_STEPS = 40
MAX_TIMERS = 8
MAX_HEARTS = 5

PrizeTimer = tuple[Prize[Any], float, int]
"""An active prize, and the time that it has left: as a share, and in seconds."""


class Gauge(NamedTuple):
    title: str
    value: int | str
    share: float


def regions(layout: BreakoutLayout, game: State, context: Context) -> list[HudRegion]:
    best = None if context.in_challenge else max(context.best or 0, game.score)
    is_beaten = context.best is not None and game.score > context.best
    bricks = None if game.breakthrough else game.bricks.needed
    gauge = _read_adaptation(game, game.adaptation) if game.adaptation else None
    if attempt := game.breakthrough:
        bonus = attempt.bonus if game.cleared else breakthrough.bonus(game, attempt.rules)
        gauge = Gauge("Speed bonus", bonus, round(bonus / max(1, attempt.rules.bonus_points), 2))
    can_skip = game.can_skip and context.is_played_here
    keys = key_hints(context, _launch_word(game), "Skip level" if can_skip else "")
    found = [
        *shared_regions(layout, game, context),
        HudRegion(layout.facts, _facts, best, is_beaten, bricks, *_level_words(game, context)),
        HudRegion(layout.status, _status, gauge, read_timers(game), context.goals),
        HudRegion(layout.actions, _actions, can_skip, keys),
    ]
    if not game.breakthrough:
        key = game.prizes.key if game.has_key else None
        found.append(HudRegion(layout.lives, lives, game.lives, game.rules.preset.max_lives, key))
    return found


def shared_regions(layout: BreakoutLayout, game: State, context: Context) -> list[HudRegion]:
    found = [HudRegion(layout.score, _score, game.score)]
    if layout.pad and context.is_played_here:
        found.append(HudRegion(layout.pad, _pad, context.by_touch, context.has_notes))
        found.append(HudRegion(layout.pad, _knob, round(game.paddle.x / game.rules.field.width, 2)))
    if context.controls_shown and not context.shows_keys:
        found.append(HudRegion(layout.pause, pause_button))
    return found


def key_hints(context: Context, launch: str, skip: str = "") -> list[widgets.Hint]:
    if not context.shows_keys:
        return []
    keys = context.keys
    play = [(keys("skip"), skip), (keys("launch"), launch), (keys("left", "right"), "Move")]
    return [*(hint for hint in play if hint[1] and context.humans), (keys("pause"), "Pause")]


def hint_column(screen: Screen, hints: Sequence[widgets.Hint]) -> Part:
    return Column(*(common.key_hints(screen, [hint]) for hint in hints), gap=6, align=1)


def read_timers(game: State) -> list[PrizeTimer]:
    found = []
    for kind, ticks in list(game.effects.items())[:MAX_TIMERS]:
        prize = game.prizes.by_kind[kind]
        share = math.ceil(BAR_STEPS * ticks / game.ticks(prize.seconds)) / BAR_STEPS
        found.append((prize, share, math.ceil(ticks / game.tick_rate)))
    return found


def timers(screen: Screen, running: Sequence[PrizeTimer], has_titles: bool) -> Part | None:
    parts = []
    for prize, share, seconds in running:
        picture = Drawing(partial(art.draw_prize, prize=prize), 36, 18)
        colour = theme.CORAL if prize.nature is PrizeNature.BAD else theme.MINT
        if has_titles:
            title = Text(prize.title, 15, lines=1).sized(grow=1)
            words = Row(title, Text(f"{seconds} s", 14, theme.DIM), gap=4)
            parts.append(common.timer(picture, share, colour, words))
        else:
            parts.append(Column(picture, Meter(share, colour, 3), gap=2))
    return (Column(*parts, gap=6) if has_titles else Flow(*parts, gap=5)) if parts else None


def lives(screen: Screen, count: int, maximum: int, key: Prize[Any] | None = None) -> Part:
    size = screen.pick(24, 20 if screen.is_upright else 14)
    row = [common.hearts(count, maximum, theme.CORAL, size)]
    if maximum > MAX_HEARTS or count > MAX_HEARTS:
        row = [
            common.hearts(min(count, 1), 1, theme.CORAL, size),
            Text(f"× {count}", size, weight="bold"),
        ]
    if key:
        row.append(Drawing(partial(_draw_key, key), 1.5 * size, size))
    if screen.is_upright:
        return Column(Flow(*row, gap=6, align=1), align=0.5)
    return Column(common.caption(screen, "Lives"), Flow(*row, gap=6), gap=screen.pick(6, 2))


def _draw_key(key: Prize[Any], canvas: Canvas, box: Box) -> None:
    canvas.stamp(key.badge, *box.centre, box.width, box.height, key.colour)


def _score(screen: Screen, points: int) -> Part:
    if screen.is_upright:
        return Text(f"{points:,}", 30, weight="extrabold", lines=1)
    return common.figure(screen, "Score", points, screen.pick(38, 22))


def _pad(screen: Screen, by_touch: bool, is_covered: bool) -> Part:
    words = (
        "Slide here: your thumb hides nothing" if by_touch else "Move with the keys or the mouse"
    )
    hint = Column(Text("" if is_covered else words, 13, theme.DIM, align="centre"), align=1)
    return Plate(hint, 12, theme.mix(theme.PANEL, theme.INK, 0.3))


def _knob(screen: Screen, share: float) -> Part:
    """Return a knob that follows the paddle, to show what the pad is for."""

    def draw(canvas: Canvas, box: Box) -> None:
        track = boxes.centred(box, box.width - 64, 3)
        x, y = track.x + share * track.width, box.centre[1]
        canvas.box(track, theme.LINE)
        canvas.circle(x, y, 20, theme.LINE)
        canvas.circle(x, y, 8, theme.SKY)

    return Column(Drawing(draw, height=44), Part().sized(height=50), align=1)


def _level_words(game: State, context: Context) -> tuple[str, str, str]:
    """Return the level's number, its name, and its set and author."""
    rules = game.rules
    if len(rules.levels) == 1 and not game.bricks.name:
        return "", "", ""
    last = 0 if context.in_challenge else len(rules.levels)
    author = rules.levels[game.level - 1].display_author if rules.set_name and rules.levels else ""
    source = printable(rules.set_name) + (f" by {author}" if author else "")
    return f"{game.level:,}" + (f" of {last:,}" if last else ""), game.bricks.name, source


def _facts(
    screen: Screen,
    best: int | None,
    is_beaten: bool,
    bricks: int | None,
    level: str,
    name: str,
    source: str,
) -> Part:
    size = screen.pick(22, 15)
    colour = theme.AMBER if is_beaten else theme.DIM
    figures = [
        None if best is None else common.figure(screen, "Best", best, size, colour),
        None if bricks is None else common.figure(screen, "Bricks", bricks, size, theme.DIM),
        common.figure(screen, "Level", level, size) if level else None,
    ]
    title = Text(name, screen.pick(17, 13), weight="bold", lines=2)
    if screen.is_upright:
        return Row(*figures, title, gap=16)
    credit = None if screen.is_phone else Text(source, 15, theme.DIM, lines=3)
    return Column(*figures, Column(title, credit), gap=screen.pick(18, 3))


def _status(
    screen: Screen, gauge: Gauge | None, running: list[PrizeTimer], goals: tuple[GoalLine, ...]
) -> Part:
    meter: Part | None = None
    if gauge and screen.is_upright:
        value = f"{gauge.value:,}" if isinstance(gauge.value, int) else gauge.value
        meter = Row(
            common.caption(screen, f"{gauge.title} {value}"),
            Meter(gauge.share, theme.SKY).sized(grow=1),
            gap=8,
        )
    elif gauge:
        meter = Column(
            common.figure(screen, gauge.title, gauge.value, screen.pick(22, 14)),
            Meter(gauge.share, theme.SKY),
            gap=2,
        )
    goal_list = goals_plate(screen, goals, is_narrow=not screen.is_upright)
    has_titles = not (screen.is_phone or goals)
    return Column(meter, goal_list, timers(screen, running, has_titles), gap=screen.pick(14, 4))


def _actions(screen: Screen, can_skip: bool, hints: list[widgets.Hint]) -> Part | None:
    if hints or not can_skip:
        return hint_column(screen, hints)
    return Column(common.button(screen, "Skip level", "skip", theme.AMBER), align=1)


def _read_adaptation(game: State, adaptation: AdaptivePaddleState) -> Gauge:
    step = score.resize_step(game)
    if not paddle.can_resize(game, step):
        return Gauge("Paddle", "Widest" if step > 0 else "Narrowest", 1)
    left = max(0, adaptation.threshold - adaptation.points)
    share = round(BAR_STEPS * (1 - left / adaptation.threshold)) / BAR_STEPS
    return Gauge("Paddle grows in" if step > 0 else "Paddle shrinks in", f"{left:,} points", share)


def _launch_word(game: State) -> str:
    if game.modifiers.armed:
        return "Fire"
    return "Launch" if game.serving or game.modifiers.sticky else ""
