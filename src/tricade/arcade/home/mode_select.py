"""A game's cards: its modes, its series and the day's game. Confirming one plays it at once."""

import functools
import importlib
from collections import Counter
from collections.abc import Callable, Sequence

from tricade.arcade.app import App
from tricade.arcade.home.collection import CollectionScene
from tricade.arcade.home.mode_cards import LEAD_PICTURE, MAP, ModeCardLayout, ModeCardPainter
from tricade.arcade.home.series_map import SeriesMapScene
from tricade.arcade.play import game_request, starting
from tricade.arcade.play.discoveries import exhibits
from tricade.arcade.play.progress import DailyState, SeriesProgress
from tricade.arcade.setup.choices import ModeChoices
from tricade.arcade.setup.scene import SetupScene, open_screen
from tricade.arcade.widgets.demo import DemoGame, draw_picture
from tricade.arcade.widgets.menu_scene import HINTS_Y, draw_heading
from tricade.arcade.widgets.tile_scene import MenuTile, TileButton, TileScene
from tricade.core.challenges import Series
from tricade.core.game import HUMAN
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import PointerEvent
from tricade.draw.layer import CachedLayer
from tricade.draw.presenter import view_spec
from tricade.session import catalog, daily
from tricade.storage.replay_store import StoredReplay

Link = tuple[str, Callable[[], None]]


class ModeSelectScene(TileScene):
    animating = True

    def __init__(self, app: App, spec: catalog.Spec) -> None:
        self.looks = view_spec(spec)
        super().__init__(app, self.looks.colour)
        self.spec = spec
        self.music = spec.package
        self.choices = ModeChoices(app.store.notes, spec)
        self.lead = self.looks.lead or spec.default_mode
        self.others = [mode for mode in spec.modes if mode != self.lead]
        self._exhibits = exhibits(spec)
        self._layout = ModeCardLayout(len(self.others))
        self._still = CachedLayer()
        self._readings = 0

    @functools.cached_property
    def setup(self) -> SetupScene:
        if not self.looks.setup_screen:
            return SetupScene(self.app, self.choices)
        module = importlib.import_module(f"{self.spec.package}.{self.looks.setup_screen}")
        own: SetupScene = module.open_screen(self.app, self.choices)
        return own

    @functools.cached_property
    def demo(self) -> DemoGame:
        """Like the other pictures it is made late, since `tricade play` goes straight past here."""
        options = self.looks.demo_options if self.lead == self.looks.demo_mode else None
        return DemoGame(self.spec, self.lead, options)

    @functools.cached_property
    def book(self) -> DailyState:
        return DailyState(self.app.store, game_request.for_day(self.spec, daily.today()))

    @functools.cached_property
    def cards(self) -> ModeCardPainter:
        return ModeCardPainter(self.app.store, self.choices)

    def tiles(self) -> Sequence[MenuTile]:
        """The modes, the leading one first; then the panels at the right; then the buttons."""
        app, spec, layout = self.app, self.spec, self._layout
        tiles, with_panels = [], [each for each in spec.series if not each.is_mode]
        for place, mode in enumerate([self.lead, *self.others]):
            tiles.append(self._mode_tile(place, mode)._replace(shown=layout.shows(place)))

        collection: list[Link] = [("Collection", self._show_collection)] if self._exhibits else []
        boxes = layout.panels(1 + (len(with_panels) or len(collection)))
        for series in with_panels:
            show = functools.partial(self._show_series, series)
            tiles.append(MenuTile(series.title, boxes.pop(0), show, "Open"))
        box = boxes.pop(0)
        copy = TileButton("Copy result", layout.corner(box), self._copy) if self.book.best else None
        tiles.append(MenuTile("Daily", box, self._play_daily, "Play", copy))
        if boxes:
            label, show_collection = collection.pop()
            tiles.append(MenuTile(label, boxes.pop(), show_collection, "Open"))
        screens: list[Link] = [
            (screen.title, functools.partial(open_screen, app, spec, screen))
            for screen in self.looks.screens
        ]
        buttons = [*screens, *collection]
        places = layout.buttons(len(buttons), beside_stars=bool(spec.series))
        for (label, follow), box in zip(buttons, places, strict=True):
            tiles.append(MenuTile(label, box, follow, "Open"))
        return tiles

    def customise(self, mode: str) -> None:
        self.setup.show(mode)
        self.app.push(self.setup)

    def go_on(self, saved: StoredReplay) -> None:
        """A mode that ends in its menu needs that menu behind it."""
        mode, info = saved.header.mode, saved.header.info
        if self.setup.shows_results(mode) and not (info.daily or info.challenge):
            self.customise(mode)
        starting.go_on(self.app, saved, self.setup.adopt)

    def focus_on(self, mode: str) -> None:
        self.move_to([self.lead, *self.others].index(mode))

    def move_to(self, place: int) -> None:
        super().move_to(place)
        self._layout.bring_into_sight(place)

    def on_show(self) -> None:
        self._readings += 1
        self.cards.read()
        self.book.read()

    def on_pointer(self, pointer: PointerEvent) -> None:
        if way := self._layout.scroll_asked(pointer):
            self.move_to(self._layout.next_hidden(way) or self.focus)
        else:
            super().on_pointer(pointer)

    def update(self, seconds: float) -> None:
        if self.book.date != daily.today():
            del self.book
        self.book.find_par()
        self.demo.update(seconds, self.app.store.settings.values.reduced_motion)

    def draw(self, canvas: Canvas) -> None:
        book, keys = self.book, self.app.keys("confirm", "back", "switch")
        state = self.focus, self._layout.first, self._readings, book.date, book.par, keys
        self._still.draw(canvas, self._paint, state)
        draw_picture(canvas, self.demo.presenter, LEAD_PICTURE, 10)

    def _paint(self, canvas: Canvas) -> None:
        spec, cards, modes = self.spec, self.cards, [self.lead, *self.others]
        widgets.backdrop(canvas)
        draw_heading(canvas, spec.title, "", self.colour)
        cards.draw_star_count(canvas)
        ways = {
            series.title: SeriesProgress(self.app.store, spec, series) for series in spec.series
        }
        for place, tile in enumerate(self.tiles()):
            if not tile.shown:
                continue
            cards.draw_frame(canvas, tile.box, place == self.focus)
            if place < len(modes):
                cards.draw_mode(canvas, modes[place], tile, place == self.focus, leads=not place)
            elif self._layout.is_button(tile.box):
                canvas.text(tile.label, *tile.box.centre, 17, align="centre", weight="bold")
            elif tile.label in ways:
                cards.draw_series(canvas, tile.box, ways[tile.label])
            elif tile.label == "Daily":
                cards.draw_daily(canvas, tile, self.book)
            else:
                cards.draw_collection(canvas, tile.box, self._exhibits)
        self._layout.draw_arrows(canvas)
        if self.focus < len(modes):
            words = self._chosen_words(modes[self.focus])
            canvas.text(words, theme.MARGIN, HINTS_Y, 17, max_width=720)
        self.draw_hints(canvas)

    def _mode_tile(self, place: int, name: str) -> MenuTile:
        mode, box, gear = self.spec.modes[name], self._layout.mode(place), self._layout.gear(place)
        customise = functools.partial(self.customise, name)
        chip = TileButton("Customise", gear, customise)
        if series := self.spec.series_played_by(name):
            chip = TileButton(
                MAP, self._layout.map_button(place), functools.partial(self._show_series, series)
            )
        elif self.setup.shows_results(name):
            return MenuTile(mode.title, box, customise, "Open")
        elif mode.picks:
            return MenuTile(mode.title, box, lambda: self.setup.pick_and_play(name), "Pick", chip)
        return MenuTile(mode.title, box, functools.partial(self._play, name), "Play", chip)

    def _chosen_words(self, mode: str) -> str:
        """Who would play, and what differs from the mode's own rules."""
        if series := self.spec.series_played_by(mode):
            coming = SeriesProgress(self.app.store, self.spec, series).next()
            return f"Next: {coming.title}" if coming else "Every star is yours."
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
            coming = (
                SeriesProgress(self.app.store, self.spec, series).next() or series.challenges[-1]
            )
            starting.begin(self.app, game_request.for_challenge(self.spec, coming), self.go_on)
        else:
            self._begin(self.setup.request(mode))

    def _play_daily(self) -> None:
        self._begin(self.book.request)

    def _begin(self, request: game_request.GameRequest) -> None:
        """A card that says that a game waits must offer it, however short it is."""
        starting.begin(self.app, request, self.go_on, ask_from_seconds=0)

    def _show_series(self, series: Series) -> None:
        self.app.push(SeriesMapScene(self.app, self.spec, series))

    def _show_collection(self) -> None:
        self.app.push(CollectionScene(self.app, self.spec))

    def _copy(self) -> None:
        assert self.book.best is not None
        self.app.copy(self.book.text_to_copy(self.book.best))
