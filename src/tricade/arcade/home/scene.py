"""The home screen: a card for each game, and buttons for scores, replays and settings."""

import dataclasses
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from tricade.arcade.app import App
from tricade.arcade.backend import TouchButton
from tricade.arcade.home.game_card import GameCard
from tricade.arcade.home.mode_select import ModeSelectScene
from tricade.arcade.play import game_request, starting
from tricade.arcade.play.progress import SeriesProgress
from tricade.arcade.replays.replay_list import ReplayListScene
from tricade.arcade.replays.scores import ScoresScene
from tricade.arcade.settings.scene import SettingsScene
from tricade.arcade.widgets.dialogs import ChoiceDialog
from tricade.arcade.widgets.menu import MenuItem
from tricade.arcade.widgets.menu_scene import BUTTON_BAR, MenuScene
from tricade.core.challenges import Challenge
from tricade.core.game import HUMAN
from tricade.core.geometry import Box
from tricade.core.match import Match
from tricade.draw import theme, widgets
from tricade.draw.actions import Keymap
from tricade.draw.audio import SHARED_SOUNDS
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import PointerEvent
from tricade.draw.layer import CachedLayer
from tricade.draw.theme import MARGIN
from tricade.storage.level_names import claim_name
from tricade.storage.replay_store import StoredReplay

BAR = Box(MARGIN, 612, 872, 46)


class HomeScene(MenuScene):
    music = SHARED_SOUNDS
    animating = True

    def __init__(self, app: App) -> None:
        super().__init__(app, bar=BAR)
        self.cards = [GameCard(app, spec, place) for place, spec in enumerate(app.games)]
        self.chosen = 0
        self.on_cards = True
        self.cards[0].lift = 1
        self._mode_selects: dict[str, ModeSelectScene] = {}
        self._layer = CachedLayer()
        self._question: ChoiceDialog | None = None

    def mode_select(self, game: str) -> ModeSelectScene:
        """Choose a game, and return its mode-select screen, which is kept with its choices."""
        self.chosen = next(n for n, card in enumerate(self.cards) if card.spec.name == game)
        if game not in self._mode_selects:
            self._mode_selects[game] = ModeSelectScene(self.app, self.cards[self.chosen].spec)
        return self._mode_selects[game]

    def play(self, match: Match, players: Sequence[str] = (), levels: Path | None = None) -> None:
        """Start a game like this match, as if it had been chosen on the game's setup form."""
        spec, rules = match.spec, match.rules
        if levels and spec.levels:
            name = getattr(rules, spec.levels.name_field)
            is_upload = self.app.transfer is not None
            name = claim_name(self.app.store.notes, spec.name, name, levels, is_copy=is_upload)
            rules = dataclasses.replace(rules, **{spec.levels.name_field: name})
        screen = self._open(spec.name)
        screen.move_to(screen.modes.index(match.mode))
        series = spec.series_played_by(match.mode)
        if series and rules == spec.modes[match.mode].rules and set(players) <= {HUMAN}:
            challenge = SeriesProgress(self.app.store, spec, series).next_or_last()
            self.play_challenge(match, challenge, HUMAN)
            return
        screen.choices.choose(match.mode, rules, players)
        on_continue = screen.resume
        if screen.setup.shows_results(match.mode):
            screen.customise(match.mode)
            on_continue = screen.setup.resume
        starting.begin(self.app, screen.setup.request(match.mode, match.seed), on_continue)

    def play_challenge(self, match: Match, challenge: Challenge, player: str) -> None:
        self._open(match.spec.name)
        request = game_request.for_challenge(match.spec, challenge, player)
        starting.begin(self.app, dataclasses.replace(request, seed=match.seed))

    def buttons(self) -> Sequence[MenuItem]:
        app = self.app
        buttons = [
            MenuItem("Continue", lambda: app.push(ReplayListScene(app, self._resume))),
            *([MenuItem("Play online", self._go_online)] if app.network else []),
            MenuItem("Scores", lambda: app.push(ScoresScene(app))),
            MenuItem("Replays", lambda: app.push(ReplayListScene(app))),
            MenuItem("Settings", lambda: app.push(SettingsScene(app))),
        ]
        if app.by_touch:
            buttons.append(MenuItem("Full screen", app.toggle_fullscreen))
        if app.transfer and app.on_drop:  # A tab needs no "Quit", and a phone cannot drop a file.
            return [*buttons, MenuItem("Open a file", partial(app.transfer.pick_file, app.on_drop))]
        return [*buttons, MenuItem("Quit", app.ask_to_quit)]

    def may_quit(self) -> bool:
        """Ask first if something could not be saved. Closing the window again quits anyway."""
        app = self.app
        app.store.replays.flush()
        if app.can_save or self._question in app.scenes:
            return True
        detail = "Some of what you did is not saved yet, since the data folder cannot be written."
        answers = {"Stay": None, "Quit": app.quit}
        self._question = ChoiceDialog(app, "Quit and lose it?", detail, answers)
        app.push(self._question)
        return False

    def refresh(self) -> None:
        self.menu.bar = BAR._replace(width=BUTTON_BAR.width) if self.app.by_touch else BAR
        super().refresh()

    def touch_keys(self, menu: Keymap) -> Sequence[TouchButton]:
        return []

    def back(self) -> None:
        """Move the focus to the last button, "Quit", since there is no screen to go back to."""
        self.on_cards = False
        self.menu.move_to(len(self.menu.buttons) - 1)

    def on_show(self) -> None:
        super().on_show()
        for card in self.cards:
            card.reload()

    def on_action(self, action: str, repeats: int) -> None:
        before = (self.on_cards, self.chosen)
        if action in ("up", "down", "switch"):
            self.on_cards = not self.on_cards if action == "switch" else action == "up"
        elif not self.on_cards or action == "back":
            super().on_action(action, repeats)
        elif action == "confirm":
            self._open_chosen()
        elif not repeats:
            self.chosen = (self.chosen + (1 if action == "right" else -1)) % len(self.cards)
        if action != "back" and (self.on_cards, self.chosen) != before:
            self.app.audio.play("move")

    def on_pointer(self, pointer: PointerEvent) -> None:
        for place, card in enumerate(self.cards):
            if card.box.contains(pointer.x, pointer.y):
                self.chosen, self.on_cards = place, True
                if pointer.kind == "down" and not pointer.right:
                    self._open_chosen()
        if self.menu.shown_bar.contains(pointer.x, pointer.y):
            self.on_cards = False
            super().on_pointer(pointer)

    def update(self, seconds: float) -> None:
        for place, card in enumerate(self.cards):
            card.update(seconds, self.on_cards and place == self.chosen)

    def draw(self, canvas: Canvas) -> None:
        cards = [(card.box, card.best, card.best_in, card.stars) for card in self.cards]
        state = (cards, self.chosen, self.on_cards, self.menu.focus, self.hints())
        self._layer.draw(canvas, self._paint, state)
        for card in self.cards:
            card.draw_demo(canvas)

    def hints(self) -> list[widgets.Hint]:
        confirm = (self.app.keys("confirm"), "Play" if self.on_cards else "Select")
        return [(self.app.keys("left", "right"), "Choose"), confirm]

    def _paint(self, canvas: Canvas) -> None:
        widgets.backdrop(canvas)
        canvas.text("TRICADE", MARGIN - 1, 90, 60, weight="extrabold", spacing=7)
        for place, colour in enumerate((theme.CORAL, theme.MINT, theme.AMBER)):
            canvas.box(Box(MARGIN + 100 * place, 130, 92, 6), colour, 3)
        for place, card in enumerate(self.cards):
            card.draw_frame(canvas, self.on_cards and place == self.chosen)
        self.menu.draw(canvas, active=not self.on_cards)
        widgets.hints(canvas, self.hints(), theme.WIDTH - MARGIN, 635, "right")

    def _open_chosen(self) -> None:
        self.app.audio.play("confirm")
        self._open(self.cards[self.chosen].spec.name)

    def _go_online(self) -> None:
        from tricade.arcade.online.online_menu import OnlineMenuScene  # Late, for a quicker start.

        self.app.push(OnlineMenuScene(self.app))

    def _resume(self, saved: StoredReplay) -> None:
        self._open(saved.header.game).resume(saved)

    def _open(self, game: str) -> ModeSelectScene:
        self.app.pop_to(self)
        self.app.push(screen := self.mode_select(game))
        return screen
