"""The home screen: any game that waits, a card for each game, and buttons for the rest.

It imports the screens that it leads to only when they are opened, so that the first frame is quick.
"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from tricade.arcade.app import App
from tricade.arcade.home.game_card import GameCard
from tricade.arcade.home.live_page import LivePageScene
from tricade.arcade.scene import Scene
from tricade.arcade.widgets import icons
from tricade.arcade.widgets.dialogs import ChoiceDialog
from tricade.arcade.widgets.tile_scene import Activate, MenuTile
from tricade.core.challenges import Challenge
from tricade.core.geometry import Box
from tricade.core.match import Match
from tricade.draw import theme, widgets
from tricade.draw.audio import SHARED_SOUNDS
from tricade.draw.canvas import Canvas
from tricade.draw.parts import Column, Grid, Part, Plate, Row, Text, common
from tricade.draw.pen import Pen
from tricade.draw.screen import Screen
from tricade.storage.replay_store import StoredReplay

if TYPE_CHECKING:
    from tricade.arcade.home.mode_select import ModeSelectScene

SCREENS = {
    "Play online": "online.online_menu:OnlineMenuScene",
    "Scores": "replays.scores:ScoresScene",
    "Replays": "replays.replay_list:ReplayListScene",
    "Settings": "settings.scene:SettingsScene",
}
"""The class that each button opens, within `tricade.arcade`."""
TURN_SECONDS = 4


class HomeScene(LivePageScene):
    music = SHARED_SOUNDS

    def __init__(self, app: App) -> None:
        super().__init__(app, theme.SKY)
        self.cards = [GameCard(app, listing) for listing in app.listings]
        self._waiting: list[StoredReplay] = []
        self._mode_selects: dict[str, ModeSelectScene] = {}
        self._question: ChoiceDialog | None = None
        self._has_drawn = False
        self._playing, self._age = self.cards, 0.0

    @property
    def chosen(self) -> GameCard:
        """The card that has the focus, or else the first."""
        return self.cards[self.focus if self.focus < len(self.cards) else 0]

    def mode_select(self, game: str) -> "ModeSelectScene":
        """Choose a game, and return its mode-select screen, which is kept with its choices."""
        from tricade.arcade.home.mode_select import ModeSelectScene

        self.focus = next(n for n, card in enumerate(self.cards) if card.listing.name == game)
        if game not in self._mode_selects:
            self._mode_selects[game] = ModeSelectScene(self.app, self.chosen.spec)
        return self._mode_selects[game]

    def play(self, match: Match, players: Sequence[str] = (), levels: Path | None = None) -> None:
        """Start a game like this match, as if it had been chosen on the game's setup form."""
        self._open(match.spec.name).play_like(match, players, levels)

    def play_challenge(self, match: Match, challenge: Challenge, player: str) -> None:
        self._open(match.spec.name).play_challenge(challenge, player, match.seed)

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

    def back(self) -> None:
        """Move the focus to the last button, "Quit", since there is no screen to go back to."""
        self.move_to(len(self.tiles()) - 1)

    def refresh(self) -> None:
        names = [listing.name for listing in self.app.listings]
        had_waiting = bool(self._waiting)
        self._waiting = [
            it for it in self.app.store.replays.unfinished() if it.header.game in names
        ]
        if had_waiting != bool(self._waiting) and self.focus >= len(self.cards):
            self.focus = 0
        for card in self.cards:
            if card.demo:
                card.load()
        super().refresh()

    def update(self, seconds: float) -> None:
        if self._has_drawn and (card := next((it for it in self.cards if not it.demo), None)):
            card.load()  # One game in each frame, after the first.
            super().refresh()
        super().update(seconds)

    def on_show(self) -> None:
        self._age = 0.0
        super().on_show()

    def advance_demos(self, seconds: float) -> None:
        self._age += seconds
        if (playing := self._cards_to_play()) != self._playing:
            self._playing = playing
            super().refresh()
        for card in playing:
            if card.demo:
                card.demo.update(seconds, self.app.store.settings.values.reduced_motion)

    def draw_parts(self, canvas: Canvas) -> None:
        super().draw_parts(canvas)
        for card in self.cards:
            if card not in self._playing:
                card.draw_demo(canvas)

    def draw_demos(self, canvas: Canvas) -> None:
        self._has_drawn = True
        for card in self._playing:
            card.draw_demo(canvas)

    def note_area(self) -> Box:
        """Return the upper part of the first card's picture, where a notice hides no words."""
        area, picture = super().note_area(), self.cards[0].picture
        return area._replace(y=picture.y, height=0.55 * picture.height).grown(-6)

    def hints(self) -> list[widgets.Hint]:
        return [(self.app.keys("left", "right"), "Choose"), *super().hints()[:-1]]

    def header(self, screen: Screen) -> None:
        """Return nothing: the name stands in the body, where a waiting game can go beside it."""

    def body(self, screen: Screen) -> Part:
        tiles = [
            card.fill(
                screen, MenuTile(self, card.listing.title, partial(self._open, card.listing.name))
            )
            for card in self.cards
        ]
        cards = Grid(tiles, gap=screen.pick(20, 8), columns=1 if screen.is_upright else len(tiles))
        name = Text("TRICADE", screen.pick(56, 28), weight="extrabold")
        stars = icons.star_count(screen, str(sum(card.stars[0] for card in self.cards)))
        waiting = self._waiting_game(screen)
        if screen.is_upright:
            top: Part = Column(Row(name.sized(grow=1), stars).sized(height=44), waiting, gap=4)
        else:
            top = Row(name, stars, common.space(), waiting, gap=screen.pick(28, 14))
            top.sized(height=screen.pick(76, 46))
        return Column(top, cards.sized(grow=1), gap=screen.pick(20, 8))

    def bar(self, screen: Screen) -> Part:
        app = self.app
        actions: dict[str, Activate] = {
            label: partial(self._show, it) for label, it in SCREENS.items()
        }
        if not app.network:
            del actions["Play online"]
        if app.backend.open_studio and not screen.is_phone:  # Writing code takes a keyboard.
            actions["Studio"] = app.backend.open_studio
        if app.transfer and app.on_drop:  # A tab needs no "Quit", and a phone cannot drop a file.
            actions["Open a file"] = partial(app.transfer.pick_file, app.on_drop)
        else:
            actions["Quit"] = app.ask_to_quit
        tiles = [MenuTile(self, *action, "Select").as_button(screen) for action in actions.items()]
        return Grid(tiles, gap=screen.pick(14, 5))

    def _cards_to_play(self) -> list[GameCard]:
        """Return all the cards at first, and then only one, since three would drain a battery."""
        if self._age < TURN_SECONDS:
            return self.cards
        if self.app.by_touch:  # No card has a finger's attention, so they take turns.
            return [self.cards[int(self._age / TURN_SECONDS) % len(self.cards)]]
        return [self.chosen]

    def _waiting_game(self, screen: Screen) -> Part | None:
        if not self._waiting:
            return None
        latest = self._waiting[0]
        header = latest.header
        card = next(card for card in self.cards if card.listing.name == header.game)
        title = _title(card, latest) if card.demo else card.listing.title
        scores = "–".join(f"{points:,}" for points in header.scores[:2])
        about = f"{card.listing.title} · {scores} · {widgets.clock_text(header.seconds)}"
        words = Column(
            Text(f"Continue {title}", screen.pick(21, 15), weight="bold", lines=1),
            Text(about, screen.small_size, theme.DIM, lines=1),
            align=0.5,
        )
        tile = MenuTile(self, "Waiting game", partial(self._resume, latest), "Continue")
        tile.colour = tile.border = theme.AMBER
        tile.fill = theme.mix(theme.PANEL, theme.AMBER, 0.16)
        face = Row(words.sized(grow=1), common.icon(_paint_play, screen.pick(24, 18)), gap=8)
        tile.showing(Plate(face, screen.pick((18, 0), (12, 6)), None, None)).sized(grow=1)
        every = MenuTile(
            self, "Continue", partial(self._show, SCREENS["Replays"], self._resume), "Open"
        )
        count = Text(
            f"{len(self._waiting)} waiting", screen.small_size, weight="bold", align="centre"
        )
        every.showing(count).sized(screen.pick(104, 74))
        return Row(tile, every, gap=6).sized(0 if screen.is_upright else screen.pick(480, 340))

    def _show(self, name: str, *arguments: object) -> None:
        scene: Scene = resolve_name(f"tricade.arcade.{name}")(self.app, *arguments)
        self.app.push(scene)

    def _resume(self, saved: StoredReplay) -> None:
        self._open(saved.header.game).resume(saved)

    def _open(self, game: str) -> "ModeSelectScene":
        self.app.pop_to(self)
        self.app.push(screen := self.mode_select(game))
        return screen


def _title(card: GameCard, saved: StoredReplay) -> str:
    spec, header = card.spec, saved.header
    if challenge := spec.challenge_played(header.info.challenge, header.mode):
        return challenge.title
    mode = spec.modes.get(header.mode)
    return "the daily" if header.info.daily else mode.title if mode else spec.title


def _paint_play(pen: Pen) -> None:
    pen.zoomed(2).polygon([(-0.7, -0.9), (0.9, 0), (-0.7, 0.9)], theme.AMBER)
