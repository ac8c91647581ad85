"""War's view, which decides whose side of the game is shown, and the order of drawing."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, cast

from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.events import EventKind
from tricade.games.artillery.ballistics.fixed import HEIGHT, WIDTH
from tricade.games.artillery.ballistics.looks import SEAT_COLOURS
from tricade.games.artillery.ballistics.view import hud as shared_hud
from tricade.games.artillery.ballistics.view.battle_view import BattleView
from tricade.games.artillery.ballistics.view.layout import MIN_VIEW_HEIGHT, BattleLayout
from tricade.games.artillery.ballistics.view.marks import Landmark
from tricade.games.artillery.war.events import WarEventKind
from tricade.games.artillery.war.looks.effects import WarEffects
from tricade.games.artillery.war.looks.heads import Mood
from tricade.games.artillery.war.rivals import DEFAULT_RIVAL, RIVALS
from tricade.games.artillery.war.state import Phase
from tricade.games.artillery.war.step import Game
from tricade.games.artillery.war.systems import harm
from tricade.games.artillery.war.view import actors, art, help, hud, shop, words
from tricade.games.artillery.war.view.best_shot import BestShot
from tricade.games.artillery.war.view.coach import Coach
from tricade.games.artillery.war.view.controls import Controls
from tricade.games.artillery.war.view.crews import Crews
from tricade.games.artillery.war.view.director import CameraDirector
from tricade.games.artillery.war.view.feedback import Feedback
from tricade.games.artillery.war.view.pacing import WarPacing
from tricade.games.artillery.war.view.scenery import TerrainPainter
from tricade.games.artillery.war.view.shop_controls import ShopControls
from tricade.games.artillery.war.view.weather import WarWeather
from tricade.kit import Box, Content, Event
from tricade.kit.window import (
    Canvas,
    Colour,
    Context,
    Ending,
    HudRegion,
    Part,
    Screen,
    SeatInput,
    theme,
)

CARD_FOOT_Y = 530
CLOSE_UP_WIDTH = 720
"""The units of the field that a wide screen shows as the best shot is played again."""
HUSH_DIMMING = 0.5
AFTERGLOW_SECONDS = 1.5
"""The time for which a kill or a nuke keeps the stage, unless the player begins to aim."""
PUBLIC_EVENTS = (WarEventKind.LOCK_IN,)


class WarView(BattleView[Game]):
    foot_y, upright_width = 476, 460
    controls: Controls
    effects: WarEffects
    terrain: TerrainPainter
    feedback: Feedback
    crews: Crews
    _dimming: float

    def __init__(self, game: Game, context: Context) -> None:
        super().__init__(game, context)
        self.effects = WarEffects(context.reduced_motion)
        self.effects.ground = lambda: self.shown.ground.y_at
        self.controls = Controls(self.effects.camera)
        self.shop_controls = ShopControls(self.controls)
        self._sprites_to_preload = actors.tank_sprite_keys(game)
        self.on_replace()

    def on_replace(self) -> None:
        self.weather, self.coach, self.best_shot = WarWeather(), Coach(), BestShot()
        self.pacing = WarPacing(may_rest=self.context.can_hurry)
        self.director = CameraDirector(self.effects.camera, self.upright_width)
        self._bomb_ticks, self._afterglow = 0, 0.0
        self._last_seat, self._is_handing_over = self.shown_seat, False
        self._cut()
        self.effects.clear()  # A jump in a replay does not fade in.

    @property
    def shown_seat(self) -> int:
        """The seat whose secret aim is shown. People at one computer take it in turns."""
        game, humans = self.game, self.context.humans
        waiting = [seat for seat in humans if seat in (game.waiting or game.acting)]
        if humans and (waiting or game.in_volleys or self.is_in_menu() or len(humans) == 1):
            return waiting[0] if waiting else humans[-1]
        living = harm.living_tanks(game) if game.in_volleys else []
        return living[0].seat if living else game.turn

    @property
    def shown(self) -> Game:
        if self.best_shot.is_playing and self.best_shot.best:
            return cast(Game, self.best_shot.best.start)
        return self.game.seen_by(self.shown_seat) if self.context.humans else self.game

    @property
    def aiming(self) -> int | None:
        """The seat of the person at this computer who is aiming now, if any is."""
        seat, game = self.shown_seat, self.game
        is_aiming = game.phase is Phase.AIMING and seat in game.acting
        return seat if is_aiming and seat in self.context.humans else None

    @property
    def awaited(self) -> Sequence[int]:
        """The seats that have yet to lock in. Online, only the server knows of the others."""
        waiting, known = self.game.waiting, self.context.awaited
        return [seat for seat in waiting if seat in known] if known else waiting

    @property
    def layout(self) -> BattleLayout:
        layout = super().layout
        if not self.best_shot.is_playing:
            return layout
        window = self.context.screen.box
        scale = max(
            layout.scale, min(window.width / CLOSE_UP_WIDTH, window.height / MIN_VIEW_HEIGHT)
        )
        return layout._replace(
            window=layout.window if layout.strip else window, scale=scale, strip=None
        )

    def command(self, seat: int, pressed: SeatInput) -> Command:
        if seat != self.shown_seat:
            return Command()
        if self.game.phase is Phase.SHOPPING:
            return self.shop_controls.command(self.shown, pressed)
        return self.controls.command(self.shown, seat, pressed)

    def on_input(self, seat: int, pressed: SeatInput) -> None:
        super().on_input(seat, pressed)
        if pressed.presses and seat == self.aiming and "fire" not in pressed.presses:
            self._afterglow, self._is_handing_over = 0.0, False
        is_anyones_move = any(each in self.game.acting for each in self.context.humans)
        self.pacing.note_input(seat, pressed, is_anyones_move)

    def ground_y(self, x: float) -> float:
        return self.shown.ground.y_at(x)

    def landmarks(self) -> list[Landmark]:
        return [(it.x, it.y, SEAT_COLOURS[it.seat]) for it in harm.living_tanks(self.shown)]

    def draw_edge_marks(self, field: Canvas) -> None:
        actors.draw_edge_faces(field, self.shown, self.crews)

    def focus_x(self) -> float | None:
        best = self.best_shot.best if self.best_shot.is_playing else None
        usual = super().focus_x()
        focus = self.director.focus_x(self.shown, self.pacing.moment, best, usual)
        if focus is None or (ring_x := self.coach.ring_x) is None:
            return focus
        return self.director.keeping_in_sight(ring_x, focus)

    def music_layers(self) -> int:
        living = harm.living_tanks(self.game)
        weakest = min((tank.health for tank in living), default=0) / self.game.rules.health
        return min(2, (weakest < 0.7) + (weakest < 0.3) + (len(living) < len(self.game.tanks)))

    def on_confirm(self) -> None:
        self.shop_controls.is_confirmed = self.is_in_menu()

    def after_tick(self, events: Sequence[Event]) -> None:
        game, was_hushed = self.game, self.pacing.is_hushed
        if game.drafts and self.context.humans:  # What the others do is secret.
            events = [it for it in events if it.seat == self.shown_seat or it.kind in PUBLIC_EVENTS]
        are_bombers = [game.tanks[seat].has_bailed_out for seat in self.awaited]
        self._bomb_ticks = self._bomb_ticks + 1 if are_bombers and all(are_bombers) else 0
        if game.drafts and self._last_seat != self.shown_seat:
            self.effects.clear()  # They would give away what the last person did.
            self._is_handing_over = self.aiming is not None
        self._last_seat = self.shown_seat
        self.pacing.after_tick(game, events)
        self.controls.after_tick(events)
        self.shop_controls.after_tick(events)
        replayed = self.best_shot.after_tick(game, events)
        if self._scene != self._scene_now():
            self._cut()
        self.feedback.after_tick(shown := self.shown, replayed or events)
        self.crews.after_tick(shown, replayed or events)
        if self.pacing.is_hushed and not was_hushed:
            self.context.hush(EventKind.FLIGHT)
            self.context.sound("dread")

    def update(self, seconds: float) -> None:
        game, seconds = self.shown, self.pacing.effect_seconds(seconds)
        self.director.update(game, self.shown_seat, self.pacing, seconds)
        super().update(seconds)
        is_big = self.pacing.moment is not None and self.pacing.moment.pace < 1
        self._afterglow = AFTERGLOW_SECONDS if is_big else max(0.0, self._afterglow - seconds)
        self._dimming = min(HUSH_DIMMING, self._dimming + 6 * seconds) * self.pacing.is_hushed
        self.feedback.update(game, seconds)
        self.crews.update(game, seconds, self.aiming)
        self.terrain.update(game, seconds)
        self.weather.update(seconds, game.wind)

    def pace(self) -> float:
        return self.pacing.pace(self.game, self.context.humans)

    def draw(self, canvas: Canvas, fraction: float) -> None:
        if self.is_in_menu():
            self.layer.draw(canvas, self._paint_shop, self._scene)
            regions = shop.regions(
                self.shown, self.context, self.shop_controls, self.shown_seat, self.crews
            )
            self.hud.draw(canvas, regions)
        else:
            self._draw_battle(canvas, fraction)
        self.effects.draw_fade(canvas)

    def draw_card(self, canvas: Canvas, box: Box, fraction: float) -> None:
        game, top = self.shown, box.bottom - CARD_FOOT_Y * box.width / WIDTH
        field = canvas.clipped(box).within(box._replace(y=top, height=HEIGHT), WIDTH)
        columns = self.terrain.columns(field, game)
        self.layer.draw(field, self.terrain.paint_backdrop, self.terrain.key, [columns])
        self._draw_field(field, game, self._moods(game), fraction, actors.BASKET_Y)
        self.feedback.draw_numbers(field, game)

    def help_page(self, screen: Screen) -> Part:
        return help.page(screen, self.game, self.context, self.shown_seat)

    def ending(self) -> Ending:
        return words.ending(self.game, self.context)

    def music(self) -> str:
        return self.game.world.id

    def bot_name(self, seat: int) -> str:
        return words.rival_name(self.game, self.context, seat)

    def note_area(self) -> Box:
        return shop.note_area(self.context.screen) if self.is_in_menu() else super().note_area()

    def is_out(self, seat: int) -> bool:
        game = self.game
        is_behind = game.round >= game.rules.rounds and game.scores[seat] < max(game.scores)
        return is_behind and not game.tanks[seat].health

    def in_sight(self) -> Iterator[Content[Any]]:
        """Yield the rivals, whose habits nothing else tells. No hint hides a flight."""
        game = self.shown
        if game.phase is Phase.AIMING:
            seats = range(len(game.tanks)) if game.in_volleys else [game.turn]
            for seat in filter(self.bot_name, seats):
                yield replace(RIVALS[game.rivals[seat]], colour=SEAT_COLOURS[seat])

    def already_explained(self) -> list[Content[Any]]:
        """Return the world, the weapons fired and the chosen gear. The message describes each."""
        game = self.shown
        fired = [game.weapon(kind) for kind, count in game.fired.items() if count]
        chosen = [gear for gear in game.gear if gear.id == self.controls.gear]
        return [game.world, game.weapons[0], *fired, *chosen]

    def is_in_menu(self) -> bool:
        """Return whether the shop's screen shows. Bots alone shop unseen, in one tick."""
        if self.game.phase is not Phase.SHOPPING:
            return False
        shoppers = self.game.first_shoppers() or range(len(self.game.tanks))
        return any(seat in shoppers for seat in self.context.humans)

    def is_busy(self) -> bool:
        return self.game.phase is not Phase.AIMING or self._afterglow > 0

    def _scene_now(self) -> tuple[int, bool, bool]:
        return self.game.round, self.is_in_menu(), self.best_shot.is_playing

    def _cut(self) -> None:
        """Start a new scene: a round, the shop, or the best shot."""
        game, seats = self.shown, range(len(self.game.tanks))
        self._scene, self._dimming = self._scene_now(), 0.0
        self.effects.cut()
        self.terrain = TerrainPainter(game)
        self.feedback = Feedback(self.context, self.effects, game)
        rivals = [RIVALS[game.rivals[n]] if self.bot_name(n) else DEFAULT_RIVAL for n in seats]
        self.crews = Crews(game, rivals)
        self.effects.camera.follow(self.focus_x() or WIDTH / 2, 0)

    def _moods(self, game: Game) -> list[Mood]:
        waiting = self.awaited
        return [
            self.crews.mood(game, it, bool(waiting) and it.seat not in waiting) for it in game.tanks
        ]

    def _paint_shop(self, canvas: Canvas) -> None:
        self.terrain.paint_backdrop(self.field(canvas))
        canvas.dim(0.72)

    def _draw_battle(self, canvas: Canvas, fraction: float) -> None:
        game, context, aiming, terrain = self.shown, self.context, self.aiming, self.terrain
        field, moods = self.field(canvas), self._moods(game)
        names = [words.tag(game, context, tank) for tank in game.tanks]
        self.draw_ground(field, terrain.paint_backdrop, terrain.key, terrain.columns(field, game))
        if self._dimming:
            canvas.dim(self._dimming)
        self._draw_field(field, game, moods, fraction, self._basket_y())
        if not self.is_busy():
            actors.draw_tags(field, game, self.crews, names, self.feedback.shown_health, aiming)
        self.coach.update(game, aiming is not None and context.is_first_game)
        if aiming is not None:
            self.coach.draw(field, game)
            actors.draw_reaches(field, game)
            actors.draw_aim(field, game, self.controls.dragging, self._basket_y())
        self.feedback.draw_numbers(field, game)
        self.crews.draw_line(field, game)
        self.draw_hud(canvas, field, self._hud_regions(game, names, moods))
        if self._sprites_to_preload:  # Paint one sprite in each of the first frames.
            field.sprite(art.paint_hull, *art.HULL_SIZE, *self._sprites_to_preload.pop())

    def _basket_y(self) -> int:
        """Return the y of the balloons' baskets. On a low screen they hang under the plates."""
        layout = self.layout
        sky_y = self.foot_y - (layout.window.bottom - layout.sky.y) / layout.scale
        return max(actors.BASKET_Y, round(sky_y) + actors.BALLOON_HEIGHT)

    def _draw_field(
        self, field: Canvas, game: Game, moods: list[Mood], fraction: float, basket_y: int
    ) -> None:
        self.weather.draw(field, game, self.terrain.flood_y)
        actors.draw_falling_blocks(field, game)
        actors.draw_remnants(field, game, self.weather.seconds)
        actors.draw_crates(field, game, self.feedback.crate_ages)
        actors.draw_tanks(field, game, self.crews, moods)
        self.effects.draw(field)
        for each in (game, *game.drafts):  # Someone who only watches sees every free shot.
            actors.draw_volley(field, each, fraction)
        actors.draw_balloons(field, game, self.crews, basket_y)

    def _hud_regions(self, game: Game, names: list[str], moods: list[Mood]) -> list[HudRegion]:
        context, layout, best = self.context, self.layout, self.best_shot.best
        if best and self.best_shot.is_playing:
            return hud.best_shot(game, context, best, layout)
        hints, is_aiming = self.key_hints(help.key_hints(context)), self.aiming is not None
        bar = hud.control_bar(game, context, self.controls, self.shown_seat, is_aiming, hints)
        plates = hud.plates(game, self.crews, names, moods, self.awaited or game.acting)
        message = self.message()
        regions = shared_hud.regions(layout, context, plates, game.wind, bar, message)
        if context.screen.is_sideways and self._lesson():  # Above, it would hide the arc.
            regions = [it for it in regions if it.box != layout.message]
            regions.append(HudRegion(layout.sky, hud.low_message, *message))
        if self.game.phase is not Phase.AIMING and not context.screen.is_upright:
            regions = [it for it in regions if it.box != layout.bar]  # The field has the stage.
            regions += [HudRegion(layout.bar, hud.hurry_corner)] * bar.can_hurry
        if self._is_handing_over and is_aiming:
            regions.append(hud.hand_over(game, context, layout.sky))
        return regions + hud.round_result(game, context, layout.sky)

    def _lesson(self) -> str:
        context = self.context
        is_learning = context.is_first_game and self.aiming is not None and context.controls_shown
        return self.coach.lesson(self.shown, context) if is_learning else ""

    def message(self) -> tuple[str, Colour]:
        """Return the line under the tanks' plates, with its colour."""
        game, context, seat = self.shown, self.context, self.shown_seat
        if lesson := self._lesson():
            return lesson, theme.AMBER
        if self.feedback.news_left and game.phase is not Phase.ROUND_OVER:
            return self.feedback.news, theme.CORAL
        if game.phase is not Phase.AIMING or self._afterglow:
            return "", theme.LINE
        if self.game.waiting and seat in context.humans and seat not in self.game.waiting:
            return "Locked in", SEAT_COLOURS[seat]
        if self.aiming is not None and self._bomb_ticks:
            left = max(0, game.rules.bomb_seconds - self._bomb_ticks / game.tick_rate)
            return f"Steer, and drop your bomb: {math.ceil(left)} s", SEAT_COLOURS[seat]
        text, colour = hud.message(game, context, self.controls)
        if len(context.humans) > 1 and self.aiming is not None and game.in_volleys:
            return f"{words.name(game, context, seat)} aims. {text}".strip(), SEAT_COLOURS[seat]
        return text, colour
