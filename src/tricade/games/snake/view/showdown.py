"""A showdown's view: Snake's, with the news of each round, and the dead hurrying the ring."""

import math
from collections.abc import Sequence

from tricade.games.snake.state import ShowdownRounds
from tricade.games.snake.state.things import HAUNTS
from tricade.games.snake.twists import ring
from tricade.games.snake.view import hud, popups, words
from tricade.games.snake.view.snake_view import SnakeView
from tricade.kit import Box, Event
from tricade.kit.window import (
    Canvas,
    Colour,
    HudRegion,
    Part,
    Plate,
    Row,
    Screen,
    Text,
    boxes,
    theme,
)

UNCOVERED_SECONDS = 0.6
"""Seconds for which a round's last crash, or a new board, is shown with nothing over it."""
WATCHING_PACE, HURRIED_PACE = 1.4, 3
"""The game's speed once every person is out, and while one of them hurries the ring."""
HURRIED_SECONDS = 0.5
COUNTDOWN_SIDE = 110


class ShowdownView(SnakeView):
    def on_replace(self) -> None:
        super().on_replace()
        self._hurried_at = -math.inf

    @property
    def rounds(self) -> ShowdownRounds:
        assert self.game.rounds
        return self.game.rounds

    def after_tick(self, events: Sequence[Event]) -> None:
        super().after_tick(events)
        for event in events:
            if event.kind == ring.HURRIED:
                self._hurried_at = self.game.tick
                self._show_hurry(self.bodies[event.seat].skin.colour)

    def pace(self) -> float:
        game, people = self.game, [self.game.snakes[seat] for seat in self.context.humans]
        if not people or game.outcome or not game.is_under_way or any(it.body for it in people):
            return 1
        is_hurried = game.tick - self._hurried_at < HURRIED_SECONDS * game.tick_rate
        return HURRIED_PACE if is_hurried else WATCHING_PACE

    def music_layers(self) -> int:
        is_closing = self.game.is_under_way and not ring.seconds_to_first_ring(self.game)
        return is_closing + bool(self._at_match_point())

    def regions(self) -> list[HudRegion]:
        caption, wait = f"Round {self.rounds.number}", ring.seconds_to_first_ring(self.game)
        if wait and self.game.is_under_way:
            caption = f"Ring in {math.ceil(wait)}"
        return hud.regions(self.layout, self.game, self.context, caption)

    def popups(self, canvas: Canvas, field: Canvas, board: Box) -> list[HudRegion]:
        game, screen = self.game, canvas.screen
        if game.outcome:
            return super().popups(canvas, field, board)
        heads = popups.head_boxes(canvas, field, game)
        if game.is_between_rounds:
            seconds_left = (self.rounds.next_at - game.tick) / game.tick_rate
            is_due = seconds_left <= game.rules.tally_seconds - UNCOVERED_SECONDS
            return [popups.banner(board, heads, screen, *self._result())] if is_due else []
        if game.tick == 0 or (game.began_at - game.tick) / game.tick_rate > UNCOVERED_SECONDS:
            dial = boxes.centred(
                screen.box._replace(height=screen.height / 2), *[COUNTDOWN_SIDE] * 2
            )
            taken = [*heads, dial] if game.tick == 0 else heads
            return [popups.banner(board, taken, screen, *self._opening(), theme.TEXT)]
        if advice := self._advice_to_the_dead():
            return [HudRegion(board._replace(y=board.y - 8, height=26), _advice, advice)]
        return []

    def _at_match_point(self) -> list[int]:
        last = self.game.rules.rounds - 1
        return [seat for seat, won in enumerate(self.game.scores) if won == last > 0]

    def _opening(self) -> tuple[str, str]:
        twist = self.rounds.round_twist
        heading = "Match point" if self._at_match_point() else f"Round {self.rounds.number}"
        return (f"{heading}: {twist.title}", twist.sentence) if twist else (heading, "")

    def _result(self) -> tuple[str, str, Colour]:
        game, context, (winner, _, crashes) = self.game, self.context, self.rounds.results[-1]
        deaths = sorted((crash.tick, seat, crash) for seat, crash in enumerate(crashes) if crash)
        last = [
            f"{words.subject(game, context, seat)} {words.cause(game, context, crash, seat)}."
            for _, seat, crash in deaths[-1:]
        ]
        if winner is None:
            return "A drawn round", "".join(last), theme.TEXT
        name = words.name(game, context, winner)
        heading = "You take it" if name == words.YOU else f"{name} takes it"
        return heading, "".join(last), self.bodies[winner].skin.colour

    def _advice_to_the_dead(self) -> str:
        game, context = self.game, self.context
        out = [it for it in context.humans if not game.snakes[it].lives]
        if not (context.controls_shown and any(HAUNTS in game.snakes[it].tags for it in out)):
            return ""
        who = " and ".join(words.name(game, context, seat) for seat in out)
        advice = f"{'Swipe and hold' if context.by_touch else 'Hold a key'} to hurry the ring"
        return advice if len(context.humans) == 1 else f"{who}: {advice.lower()}"

    def _show_hurry(self, colour: Colour) -> None:
        """Throw sparks of a dead player's colour inwards, from each side of the ring."""
        board, depth = self.game.board, self.game.kept[ring.RING.id].rings
        left, top, right, bottom = depth, depth, board.width - depth, board.height - depth
        along = self.game.move_count * 0.37 % 1
        x, y = left + along * (right - left), top + along * (bottom - top)
        sides = (x, top, 0, 1), (board.width - x, bottom, 0, -1)
        for at_x, at_y, dx, dy in (*sides, (left, y, 1, 0), (right, board.height - y, -1, 0)):
            drift = 3 * dx, 3 * dy
            self.effects.burst(
                at_x, at_y, colour, count=4, speed=2, size=0.35, look="ember", drift=drift
            )


def _advice(screen: Screen, text: str) -> Part:
    return Row(
        Plate(Text(text, screen.pick(16, 12), weight="bold"), (10, 1), border=theme.CORAL),
        align=0.5,
    )
