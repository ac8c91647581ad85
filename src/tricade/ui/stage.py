"""A match on show: it turns real time into whole ticks, and keeps the view in step with them."""

import functools
import importlib
from collections.abc import Callable, Sequence
from typing import Any

from tricade.core.errors import BadInput
from tricade.core.game import Event, GameSpec
from tricade.core.match import Match
from tricade.ui.actions import Keymap
from tricade.ui.canvas import Canvas
from tricade.ui.view import Context, View, ViewSpec

MAX_HIT_STOP_SECONDS = 0.1
ROUNDING_SLACK = 1e-9


def view_spec(game: GameSpec[Any, Any]) -> ViewSpec:
    return _view_in(game.package)


@functools.cache
def _view_in(package: str) -> ViewSpec:
    found = getattr(importlib.import_module(f"{package}.view"), "VIEW", None)
    if not isinstance(found, ViewSpec):
        raise BadInput("the game's view module does not define VIEW, a ViewSpec")
    return found


def silent_context(match: Match, players: Sequence[str]) -> Context:
    """For a match that is only watched: on a card, in a clip, or by a learning environment."""
    spec = match.spec
    context = Context(players, spec.modes[match.mode].title, Keymap("", view_spec(spec).actions))
    context.controls_shown = False
    return context


class Stage:
    """`step` plays one tick of the match, with commands from wherever its owner finds them."""

    def __init__(self, match: Match, context: Context, step: Callable[[], list[Event]]) -> None:
        self.match = match
        self.view: View[Any] = view_spec(match.spec).view(match.game, context)
        self.last_tick: float = float("inf")
        """A replay of an unfinished game stops here."""
        self._step = step
        self._owed_ticks = 0.0
        self._still_seconds = 0.0
        self.view.before_tick()

    @property
    def fraction(self) -> float:
        """How far the picture is from the last tick to the next."""
        return min(1.0, max(0.0, self._owed_ticks))

    @property
    def over(self) -> bool:
        return self.match.outcome is not None or self.match.ticks >= self.last_tick

    def hit_stop(self, seconds: float) -> None:
        self._still_seconds = min(seconds, MAX_HIT_STOP_SECONDS)

    def advance(self, seconds: float) -> None:
        """Let game time pass. Slow motion is just fewer seconds: the ticks stay the same."""
        still = min(seconds, self._still_seconds)
        self._still_seconds -= still
        self._owed_ticks += (seconds - still) * self.match.game.tick_rate
        while self._owed_ticks >= 1 - ROUNDING_SLACK and not self.over:
            self._owed_ticks -= 1
            self._tick()
        self.view.update(seconds)

    def single_step(self) -> None:
        """Play exactly one tick, and show the state that it leaves."""
        if not self.over:
            self._tick()
            self.view.update(1 / self.match.game.tick_rate)
        self.show_state()

    def show_state(self) -> None:
        """Show the game as it is, not on its way from the tick before."""
        self._owed_ticks = 1 - 2 * ROUNDING_SLACK

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas, self.fraction)

    def _tick(self) -> None:
        self.view.before_tick()
        self.view.after_tick(self._step())
