"""A game's mode-select screen, with cards for its modes, its series and the daily game."""

import importlib
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, partial

from tricade.arcade.app import App
from tricade.arcade.home.collection import CollectionScene
from tricade.arcade.home.mode_cards import LEAD, LEAD_PICTURE, MAP, ModeCardLayout, ModeCardPainter
from tricade.arcade.home.series_map import SeriesMapScene
from tricade.arcade.play import game_request, starting
from tricade.arcade.play.discoveries import collection_items
from tricade.arcade.play.progress import DailyState, SeriesProgress, star_count
from tricade.arcade.setup.choices import ModeChoices
from tricade.arcade.setup.scene import SetupScene, open_screen
from tricade.arcade.widgets.demo import DemoGame, draw_field
from tricade.arcade.widgets.menu_scene import HINTS_Y, draw_heading, draw_star_count
from tricade.arcade.widgets.tile_scene import MenuTile, TileButton, TileScene
from tricade.core.challenges import Series
from tricade.core.game import HUMAN
from tricade.core.geometry import Box
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import PointerEvent
from tricade.draw.layer import CachedLayer
from tricade.draw.presenter import view_spec
from tricade.session import catalog
from tricade.session.daily import today
from tricade.storage.replay_store import StoredReplay


class ModeSelectScene(TileScene):
    animating = True

    def __init__(self, app: App, spec: catalog.Spec) -> None:
        self.view_spec = view_spec(spec)
        super().__init__(app, self.view_spec.colour)
        self.spec = spec
        self.music = spec.package
        self.choices = ModeChoices(app.store.notes, spec)
        self.lead = self.view_spec.lead or spec.default_mode
        self.modes = sorted(spec.modes, key=lambda mode: mode != self.lead)
        self._collection = collection_items(spec)
        self._layout = ModeCardLayout(len(self.modes) - 1)
        self.painter = ModeCardPainter(app.store, self.choices)
        self._layer = CachedLayer()
        self._times_shown = 0

    @cached_property
    def setup(self) -> SetupScene:
        if not self.view_spec.setup_screen:
            return SetupScene(self.app, self.choices)
        module = importlib.import_module(f"{self.spec.package}.{self.view_spec.setup_screen}")
        own: SetupScene = module.open_screen(self.app, self.choices)
        return own

    @cached_property
    def demo(self) -> DemoGame:
        """The large card's demo. It is made on demand, since `tricade play` skips this screen."""
        options = self.view_spec.demo_options if self.lead == self.view_spec.demo_mode else None
        return DemoGame(self.spec, self.lead, options)

    @cached_property
    def daily(self) -> DailyState:
        return DailyState(self.app.store, game_request.for_day(self.spec, today()))

    def tiles(self) -> Sequence[MenuTile]:
        """Return the tiles of the modes, then of the panels at the right, then of the buttons."""
        app, spec, layout = self.app, self.spec, self._layout
        tiles = [self._mode_tile(place, mode) for place, mode in enumerate(self.modes)]
        with_panels = [each for each in spec.series if not each.is_mode]
        # Beside the daily's panel, the collection gets one only if no series does.
        boxes = layout.panels(1 + (len(with_panels) or bool(self._collection)))
        for series in with_panels:
            show = partial(self._show_series, series)
            tiles.append(MenuTile(series.title, boxes.pop(0), show, "Open"))
        box = boxes.pop(0)
        corner = Box(box.right - 146, box.y + 16, 126, 36)
        copy = TileButton("Copy result", corner, self._copy) if self.daily.best else None
        tiles.append(MenuTile("Daily", box, lambda: self._begin(self.daily.request), "Play", copy))
        buttons: dict[str, Callable[[], None]] = {
            screen.title: partial(open_screen, app, spec, screen)
            for screen in self.view_spec.screens
        }
        if boxes:
            tiles.append(MenuTile("Collection", boxes.pop(), self._show_collection, "Open"))
        elif self._collection:
            buttons["Collection"] = self._show_collection
        places = layout.buttons(len(buttons), beside_stars=bool(spec.series))
        for (label, action), box in zip(buttons.items(), places, strict=True):
            tiles.append(MenuTile(label, box, action, "Open"))
        return tiles

    def customise(self, mode: str) -> None:
        self.setup.show(mode)
        self.app.push(self.setup)

    def resume(self, saved: StoredReplay) -> None:
        """Resume a saved game, with the setup form under it if that form shows the results."""
        mode, info = saved.header.mode, saved.header.info
        if self.setup.shows_results(mode) and not (info.daily or info.challenge):
            self.customise(mode)
        starting.resume(self.app, saved, self.setup.adopt)

    def move_to(self, place: int) -> None:
        super().move_to(place)
        self._layout.scroll_to(place)

    def on_show(self) -> None:
        self._times_shown += 1
        self.painter.reload()
        self.daily.reload()

    def on_pointer(self, pointer: PointerEvent) -> None:
        if direction := self._layout.scroll_direction(pointer):
            self.move_to(self._layout.next_hidden(direction) or self.focus)
        else:
            super().on_pointer(pointer)

    def update(self, seconds: float) -> None:
        if self.daily.date != today():
            del self.daily
        self.daily.find_par()
        self.demo.update(seconds, self.app.store.settings.values.reduced_motion)

    def draw(self, canvas: Canvas) -> None:
        daily, keys = self.daily, self.app.keys("confirm", "back", "switch")
        state = self.focus, self._layout.first, self._times_shown, daily.date, daily.par, keys
        self._layer.draw(canvas, self._paint, state)
        draw_field(canvas, self.demo.presenter, LEAD_PICTURE, 10)

    def _paint(self, canvas: Canvas) -> None:
        spec, painter, modes, store = self.spec, self.painter, self.modes, self.app.store
        widgets.backdrop(canvas)
        draw_heading(canvas, spec.title, "", self.colour)
        if spec.series:
            draw_star_count(canvas, *star_count(store, spec))
        progress = {series.title: SeriesProgress(store, spec, series) for series in spec.series}
        for place, tile in enumerate(self.tiles()):
            if not tile.shown:
                continue
            painter.draw_frame(canvas, tile.box, place == self.focus)
            if place < len(modes):
                painter.draw_mode(canvas, modes[place], tile, place == self.focus, leads=not place)
            elif tile.box.y < LEAD.y:  # The buttons are above the cards.
                canvas.text(tile.label, *tile.box.centre, 17, align="centre", weight="bold")
            elif tile.label in progress:
                painter.draw_series(canvas, tile.box, progress[tile.label])
            elif tile.label == "Daily":
                painter.draw_daily(canvas, tile, self.daily)
            else:
                painter.draw_collection(canvas, tile.box, self._collection)
        self._layout.draw_arrows(canvas)
        if self.focus < len(modes):
            words = self._choices_text(modes[self.focus])
            canvas.text(words, theme.MARGIN, HINTS_Y, 17, max_width=720)
        self.draw_hints(canvas)

    def _mode_tile(self, place: int, name: str) -> MenuTile:
        mode, box, gear = self.spec.modes[name], self._layout.mode(place), self._layout.gear(place)
        customise = partial(self.customise, name)
        button: TileButton | None = TileButton("Customise", gear, customise)
        action, verb = partial(self._play, name), "Play"
        if series := self.spec.series_played_by(name):
            wide = gear._replace(x=gear.right - 84, width=84)
            button = TileButton(MAP, wide, partial(self._show_series, series))
        elif self.setup.shows_results(name):
            action, verb, button = customise, "Open", None
        elif mode.picks:
            action, verb = partial(self.setup.pick_and_play, name), "Pick"
        return MenuTile(mode.title, box, action, verb, button, self._layout.shows(place))

    def _choices_text(self, mode: str) -> str:
        """Return a line that says who would play a mode, and which options were changed."""
        if series := self.spec.series_played_by(mode):
            upcoming = SeriesProgress(self.app.store, self.spec, series).next()
            return f"Next: {upcoming.title}" if upcoming else "Every star is yours."
        spec, players = self.spec, self.choices.players(mode)
        rules, options = self.choices.rules(mode), spec.options_in(mode)
        changed = spec.modes[mode].chosen_options(rules)
        words = [f"{options[n].title}: {options[n].label(changed[n])}" for n in changed]
        people, bots = players.count(HUMAN), [who for who in players if who != HUMAN]
        if len(players) > 1 or bots:
            names = [self.app.store.name_of(n, n) for n in range(people)] if people > 1 else []
            names = names or ["You"] * people
            for who, count in Counter(bots).items():
                names.append(f"{count} {who} bots" if count > 1 else f"the {who} bot")
            words.insert(0, " against ".join(names))
        return "  ·  ".join(words)

    def _play(self, mode: str) -> None:
        if series := self.spec.series_played_by(mode):
            upcoming = SeriesProgress(self.app.store, self.spec, series).next_or_last()
            self._begin(game_request.for_challenge(self.spec, upcoming))
        else:
            self._begin(self.setup.request(mode))

    def _begin(self, request: game_request.GameRequest) -> None:
        starting.begin(self.app, request, self.resume)

    def _show_series(self, series: Series) -> None:
        self.app.push(SeriesMapScene(self.app, self.spec, series))

    def _show_collection(self) -> None:
        self.app.push(CollectionScene(self.app, self.spec))

    def _copy(self) -> None:
        assert self.daily.best is not None
        self.app.copy(self.daily.text_to_copy(self.daily.best))
