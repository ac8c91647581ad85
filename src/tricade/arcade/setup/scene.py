"""The "Customise" form, generated from a mode's options."""

import importlib
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from tricade.arcade.app import App
from tricade.arcade.play import starting
from tricade.arcade.play.game_request import GameRequest
from tricade.arcade.play.help import HelpScene
from tricade.arcade.play.live_context import LiveContext
from tricade.arcade.setup.choices import ModeChoices
from tricade.arcade.setup.content_picker import ContentPickerScene
from tricade.arcade.widgets.demo import draw_field
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import MenuScene
from tricade.arcade.widgets.option_rows import cycled, option_row
from tricade.arcade.widgets.page import details
from tricade.core.errors import BadInput
from tricade.core.game import HUMAN
from tricade.core.match import Match
from tricade.core.options import Option, Value
from tricade.draw import theme
from tricade.draw.input_events import ButtonEvent
from tricade.draw.parts import Column, Overlay, Part, Text
from tricade.draw.presenter import MatchPresenter, view_spec
from tricade.draw.screen import Screen
from tricade.draw.view import ExtraScreen
from tricade.session import catalog
from tricade.storage.recorder import leaderboard_of
from tricade.storage.replay_store import StoredReplay


def open_screen(app: App, spec: catalog.Spec, screen: ExtraScreen) -> None:
    app.push(importlib.import_module(f"{spec.package}.{screen.module}").open_screen(app))


class SetupScene(MenuScene):
    human_label = "Person"

    def __init__(self, app: App, choices: ModeChoices) -> None:
        self.spec = spec = choices.spec
        self.view_spec = view_spec(spec)
        super().__init__(app, self.view_spec.colour)
        self.menu.rows_confirm_first_button = True
        self.music = spec.package
        self.mode = spec.default_mode
        self.modes = [name for name in spec.listed_modes if not spec.series_played_by(name)]
        self.heading, self.subheading = spec.title, spec.tagline
        self._choices = choices
        self._saved: StoredReplay | None = None
        self._reached = 0
        self._best = self._warning = ""
        self._picking = False

    @property
    def rules(self) -> Any:
        return self._choices.rules(self.mode)

    @property
    def players(self) -> list[str]:
        return list(self._preview.view.context.players)

    def show(self, mode: str) -> None:
        self.mode = mode
        self._reload()

    def request(self, mode: str, seed: int | None = None) -> GameRequest:
        rules, players = self._choices.rules(mode), self._choices.players(mode)
        return GameRequest(self.spec, mode, rules, players, seed)

    def shows_results(self, mode: str) -> bool:
        """Say whether this form is also a mode's results screen, as a game's own form may be."""
        return False

    def first_focus(self) -> int:
        """Return the index of the row that has the focus when the form opens."""
        return 0

    def extra_buttons(self) -> list[MenuItem]:
        return []

    def adopt(self, request: GameRequest) -> GameRequest:
        """Set the form from a resumed game, so that the next is like it. Return its request."""
        if not request.is_ordinary:
            return request
        self._choices.choose(request.mode, request.rules, request.players)
        self.show(request.mode)
        return self.request(request.mode, request.seed)

    def on_show(self) -> None:
        self._reload()
        self.refresh()
        if self._picking:  # Back from a picker, to the row that opened it.
            self._picking = False
            return
        self.menu.pane.offset = 0
        self.menu.move_to(self.first_focus())

    def on_button(self, button: ButtonEvent) -> bool:
        option = next((o for o in self._options() if o.hotkey == button.letter != ""), None)
        if option is None or self.app.menu_keys.find(button.name, pad=False):
            return super().on_button(button)
        if button.down and not button.repeats:
            if option.kind == "list":
                self._pick(option)
            else:
                self._set(option, cycled(option, option.value(self.rules), self._max_value(option)))
            self.app.audio.play("adjust")
            self.refresh()
        return True

    def rows(self) -> Sequence[MenuItem]:
        mode = self.spec.modes[self.mode]
        rows = [MenuItem("Mode", value=mode.title, adjust=self._change_mode)]
        rows += map(self._option_row, self._options())
        # High up, where they are seen without scrolling, but after the rows that have keys.
        place = 1 + max((n for n, row in enumerate(rows) if row.hotkey), default=0)
        rows[place:place] = [self._player_row(seat) for seat in range(len(self.players))]
        return rows

    def buttons(self) -> Sequence[MenuItem]:
        app, saved = self.app, self._saved
        buttons = [MenuItem("Play", self.play)]
        if saved:
            about = starting.describe(app, saved)
            buttons.append(MenuItem("Continue", lambda: self.resume(saved), about=about))
        buttons += self.extra_buttons()
        buttons.append(MenuItem("How to play", lambda: app.push(HelpScene(app, self._preview))))
        for screen in self.view_spec.screens:
            buttons.append(MenuItem(screen.title, partial(open_screen, app, self.spec, screen)))
        return [*buttons, MenuItem("Back", self.back)]

    def side(self, screen: Screen) -> Part:
        focused = self.menu.focused
        about = (focused and focused.about) or self.spec.modes[self.mode].summary
        colour = theme.AMBER if self._warning else theme.TEXT
        words = Column(Text(self._warning or about, screen.pick(17, 13), colour))
        return details(
            screen,
            lambda canvas, box: draw_field(canvas, self._preview, box),
            Overlay(
                words, Part().sized(height=screen.pick(68, 52))
            ),  # So that the picture keeps its size.
            Text(f"Best {self._best}", screen.body_size, self.colour, "bold")
            if self._best
            else None,
        )

    def _options(self) -> list[Option]:
        return [self.spec.options_in(self.mode)[name] for name in self.spec.modes[self.mode].menu]

    def _option_row(self, option: Option) -> MenuItem:
        value = option.value(self.rules)
        if option.kind == "list":
            pick = partial(self._pick, option)
            shown = option.label(value)
            return MenuItem(option.title, pick, shown, about=option.about, hotkey=option.hotkey)
        return option_row(option, value, partial(self._set, option), self._max_value(option))

    def pick_and_play(self, mode: str) -> None:
        """Open the picker of the list that a mode is played from, without this form under it."""
        self.show(mode)
        self._pick(self.spec.options_in(mode)[self.spec.modes[mode].picks], self.play)

    def _pick(self, option: Option, play: Callable[[], None] | None = None) -> None:
        def chosen() -> Sequence[str]:
            return option.ids(self.rules)

        choose = partial(self._set, option)
        self._picking = play is None
        usual = option.ids(self.spec.modes[self.mode].rules)
        self.app.push(ContentPickerScene(self.app, self.spec, option, usual, chosen, choose, play))

    def _max_value(self, option: Option) -> float:
        if option.progress and not self.app.debug:
            return max(option.low, min(self._reached, option.high))
        return self.spec.modes[self.mode].menu_limits.get(option.name, option.high)

    def _set(self, option: Option, value: Value) -> None:
        try:
            self._choose(self.spec.with_options(self.mode, self.rules, {option.name: value}))
        except BadInput as problem:
            self.app.notify(str(problem).capitalize())

    def _change_mode(self, direction: int, repeats: int) -> None:
        if not repeats:
            self.show(self.modes[(self.modes.index(self.mode) + direction) % len(self.modes)])

    def _player_row(self, seat: int) -> MenuItem:
        players = self.players
        choices = list(dict.fromkeys([HUMAN, *self.spec.bots, players[seat]]))

        def adjust(direction: int, repeats: int) -> None:
            if not repeats:
                players[seat] = choices[(choices.index(players[seat]) + direction) % len(choices)]
                self._choose(self.rules, players)

        shown = self.human_label if players[seat] == HUMAN else f"Computer: {players[seat]}"
        label = f"Player {seat + 1}" if len(players) > 1 else "Player"
        return MenuItem(label, value=shown, adjust=adjust)

    def _choose(self, rules: Any, players: Sequence[str] | None = None) -> None:
        self._choices.choose(self.mode, rules, players)
        self._choices.remember(self.mode)
        self._reload()

    def play(self) -> None:
        starting.begin(self.app, self.request(self.mode), self.resume)

    def resume(self, saved: StoredReplay) -> None:
        starting.resume(self.app, saved, self.adopt)
        self._reload()  # The saved game may have been found damaged, and set aside.

    def _reload(self) -> None:
        spec, request, scores = self.spec, self.request(self.mode), self.app.store.scores
        match = Match(spec, self.mode, request.rules, seed=0)
        self._preview = MatchPresenter(match, LiveContext(self.app, match, request.players), list)
        self._warning = self._preview.view.rules_warning()
        table = leaderboard_of(spec, self.mode, request.rules, request.players)
        self._best = next((score.text for score in scores.top(table)), "")
        self._reached = scores.progress(table.game, table.mode).get(table.levels, 0)
        self._saved = starting.saved_game(self.app, request)
