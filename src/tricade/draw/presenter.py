"""Shows a match: plays the ticks that are due, and keeps the view in step with them."""

import importlib
from collections.abc import Callable, Sequence
from typing import Any

from tricade.core.errors import BadInput
from tricade.core.game import Event, GameSpec
from tricade.core.geometry import Box
from tricade.core.match import Match
from tricade.draw.actions import Keymap
from tricade.draw.canvas import Canvas
from tricade.draw.view import Context, View, ViewSpec
from tricade.session import catalog, mistakes
from tricade.session.clock import TickClock
from tricade.session.seats import NOT_YET
from tricade.storage.assets import assets_of

Step = Callable[[], list[Event] | None]
"""A function that plays a tick and returns its events, or NOT_YET until all seats have answered."""


def view_spec(game: GameSpec[Any, Any]) -> ViewSpec:
    """Return the ViewSpec that a game's `view` module exports."""
    try:
        found = getattr(importlib.import_module(f"{game.package}.view"), "VIEW", None)
    except ModuleNotFoundError as missing:
        if missing.name != f"{game.package}.view" or not (folder := catalog.own_path(game)):
            raise
        raise BadInput(f"{folder.name}: {mistakes.no_such_file(folder / 'view.py')}") from None
    if not isinstance(found, ViewSpec):
        raise BadInput("the game's view module does not define VIEW, a ViewSpec")
    return found


def silent_context(match: Match, players: Sequence[str]) -> Context:
    """Make the context of a match that is only watched: on a card, in a clip or in training."""
    spec = match.spec
    context = Context(players, spec.modes[match.mode].title, Keymap("", view_spec(spec).actions))
    context.controls_shown, context.assets = False, assets_of(spec.package)
    return context


def draw_view(view: View[Any], canvas: Canvas, fraction: float) -> None:
    """Tell a view which screen it is on, and have it draw."""
    view.context.screen = canvas.screen
    view.draw(_with_assets(canvas, view), fraction)


def _with_assets(canvas: Canvas, view: View[Any]) -> Canvas:
    """Give a canvas a view's files, in which `Canvas.image` finds its pictures."""
    canvas.assets = view.context.assets
    return canvas


class MatchPresenter:
    def __init__(self, match: Match, context: Context, step: Step) -> None:
        self.match = match
        self.clock = TickClock(match.game.tick_rate)
        self.view: View[Any] = view_spec(match.spec).view(match.game, context)
        self.last_tick: float = float("inf")
        """The tick at which play stops, for the replay of an unfinished game."""
        self._step = step
        self._waiting = False
        self.view.before_tick()

    @property
    def over(self) -> bool:
        return self.match.outcome is not None or self.match.ticks >= self.last_tick

    @property
    def music(self) -> str:
        """The tune that suits this moment, in the form that `Audio.music` takes."""
        return f"{self.match.spec.package}/{self.view.music()}".removesuffix("/")

    def advance(self, seconds: float) -> None:
        """Let game time pass: play the ticks that fall due, and update the view."""
        self.clock.advance(seconds)
        while self.clock.is_due and not self.over:
            self.clock.consume_tick()
            self._tick()
        self.view.update(seconds)

    def single_step(self) -> None:
        """Play exactly one tick, and show the state that it leaves."""
        if not self.over:
            self._tick()
            self.view.update(1 / self.match.game.tick_rate)
        self.clock.hold()

    def replace(self, match: Match, is_correction: bool = False) -> None:
        """Go on with another state of the same game. After a correction, effects carry on."""
        self.match, self._waiting = match, False
        spec = view_spec(match.spec)
        if spec.replaceable_state:
            self.view.game = match.game
            if is_correction:
                return
            self.view.on_replace()
        else:
            self.view = spec.view(match.game, self.view.context)
        self.view.before_tick()

    def draw(self, canvas: Canvas, fraction: float | None = None) -> None:
        """Draw the view, at the clock's fraction of a tick unless another is given."""
        draw_view(self.view, canvas, self.clock.fraction if fraction is None else fraction)

    def draw_card(self, canvas: Canvas, box: Box) -> None:
        self.view.draw_card(_with_assets(canvas, self.view), box, self.clock.fraction)

    def draw_help(self, canvas: Canvas) -> None:
        self.view.draw_help(_with_assets(canvas, self.view))

    def _tick(self) -> None:
        if not self._waiting:
            self.view.before_tick()
        events = self._step()
        self._waiting = events is NOT_YET
        if events is None:
            self.clock.hold()
        else:
            self.view.after_tick(events)
