"""The scores and clock of the modes with twists: a top bar, or a side ranking for a crowd."""

from typing import Any

from tricade.games.snake.challenges.journey import challenge_text
from tricade.games.snake.rules import Rules
from tricade.games.snake.state import State, Twist
from tricade.games.snake.view import art, words
from tricade.games.snake.view.ground import world_of
from tricade.kit import HUMAN, Box
from tricade.kit.window import CachedPatch, Canvas, Colour, Context, PanelPlace, theme, widgets

BOARD_SPACE = Box(160, 102, 960, 560)
BAR = Box(150, 14, 980, 64)
TITLE, PROGRESS, GOALS = Box(150, 14, 290, 64), Box(450, 14, 330, 64), Box(790, 14, 340, 64)
IDEA = Box(6, 92, 138, 270)
STRIP = Box(150, 680, 980, 34)
PAUSE_HINT = Box(1136, 680, 140, 34)
HINT_PLACE = PanelPlace(6, 668, 140)

CROWD_SPACE = Box(22, 22, 1064, 640)
CLOCK = Box(1106, 24, 164, 64)
RANK = Box(1106, 96, 164, 56)
GAP = 8
LOW_TIME_SECONDS = 10


def is_used(game: State) -> bool:
    """Return whether a game uses this HUD. The others have the side panels of panels.py."""
    rules = game.rules
    return bool(rules.world or rules.boards or rules.race or rules.rounds or game.is_crowded)


def layout(game: State, context: Context) -> tuple[Box, PanelPlace, PanelPlace]:
    """Return the space for the board, and the places of the arcade's goals and of its hints."""
    goals = PanelPlace(*GOALS[:3], compact=True) if context.in_challenge else PanelPlace(*IDEA[:3])
    return CROWD_SPACE if game.is_crowded else BOARD_SPACE, goals, HINT_PLACE


def leader(game: State) -> int | None:
    scores = game.scores
    best = max(scores)
    return scores.index(best) if len(scores) > 1 and scores.count(best) == 1 else None


def patches(game: State, context: Context) -> list[CachedPatch]:
    strip = STRIP._replace(x=CROWD_SPACE.x - 10) if game.is_crowded else STRIP
    found = [CachedPatch.of(strip, _draw_twists, game.twists)]
    if context.controls_shown:
        found.append(CachedPatch.of(PAUSE_HINT, _draw_pause_hint, context.keys("pause")))
    if game.is_crowded:
        return found + _ranking(game, context)
    bar = _race_patches(game, context) if game.rules.race else _seat_patches(game, context)
    return found + bar


def _clock(game: State) -> tuple[str, Colour]:
    if not game.rules.seconds:
        results = game.rounds.results if game.rounds else ()
        is_over = results and (game.outcome or game.is_between_rounds)
        seconds = results[-1].seconds if is_over else game.seconds_on_board
        return widgets.clock_text(seconds), theme.TEXT
    left = game.rules.seconds - game.tick // game.tick_rate
    return widgets.clock_text(left), theme.CORAL if left <= LOW_TIME_SECONDS else theme.TEXT


def _race_patches(game: State, context: Context) -> list[CachedPatch]:
    maze, world = game.board.maze, world_of(game)
    assert maze, "a race is run in a maze"
    text, colour = challenge_text(maze), world.colour if world else theme.DIM
    caption, idea = (text.caption, text.idea) if text else ("", "")
    return [
        CachedPatch.of(TITLE, _draw_title, caption, maze.name, colour, *_clock(game)),
        CachedPatch.of(PROGRESS, _draw_progress, tuple(game.scores), maze.apples),
        CachedPatch.of(GOALS, _draw_seat, 0, _name(context, 0), game.scores[0], 0, game.rules),
        CachedPatch.of(IDEA, _draw_idea, idea, colour),
    ]


def _seat_patches(game: State, context: Context) -> list[CachedPatch]:
    world, count = world_of(game), len(game.snakes)
    caption = f"Round {game.rounds.number}" if game.rounds else world.title if world else ""
    title = TITLE._replace(width=230)
    colour = world.colour if world else theme.DIM
    found = [CachedPatch.of(title, _draw_title, caption, context.mode_title, colour, *_clock(game))]
    pitch = (BAR.right - title.right) / max(2, count)
    for seat, (snake, score) in enumerate(zip(game.snakes, game.scores, strict=True)):
        box = BAR._replace(x=title.right + GAP + seat * pitch, width=pitch - GAP)
        row = (seat, _name(context, seat), score, snake.lives, game.rules)
        found.append(CachedPatch.of(box, _draw_seat, *row))
    if count == 1:
        box = BAR._replace(x=title.right + GAP + pitch, width=pitch - GAP)
        found.append(CachedPatch.of(box, _draw_best, game.snakes[0].length, context.best or "–"))
    return found


def _ranking(game: State, context: Context) -> list[CachedPatch]:
    scores, first, people = game.scores, leader(game), context.humans
    found = [CachedPatch.of(CLOCK, _draw_clock, *_clock(game))]
    for place, seat in enumerate(sorted(range(len(scores)), key=lambda seat: -scores[seat])):
        box = RANK._replace(y=RANK.y + place * (RANK.height + GAP))
        row = (seat, _name(context, seat), scores[seat], seat == first, seat in people)
        found.append(CachedPatch.of(box, _draw_rank, *row))
    return found


def _name(context: Context, seat: int) -> str:
    who, number = context.players[seat], words.short_name(seat)
    if context.is_named(seat):
        who = context.names.get(seat, "You" if context.players.count(HUMAN) == 1 else "")
    return who if len(context.players) == 1 else f"{number} {who}"


def _draw_title(
    canvas: Canvas, box: Box, caption: str, title: str, colour: Colour, clock: str, shade: Colour
) -> None:
    widgets.panel(canvas, box)
    x, room = box.x + 18, box.width - 30
    canvas.text(caption.upper(), x, box.y + 20, 13, colour, weight="bold", spacing=1.5)
    canvas.text(title, x, box.y + 44, 21, weight="bold", max_width=room)
    canvas.text(clock, box.right - 16, box.y + 21, 18, shade, "right", "extrabold", digits=True)


def _draw_progress(canvas: Canvas, box: Box, scores: tuple[int, ...], needed: int) -> None:
    widgets.panel(canvas, box)
    y = box.centre[1]
    canvas.stamp(art.paint_apple, box.x + 30, y - 1, 30, 30)
    canvas.text(f"{min(scores[0], needed)} of {needed}", box.x + 54, y, 25, weight="extrabold")
    pitch = min(20, 48 / len(scores))
    for seat, score in enumerate(scores):
        top = y + pitch * (seat - len(scores) / 2) + 0.2 * pitch
        bar = Box(box.x + 172, top, box.width - 192, 0.6 * pitch)
        widgets.bar(canvas, bar, score / needed, art.SEAT_COLOURS[seat])


def _draw_idea(canvas: Canvas, box: Box, idea: str, colour: Colour) -> None:
    if lines := widgets.wrapped(canvas, idea, box.width - 20, 15):
        plate = box._replace(height=46 + len(lines) * 15 * widgets.LINE_SPACING)
        canvas.box(plate, theme.PANEL, 12, theme.LINE, opacity=0.9)
        canvas.text("THE IDEA", box.x + 11, box.y + 19, 13, colour, weight="bold", spacing=1.5)
        widgets.paragraph(canvas, idea, box.x + 11, box.y + 44, box.width - 20, 15, theme.TEXT)


def _draw_seat(
    canvas: Canvas, box: Box, seat: int, name: str, score: int, lives: int, rules: Rules
) -> None:
    colour, x = art.SEAT_COLOURS[seat], box.x + 14
    widgets.panel(canvas, box)
    art.draw_swatch(canvas, seat, x + 2, box.y + 44, 17)
    name_width = box.width - (28 if rules.rounds else 68)
    canvas.text(name, x, box.y + 19, 15, colour, weight="bold", max_width=name_width)
    left, room = x + 72, box.width - 96
    if rules.rounds:
        pitch = min(24, room / rules.rounds)
        for won in range(rules.rounds):
            shade = colour if won < score else theme.LINE
            canvas.circle(left + (won + 0.5) * pitch, box.y + 44, 0.38 * pitch, shade)
        return
    right = box.right - 14
    canvas.text(f"{score:,}", right, box.y + 32, 28, colour, "right", "extrabold", digits=True)
    shows_lives = rules.lives > 1 and not rules.race
    if shows_lives and 19 * rules.lives < room - 44:
        widgets.hearts(canvas, lives, rules.lives, left, box.y + 44, colour, 14)
    elif shows_lives:
        widgets.hearts(canvas, min(1, lives), 1, left, box.y + 44, colour, 14)
        canvas.text(str(lives), left + 18, box.y + 44, 15, weight="bold")


def _draw_best(canvas: Canvas, box: Box, length: int, best: int | str) -> None:
    widgets.panel(canvas, box)
    for along, (title, value) in enumerate((("Length", length), ("To beat", best))):
        widgets.figure(canvas, title, value, box.x + 22 + along * box.width / 2, box.y + 19, 23)


def _draw_clock(canvas: Canvas, box: Box, clock: str, colour: Colour) -> None:
    widgets.panel(canvas, box)
    canvas.text(clock, *box.centre, 34, colour, "centre", "extrabold", digits=True)


def _draw_rank(
    canvas: Canvas, box: Box, seat: int, name: str, score: int, leads: bool, is_person: bool
) -> None:
    colour = art.SEAT_COLOURS[seat]
    widgets.panel(canvas, box, colour if is_person else theme.LINE)
    canvas.text(name, box.x + 12, box.y + 17, 15, colour, weight="bold", max_width=box.width - 48)
    art.draw_swatch(canvas, seat, box.x + 14, box.y + 39, 18)
    canvas.text(f"{score:,}", box.right - 12, box.y + 38, 22, colour, "right", "extrabold")
    if leads:
        canvas.stamp(art.paint_crown, box.right - 23, box.y + 15, 20, 20)


def _draw_twists(canvas: Canvas, box: Box, twists: tuple[Twist[Any], ...]) -> None:
    """Draw the twists with their sentences if those fit, or else names, or else only icons."""
    for texts in (
        [f"{twist.title}: {twist.sentence}" for twist in twists],
        [twist.title for twist in twists],
        [""] * len(twists),
    ):
        widths = [canvas.text_width(text, 15) + 44 for text in texts]
        if sum(widths) + 8 <= box.width:
            break
    x, y = box.x + 8, box.centre[1]
    canvas.box(box._replace(width=sum(widths) + 8 * bool(twists)), theme.PANEL, 17, opacity=0.9)
    for twist, text, width in zip(twists, texts, widths, strict=True):
        canvas.stamp(twist.paint, x + 15, y, 24, 24)
        canvas.text(text, x + 33, y, 15)
        x += width


def _draw_pause_hint(canvas: Canvas, box: Box, key: str) -> None:
    canvas.box(box, theme.PANEL, 17, opacity=0.9 * bool(key))
    widgets.hints(canvas, [(key, "Pause")], *box.centre, "centre")
