"""A game's mode-select screen, with cards for its deep modes, series, daily game and classics."""

import dataclasses
import importlib
from collections import Counter
from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path

from tricade.arcade.app import App
from tricade.arcade.home import progress_cards
from tricade.arcade.home.classics import ClassicsScene
from tricade.arcade.home.collection import CollectionScene
from tricade.arcade.home.live_page import LivePageScene
from tricade.arcade.home.mode_cards import MAP, ModeCards
from tricade.arcade.home.series_map import SeriesMapScene
from tricade.arcade.play import game_request, starting
from tricade.arcade.play.discoveries import collection_items
from tricade.arcade.play.progress import DailyState, SeriesProgress, is_newcomer, star_count
from tricade.arcade.setup.choices import ModeChoices
from tricade.arcade.setup.scene import SetupScene, open_screen
from tricade.arcade.widgets import icons
from tricade.arcade.widgets.demo import DemoGame
from tricade.arcade.widgets.tile_scene import Activate, MenuTile, TileButton, TileScene
from tricade.core.challenges import Challenge, Series
from tricade.core.game import HUMAN
from tricade.core.geometry import Box
from tricade.core.match import Match
from tricade.draw import boxes
from tricade.draw.canvas import Canvas
from tricade.draw.parts import Column, Drawing, Grid, Part, Row, Text
from tricade.draw.presenter import view_spec
from tricade.draw.screen import MIN_TARGET, Screen
from tricade.session import catalog
from tricade.session.daily import today
from tricade.storage.level_names import claim_name
from tricade.storage.replay_store import StoredReplay

CLASSICS = "Classics"
MAX_ROOMY_CARDS = 3


class ModeSelectScene(LivePageScene):
    def __init__(self, app: App, spec: catalog.Spec) -> None:
        self.view_spec = view_spec(spec)
        super().__init__(app, self.view_spec.colour)
        self.spec = spec
        self.heading, self.music = spec.title, spec.package
        self.choices = ModeChoices(app.store.notes, spec)
        self.lead = self.view_spec.lead or spec.default_mode
        others = [
            mode for mode in spec.listed_modes if mode not in (self.lead, *self.view_spec.classics)
        ]
        self.modes = [self.lead, *sorted(others, key=lambda it: not spec.series_played_by(it))]
        """The modes that have cards here. The rest are behind the "Classics" card."""
        self.cards = ModeCards(app.store, self.choices)
        self._picture = Box(0, 0, 0, 0)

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

    def play_like(self, match: Match, players: Sequence[str], levels: Path | None) -> None:
        """Start a game like a match, as if it had been chosen on the setup form."""
        app, spec, rules = self.app, self.spec, match.rules
        if levels and spec.levels:
            name = getattr(rules, spec.levels.name_field)
            is_upload = app.transfer is not None
            name = claim_name(app.store.notes, spec.name, name, levels, is_copy=is_upload)
            rules = dataclasses.replace(rules, **{spec.levels.name_field: name})
        self.focus = self.modes.index(match.mode) if match.mode in self.modes else self.focus
        series = spec.series_played_by(match.mode)
        if series and rules == spec.modes[match.mode].rules and set(players) <= {HUMAN}:
            challenge = SeriesProgress(app.store, spec, series).next_or_last()
            self.play_challenge(challenge, HUMAN, match.seed)
            return
        self.choices.choose(match.mode, rules, players)
        on_continue = self.resume
        if self.setup.shows_results(match.mode):
            self.customise(match.mode)
            on_continue = self.setup.resume
        starting.begin(app, self.setup.request(match.mode, match.seed), on_continue)

    def play_challenge(self, challenge: Challenge, player: str, seed: int) -> None:
        request = game_request.for_challenge(self.spec, challenge, player)
        starting.begin(self.app, dataclasses.replace(request, seed=seed))

    def customise(self, mode: str) -> None:
        self.setup.show(mode)
        self.app.push(self.setup)

    def resume(self, saved: StoredReplay) -> None:
        """Resume a saved game, with the setup form under it if that form shows the results."""
        mode, info = saved.header.mode, saved.header.info
        if self.setup.shows_results(mode) and not (info.daily or info.challenge):
            self.customise(mode)
        starting.resume(self.app, saved, self.setup.adopt)

    def refresh(self) -> None:
        self.cards.reload()
        self.daily.reload()
        super().refresh()

    def update(self, seconds: float) -> None:
        before = self.daily.date, self.daily.par
        if self.daily.date != today():
            del self.daily
        self.daily.find_par()
        if self.cards.update(seconds) or (self.daily.date, self.daily.par) != before:
            super().refresh()
        super().update(seconds)

    def advance_demos(self, seconds: float) -> None:
        self.demo.update(seconds, self.app.store.settings.values.reduced_motion)

    def draw_demos(self, canvas: Canvas) -> None:
        if canvas.screen.is_sideways:  # The large card does not scroll there.
            self.demo.draw(canvas, self._picture)
        elif self._picture.overlaps(self.pane.box):
            self.demo.draw(self.pane.clipped(canvas), self._picture)

    def note_area(self) -> Box:
        """Return the large card's picture, where a notice hides no words, if that is in sight."""
        picture = boxes.shared(self._picture, super().note_area()).grown(-6)
        return picture if picture.height > MIN_TARGET else super().note_area()

    def corner(self, screen: Screen) -> Part | None:
        earned, total = star_count(self.app.store, self.spec)
        return icons.star_count(screen, f"{earned} of {total}") if total else None

    def body(self, screen: Screen) -> Part:
        self._picture, gap = Box(0, 0, 0, 0), screen.gap
        picture = Drawing(self._place_picture, height=170 if screen.is_upright else 110)
        lead = self.cards.large(screen, self.lead, self._mode_tile(self, self.lead), picture)
        modes = [
            self.cards.small(screen, it, self._mode_tile(self, it), 92, self._is_crowded(screen))
            for it in self.modes[1:]
        ]
        others = [*self._progress_cards(screen), *self._classics_card(screen)]
        progress = Column(*(card.sized(grow=1) for card in others), gap=gap)
        if screen.is_upright:
            cards: list[Part] = [lead.sized(grow=1), *modes, progress]
        elif screen.is_sideways:  # The lead keeps to the height in sight, with its Play button.
            beside = self.pane.holding(Column(*modes, progress, self._buttons(screen), gap=gap))
            return Grid([lead, beside], gap=gap).sized(grow=1)
        else:
            cards = [Grid([lead, progress], gap=gap).sized(grow=1)]
            cards += [Grid(modes, 280, gap)] if modes else []
        return self.pane.holding(Column(*cards, self._buttons(screen), gap=gap))

    def footer(self, screen: Screen) -> Part | None:
        if (hints := super().footer(screen)) is None or self.focus >= len(self.modes):
            return hints
        mode = self.modes[self.focus]
        summary = self.spec.modes[mode].summary if self.focus and self._is_crowded(screen) else ""
        words = Text(f"{summary}  {self._choices_text(mode)}".strip(), screen.small_size, lines=2)
        return Row(words.sized(grow=1), hints, gap=screen.gap).sized(height=hints.height)

    def _is_crowded(self, screen: Screen) -> bool:
        """Say whether the small cards are so narrow that their summaries go in the footer."""
        return len(self.modes[1:]) > MAX_ROOMY_CARDS and not screen.is_phone

    def _place_picture(self, canvas: Canvas, box: Box) -> None:
        self._picture = box

    def _progress_cards(self, screen: Screen) -> list[MenuTile]:
        store, spec, cards = self.app.store, self.spec, []
        for series in (each for each in spec.series if not each.is_mode):
            tile = MenuTile(self, series.title, partial(self._show_series, series), "Open")
            cards.append(
                progress_cards.series_card(screen, tile, SeriesProgress(store, spec, series))
            )
        copy = TileButton("Copy result", self._copy) if self.daily.best else None
        tile = MenuTile(self, "Daily", lambda: self._begin(self.daily.request), "Play", copy)
        saves = [it.header for it in store.replays.unfinished() if it.header.game == spec.name]
        waiting_day = next((header.info.daily for header in saves if header.info.daily), "")
        return [*cards, progress_cards.daily_card(screen, tile, self.daily, waiting_day)]

    def _classics_card(self, screen: Screen) -> list[MenuTile]:
        if not (modes := self.view_spec.classics):
            return []
        scene = partial(ClassicsScene, self.app, self.spec, self.cards, self._mode_tile)
        tile = MenuTile(self, CLASSICS, lambda: self.app.push(scene()), "Open")
        *most, last = (self.spec.modes[mode].title for mode in modes)
        pictures = Grid(
            [self.cards.picture(mode).sized(height=screen.pick(64, 44)) for mode in modes], gap=5
        )
        about = f"{', '.join(most)} and {last}."
        return [tile.showing(progress_cards.words(screen, CLASSICS, about, pictures))]

    def _buttons(self, screen: Screen) -> Part | None:
        app, spec = self.app, self.spec
        actions: dict[str, Activate] = {
            extra.title: partial(open_screen, app, spec, extra) for extra in self.view_spec.screens
        }
        if collection_items(spec):
            actions["Collection"] = lambda: app.push(CollectionScene(app, spec))
        tiles = [MenuTile(self, *action, "Open").as_button(screen) for action in actions.items()]
        return Grid(tiles, gap=screen.gap) if tiles else None

    def _mode_tile(self, scene: TileScene, name: str) -> MenuTile:
        mode, customise = self.spec.modes[name], partial(self.customise, name)
        button: TileButton | None = TileButton("Customise", customise)
        action, verb = partial(self._play, name), "Play"
        if series := self.spec.series_played_by(name):
            button = TileButton(MAP, partial(self._show_series, series))
        elif self.setup.shows_results(name):
            action, verb, button = customise, "Open", None
        elif mode.picks:
            action, verb = partial(self.setup.pick_and_play, name), "Pick"
        return MenuTile(scene, mode.title, action, verb, button)

    def _gentle_request(self, mode: str) -> game_request.GameRequest | None:
        """Return a newcomer's first game, unless they have chosen something else already."""
        spec, first, usual = self.spec, self.view_spec.first_game, self.spec.modes[mode].rules
        is_untouched = mode == self.lead and not self.choices.has_chosen(mode)
        if not (first and is_untouched and is_newcomer(self.app.store, spec)):
            return None
        if first.challenge:  # Losing it earns nothing, so only its replay shows that it was tried.
            headers = (stored.header for stored in self.app.store.replays.past())
            if any(header.game == spec.name and header.outcome for header in headers):
                return None
            return game_request.for_challenge(spec, spec.challenge(first.challenge))
        rules = spec.with_options(mode, usual, first.options)
        return game_request.GameRequest(spec, mode, rules, first.players)

    def _choices_text(self, mode: str) -> str:
        """Return a line that says who would play a mode, and which options were changed."""
        if self._gentle_request(mode):
            return "Your first game is a gentle one."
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
            self._begin(self._gentle_request(mode) or self.setup.request(mode))

    def _begin(self, request: game_request.GameRequest) -> None:
        starting.begin(self.app, request, self.resume)

    def _show_series(self, series: Series) -> None:
        self.app.push(SeriesMapScene(self.app, self.spec, series))

    def _copy(self) -> None:
        assert self.daily.best is not None
        self.app.copy(self.daily.text_to_copy(self.daily.best))
