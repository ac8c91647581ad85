"""The screen on which two upgrades rush together, and become an evolution."""

from typing import Any

from tricade.games.breakout import looks
from tricade.games.breakout.run.state import RunState, Upgrade
from tricade.kit import Box
from tricade.kit.window import (
    Canvas,
    Column,
    Effects,
    HudRegion,
    Part,
    Screen,
    Text,
    add_light,
    boxes,
    theme,
    turned,
)

MERGE_SECONDS = 0.8
STAGE_SIDE = 200
"""The side of the square in which the upgrades meet, in the units of the effects."""
MIDDLE = STAGE_SIDE / 2
SHARE_OF_HEIGHT = 0.66


def stage(canvas: Canvas) -> Canvas:
    """Return a canvas for the square in which the upgrades meet."""
    room, _ = _split(canvas.screen)
    return canvas.within(boxes.fitted(room, 1, 1), STAGE_SIDE)


def _split(screen: Screen) -> tuple[Box, Box]:
    return boxes.cut_top(screen.box.grown(-8), SHARE_OF_HEIGHT * screen.height - screen.pick(0, 30))


def evolving(game: RunState) -> Upgrade[Any]:
    return next(upgrade for upgrade in game.run.held if upgrade.id == game.run.evolving)


def age(game: RunState) -> float:
    return game.rules.evolution_seconds - game.wait_ticks / game.tick_rate


def draw(square: Canvas, game: RunState) -> None:
    evolution, share = evolving(game), age(game) / MERGE_SECONDS
    if share >= 1:
        rays = square.sprite(looks.paint_rays, 210, 210, 14, evolution.colour)
        square.put_many(rays, [(MIDDLE, MIDDLE)], is_light=True)
        square.stamp(evolution.paint_icon, MIDDLE, MIDDLE, 110, 110, evolution.colour)
        return
    parents = [upgrade for upgrade in game.run.held if upgrade.id in evolution.evolves_from]
    for number, parent in enumerate(parents):
        ((x, y),) = turned([(70 * (1 - share**3), 0)], 180 * number + 300 * share * share)
        add_light(square, [(MIDDLE + x, MIDDLE + y)], 46, parent.colour)
        square.stamp(parent.paint, MIDDLE + x, MIDDLE + y, 44, 44)


def flare(effects: Effects, evolution: Upgrade[Any]) -> None:
    """Show the flash in which an evolution appears."""
    effects.flash(MIDDLE, MIDDLE, 110, evolution.colour, large=True)
    effects.wave(MIDDLE, MIDDLE, 190, looks.GOLD)
    for colour in (evolution.colour, looks.GOLD):
        effects.burst(
            MIDDLE, MIDDLE, colour, count=70, speed=420, size=3, look="spark", seconds=1.4
        )


def regions(game: RunState, screen: Screen) -> list[HudRegion]:
    return [HudRegion(_split(screen)[1], _words, evolving(game))] * (age(game) >= MERGE_SECONDS)


def _words(screen: Screen, evolution: Upgrade[Any]) -> Part:
    return Column(
        Text("EVOLVED", screen.pick(18, 12), evolution.colour, "bold", "centre"),
        Text(evolution.title, screen.pick(68, 34), looks.GOLD, "extrabold", "centre", lines=1),
        Text(evolution.sentence, screen.pick(22, 14), theme.TEXT, align="centre"),
    )
