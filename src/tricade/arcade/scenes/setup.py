"""The menu before a game, generated from its modes and options. Some modes also end here."""

import datetime
import functools
import importlib
import zlib
from collections.abc import Sequence
from typing import Any

from tricade.arcade.app import App
from tricade.arcade.live import LiveContext
from tricade.arcade.menu import Item
from tricade.arcade.scenes import play
from tricade.arcade.scenes.dialogs import WORTH_ASKING_SECONDS, Ask
from tricade.arcade.scenes.help import Help
from tricade.arcade.scenes.option_rows import cycled, option_row
from tricade.arcade.scenes.page import LIST_AREA, SIDE_PANEL, Page
from tricade.arcade.scenes.picker import Picker
from tricade.arcade.scenes.results import Result
from tricade.arcade.scenes.resume import resume
from tricade.core.errors import BadInput
from tricade.core.game import HUMAN
from tricade.core.geometry import Box
from tricade.core.match import Match
from tricade.core.options import Option, Value, with_options
from tricade.draw import theme, widgets
from tricade.draw.audio import NO_MUSIC
from tricade.draw.canvas import Canvas
from tricade.draw.signals import Button
from tricade.draw.stage import Stage, view_spec
from tricade.draw.view import Screen
from tricade.session import catalog
from tricade.session.lineup import seated
from tricade.storage.recorder import table_of
from tricade.storage.shelf import Slot, Stored, slot

PICTURE = Box(726, 134, 480, 330)


def daily_seed(game: str, date: str) -> int:
    return zlib.crc32(f"{game} {date}".encode())


class Setup(Page):
    def __init__(self, app: App, spec: catalog.Spec) -> None:
        self.looks = view_spec(spec)
        super().__init__(app, self.looks.colour, LIST_AREA._replace(width=608))
        self.menu.rows_confirm_first_button = True
        self.spec = spec
        self.music = NO_MUSIC if app.debug and not self.looks.debug_music else spec.package
        self.mode = spec.default_mode
        self.result: Result | None = None
        self._rules = {name: mode.rules for name, mode in spec.modes.items()}
        self._named: dict[str, Sequence[str]] = dict.fromkeys(spec.modes, ())
        self._saved: Stored | None = None
        self._reached = 1
        self._best = self._warning = ""
        self._picking = False
        self._preview = self._new_preview()

    @property
    def rules(self) -> Any:
        return self._rules[self.mode]

    @property
    def players(self) -> list[str]:
        return list(self._preview.view.context.players)

    def choose(self, mode: str, rules: Any, players: Sequence[str] | None = None) -> None:
        """Set the menu. Each mode keeps its own choices until the program ends."""
        self.mode, self._rules[mode] = mode, rules
        if players is not None:
            self._named[mode] = players
        self._preview = self._new_preview()
        self._warning = self.spec.warning(rules) if self.spec.warning else ""
        self._read_store()

    def plan(self, seed: int | None = None, daily: str = "") -> play.GamePlan:
        on_end = self._show_result if self.spec.modes[self.mode].ends_in_menu else None
        return play.GamePlan(
            self.spec, self.mode, self.rules, self.players, seed, daily, on_end=on_end
        )

    def start(self, plan: play.GamePlan) -> None:
        scene = play.start(self.app, plan)
        if self.looks.help_first and scene.context.humans and self.result is None:
            self.app.push(Help(self.app, scene.stage, lambda: self.app.push(scene)))
        else:
            self.app.push(scene)
        self.result = None

    def go_on(self, saved: Stored) -> None:
        def plan_for(mode: str, rules: Any, players: Sequence[str]) -> play.GamePlan:
            self.choose(mode, rules, players)
            self.result = None
            return self.plan()

        resume(self.app, saved, plan_for)
        self._read_store()  # It may have been found damaged.

    def on_show(self) -> None:
        self._read_store()
        self.refresh()
        if self._picking:  # Back from a list's page, to the row that opened it.
            self._picking = False
            return
        wanted = [option.title for option in self._options() if option.focus]
        labels = [row.label for row in self.menu.rows]
        self.menu.move_to(0)  # Scrolls back to the top.
        if wanted:
            self.menu.move_to(labels.index(wanted[0]))

    def on_close(self) -> None:
        self.result = None

    def on_button(self, button: Button) -> bool:
        option = next((o for o in self._options() if o.hotkey == button.letter != ""), None)
        if option is None or self.app.menu_keys.find(button.name, pad=False):
            return False
        if button.down and not button.repeats:
            if option.kind == "list":
                self._pick(option)
            else:
                self._set(option, cycled(option, option.value(self.rules), self._highest(option)))
            self.app.audio.play("adjust")
            self.refresh()
        return True

    def rows(self) -> Sequence[Item]:
        mode = self.spec.modes[self.mode]
        rows = [Item("Mode", value=mode.title, adjust=self._change_mode)]
        rows += map(self._option_row, self._options())
        # High up, where they are seen without scrolling, but after the rows that have keys.
        place = 1 + max((n for n, row in enumerate(rows) if row.hotkey), default=0)
        rows[place:place] = [self._player_row(seat) for seat in range(len(self.players))]
        return rows

    def buttons(self) -> Sequence[Item]:
        app, saved = self.app, self._saved
        buttons = [Item("Play", self._play)]
        if saved:
            buttons.append(Item("Continue", lambda: self.go_on(saved), about=_about(saved)))
        if self.result:
            buttons += self.result.name_button()
        about = "Today's game, with the same seed and rules for everyone."
        buttons.append(Item("Daily", self._start_daily, about=about))
        buttons.append(Item("How to play", lambda: app.push(Help(app, self._preview))))
        for screen in self.looks.screens:
            buttons.append(Item(screen.title, functools.partial(self._open, screen)))
        return [*buttons, Item("Back", self.back)]

    def refresh(self) -> None:
        title = self.spec.title
        self.heading = self.result.ending.heading if self.result else self.looks.greeting or title
        self.subheading = self.result.ending.detail if self.result else self.spec.tagline
        if self.looks.greeting and not self.result:
            self.subheading = f"{title} · {self.spec.tagline}"
        super().refresh()

    def draw_content(self, canvas: Canvas) -> None:
        widgets.panel(canvas, SIDE_PANEL)
        stage = self.result.stage if self.result else self._preview
        picture = PICTURE
        if self.result:
            picture = PICTURE._replace(height=min(400, SIDE_PANEL.height - self.result.height - 34))
        stage.view.draw_card(canvas.clipped(picture), picture, 1.0)
        widgets.round_off(canvas, picture, 9, theme.PANEL)
        x, width = SIDE_PANEL.x + 24, SIDE_PANEL.width - 48
        if self.result:
            self.result.draw_scores(canvas, x, picture.bottom + 12, width)
            return
        focused = self.menu.focused
        about = (focused and focused.about) or self.spec.modes[self.mode].summary
        colour = theme.AMBER if self._warning else theme.TEXT
        widgets.paragraph(canvas, self._warning or about, x, picture.bottom + 26, width, 17, colour)
        if self._best:
            taken = widgets.caption(canvas, "Best", x, SIDE_PANEL.bottom - 22)
            canvas.text(
                self._best, x + taken + 12, SIDE_PANEL.bottom - 22, 18, self.colour, weight="bold"
            )

    def _options(self) -> list[Option]:
        return [self.spec.options[name] for name in self.spec.modes[self.mode].menu]

    def _option_row(self, option: Option) -> Item:
        value = option.value(self.rules)
        if option.kind == "list":
            pick = functools.partial(self._pick, option)
            return Item(
                option.title, pick, option.label(value), about=option.about, hotkey=option.hotkey
            )
        return option_row(
            option, value, functools.partial(self._set, option), self._highest(option)
        )

    def _pick(self, option: Option) -> None:
        usual = option.ids(self.spec.modes[self.mode].rules)
        choose = functools.partial(self._set, option)
        self._picking = True
        self.app.push(
            Picker(self.app, self.colour, option, usual, lambda: option.ids(self.rules), choose)
        )

    def _open(self, screen: Screen) -> None:
        module = importlib.import_module(f"{self.spec.package}.{screen.module}")
        self.app.push(module.open_screen(self.app))

    def _highest(self, option: Option) -> float:
        if option.progress and not self.app.debug:
            return min(self._reached, option.high)
        return self.spec.modes[self.mode].menu_limits.get(option.name, option.high)

    def _set(self, option: Option, value: Value) -> None:
        try:
            self.choose(
                self.mode, with_options(self.rules, {option.name: value}, self.spec.content)
            )
        except BadInput as problem:
            self.app.notify(str(problem).capitalize())

    def _change_mode(self, direction: int, repeats: int) -> None:
        if not repeats:
            names = list(self.spec.modes)
            mode = names[(names.index(self.mode) + direction) % len(names)]
            self.result = None
            self.choose(mode, self._rules[mode])

    def _player_row(self, seat: int) -> Item:
        players = self.players
        choices = list(dict.fromkeys([HUMAN, *self.spec.bots, players[seat]]))

        def adjust(direction: int, repeats: int) -> None:
            if not repeats:
                players[seat] = choices[(choices.index(players[seat]) + direction) % len(choices)]
                self.choose(self.mode, self.rules, players)

        shown = "Person" if players[seat] == HUMAN else f"Computer: {players[seat]}"
        label = f"Player {seat + 1}" if len(players) > 1 else "Player"
        return Item(label, value=shown, adjust=adjust)

    def _play(self) -> None:
        def new_game() -> None:
            self.start(self.plan())

        saved = self._saved
        if (
            saved is None
            or HUMAN not in self.players
            or saved.header.seconds < WORTH_ASKING_SECONDS
        ):
            new_game()
            return
        answers = {"Continue": lambda: self.go_on(saved), "New game": new_game}
        detail = f"{_about(saved)} A new game takes its place."
        self.app.push(Ask(self.app, "You have a game waiting", detail, answers))

    def _start_daily(self) -> None:
        today = datetime.datetime.now(datetime.UTC).date().isoformat()
        mode = self.spec.daily_mode or self.spec.default_mode
        seed, rules = daily_seed(self.spec.name, today), self.spec.modes[mode].rules
        self.start(play.GamePlan(self.spec, mode, rules, seed=seed, daily=today))
        self.app.notify(f"The daily game for {today}: the same for everyone, with its own top ten.")

    def _show_result(self, result: Result) -> None:
        self.result = result

    def _new_preview(self) -> Stage:
        match = Match(self.spec, self.mode, self.rules, seed=0)
        named = self._named[self.mode][: len(match.scores)]
        players = seated(match, named, HUMAN, self.spec.modes[self.mode].rival)
        return Stage(match, LiveContext(self.app, match, players), list)

    def _read_store(self) -> None:
        store, table = self.app.store, table_of(self.spec, self.mode, self.rules, self.players)
        self._best = next((score.text for score in store.scores.top(table)), "")
        self._reached = store.scores.progress(table.game, table.mode).get(table.levels, 1)
        ordinary = Slot(table.game, table.mode, self.spec.modes[self.mode].ranks, daily=False)
        unfinished = store.replays.unfinished()
        self._saved = next((saved for saved in unfinished if slot(saved.header) == ordinary), None)


def _about(saved: Stored) -> str:
    header = saved.header
    scores = "–".join(f"{points:,}" for points in header.scores)
    played = widgets.clock_text(header.seconds)
    return f"Go on with the game that you left after {played}, with a score of {scores}."
