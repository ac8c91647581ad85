"""The view of Run, which picks the screen to show and routes input. Its helpers are beside it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.state import RunState, Upgrade
from tricade.games.breakout.state import Phase
from tricade.games.breakout.view.run import cards, ending, evolution, help, hud, scenery, words
from tricade.games.breakout.view.run.field import FieldRenderer
from tricade.games.breakout.view.run.picker import NEW_CARDS, UpgradeCardPicker
from tricade.games.breakout.view.run.preview import CardPreview, previews_for
from tricade.games.breakout.view.run.taking import ShownOffer, TakenCard
from tricade.games.breakout.view.scenery import card_field
from tricade.games.breakout.view.standard import StandardBreakoutView
from tricade.kit import Box, Content, Event
from tricade.kit.window import (
    CLICK,
    Canvas,
    Context,
    Ending,
    Gesture,
    LegendEntry,
    Part,
    Screen,
    SeatInput,
)

NEW_SCENES = (EventKind.OFFER, EventKind.EVOLVED, EventKind.LEVEL_STARTED)
WIN_SECONDS, LOSS_SECONDS = 5.0, 2.4
"""The times for which the end of a run stays on screen before its results."""
WARM_COMBO, HOT_COMBO = 6, 20
"""The combos at which the music gains its layers."""


class RunView(StandardBreakoutView[RunState]):
    def __init__(self, game: RunState, context: Context) -> None:
        self.picker = UpgradeCardPicker()
        super().__init__(game, context)

    def on_replace(self) -> None:
        self.effects.clear()
        self.renderer = FieldRenderer(self.game, self.context, self.effects)
        self.actors, self.director = self.renderer.actors, self.renderer.director
        self.previews: list[CardPreview] = []
        self.tutor = words.Tutor()
        self.taken: TakenCard | None = None
        self._shown_offer: ShownOffer | None = None

    def command(self, seat: int, pressed: SeatInput) -> Command:
        if self.game.phase is Phase.CHOOSING:
            return self.picker.command(self.game, pressed, self.context)
        if self.game.run.evolving:
            return Command(launch=pressed.take("launch") | pressed.take(CLICK))
        command = super().command(seat, pressed)
        is_in_flight = all(ball.held_at is None for ball in self.game.balls)
        if is_in_flight and self.game.run.storm >= 1:
            command = command._replace(storm=pressed.take("launch") | pressed.take(CLICK))
        # In Run the launch key fires the storm, so a gun fires by itself.
        fires = is_in_flight and self.game.modifiers.armed
        return command._replace(launch=True) if fires else command

    def gesture(self) -> Gesture:
        return Gesture.POINT if self.is_in_menu() else Gesture.SLIDE

    def pointer_home(self) -> tuple[float, float] | None:
        return None if self.is_in_menu() else super().pointer_home()

    def music_layers(self) -> int:
        run = self.game.run
        return min(2, (run.combo >= WARM_COMBO) + (run.combo >= HOT_COMBO) + bool(run.fight))

    def note_area(self) -> Box:
        return cards.note_area(self.context.screen) if self.is_in_menu() else super().note_area()

    def on_confirm(self) -> None:
        self.picker.is_confirmed = self.game.phase is Phase.CHOOSING

    def pace(self) -> float:
        return self.director.pace(self.game)

    def is_busy(self) -> bool:
        return self.director.is_holding_banner or self.taken is not None

    def before_tick(self) -> None:
        self.renderer.before_tick(self.game)

    def after_tick(self, events: Sequence[Event]) -> None:
        taken = next((it.detail for it in events if it.kind is EventKind.UPGRADE_TAKEN), "")
        if self._shown_offer and taken in self._shown_offer.ids:
            self._show_taking(self._shown_offer, taken)
        elif any(event.kind in NEW_SCENES for event in events):
            self.effects.cut()
        if any(event.kind in NEW_CARDS for event in events):
            self.previews, self._shown_offer = [], None
        self.picker.after_tick(events)
        self.renderer.after_tick(self.game, events)
        self.end_seconds = WIN_SECONDS if self.game.phase is Phase.WON else LOSS_SECONDS

    def update(self, seconds: float) -> None:
        self.effects.update(seconds)
        self.renderer.update(self.game, seconds)
        for preview in self.previews:
            preview.update(seconds)
        if self.taken:
            self.taken.update(seconds)
            self.taken = None if self.taken.is_over else self.taken

    def draw(self, canvas: Canvas, fraction: float) -> None:
        if self.is_in_menu() or self.context.results_shown:
            self._draw_page(canvas)
        else:
            self._draw_stage(canvas, fraction)
        if self.taken and self.taken.fits(canvas):
            self.taken.draw(canvas, self.effects.reduced_motion)
        self.effects.draw_fade(canvas)

    def draw_card(self, canvas: Canvas, box: Box, fraction: float) -> None:
        game, world = self.game, self.game.run.world
        place = card_field(game, box, self.context.may_crop)
        ground = partial(scenery.paint_card, card=box, field=place, world=world, line_y=game.line_y)
        self.layer.draw(canvas, ground, (box, world.id, game.line_y))
        field = canvas.within(place, game.rules.field.width)
        self.renderer.draw(field.clipped(Box(0, 0, *scenery.SIZE)), game, fraction)

    def help_page(self, screen: Screen) -> Part:
        return help.page(screen, self.game, self.context)

    def ending(self) -> Ending:
        return ending.ending(self.game)

    def music(self) -> str:
        run = self.game.run
        return "boss" if run.fight and run.fight.health else str(run.world.id)

    def is_in_menu(self) -> bool:
        return self.game.phase is Phase.CHOOSING or bool(self.game.run.evolving)

    def in_sight(self) -> list[Content[Any] | LegendEntry]:
        game, run = self.game, self.game.run
        if game.phase is Phase.CHOOSING or game.wait_ticks:
            return []
        prizes = [game.prize_in(pickup) for pickup in game.pickups]
        return [*([run.fight.boss] if run.fight else []), run.world, *prizes]

    def already_explained(self) -> Sequence[Upgrade[Any]]:
        return self.game.run.held

    def _show_taking(self, offer: ShownOffer, upgrade_id: str) -> None:
        run, screen = self.game.run, self.context.screen
        upgrade = next(each for each in run.held if each.id == upgrade_id)
        number = run.build.index(upgrade) if upgrade in run.build else 0
        if run.evolving:
            goal = screen.width / 2, screen.height / 3
        elif run.offer:
            goal = cards.held_place(screen, number)
        else:
            goal = hud.build_place(self.layout, screen, run.build, number)
        self.effects.clear()
        self.taken = TakenCard(offer, upgrade, goal, drops_others=not run.offer)

    def _draw_page(self, canvas: Canvas) -> None:
        """Draw a screen that has no field: the cards, an evolution, or the end of the run."""
        game, world, is_won = self.game, self.game.run.world, self.game.phase is Phase.WON
        ground = partial(scenery.paint_whole_screen, world=world, is_won=is_won)
        self.layer.draw(canvas, ground, (world.id, is_won))
        regions = []
        if game.run.offer:
            self.previews = self.previews or previews_for(game, self.context)
            placers = [preview.place for preview in self.previews]
            regions = cards.regions(game, self.context, self.picker, self.director.reward, placers)
            self._shown_offer = ShownOffer(game.run.offer, regions[1], self.previews, canvas.size)
        if game.run.evolving:
            evolution.draw(evolution.stage(canvas), game)
            self.effects.draw(evolution.stage(canvas))
            regions = evolution.regions(game, canvas.screen)
        self.hud.draw(canvas, regions)
        for preview in self.previews if game.run.offer else ():
            preview.draw(canvas)

    def _draw_stage(self, canvas: Canvas, fraction: float) -> None:
        game, world, box = self.game, self.game.run.world, self.box
        met, line_y = game.run.fight.boss if game.run.fight else None, game.line_y
        ground = partial(scenery.paint_ground, field=box, world=world, boss=met, line_y=line_y)
        self.layer.draw(canvas, ground, (box, world.id, met and met.id, line_y))
        self.renderer.draw(self.field(canvas.clipped(box)), game, fraction)
        self.effects.camera.finish(canvas, box, self.field(canvas))
        over = words.regions(game, self.context, box, self.director.is_holding_banner)
        lesson = self.tutor.lesson(game, self.context)
        self.hud.draw(canvas, [*hud.regions(self.layout, game, self.context, lesson), *over])
