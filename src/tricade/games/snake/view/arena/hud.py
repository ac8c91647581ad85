"""The arena's HUD: the clock, the snakes by length, the feed of kills, and a headline."""

from collections.abc import Sequence

from tricade.games.snake.arena.step import ArenaGame
from tricade.games.snake.view import hud, popups, words
from tricade.games.snake.view.arena.feedback import ArenaNews
from tricade.games.snake.view.arena.layout import map_box
from tricade.games.snake.view.ground import world_of
from tricade.games.snake.view.layout import SnakeLayout
from tricade.kit import Box
from tricade.kit.window import (
    Canvas,
    Colour,
    Column,
    Context,
    HudRegion,
    Part,
    Plate,
    Point,
    Screen,
    Text,
    boxes,
    common,
    theme,
    widgets,
)

BRIEFING_SECONDS = 7
BRIEFING = "Length is your score. Cut rivals off, and eat what they drop."
HEADLINE_HEIGHT = 84


def regions(
    layout: SnakeLayout,
    game: ArenaGame,
    context: Context,
    feed: Sequence[ArenaNews],
    has_map: bool,
) -> list[HudRegion]:
    world, screen = world_of(game), context.screen
    crown = game.crowned_seat
    caption = f"Crown +{game.bounty}" if crown is not None else world.title if world else ""
    name = context.mode_title
    if has_map and game.fames.get((own := game.snakes[context.humans[0]]).start_index):
        name = f"Back at {'' if screen.is_sideways else 'length '}{game.length_on_return(own)}"
    title = caption, name, theme.AMBER, *hud.clock(game)
    seats = [hud.read_seat(game, context, seat) for seat in range(len(game.snakes))]
    seats = [it._replace(leads=it.seat == crown) for it in sorted(seats, key=lambda it: -it.score)]
    found = [
        HudRegion(layout.title, hud.title_part, *title),
        HudRegion(layout.seats, hud.ranking, seats),
    ]
    room = layout.about if has_map else boxes.around([layout.about, map_box(layout)])
    if context.is_played_here and game.seconds_on_board < BRIEFING_SECONDS:
        keys = words.steering_hints(context)[: len(context.humans)] if context.shows_keys else []
        found.append(HudRegion(room, _briefing, keys, bool(game.twist("boost")), context.by_touch))
    elif not context.has_notes:
        lines = int(room.height // screen.pick(28, 19))
        found.append(HudRegion(room, _feed, [(it.text, it.colour) for it in feed[::-1][:lines]]))
    return found + hud.pause_regions(layout, context)


def cover_round(canvas: Canvas, window: Box) -> None:
    """Hide the part of the board that lies under the HUD, where it would only be clutter."""
    whole, window = canvas.bounds, window.grown(2)
    if canvas.screen.is_upright:
        canvas.fill(whole._replace(height=window.y - whole.y), theme.INK)
        canvas.fill(whole._replace(y=window.bottom, height=whole.bottom - window.bottom), theme.INK)
    else:
        canvas.fill(whole._replace(width=window.x - 8 - whole.x), theme.INK)


def headline(board: Box, news: ArenaNews, heads: Sequence[Point]) -> HudRegion:
    """Return a headline along the top of the board, or along its foot if a person is up there."""
    is_low = any(y < board.y + 2 * HEADLINE_HEIGHT for _, y in heads)
    strip = (boxes.cut_bottom if is_low else boxes.cut_top)(board, HEADLINE_HEIGHT)[0]
    return headline_over(strip, news)


def headline_over(place: Box, news: ArenaNews) -> HudRegion:
    return HudRegion(place, _headline, news.text, news.detail, news.colour)


def _headline(screen: Screen, text: str, detail: str, colour: Colour) -> Part:
    """Return a headline. Play shows through it, unless it covers the HUD of an upright screen."""
    return popups.banner_part(screen, text, detail, colour, opacity=1 if screen.is_upright else 0.6)


def _briefing(screen: Screen, keys: list[widgets.Hint], can_boost: bool, by_touch: bool) -> Part:
    sprint = f" {'Swipe' if by_touch else 'Press'} ahead and hold to sprint." * can_boost
    text = Text(BRIEFING + sprint, screen.pick(14, 12))
    whole = Column(text, common.key_hints(screen, keys) if keys else None, gap=4)
    return Column(Plate(whole, screen.pick(8, 4), opacity=0.9))


def _feed(screen: Screen, lines: list[tuple[str, Colour]]) -> Part:
    texts = [Text(text, screen.pick(14, 12), colour, "bold", lines=1) for text, colour in lines]
    plates = [Plate(text, screen.pick((8, 3), (5, 0)), border=None, opacity=0.9) for text in texts]
    return Column(*plates, gap=screen.pick(3, 1))
