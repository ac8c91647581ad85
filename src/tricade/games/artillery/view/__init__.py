"""Artillery in a window. This file sets the order of drawing; its neighbours do the work."""

from collections.abc import Sequence

from tricade.core.game import Event
from tricade.core.geometry import Box
from tricade.draw import theme
from tricade.draw.canvas import Canvas
from tricade.draw.people import SeatInput
from tricade.draw.view import Context, Ending, View, ViewSpec
from tricade.games.artillery.game import Artillery
from tricade.games.artillery.rules import GROUND_Y, WIDTH
from tricade.games.artillery.view import art, battlefield, guides, hud, instructions
from tricade.games.artillery.view.controls import ACTIONS, Controls
from tricade.games.artillery.view.feedback import Feedback
from tricade.games.artillery.view.scenery import Scenery
from tricade.games.artillery.view.weather import Weather
from tricade.games.artillery.world import Command

CARD_MARGIN = 20
"""The units of the field that a card leaves out at each side, so that the tanks show larger."""
CARD_SOIL = 36
SCORCH_SHADES = 4


class ArtilleryView(View[Artillery]):
    def __init__(self, game: Artillery, context: Context) -> None:
        super().__init__(game, context)
        self.controls = Controls(game)
        self.feedback = Feedback(game, context, self.effects)
        self.scenery = Scenery(game.blocks)
        self.weather = Weather(game.wind)
        self.forecast = guides.Forecast(game) if game.rules.practice else None

    def command(self, seat: int, pressed: SeatInput) -> Command:
        return self.controls.command(seat, pressed)

    def on_pause(self) -> None:
        self.controls.forget()

    def after_tick(self, events: Sequence[Event]) -> None:
        for event in events:
            self.feedback.answer(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.feedback.update(seconds)
        self.weather.update(seconds, self.game.wind)

    def field(self, canvas: Canvas) -> Canvas:
        return canvas.within(theme.SCREEN, WIDTH)

    def draw(self, canvas: Canvas, fraction: float) -> None:
        game = self.game
        field = self.field(canvas).shaken(*self.effects.offset)
        self.scenery.draw(field, hud.patches(game, self.context, self.controls, self.weather.wind))
        self._draw_action(field, fraction)
        self.feedback.draw_callout(field)
        if game.rules.practice and game.shells:
            guides.draw_forces(field, game, game.shells[0], fraction)

    def draw_card(self, canvas: Canvas, box: Box, fraction: float) -> None:
        scale = box.width / (WIDTH - 2 * CARD_MARGIN)
        left, top = box.x - CARD_MARGIN * scale, box.bottom - (GROUND_Y + CARD_SOIL) * scale
        field = canvas.clipped(box).within(Box(left, top, WIDTH * scale, box.height), WIDTH)
        self.scenery.draw(field)
        self._draw_action(field, fraction)

    def draw_help(self, canvas: Canvas) -> None:
        instructions.draw(canvas, self.game, self.context)

    def ending(self) -> Ending:
        game = self.game
        assert game.outcome is not None
        winner = game.outcome.winners[0]
        shots = f"{game.shots[winner]} shot{'' if game.shots[winner] == 1 else 's'}"
        if game.rules.practice:
            return Ending("Range cleared", f"{game.scores[0]} balloons in {shots}")
        name = hud.player_name(self.context.players, winner)
        return Ending(
            f"{name} wins", f"{max(game.scores)}–{min(game.scores)} in {shots}", "Rematch"
        )

    def _draw_action(self, field: Canvas, fraction: float) -> None:
        game = self.game
        self.weather.draw(field)
        battlefield.draw_last_arcs(field, game)
        battlefield.draw_falling_blocks(field, game, fraction)
        battlefield.draw_targets(field, game)
        if self.forecast and game.acting:
            self.forecast.draw(field)
        if game.shot:
            battlefield.draw_trail(field, game.shot)
        for seat in range(len(game.tanks)):
            self._draw_tank(field, seat, fraction)
        self.feedback.draw(field)
        if game.shot:
            battlefield.draw_shells(field, game, game.shot, fraction)

    def _draw_tank(self, field: Canvas, seat: int, fraction: float) -> None:
        tank, colour = self.game.tanks[seat], art.SEAT_COLOURS[seat]
        x = tank.x - tank.vx * battlefield.behind(fraction)
        if battlefield.is_wrecked(self.game, seat):
            battlefield.draw_tank(field, tank, x, art.CHARRED, battlefield.WRECK_ELEVATION)
            return
        if seat in self.game.acting and (self.controls.dragging or not self.forecast):
            guides.draw_sight(field, tank, x, colour, self.controls.dragging)
        # In a few steps, because each shade is a sprite of its own.
        scorch = round(self.feedback.scorch[seat] * SCORCH_SHADES) / SCORCH_SHADES
        colour = theme.mix(colour, art.CHARRED, scorch)
        recoil = self.feedback.recoil[seat] ** 2
        battlefield.draw_tank(field, tank, x, colour, tank.elevation, recoil)


VIEW = ViewSpec(
    view=ArtilleryView,
    colour=theme.AMBER,
    actions=ACTIONS,
    demo_mode="arsenal",
    demo_bot="normal",
    help_first=True,
)
