"""The first screen: a card for each game, on which bots are really playing it."""

from collections.abc import Sequence

from tricade import catalog
from tricade.core.game import Event
from tricade.core.geometry import Box
from tricade.core.match import Match
from tricade.lineup import Lineup
from tricade.storage.replays import Stored
from tricade.storage.scores import Table
from tricade.ui import theme, widgets
from tricade.ui.app import App
from tricade.ui.canvas import Canvas, Layer
from tricade.ui.input import Pointer
from tricade.ui.menu import Item
from tricade.ui.scenes.page import Page
from tricade.ui.scenes.replay_list import ReplayList
from tricade.ui.scenes.scores import ScoresPage
from tricade.ui.scenes.settings import SettingsPage
from tricade.ui.scenes.setup import Setup
from tricade.ui.scenes.viewer import watch
from tricade.ui.stage import Stage, silent_context, view_spec
from tricade.ui.theme import MARGIN

CARD = Box(MARGIN, 184, 368, 402)
CARD_PITCH = 392
PICTURE = Box(0, 0, 356, 264)
LIFT = 10
LIFT_SECONDS = 0.1
DEMO_SECONDS = 90
DEMO_END_SECONDS = 2


class Card:
    """One game's card, and the demo on it."""

    def __init__(self, app: App, spec: catalog.Spec, place: int) -> None:
        self.spec = spec
        self.looks = view_spec(spec)
        self.lift = 0.0
        self.best = self.best_in = ""
        self._app = app
        self._left = CARD.x + place * CARD_PITCH
        self._seconds_left = 0.0
        self._new_demo()

    @property
    def box(self) -> Box:
        return CARD._replace(x=self._left, y=CARD.y - round(LIFT * self.lift))

    def read_best(self) -> None:
        """The best under the default rules, or failing that in whatever was played last."""
        spec, scores = self.spec, self._app.store.scores
        tables = [table for table in scores.tables(spec.name) if table.mode in spec.modes]
        tables.sort(key=lambda table: table != Table(spec.name, spec.default_mode))
        if tables and (top := scores.top(tables[0])):
            self.best, self.best_in = top[0].text, spec.modes[tables[0].mode].title
            self.best_in += ", changed rules" * bool(tables[0].variant)

    def update(self, seconds: float, focused: bool) -> None:
        self.lift = min(1, max(0, self.lift + (1 if focused else -1) * seconds / LIFT_SECONDS))
        self.stage.advance(seconds)
        self._seconds_left -= seconds
        if self.stage.over:
            self._seconds_left = min(self._seconds_left, DEMO_END_SECONDS)
        if self._seconds_left <= 0:
            self._new_demo()

    def draw_frame(self, canvas: Canvas, focused: bool) -> None:
        box, colour = self.box, self.looks.colour
        if focused:
            canvas.halo(box, colour, 16)
        canvas.box(box, theme.PANEL, 16, colour if focused else theme.LINE, 3 if focused else 2)
        x, width = box.x + 24, box.width - 48
        canvas.text(self.spec.title, x, box.y + 304, 32, weight="bold", max_width=width)
        canvas.text(self.spec.tagline, x, box.y + 339, 18, theme.DIM, max_width=width)
        y = box.y + 374
        if self.best:
            x += widgets.caption(canvas, "Best", x, y) + 14
            x += canvas.text(self.best, x, y, 19, colour, weight="bold") + 14
            canvas.text(self.best_in, x, y, 15, theme.DIM, max_width=box.right - 16 - x)
        else:
            count = len(self.spec.modes)
            widgets.caption(canvas, f"{count} modes" if count > 1 else "No score yet", x, y)

    def draw_demo(self, canvas: Canvas) -> None:
        area = canvas.area(PICTURE._replace(x=self.box.x + 6, y=self.box.y + 6))
        inner = Canvas(canvas.surface, canvas.scale, area.x, area.y)
        self.stage.view.draw_card(inner.clipped(PICTURE), PICTURE, self.stage.fraction)
        widgets.round_off(inner, PICTURE, 11, theme.PANEL)

    def _new_demo(self) -> None:
        looks = self.looks
        mode, rules = catalog.choose_rules(self.spec, looks.demo_mode, looks.demo_options or {})
        match = Match(self.spec, mode, rules, catalog.choose_seed(None))
        self._lineup = Lineup(match, [looks.demo_bot] * len(match.scores))
        context = silent_context(match, self._lineup.names)
        context.reduced_motion = self._app.store.settings.values.reduced_motion
        self.stage = Stage(match, context, self._step)
        self._seconds_left = DEMO_SECONDS

    def _step(self) -> list[Event]:
        match = self.stage.match
        return match.step({seat: self._lineup.command(match, seat) for seat in match.acting})


class Home(Page):
    music = "tricade.ui"

    def __init__(self, app: App) -> None:
        super().__init__(app, theme.SKY, bar=Box(MARGIN, 612, 848, 46))
        self.cards = [Card(app, spec, place) for place, spec in enumerate(app.games)]
        self.chosen = 0
        self.on_cards = True
        self.cards[0].lift = 1
        self._setups: dict[str, Setup] = {}
        self._still = Layer()

    @property
    def animating(self) -> bool:
        return True

    def setup(self, game: str) -> Setup:
        """A game's setup menu. It is kept, and with it the player's choices."""
        self.chosen = next(n for n, card in enumerate(self.cards) if card.spec.name == game)
        if game not in self._setups:
            self._setups[game] = Setup(self.app, self.cards[self.chosen].spec)
        return self._setups[game]

    def play(self, match: Match, players: Sequence[str] = ()) -> None:
        """Start a game like this one, as if it had been chosen in its setup menu."""
        setup = self.setup(match.spec.name)
        setup.choose(match.mode, match.rules, players)
        self.app.pop_to(self)
        self.app.push(setup)
        setup.start(setup.booking(match.seed))

    def buttons(self) -> Sequence[Item]:
        app, shelf = self.app, self.app.store.replays
        waiting = "A game that you leave before its end will wait for you here."
        recorded = "Every game that you play is recorded, and will be listed here."
        return [
            Item(
                "Continue",
                lambda: app.push(
                    ReplayList(app, "Continue", waiting, shelf.unfinished, self._go_on)
                ),
            ),
            Item("Scores", lambda: app.push(ScoresPage(app))),
            Item(
                "Replays",
                lambda: app.push(
                    ReplayList(app, "Replays", recorded, shelf.past, lambda s: watch(app, s.path))
                ),
            ),
            Item("Settings", lambda: app.push(SettingsPage(app))),
            Item("Quit", app.quit),
        ]

    def back(self) -> None:
        """There is nothing behind this screen, so "back" leads to the way out."""
        self.on_cards = False
        self.menu.move_to(len(self.menu.buttons) - 1)

    def on_show(self) -> None:
        super().on_show()
        for card in self.cards:
            card.read_best()
            reduced = self.app.store.settings.values.reduced_motion
            card.stage.view.context.reduced_motion = reduced
            card.stage.view.effects.reduced_motion = reduced

    def on_action(self, action: str, repeats: int) -> None:
        if action in ("up", "down", "switch"):
            self.on_cards = not self.on_cards if action == "switch" else action == "up"
        elif self.on_cards and action in ("left", "right"):
            self.chosen = (self.chosen + (1 if action == "right" else -1)) % len(self.cards)
        elif self.on_cards and action == "confirm":
            return self._open_chosen()
        else:
            return super().on_action(action, repeats)
        return None if repeats else self.app.audio.play("move")

    def on_pointer(self, pointer: Pointer) -> None:
        for place, card in enumerate(self.cards):
            if card.box.contains(pointer.x, pointer.y):
                self.chosen, self.on_cards = place, True
                if pointer.kind == "down" and not pointer.right:
                    self._open_chosen()
        if self.menu.bar.contains(pointer.x, pointer.y):
            self.on_cards = False
            super().on_pointer(pointer)

    def update(self, seconds: float) -> None:
        for place, card in enumerate(self.cards):
            card.update(seconds, self.on_cards and place == self.chosen)

    def draw(self, canvas: Canvas) -> None:
        cards = [(card.box, card.best, card.best_in) for card in self.cards]
        state = (cards, self.chosen, self.on_cards, self.menu.focus, self.hints())
        self._still.draw(canvas, self._paint, state)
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
        self.app.push(self.setup(self.cards[self.chosen].spec.name))

    def _go_on(self, saved: Stored) -> None:
        setup = self.setup(saved.header.game)
        self.app.replace(setup)
        setup.go_on(saved)
