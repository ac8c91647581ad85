"""The cards of a game's modes, each with a picture, its words and a button for its options."""

from tricade.arcade.play.progress import SeriesProgress
from tricade.arcade.setup.choices import ModeChoices
from tricade.arcade.widgets import icons
from tricade.arcade.widgets.demo import bot_presenter, draw_field
from tricade.arcade.widgets.tile_scene import MenuTile
from tricade.core.geometry import Box
from tricade.core.match import Match
from tricade.draw import theme
from tricade.draw.canvas import Canvas
from tricade.draw.parts import Column, Drawing, Part, Plate, Row, Text, common
from tricade.draw.presenter import MatchPresenter
from tricade.draw.screen import MIN_TARGET, Screen
from tricade.storage.recorder import leaderboard_of
from tricade.storage.replay_store import SaveSlot, slot
from tricade.storage.store import PlayerData

MAP = "Map"
BRIEF_HEIGHT = 62
PREVIEW_TICKS, MAX_PREVIEW_SECONDS = 300, 30
"""How long bots play a mode for its card's picture: in ticks, but at most in seconds."""
FIRST_PICTURE_SECONDS = 0.2
"""The wait before any picture is made. Bots take a while to play, and would spoil the fade."""
PREVIEW_FRAMES, LIVELY = 30, 15
"""How many more frames a picture may wait for some particles, and how many it wants."""


class ModeCards:
    def __init__(self, store: PlayerData, choices: ModeChoices) -> None:
        self._store, self._choices, self._spec = store, choices, choices.spec
        self._previews: dict[str, MatchPresenter] = {}
        self.wanted: dict[str, None] = {}
        """The modes whose pictures are still blank, in the order in which they were drawn."""
        self._age = 0.0
        self.statuses: dict[str, str] = {}
        """The line of progress on each mode's card, which is "" if the mode has not been played."""

    def reload(self) -> None:
        store, spec = self._store, self._spec
        waiting = {slot(saved.header) for saved in store.replays.unfinished()}
        tallies, tables = store.progress.tallies(spec.name), store.scores.leaderboards(spec.name)
        for name, mode in spec.modes.items():
            players = self._choices.players(name)
            own = leaderboard_of(spec, name, self._choices.rules(name), players)
            others = [it for it in tables if it.mode == name]
            top = next(filter(None, map(store.scores.top, [own, *others])), None)
            if series := spec.series_played_by(name):
                done = SeriesProgress(store, spec, series).finished
                self.statuses[name] = f"{done} of {len(series.challenges)} done"
            elif SaveSlot(spec.name, name, mode.ranks, daily=False, challenge=False) in waiting:
                self.statuses[name] = "A game waits"
            elif len(players) > 1 and name in tallies:
                self.statuses[name] = f"Won {tallies[name].won:,} of {tallies[name].played:,}"
            else:
                self.statuses[name] = f"Best {top[0].text}" if top else ""

    def large(self, screen: Screen, name: str, tile: MenuTile, picture: Part) -> MenuTile:
        """Fill the tile of the leading mode."""
        mode = self._spec.modes[name]
        title = Text(mode.title, screen.pick(30, 20), weight="extrabold", lines=1)
        words = Column(
            Row(title, self._status(screen, name, tile), gap=12), self._summary(screen, name)
        )
        play = common.button_face(screen, tile.verb, tile.colour)
        buttons = [
            self._second_face(screen, tile),
            tile.face(play, tile.verb).sized(screen.pick(110, 64)),
        ]
        foot = Row(words.sized(grow=1), *(Column(it, align=0.5) for it in buttons if it), gap=6)
        whole = Column(
            tile.face(picture).sized(grow=1),
            Plate(foot, screen.pick((12, 8), (6, 2)), None, None),
            gap=4,
        )
        return tile.holding(Plate(whole, screen.pick(6, 4), None, None))

    def small(
        self,
        screen: Screen,
        name: str,
        tile: MenuTile,
        picture_width: float,
        is_brief: bool = False,
    ) -> MenuTile:
        """Fill the tile of any other mode. A brief one leaves out the mode's summary."""
        title = Text(self._spec.modes[name].title, screen.pick(21, 16), weight="bold", lines=1)
        summary = None if is_brief else self._summary(screen, name)
        words = Column(title, summary, self._status(screen, name, tile), align=0.5)
        picture = self.picture(name).sized(picture_width, BRIEF_HEIGHT * is_brief)
        face = tile.face(Row(picture, words.sized(grow=1), gap=screen.pick(14, 8)))
        second = self._second_face(screen, tile)
        whole = Row(face.sized(grow=1), second and Column(second, align=0.5))
        return tile.holding(Plate(whole, screen.pick(8, 5), None, None))

    def picture(self, mode: str) -> Part:
        """Return a still picture of a mode in play. It is blank until `update` has made it."""

        def draw(canvas: Canvas, box: Box) -> None:
            if mode in self._previews:
                draw_field(canvas, self._previews[mode], box, 9)
            else:
                canvas.box(box, theme.WELL, 9)
                self.wanted[mode] = None

        return Drawing(draw)

    def update(self, seconds: float) -> bool:
        """Make one of the pictures that are wanted, and return whether there was any."""
        self._age += seconds
        if not self.wanted or self._age < FIRST_PICTURE_SECONDS:
            return False
        del self.wanted[mode := next(iter(self.wanted))]
        self._previews[mode] = self._play_a_while(mode)
        return True

    def _summary(self, screen: Screen, name: str) -> Part:
        return Text(self._spec.modes[name].summary, screen.small_size, theme.DIM)

    def _status(self, screen: Screen, name: str, tile: MenuTile) -> Part:
        status, unplayed = (
            self.statuses[name],
            "Not played" if self._spec.modes[name].ranks else "Free play",
        )
        shade = tile.colour if status else theme.DIM
        return Text(status or unplayed, screen.small_size, shade, "bold", lines=1)

    def _second_face(self, screen: Screen, tile: MenuTile) -> Part | None:
        if tile.button and tile.button.label == MAP:
            return tile.second_face(common.button_face(screen, MAP))
        gear = tile.second_face(common.icon(icons.paint_gear, 22, theme.DIM))
        return gear and gear.sized(MIN_TARGET)

    def _play_a_while(self, mode: str) -> MatchPresenter:
        spec = self._spec
        match = Match(spec, mode, spec.modes[mode].rules, seed=list(spec.modes).index(mode))
        presenter = bot_presenter(match, spec.daily.par_bot)
        ticks = PREVIEW_TICKS / max(1, len(match.scores) - 1)  # Many bots take longer to think.
        for _ in range(MAX_PREVIEW_SECONDS * 4):
            if match.ticks < ticks and not match.outcome:
                presenter.advance(0.25)
        for _ in range(PREVIEW_FRAMES):  # On to a moment in which something happens.
            if presenter.view.effects.particle_count < LIVELY and not match.outcome:
                presenter.advance(0.1)
        presenter.advance(0.1)
        presenter.view.effects.labels.clear()
        return presenter
