"""The arena's big moments: the effects of a kill, and the words that call it out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tricade.games.snake.arena.step import ArenaEvent, ArenaGame
from tricade.games.snake.events import EventKind
from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.looks import centre
from tricade.games.snake.twists.coil import COIL
from tricade.games.snake.view import words
from tricade.games.snake.view.body import AnimatedSnake
from tricade.games.snake.view.feedback import Feedback
from tricade.kit import Event
from tricade.kit.window import Colour, Context, Effects, theme

FEED_SECONDS, HEADLINE_SECONDS, CUT_SHORT_SECONDS = 6, 2.2, 0.8
KILL_STOP_SECONDS = 0.09
MAX_BLASTS, LAST_SECONDS = 10, 10
EARSHOT_STEPS = 28
"""The distance from a lone person's snake within which other snakes are heard."""


@dataclass(frozen=True)
class ArenaNews:
    text: str
    detail: str
    colour: Colour
    until: float


class ArenaFeedback(Feedback[ArenaGame]):
    def __init__(self, context: Context, effects: Effects, bodies: Sequence[AnimatedSnake]) -> None:
        super().__init__(context, effects, bodies)
        self.feed: list[ArenaNews] = []
        self.headlines: list[ArenaNews] = []
        """The news that concerns a person at this screen. The first is on show."""
        self._seconds = 0.0

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        self.feed = [news for news in self.feed if news.until > self._seconds]
        self.headlines = [news for news in self.headlines if news.until > self._seconds]

    def after_tick(self, game: ArenaGame, events: Sequence[Event]) -> None:
        super().after_tick(game, events)
        for seat, snake in enumerate(game.snakes):
            is_killed = any(it.kind == EventKind.KILL and it.value == seat for it in events)
            if snake.crash and snake.crash.tick == game.tick and not is_killed:
                cause = words.cause(game, self.context, snake.crash, seat)
                self._add_to_feed(seat, f"{words.subject(game, self.context, seat)} {cause}")
                self._announce_loss(game, seat, "Crashed!")
        left, odd = divmod(game.rules.seconds * game.tick_rate - game.tick, game.tick_rate)
        if not odd and 0 < left <= LAST_SECONDS:
            self.context.sound("warning")
            if left == LAST_SECONDS:
                self._add_headline(f"{left} seconds left", "The longest snake wins.", theme.CORAL)

    def is_heard(self, event: Event) -> bool:
        if len(people := self.context.humans) != 1 or event.seat in people:
            return True
        x, y = self.bodies[people[0]].head
        return abs(x - event.x) + abs(y - event.y) <= EARSHOT_STEPS

    def answer_other(self, game: ArenaGame, event: Event, pan: float) -> None:
        at = centre((event.x, event.y))
        name = words.name(game, self.context, event.seat)
        is_person = event.seat in self.context.humans
        if event.kind == ArenaEvent.DROPPED:
            self._light_up(event.seat)
            if self.is_heard(event):
                self.context.sound("remains", pan)
        elif event.kind == ArenaEvent.BOUNTY:
            self.headlines = [] if is_person else self.headlines  # It outranks the kill's own.
            self.effects.wave(*at, 9, theme.AMBER)
            self.effects.burst(*at, theme.AMBER, count=70, speed=22, size=0.2, look="spark")
            self._add_to_feed(event.seat, f"{name} won the bounty: +{event.value}")
            if is_person:
                gain = game.rules.stakes.kill_growth + event.value
                self._add_headline("Crown toppled!", f"{name} grew by {gain}.", theme.AMBER)
                self.context.stinger("triumph")
        elif event.kind == ArenaEvent.CROWNED:
            self.effects.wave(*at, 5, theme.AMBER)
            if is_person:
                self.context.sound("unlock")
                self._add_headline(
                    f"{name} took the crown", "Wear it, and you come back longer.", theme.AMBER
                )
        elif self.is_heard(event):
            super().answer_other(game, event, pan)

    def shed_scales(self, seat: int) -> None:
        """Throw none, since they would hide the morsels."""

    def show_gain(self, game: ArenaGame, event: Event, cell: Cell) -> None:
        """Show nothing, since a feast is many meals in a row."""

    def show_kill(self, game: ArenaGame, event: Event, cell: Cell) -> None:
        super().show_kill(game, event, cell)
        context, victim = self.context, game.snakes[event.value]
        killer, dead = (words.name(game, context, seat) for seat in (event.seat, event.value))
        verb = "coiled" if victim.crash and victim.crash.cause == COIL.id else "cut off"
        text = f"{killer} {verb} {'you' if dead == words.YOU else dead}"
        self._add_to_feed(event.seat, text)
        self._light_up(event.value)
        self._announce_loss(game, event.value, text)
        if event.seat in context.humans:
            growth, at = game.rules.stakes.kill_growth, centre(cell)
            detail = f"+{growth} now, and {victim.length} to eat"
            self._add_headline(f"{text}!", detail, self.bodies[event.seat].skin.colour)
            self.effects.wave(*at, 6, self.bodies[event.value].skin.colour)
            if len(context.humans) == 1:
                context.hit_stop(KILL_STOP_SECONDS)
                self.effects.camera.punch(*at, 0.1)

    def _light_up(self, seat: int) -> None:
        """Throw light and sparks all along a snake."""
        body = self.bodies[seat]
        cells = body.track.cells[:: max(4, len(body.track.cells) // MAX_BLASTS)]
        for cell in cells:
            self.effects.flash(*centre(cell), 2, body.skin.colour)
            self.effects.burst(
                *centre(cell), body.skin.colour, count=6, speed=8, size=0.14, look="spark"
            )

    def _add_to_feed(self, seat: int, text: str) -> None:
        colour = self.bodies[seat].skin.colour
        self.feed.append(ArenaNews(text, "", colour, self._seconds + FEED_SECONDS))

    def _announce_loss(self, game: ArenaGame, seat: int, text: str) -> None:
        if self.context.humans == [seat]:
            snake, self.headlines = game.snakes[seat], []
            detail = f"You dropped {snake.length}, and come back at {game.length_on_return(snake)}."
            self._add_headline(text, detail, theme.CORAL)

    def _add_headline(self, text: str, detail: str, colour: Colour) -> None:
        """Show a headline soon. One that is on show is cut short for it."""
        begins = self._seconds + CUT_SHORT_SECONDS * bool(self.headlines)
        shown = [replace(it, until=min(it.until, begins)) for it in self.headlines[:1]]
        self.headlines = [*shown, ArenaNews(text, detail, colour, begins + HEADLINE_SECONDS)]
