"""War's view, which sets the order of drawing. The files beside it draw the parts."""

from collections.abc import Iterator, Sequence
from typing import Any

from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.fixed import HEIGHT, WIDTH
from tricade.games.artillery.ballistics.looks import SEAT_COLOURS
from tricade.games.artillery.ballistics.view import hud as shared_hud
from tricade.games.artillery.ballistics.view.battle_view import BattleView
from tricade.games.artillery.ballistics.view.marks import Landmark
from tricade.games.artillery.war.rivals import RIVALS
from tricade.games.artillery.war.state import Phase
from tricade.games.artillery.war.step import Game
from tricade.games.artillery.war.systems import harm
from tricade.games.artillery.war.view import actors, art, help, hud, shop, words
from tricade.games.artillery.war.view.controls import Controls
from tricade.games.artillery.war.view.feedback import Feedback
from tricade.games.artillery.war.view.pacing import WarPacing
from tricade.games.artillery.war.view.scenery import TerrainPainter
from tricade.games.artillery.war.view.weather import WarWeather
from tricade.kit import Box, Content, Event
from tricade.kit.window import Canvas, Context, Ending, Part, Screen, SeatInput, theme

CARD_FOOT_Y = 530
FADE_SECONDS = 0.25


class WarView(BattleView[Game]):
    foot_y = 476
    controls: Controls

    def __init__(self, game: Game, context: Context) -> None:
        super().__init__(game, context)
        self.controls = Controls(self.effects.camera)
        self.shop_controls = shop.ShopControls(self.controls)
        self._sprites_to_preload = actors.tank_sprite_keys(game)
        self.on_replace()

    def on_replace(self) -> None:
        self.effects.clear()
        self.feedback = Feedback(self.context, self.effects, self.game)
        self.terrain = TerrainPainter(self.game)
        self.weather = WarWeather()
        self.pacing = WarPacing()
        self._scene, self._fade = self._scene_now(), 0.0

    def command(self, seat: int, pressed: SeatInput) -> Command:
        if self.game.phase is Phase.SHOPPING:
            return self.shop_controls.command(self.game, pressed)
        return self.controls.command(self.game, seat, pressed)

    def on_input(self, seat: int, pressed: SeatInput) -> None:
        super().on_input(seat, pressed)
        self.pacing.note_input(seat, pressed)

    def ground_y(self, x: float) -> float:
        return self.game.ground.y_at(x)

    def landmarks(self) -> list[Landmark]:
        return [(it.x, it.y, SEAT_COLOURS[it.seat]) for it in harm.living_tanks(self.game)]

    def music_layers(self) -> int:
        living = harm.living_tanks(self.game)
        weakest = min((tank.health for tank in living), default=0) / self.game.rules.health
        return min(2, (weakest < 0.7) + (weakest < 0.3) + (len(living) < len(self.game.tanks)))

    def on_confirm(self) -> None:
        self.shop_controls.is_confirmed = self.is_in_menu()

    def after_tick(self, events: Sequence[Event]) -> None:
        self.feedback.handle_events(self.game, events)
        self.pacing.after_tick(self.game, events)
        self.controls.after_tick(events)
        self.shop_controls.after_tick(events)
        if self._scene != self._scene_now():
            self._scene, self._fade = self._scene_now(), FADE_SECONDS
            self.effects.clear()
            self.terrain = TerrainPainter(self.game)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._fade = max(0.0, self._fade - seconds)
        self.feedback.update(self.game, seconds)
        self.terrain.update(self.game, seconds)
        self.weather.update(seconds, self.game.wind)

    def pace(self) -> float:
        return self.pacing.pace(self.game, self.context.humans)

    def draw(self, canvas: Canvas, fraction: float) -> None:
        if self.is_in_menu():
            self.layer.draw(canvas, self._paint_shop, self._scene)
            self.hud.draw(canvas, shop.regions(self.game, self.context, self.shop_controls))
        else:
            self._draw_battle(canvas, fraction)
        if self._fade:
            canvas.dim(self._fade / FADE_SECONDS)

    def draw_card(self, canvas: Canvas, box: Box, fraction: float) -> None:
        top = box.bottom - CARD_FOOT_Y * box.width / WIDTH
        field = canvas.clipped(box).within(box._replace(y=top, height=HEIGHT), WIDTH)
        columns = self.terrain.columns(field, self.game)
        self.layer.draw(field, self.terrain.paint_backdrop, self.terrain.key, [columns])
        self._draw_field(field, fraction)
        self.feedback.draw(field, self.game)

    def help_page(self, screen: Screen) -> Part:
        return help.page(screen, self.game, self.context)

    def ending(self) -> Ending:
        return words.ending(self.game, self.context)

    def music(self) -> str:
        return self.game.world.id

    def bot_name(self, seat: int) -> str:
        return words.rival_name(self.game, self.context, seat)

    def note_area(self) -> Box:
        return shop.note_area(self.context.screen) if self.is_in_menu() else super().note_area()

    def is_out(self, seat: int) -> bool:
        return self.game.round == self.game.rules.rounds and not self.game.tanks[seat].health

    def in_sight(self) -> Iterator[Content[Any]]:
        """Yield the content on show: the weapon in flight, or the turn's rival, world and gear."""
        game = self.game
        if game.shot:
            yield game.weapon(game.shot.kind)
        if game.phase is Phase.AIMING:
            if self.bot_name(game.turn):
                yield RIVALS[game.rivals[game.turn]]
            if not words.is_opening(game):
                yield game.world
            yield from (gear for gear in game.gear if gear.id == self.controls.gear)

    def is_in_menu(self) -> bool:
        """Return whether the shop's screen shows. Bots alone shop unseen, in a tick each."""
        return self.game.phase is Phase.SHOPPING and bool(self.context.humans)

    def _scene_now(self) -> tuple[int, bool]:
        return self.game.round, self.is_in_menu()

    def _paint_shop(self, canvas: Canvas) -> None:
        self.terrain.paint_backdrop(self.field(canvas))
        canvas.dim(0.72)

    def _draw_battle(self, canvas: Canvas, fraction: float) -> None:
        game, context = self.game, self.context
        field, layout = self.field(canvas), self.layout
        names = [words.tag(game, context, tank) for tank in game.tanks]
        terrain = self.terrain
        self.draw_ground(field, terrain.paint_backdrop, terrain.key, terrain.columns(field, game))
        self._draw_field(field, fraction)
        person_aims = game.phase is Phase.AIMING and game.turn in context.humans
        actors.draw_tags(field, game, names, self.feedback.shown_health, person_aims)
        if person_aims:
            actors.draw_aim(field, game, self.controls.dragging)
        self.feedback.draw(field, game)
        hints = self.key_hints(help.key_hints(context))
        bar = hud.control_bar(game, context, self.controls, self.shown_seat, hints)
        coaching = self.coaching()
        message = (coaching, theme.AMBER) if coaching else hud.message(game, context, self.controls)
        regions = shared_hud.regions(
            layout, context, hud.plates(game, names), game.wind, bar, message
        )
        self.draw_hud(canvas, field, regions + hud.round_result(game, context, layout.sky))
        if self._sprites_to_preload:  # Paint one sprite in each of the first frames.
            field.sprite(art.paint_tank, *art.TANK_SIZE, *self._sprites_to_preload.pop())

    def _draw_field(self, field: Canvas, fraction: float) -> None:
        game, seconds = self.game, self.weather.seconds
        self.weather.draw(field, game, self.terrain.flood_y)
        actors.draw_falling_blocks(field, game)
        actors.draw_tanks(field, game, self.feedback.recoil)
        actors.draw_remnants(field, game, seconds)
        actors.draw_shot(field, game, fraction)
