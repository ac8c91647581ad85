"""The duel's view, which sets the order of drawing. The files beside it draw the parts."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.fixed import BLOCK_WIDTH, GROUND_Y, WIDTH
from tricade.games.artillery.ballistics.looks import CHARRED, SEAT_COLOURS
from tricade.games.artillery.ballistics.view import hud as shared_hud
from tricade.games.artillery.ballistics.view import marks
from tricade.games.artillery.ballistics.view.battle_view import BattleView
from tricade.games.artillery.duel.state import Weapon
from tricade.games.artillery.duel.step import Game
from tricade.games.artillery.duel.view import actors, guides, help, hud, scenery, words
from tricade.games.artillery.duel.view.controls import Controls
from tricade.games.artillery.duel.view.feedback import Feedback
from tricade.games.artillery.duel.view.weather import DuelWeather
from tricade.kit import Box, Event
from tricade.kit.window import (
    MIN_TARGET,
    Canvas,
    Context,
    Ending,
    Part,
    Screen,
    SeatInput,
    boxes,
    theme,
)

CARD_MARGIN = 20
"""The units of field that a menu card crops from each side, so that the tanks look larger."""
CARD_SOIL = 36
SCORCH_SHADES = 4


class DuelView(BattleView[Game]):
    foot_y = GROUND_Y + 10
    help_first = True
    controls: Controls

    def __init__(self, game: Game, context: Context) -> None:
        super().__init__(game, context)
        self.controls = Controls(self.effects.camera)
        self._paint_ground = partial(scenery.paint_ground, sky=scenery.sky_of(game.rules))
        self.on_replace()

    @property
    def has_weapons(self) -> bool:
        return len(self.game.weapons) > 1

    def on_replace(self) -> None:
        self.effects.clear()
        self.feedback = Feedback(self.context, self.effects, len(self.game.tanks))
        self.preview = guides.TrajectoryPreview() if self.game.rules.practice else None
        self.weather = DuelWeather(self.game.wind)

    def command(self, seat: int, pressed: SeatInput) -> Command:
        return self.controls.command(self.game, seat, pressed)

    def ground_y(self, x: float) -> float:
        column = self.game.blocks.columns[int(min(x, WIDTH - 1) // BLOCK_WIDTH)]
        return min((block.y for block in column), default=GROUND_Y)

    def landmarks(self) -> list[marks.Landmark]:
        tanks = [(tank.x, tank.y, SEAT_COLOURS[seat]) for seat, tank in enumerate(self.game.tanks)]
        return tanks + [(target.x, target.y, theme.CORAL) for target in self.game.targets]

    def music_layers(self) -> int:
        best = max(self.game.scores)
        return (best > 0) + (best > 0 and best == self.game.rules.score_limit - 1)

    def after_tick(self, events: Sequence[Event]) -> None:
        self.feedback.after_tick(self.game, events)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.feedback.update(self.game, seconds)
        self.weather.update(seconds, self.game.wind)

    def draw(self, canvas: Canvas, fraction: float) -> None:
        game, context, field, layout = self.game, self.context, self.field(canvas), self.layout
        self.draw_ground(field, self._paint_ground, None, scenery.tiles(field, game))
        self._draw_field(field, fraction)
        regions = []
        if game.rules.practice:
            if canvas.screen.is_upright:
                room, message = boxes.cut_top(layout.message, MIN_TARGET, 4)
                layout = layout._replace(message=message)
            else:  # Beside the one plate, so that they hide no balloon.
                room, seats = boxes.cut_right(layout.seats, hud.DIALS_WIDTH, 4)
                layout = layout._replace(seats=seats)
            regions.append(hud.dials(game, self.controls.dial, room))
            if game.shells:
                guides.draw_forces(field, game, game.shells[0], fraction)
        hints = self.key_hints(words.key_hints(game, context))
        bar = hud.control_bar(game, context, self.shown_seat, hints)
        coaching, plates = self.coaching(), hud.plates(game, context)
        said = (coaching, theme.AMBER) if coaching else hud.message(game, context)
        regions += shared_hud.regions(layout, context, plates, game.wind, bar, said)
        regions += hud.verdict(game, context, layout.sky)
        self.draw_hud(canvas, field, regions)

    def draw_card(self, canvas: Canvas, box: Box, fraction: float) -> None:
        scale = box.width / (WIDTH - 2 * CARD_MARGIN)
        left, top = box.x - CARD_MARGIN * scale, box.bottom - (GROUND_Y + CARD_SOIL) * scale
        field = canvas.clipped(box).within(Box(left, top, WIDTH * scale, box.height), WIDTH)
        self.layer.draw(field, self._paint_ground, None, [scenery.tiles(field, self.game)])
        self._draw_field(field, fraction)

    def help_page(self, screen: Screen) -> Part:
        return help.page(screen, self.game, self.context)

    def ending(self) -> Ending:
        return words.ending(self.game, self.context)

    def rules_warning(self) -> str:
        return words.range_warning(self.game.rules)

    def in_sight(self) -> list[Weapon[Any]]:
        """Return the weapons that the player can see: the loaded one, and any in flight."""
        kinds = [self.game.tanks[self.game.turn].shell, *(shell.kind for shell in self.game.shells)]
        return [self.game.weapon(kind) for kind in kinds]

    def coaching(self) -> str:
        """Return what a newcomer should do next in their first turns, if anything."""
        game, context = self.game, self.context
        is_own_turn = game.turn in context.humans and game.acting and context.controls_shown
        is_reading = game.tanks[game.turn].shell != game.weapons[0].id  # About a special weapon.
        if not (context.is_first_game and is_own_turn) or game.shots[game.turn] > 1 or is_reading:
            return ""
        if game.shots[game.turn]:
            return "The dots show your last shot. Correct it, and mind the wind."
        if not self.controls.has_aimed:
            return (
                "Drag anywhere to aim"
                if context.by_touch
                else f"Drag, or press {context.keys('raise', 'lower')}, to aim"
            )
        return "Now tap Fire" if context.by_touch else f"Now press {context.keys('fire')} to fire"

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
        self.effects.draw(field)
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
