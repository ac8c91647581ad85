"""Run's score, combo and upgrades beside the field, as patches so that a change repaints little."""

from typing import Any

from tricade.games.breakout.run.rules import RunRules
from tricade.games.breakout.run.state import RunState, Upgrade, World
from tricade.games.breakout.run.systems import stages
from tricade.games.breakout.state import Prize, PrizeNature
from tricade.games.breakout.view import art
from tricade.games.breakout.view.hud import LEFT
from tricade.kit import Box
from tricade.kit.art import Canvas, Colour, Pen, star, theme
from tricade.kit.window import CachedPatch, Context, PanelPlace, widgets

RIGHT = 1072
SCORE = Box(24, 40, 200, 70)
COMBO = Box(24, 132, 200, 88)
COMBO_BAR = Box(LEFT, 224, 176, 8)
WORLD = Box(24, 262, 200, 116)
STORM = Box(24, 590, 200, 96)
LIVES = Box(1064, 40, 200, 66)
TIMERS = Box(1064, 108, 200, 36)
UPGRADES = Box(1064, 146, 204, 500)
PAUSE = Box(1064, 660, 200, 36)
HINT_PLACE, GOALS_PLACE = PanelPlace(14, 580, 208), PanelPlace(1064, 470, 202)
ROW, MAX_ROWS, ICONS_IN_A_ROW = 50, 9, 4
BAR_STEPS = 30


def patches(game: RunState, context: Context) -> list[CachedPatch]:
    run, stage = game.run, stages.world_and_place(game)
    grace = game.ticks(game.rules.combo_grace_seconds)
    left = (run.drain_tick - game.tick) / grace if run.powers.combo_drains else 1
    share = round(BAR_STEPS * left) / BAR_STEPS if run.combo else 0
    has_keys = context.controls_shown and bool(context.humans)
    storm = int(BAR_STEPS * run.storm) / BAR_STEPS, context.keys("launch") if has_keys else ""
    timers = [
        (prize, round(min(1, game.effects[prize.kind] / game.ticks(prize.seconds)), 1))
        for prize in game.active_prizes[:ICONS_IN_A_ROW]
    ]
    found = [
        CachedPatch.of(SCORE, _draw_score, game.score),
        CachedPatch.of(COMBO, _draw_combo, run.combo),
        CachedPatch.of(COMBO_BAR, widgets.bar, share, theme.AMBER),
        CachedPatch.of(WORLD, _draw_progress, game.rules, run.world, stage, game.bricks.name),
        CachedPatch.of(STORM, _draw_storm, *storm),
        CachedPatch.of(LIVES, _draw_lives, game.lives, game.measures.max_lives),
        CachedPatch.of(TIMERS, _draw_timers, timers),
        CachedPatch(UPGRADES, run.levels, lambda canvas: _draw_upgrades(canvas, run.held)),
    ]
    if context.controls_shown:
        found.append(CachedPatch.of(PAUSE, widgets.hints_in, [(context.keys("pause"), "Pause")]))
    return found


def _draw_score(canvas: Canvas, box: Box, score: int) -> None:
    widgets.figure(canvas, "Score", score, LEFT, box.y + 12, 36 if score < 10_000_000 else 28)


def _draw_combo(canvas: Canvas, box: Box, combo: int) -> None:
    colour = theme.AMBER if combo > 1 else theme.DIM
    widgets.figure(canvas, "Combo", f"×{max(1, combo)}", LEFT, box.y + 12, 54, colour)


def _draw_progress(
    canvas: Canvas, box: Box, rules: RunRules, world: World[Any], stage: tuple[int, int], name: str
) -> None:
    (world_index, place), walls, colour = stage, rules.walls_per_world, world.colour
    heat = f" · Heat {rules.heat}" if rules.heat else ""
    widgets.caption(canvas, f"World {world_index + 1}{heat}", LEFT, box.y + 12)
    canvas.text(world.title, LEFT, box.y + 38, 23, weight="bold")
    y, pitch = box.y + 72, 37
    canvas.fill(Box(LEFT + 8, y - 1, pitch * walls, 3), theme.LINE)
    for stop in range(walls):
        x = LEFT + 8 + pitch * stop
        if stop == place:
            canvas.circle(x, y, 11, theme.TEXT)
        canvas.circle(x, y, 8, colour if stop <= place else theme.LINE)
    boss_colour = colour if place == walls else theme.DIM
    canvas.stamp(_paint_boss_stop, LEFT + 10 + pitch * walls, y, 30, 30, boss_colour)
    canvas.text(name, LEFT, box.y + 103, 15, theme.DIM, max_width=190)


def _paint_boss_stop(pen: Pen, colour: Colour) -> None:
    pen.circle(0, 0, 15, colour)
    pen.circle(0, 0, 12.5, theme.PANEL)
    pen.polygon(star(5, 9, 4), colour)


def _draw_storm(canvas: Canvas, box: Box, share: float, key: str) -> None:
    widgets.caption(canvas, "Storm", LEFT, box.y + 12)
    is_ready = share >= 1
    colour = theme.SKY if is_ready else theme.mix(theme.SKY, theme.LINE, 0.4)
    widgets.bar(canvas, Box(LEFT, box.y + 29, 176, 14), share, colour)
    if is_ready and key:
        widgets.hints(canvas, [(key, "Let it loose")], LEFT, box.y + 74)
    elif key:
        canvas.text("Breaking bricks fills it", LEFT, box.y + 68, 15, theme.DIM)


def _draw_lives(canvas: Canvas, box: Box, lives: int, maximum: int) -> None:
    widgets.caption(canvas, "Lives", RIGHT, box.y + 12)
    widgets.hearts(canvas, lives, maximum, RIGHT, box.y + 45, theme.CORAL)


def _draw_timers(canvas: Canvas, box: Box, timers: list[tuple[Prize[Any], float]]) -> None:
    for place, (prize, share) in enumerate(timers):
        x = RIGHT + 47 * place
        art.draw_prize(canvas, Box(x, box.y + 4, 42, 21), prize)
        colour = theme.CORAL if prize.nature is PrizeNature.BAD else theme.MINT
        canvas.fill(Box(x, box.y + 28, 42 * share, 3), colour)


def _draw_upgrades(canvas: Canvas, held: tuple[Upgrade[Any], ...]) -> None:
    """Draw the held upgrades, with their names while there is room for those."""
    top = UPGRADES.y + 54
    if held:
        widgets.caption(canvas, "Upgrades", RIGHT, UPGRADES.y + 14)
    for place, upgrade in enumerate(held):
        if len(held) <= MAX_ROWS:
            y = top + ROW * place
            canvas.stamp(upgrade.paint, RIGHT + 22, y, 44, 44)
            canvas.text(upgrade.title, RIGHT + 56, y - 8, 17, weight="bold")
            draw_level(canvas, upgrade, RIGHT + 56, y + 9, 17)
        else:
            row, column = divmod(place, ICONS_IN_A_ROW)
            x, y = RIGHT + 20 + 48 * column, top - 4 + ROW * row
            canvas.stamp(upgrade.paint, x, y, 38, 38)
            draw_level(canvas, upgrade, x - 18, y + 22, 13)


def draw_level(canvas: Canvas, upgrade: Upgrade[Any], x: float, y: float, pitch: float) -> None:
    """Draw an upgrade's level as a row of marks, lit from the left."""
    for level in range(upgrade.numbers.levels):
        colour = upgrade.colour if level < upgrade.numbers.level else theme.LINE
        canvas.box(Box(x + pitch * level, y, pitch - 3, 0.3 * pitch), colour, 3)
