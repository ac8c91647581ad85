"""Run's combo, progress, upgrades and storm, round the field."""

from typing import Any

from tricade.games.breakout import looks
from tricade.games.breakout.run.state import RunState, Upgrade, World
from tricade.games.breakout.run.systems import stages
from tricade.games.breakout.view import hud
from tricade.games.breakout.view.hud import BAR_STEPS, PrizeTimer
from tricade.games.breakout.view.layout import BreakoutLayout
from tricade.kit import Box
from tricade.kit.window import (
    MIN_TARGET,
    Canvas,
    Colour,
    Column,
    Context,
    Drawing,
    Flow,
    GoalLine,
    HudRegion,
    Meter,
    Overlay,
    Part,
    Pen,
    Point,
    Row,
    Screen,
    Text,
    boxes,
    common,
    goals_plate,
    star,
    theme,
    widgets,
)

MAX_NAMED = 9
"""The most upgrades that a wide screen lists by name. More are only icons."""
NAMED_SIDE = 40

Held = tuple[Upgrade[Any], ...]


def regions(
    layout: BreakoutLayout, game: RunState, context: Context, lesson: str
) -> list[HudRegion]:
    run, rules, screen = game.run, game.rules, context.screen
    left = (run.drain_tick - game.tick) / game.ticks(rules.combo_grace_seconds)
    left = left if run.powers.combo_drains else 1
    share = round(BAR_STEPS * left) / BAR_STEPS if run.combo else 0
    world, stop = stages.world_and_place(game)
    title = f"World {world + 1}" + (f" · Heat {rules.heat}" if rules.heat else "")
    if screen.is_upright:
        combo, progress = boxes.cut_left(layout.facts, 0.36 * layout.facts.width, 12)
    else:
        combo, progress = boxes.cut_top(layout.facts, screen.pick(104, 56), screen.pick(18, 6))
    storm = int(BAR_STEPS * run.storm) / BAR_STEPS
    rows = game.bricks.rows_above if game.line_y and not game.cleared else 0
    keys = hud.key_hints(context, "Let it loose" if storm >= 1 else "")
    advice = "Catch sparks to fill it" if run.powers.sparks else "Break bricks to fill it"
    can_press = context.is_played_here and not keys
    timers = hud.read_timers(game)[:4]
    return [
        *hud.shared_regions(layout, game, context),
        HudRegion(layout.lives, hud.lives, game.lives, game.measures.max_lives),
        HudRegion(combo, _combo, run.combo, share),
        HudRegion(progress, _progress, title, run.world, stop, rules.walls_per_world, rows),
        HudRegion(layout.status, _status, run.build, timers, context.goals, lesson),
        HudRegion(
            layout.actions, _storm, storm, advice, can_press, [it for it in keys if it[1] != "Move"]
        ),
    ]


def build_place(layout: BreakoutLayout, screen: Screen, held: Held, number: int) -> Point:
    """Return about where the list of upgrades shows one of them."""
    box = layout.status
    if not screen.is_phone and len(held) <= MAX_NAMED:
        return box.x + NAMED_SIDE / 2, box.y + NAMED_SIDE / 2 + (NAMED_SIDE + 4) * number
    side = _icon_side(screen, held)
    row, column = divmod(number, max(1, int((box.width + 3) // (side + 3))))
    return box.x + side / 2 + (side + 3) * column, box.y + side / 2 + (side + 8) * row


def _icon_side(screen: Screen, held: Held) -> float:
    return screen.pick(36 if len(held) <= 24 else 26, 27 if len(held) <= 12 else 18)


def level_marks(upgrade: Upgrade[Any], pitch: float, align: float = 0) -> Part:
    """Return an upgrade's level as a row of marks, lit from the left."""
    lit, numbers = upgrade.colour, upgrade.numbers
    if upgrade.evolves_from:
        return Row(Meter(1, looks.GOLD, 0.3 * pitch).sized(3 * pitch - 2), align=align)
    marks = [Meter(level < numbers.level, lit, 0.3 * pitch) for level in range(numbers.levels)]
    return Row(*(mark.sized(pitch - 2) for mark in marks), gap=2, align=align)


def upgrade_icons(held: Held, side: float) -> Part:
    icons = [
        Column(common.icon(it.paint, side), level_marks(it, side / 3, 0.5), gap=2) for it in held
    ]
    return Flow(*icons, gap=3)


def _combo(screen: Screen, combo: int, share: float) -> Part:
    colour, text = theme.AMBER if combo > 1 else theme.DIM, f"×{max(1, combo)}"
    if screen.is_upright:
        return Column(Text(text, 28, colour, "extrabold", lines=1), Meter(share, theme.AMBER, 5))
    number = common.figure(screen, "Combo", text, screen.pick(56, 26), colour)
    return Column(number, Meter(share, theme.AMBER, screen.pick(8, 5)))


def _progress(
    screen: Screen, title: str, world: World[Any], stop: int, walls: int, rows: int
) -> Part:
    def draw_stops(canvas: Canvas, box: Box) -> None:
        radius, y = box.height / 2, box.centre[1]
        pitch = min(37, (box.width - 2 * radius) / walls)
        canvas.box(Box(box.x + radius, y - 1, pitch * walls, 3), theme.LINE)
        for wall in range(walls):
            x = box.x + 0.75 * radius + pitch * wall
            if wall == stop:
                canvas.circle(x, y, 0.72 * radius, theme.TEXT)
            canvas.circle(x, y, 0.52 * radius, world.colour if wall <= stop else theme.LINE)
        colour = world.colour if stop == walls else theme.DIM
        canvas.stamp(
            _paint_boss_stop, box.x + radius + pitch * walls, y, box.height, box.height, colour
        )

    name = Text(world.title, screen.pick(23, 15), weight="bold", lines=1)
    words = Column(common.caption(screen, title, world.colour), name)
    stops = Drawing(draw_stops, height=screen.pick(30, 20))
    if screen.is_upright:
        to_come = Text(f"{rows} more row{'s' * (rows != 1)}", 12, theme.DIM) if rows else None
        return Row(words, Column(stops, to_come, align=0.5).sized(grow=1), gap=10)
    coming = common.figure(screen, "Rows to come", rows, screen.pick(30, 18)) if rows else None
    return Column(Column(words, stops, gap=screen.pick(8, 2)), coming, gap=screen.pick(18, 4))


def _paint_boss_stop(pen: Pen, colour: Colour) -> None:
    pen = pen.zoomed(30)
    pen.circle(0, 0, 15, colour)
    pen.circle(0, 0, 12.5, theme.PANEL)
    pen.polygon(star(5, 9, 4), colour)


def _status(
    screen: Screen, held: Held, running: list[PrizeTimer], goals: tuple[GoalLine, ...], lesson: str
) -> Part:
    if screen.is_phone or goals or len(held) > MAX_NAMED:
        build = upgrade_icons(held, _icon_side(screen, held))
    else:
        build = Column(*map(_named, held), gap=4)
    goal_list = goals_plate(screen, goals, is_narrow=not screen.is_upright)
    return Column(
        build if held else None,
        goal_list,
        hud.timers(screen, running, False),
        common.note(screen, lesson, theme.AMBER) if lesson else None,
        gap=screen.pick(10, 4),
    )


def _named(upgrade: Upgrade[Any]) -> Part:
    is_evolved = bool(upgrade.evolves_from)
    title = Text(upgrade.title, 17, looks.GOLD if is_evolved else theme.TEXT, "bold", lines=1)
    level = Text("Evolved", 13, looks.GOLD) if is_evolved else level_marks(upgrade, 17)
    words = Column(title, level, gap=0 if is_evolved else 3, align=0.5)
    return Row(common.icon(upgrade.paint, NAMED_SIDE), words.sized(grow=1), gap=12)


def _storm(
    screen: Screen, share: float, advice: str, can_press: bool, hints: list[widgets.Hint]
) -> Part:
    if share >= 1 and can_press:
        return Column(
            common.button(screen, "Storm", "launch", theme.SKY).sized(grow=screen.pick(0, 1)),
            align=1,
        )
    colour = theme.SKY if share >= 1 else theme.mix(theme.SKY, theme.LINE, 0.4)
    if screen.is_upright:  # It has the button's size and place, and fills until it is the button.
        words = Text(f"Storm: {advice.lower()}", 14, theme.TEXT, "bold", "centre", lines=1)
        return Overlay(Meter(share, theme.mix(theme.SKY, theme.LINE, 0.7), MIN_TARGET), words)
    meter = Column(
        common.caption(screen, "Storm"),
        Meter(share, colour, screen.pick(14, 10)),
        Text(advice, 14, theme.DIM) if share < 1 and not screen.is_phone else None,
        gap=4,
    )
    return Column(
        meter, hud.hint_column(screen, hints) if hints else None, gap=10, align=screen.pick(1, 0.5)
    )
