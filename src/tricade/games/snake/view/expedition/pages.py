"""An expedition's help page, and the words and figures of its results."""

from functools import partial
from typing import Any

from tricade.games.snake.events import EventKind
from tricade.games.snake.expedition.state import ExpeditionState, Gift
from tricade.games.snake.view import help, words
from tricade.games.snake.view.expedition.words import room_title
from tricade.kit.window import (
    Context,
    Ending,
    Figure,
    Flow,
    Grid,
    LegendEntry,
    Part,
    Screen,
    common,
)

RULES = (
    "Close your body round things to catch them. Touching at a corner counts; walls do not help.",
    "In one coil, the second catch pays double, the third treble, and so on.",
    "Your length is your health. A crash, or a marked cell when it strikes, takes a third or more.",
    "Meet a room's goal in time, and its doors have rewards.",
)


def help_page(screen: Screen, game: ExpeditionState, context: Context) -> Part:
    kinds = dict.fromkeys(game.room.cast)
    pieces = [*map(game.species, kinds), game.boss, *game.twists[1:], *game.expedition.gifts]
    rules = common.caption(screen, "Rules"), common.paragraphs(screen, *RULES)
    panels = [
        common.panel(screen, "Steering", help.steering(screen, context), *rules),
        common.panel(screen, "Here", common.legend(screen, [LegendEntry.of(it) for it in pieces])),
    ]
    return Grid(panels, 300, screen.gap)


def ending(game: ExpeditionState, context: Context) -> Ending:
    expedition, snake = game.expedition, game.snake
    figures: list[Figure] = [
        ("Room", f"{expedition.number} of {game.room_count}")
        if game.room_count > 1
        else ("Hits", expedition.hits),
        ("Coils", expedition.coils),
        ("Best catch", expedition.best_haul),
    ]
    report = partial(_gifts, gifts=expedition.gifts) if expedition.gifts else None
    if not snake.crash:
        detail = f"The {game.boss.title} is beaten, at length {snake.length}."
        return Ending("Victory!", detail, "Set out again", EventKind.WON, figures, (), report)
    title = room_title(game, expedition.visited[-1], expedition.number)
    detail = (
        f"{title}: the snake {words.cause(game, context, snake.crash, 0)} at length {snake.length}."
    )
    heading = "The expedition is over" if game.room_count > 1 else f"The {game.boss.title} wins"
    return Ending(heading, detail, "Set out again", EventKind.LOST, figures, (), report)


def _gifts(screen: Screen, gifts: tuple[Gift[Any], ...]) -> Part:
    named = [common.named_icon(screen, it.paint, it.title) for it in gifts]
    return Flow(*named, gap=screen.gap, align=0.5)
