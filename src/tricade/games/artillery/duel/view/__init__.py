"""The duel's view, which sets the order of drawing. The files beside it draw the parts."""

from collections.abc import Sequence
from typing import Any

from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.fixed import GROUND_Y, WIDTH
from tricade.games.artillery.ballistics.looks import CHARRED, SEAT_COLOURS, ArtilleryEffects
from tricade.games.artillery.ballistics.view import marks
from tricade.games.artillery.ballistics.view.controls import DRIVE_BY_TOUCH, FIRE_BY_TOUCH
from tricade.games.artillery.ballistics.view.layout import FIELD, clipped_above
from tricade.games.artillery.duel.state import Weapon
from tricade.games.artillery.duel.step import Game
from tricade.games.artillery.duel.view import actors, guides, help, hud, layout, scenery, words
from tricade.games.artillery.duel.view.controls import Controls
from tricade.games.artillery.duel.view.feedback import Feedback
from tricade.games.artillery.duel.view.weather import DuelWeather
from tricade.kit import Box, Event
from tricade.kit.window import CachedLayer, Canvas, Context, Ending, SeatInput, View, theme

CARD_MARGIN = 20
"""The units of field that a menu card crops from each side, so that the tanks look larger."""
CARD_SOIL = 36
SCORCH_SHADES = 4


class DuelView(View[Game]):
    goals_place, hint_place = layout.GOALS_PLACE, layout.HINT_PLACE
    help_first = True

    effects: ArtilleryEffects

    def __init__(self, game: Game, context: Context) -> None:
        super().__init__(game, context)
        self.controls = Controls()
        self.layer = CachedLayer()
        self.on_replace()

    def on_replace(self) -> None:
        self.effects = ArtilleryEffects(self.context.reduced_motion)
        self.feedback = Feedback(self.context, self.effects, len(self.game.tanks))
        self.preview = guides.TrajectoryPreview() if self.game.rules.practice else None
        self.weather = DuelWeather(self.game.wind)

    def command(self, seat: int, pressed: SeatInput) -> Command:
        return self.controls.command(self.game, seat, pressed)

    def touch_keys(self) -> dict[str, str]:
        keys = DRIVE_BY_TOUCH | {"raise": "Barrel ↑", "lower": "Barrel ↓"}
        if self.game.rules.practice:
            keys |= {"dial_down": "Dial −", "dial_up": "Dial +", "dial": "Next dial"}
        keys |= FIRE_BY_TOUCH
        if len(self.game.weapons) == 1:
            del keys["shell"]
        return keys

    def on_pause(self) -> None:
        self.controls.reset()

    def after_tick(self, events: Sequence[Event]) -> None:
        self.feedback.handle_events(self.game, events)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.feedback.update(self.game, seconds)
        self.weather.update(seconds, self.game.wind)

    def field(self, canvas: Canvas) -> Canvas:
        return canvas.within(theme.SCREEN, WIDTH)

    def draw(self, canvas: Canvas, fraction: float) -> None:
        game = self.game
        field = self.field(canvas).shaken(*self.effects.offset)
        screen = field.within(FIELD, theme.WIDTH)
        patches = hud.patches(game, self.context, self.controls, self.weather.wind)
        self.layer.draw(screen, self._paint_ground, None, [scenery.tiles(field, game)], patches)
        self._draw_field(field, fraction)
        self.feedback.callouts.draw(field)
        if game.rules.practice and game.shells:
            guides.draw_forces(field, game, game.shells[0], fraction)

    def draw_card(self, canvas: Canvas, box: Box, fraction: float) -> None:
        scale = box.width / (WIDTH - 2 * CARD_MARGIN)
        left, top = box.x - CARD_MARGIN * scale, box.bottom - (GROUND_Y + CARD_SOIL) * scale
        field = canvas.clipped(box).within(Box(left, top, WIDTH * scale, box.height), WIDTH)
        self.layer.draw(field, scenery.paint_ground, None, [scenery.tiles(field, self.game)])
        self._draw_field(field, fraction)

    def draw_help(self, canvas: Canvas) -> None:
        help.draw(canvas, self.game, self.context)

    def ending(self) -> Ending:
        return words.ending(self.game, self.context)

    def warning(self) -> str:
        return words.range_warning(self.game.rules)

    def in_sight(self) -> list[Weapon[Any]]:
        """Return the weapons that the player can see: the loaded one, and any in flight."""
        kinds = [self.game.tanks[self.game.turn].shell, *(shell.kind for shell in self.game.shells)]
        return [self.game.weapon(kind) for kind in kinds]

    def _paint_ground(self, screen: Canvas) -> None:
        scenery.paint_ground(self.field(screen))

    def _draw_field(self, field: Canvas, fraction: float) -> None:
        game = self.game
        self.weather.draw(field)
        actors.draw_last_arcs(field, game)
        actors.draw_falling_blocks(field, game, fraction)
        actors.draw_targets(field, game)
        if self.preview and game.acting:
            self.preview.draw(field, game)
        if game.shot:
            actors.draw_trail(field, game, game.shot)
        for seat in range(len(game.tanks)):
            self._draw_tank(field, seat, fraction)
        self.effects.draw(clipped_above(field, GROUND_Y))
        actors.draw_shells(field, game, fraction)

    def _draw_tank(self, field: Canvas, seat: int, fraction: float) -> None:
        tank, colour = self.game.tanks[seat], SEAT_COLOURS[seat]
        x = tank.x - tank.vx * marks.seconds_behind(fraction)
        if actors.is_wrecked(self.game, seat):
            actors.draw_tank(field, tank, x, CHARRED, actors.WRECK_ELEVATION)
            return
        if seat in self.game.acting and (self.controls.dragging or not self.preview):
            marks.draw_sight(field, tank, x, colour, self.controls.dragging)
        # Scorching fades in a few steps, because each shade needs a sprite of its own.
        scorch = round(self.feedback.scorch[seat] * SCORCH_SHADES) / SCORCH_SHADES
        colour = theme.mix(colour, CHARRED, scorch)
        recoil = self.feedback.recoil[seat] ** 2
        actors.draw_tank(field, tank, x, colour, tank.elevation, recoil)
