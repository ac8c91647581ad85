"""The boxes of text over the board: a challenge's briefing, and a round's twist and results."""

from collections.abc import Sequence
from typing import Any

from tricade.games.snake.challenges.journey import ChallengeText
from tricade.games.snake.state import ShowdownRounds, State, Twist
from tricade.games.snake.state.things import Crash
from tricade.games.snake.view import art, words
from tricade.games.snake.view.ground import world_of
from tricade.kit import Box
from tricade.kit.window import (
    Colour,
    Column,
    Context,
    HudRegion,
    Part,
    Plate,
    Row,
    Screen,
    Text,
    banner_at,
    boxes,
    common,
    theme,
)

BRIEFING_WIDTH, TALLY_WIDTH = 680, 540
FIRST_LESSON = "The snake never stops. Steer it to the apples, and turn before a wall."
UNCOVERED_SECONDS = 0.8
"""Seconds for which a round's last crash, or a new board, is shown with nothing over it."""


def briefing(
    game: State, context: Context, text: ChallengeText, board: Box, head_y: float
) -> HudRegion:
    """Return the note that explains a challenge, away from the snake, until the first turn."""
    world = world_of(game)
    room = boxes.centred(board, min(BRIEFING_WIDTH, max(board.width - 12, 300)), board.height - 12)
    keys = " or ".join(words.key_names(context, context.humans[0]))
    prompt = "Swipe to begin" if context.by_touch else f"Steer to begin: {keys}"
    if context.is_first_game:
        text = text._replace(idea=FIRST_LESSON)
    colour, is_low = world.colour if world else theme.MINT, head_y < board.centre[1]
    return HudRegion(room, _briefing, text, game.twists, prompt, colour, is_low)


def round_news(
    game: State, context: Context, board: Box, crashes_y: Sequence[float]
) -> list[HudRegion]:
    """Return a round's twist before the round, or its results after it."""
    if not (rounds := game.rounds) or game.outcome:
        return []
    if game.is_between_rounds:
        seconds_left = (rounds.next_at - game.tick) / game.tick_rate
        is_due = seconds_left <= game.rules.tally_seconds - UNCOVERED_SECONDS
        return [_tally_region(game, rounds, context, board, crashes_y)] if is_due else []
    if game.tick == 0 or (game.began_at - game.tick) / game.tick_rate > UNCOVERED_SECONDS:
        twist = rounds.round_twist
        heading = f"Round {rounds.number}" + (f": {twist.title}" if twist else "")
        return [
            banner_at(board, board.centre[1], heading, twist.sentence if twist else "", theme.TEXT)
        ]
    return []


def fate(game: State, seat: int, crash: Crash | None) -> str:
    return words.cause(game, crash, seat, "was cut off by") if crash else "survived"


def _winner_heading(context: Context, seat: int) -> str:
    if context.humans == [seat]:
        return "You take it"
    return f"{context.names.get(seat, words.short_name(seat))} takes it"


def _briefing(
    screen: Screen,
    text: ChallengeText,
    twists: Sequence[Twist[Any]],
    prompt: str,
    colour: Colour,
    is_low: bool,
) -> Part:
    size = screen.pick(17, 12)
    whole = Column(
        Text(text.idea, screen.pick(21, 14), weight="bold"),
        *(
            Row(
                common.icon(it.paint, size + 6),
                Text(f"{it.title}: {it.sentence}", size, theme.DIM),
                gap=6,
            )
            for it in twists
        ),
        Text(prompt, screen.pick(17, 14), colour, "bold", "centre"),
        gap=screen.pick(8, 3),
    )
    return Column(Plate(whole, screen.pick(20, 8), border=colour, opacity=0.95), align=is_low)


def _tally_region(
    game: State, rounds: ShowdownRounds, context: Context, board: Box, crashes_y: Sequence[float]
) -> HudRegion:
    winner, _, crashes = rounds.results[-1]
    colour = theme.TEXT if winner is None else art.SEAT_COLOURS[winner]
    heading = "A drawn round" if winner is None else _winner_heading(context, winner)
    ticks = [crash.tick if crash else game.tick for crash in crashes]
    rows = [
        (seat, f"{words.short_name(seat)} {fate(game, seat, crashes[seat])}", game.scores[seat])
        for seat in sorted(range(len(crashes)), key=lambda seat: -ticks[seat])
    ]
    height = round((words.clear_of(crashes_y, board, 0.35) - board.y) / board.height * 2) / 2
    room = boxes.centred(board, min(TALLY_WIDTH, board.width), board.height)
    return HudRegion(room, _tally, heading, colour, rows, height)


def _tally(
    screen: Screen, heading: str, colour: Colour, rows: list[tuple[int, str, int]], height: float
) -> Part:
    lines = [
        Row(
            Text(text, screen.body_size, art.SEAT_COLOURS[seat]).sized(grow=1),
            Text(str(score), screen.title_size, art.SEAT_COLOURS[seat], "extrabold"),
        )
        for seat, text, score in rows
    ]
    title = Text(heading, screen.pick(32, 20), colour, "extrabold", "centre", lines=2)
    plate = Plate(
        Column(title, *lines, gap=screen.pick(6, 0)), screen.padding, border=colour, opacity=0.95
    )
    return Column(plate, align=height)
