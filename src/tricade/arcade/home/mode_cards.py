"""Where a game's cards lie, and how each kind looks."""

import datetime
from collections.abc import Sequence

from tricade.arcade.play.discoveries import CollectionItem
from tricade.arcade.play.progress import DailyState, SeriesProgress, stars_in
from tricade.arcade.setup.choices import ModeChoices
from tricade.arcade.widgets import icons
from tricade.arcade.widgets.demo import draw_picture, played_by
from tricade.arcade.widgets.menu_scene import HEADING_Y
from tricade.arcade.widgets.tile_scene import MenuTile
from tricade.core.geometry import Box
from tricade.core.match import Match
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import PointerEvent
from tricade.draw.presenter import MatchPresenter, view_spec
from tricade.draw.theme import MARGIN
from tricade.session import daily
from tricade.storage.recorder import table_of
from tricade.storage.replay_store import SaveSlot, slot
from tricade.storage.store import PlayerData

GAP, PADDING = 16, 24
LEAD = Box(MARGIN, 124, 622, 364)
LEAD_PICTURE = Box(LEAD.x + 7, LEAD.y + 7, LEAD.width - 14, 260)
PANELS = Box(LEAD.right + GAP, LEAD.y, theme.WIDTH - MARGIN - LEAD.right - GAP, LEAD.height)
ROW = Box(MARGIN, LEAD.bottom + GAP, theme.WIDTH - 2 * MARGIN, 144)
MAX_IN_ROW = 4
BUTTON_WIDTH, STARS_WIDTH = 132, 164
MAP = "Map"
DOTS_SHOWN = 12
STILL_TICKS, STILL_MOST_SECONDS = 300, 30
"""A small card shows its mode as bots have left it after so long."""


class ModeCardLayout:
    """Place 0 is the leading mode's. The others share a row, which scrolls if they are many."""

    def __init__(self, others: int) -> None:
        self.first = 1
        self._others, self._fit = others, min(max(others, 2), MAX_IN_ROW)

    def mode(self, place: int) -> Box:
        pitch = (ROW.width + GAP) / self._fit
        small = ROW._replace(x=ROW.x + (place - self.first) * pitch, width=pitch - GAP)
        return small if place else LEAD

    def gear(self, place: int) -> Box:
        box = self.mode(place)
        if place:
            return Box(box.right - 44, box.bottom - 44, 40, 40)
        return Box(box.right - 196, LEAD_PICTURE.bottom + 12, 42, 40)

    def map_button(self, place: int) -> Box:
        gear = self.gear(place)
        return gear._replace(x=gear.right - 84, width=84)

    def corner(self, panel: Box) -> Box:
        return Box(panel.right - 146, panel.y + 16, 126, 36)

    def panels(self, count: int) -> list[Box]:
        pitch = (PANELS.height + GAP) / count
        return [PANELS._replace(y=PANELS.y + n * pitch, height=pitch - GAP) for n in range(count)]

    def buttons(self, count: int, beside_stars: bool) -> list[Box]:
        pitch = BUTTON_WIDTH + 12
        left = PANELS.right + 12 - count * pitch - STARS_WIDTH * beside_stars
        return [Box(left + n * pitch, HEADING_Y - 18, BUTTON_WIDTH, 42) for n in range(count)]

    def is_button(self, box: Box) -> bool:
        return box.y < LEAD.y

    def shows(self, place: int) -> bool:
        return not place or self.first <= place < self.first + self._fit

    def bring_into_sight(self, place: int) -> None:
        if 1 <= place <= self._others:
            self.first = max(min(self.first, place), place - self._fit + 1)

    def next_hidden(self, way: int) -> int | None:
        place = self.first + self._fit if way > 0 else self.first - 1
        return place if 1 <= place <= self._others else None

    def scroll_asked(self, pointer: PointerEvent) -> int:
        """-1 or 1 for the wheel, or for a click beside the row."""
        if pointer.kind == "wheel":
            return -1 if pointer.wheel > 0 else 1
        beside = pointer.kind == "down" and not pointer.right and ROW.y <= pointer.y < ROW.bottom
        return (pointer.x >= ROW.right) - (pointer.x < ROW.x) if beside else 0

    def draw_arrows(self, canvas: Canvas) -> None:
        for way, x in ((-1, ROW.x - 26), (1, ROW.right + 26)):
            if self.next_hidden(way):
                canvas.stamp(widgets.paint_chevron, x, ROW.centre[1], 26, 26, way, theme.TEXT)


class ModeCardPainter:
    def __init__(self, store: PlayerData, choices: ModeChoices) -> None:
        self._store, self._choices, self._spec = store, choices, choices.spec
        self._colour = view_spec(self._spec).colour
        self._stills: dict[str, MatchPresenter] = {}
        self.records: dict[str, str] = {}
        """By mode. Empty for one that has not been played."""

    def read(self) -> None:
        store, spec = self._store, self._spec
        self._stars = stars_in(store, spec)
        waiting = {slot(saved.header) for saved in store.replays.unfinished()}
        self._daily_waits = any(it.game == spec.name and it.daily for it in waiting)
        tallies, tables = store.progress.tallies(spec.name), store.scores.tables(spec.name)
        for name, mode in spec.modes.items():
            players = self._choices.players(name)
            own = table_of(spec, name, self._choices.rules(name), players)
            others = [it for it in tables if it.mode == name and not it.is_daily]
            top = next(filter(None, map(store.scores.top, [own, *others])), None)
            if series := spec.series_played_by(name):
                way = SeriesProgress(store, spec, series)
                done = sum(way.stars(each)[0] for each in series.challenges)
                self.records[name] = f"{done} of {len(series.challenges)} done"
            elif SaveSlot(spec.name, name, mode.ranks, daily=False, challenge=False) in waiting:
                self.records[name] = "A game waits"
            elif len(players) > 1 and name in tallies:
                self.records[name] = f"Won {tallies[name].won:,} of {tallies[name].played:,}"
            else:
                self.records[name] = f"Best {top[0].text}" if top else ""

    def draw_star_count(self, canvas: Canvas) -> None:
        if self._spec.series:
            text, y = "{} of {}".format(*self._stars), HEADING_Y + 3
            width = canvas.text(text, PANELS.right, y, 21, align="right", weight="bold")
            icons.draw_star(canvas, PANELS.right - width - 26, y - 1, 30, earned=True)

    def draw_frame(self, canvas: Canvas, box: Box, focused: bool) -> None:
        if focused:
            canvas.halo(box, self._colour, 16, 14)
        canvas.box(box, theme.PANEL, 16, self._colour if focused else theme.LINE, 2 + focused)

    def draw_mode(
        self, canvas: Canvas, name: str, tile: MenuTile, focused: bool, leads: bool
    ) -> None:
        mode, box, record = self._spec.modes[name], tile.box, self.records[name]
        shade = self._colour if record else theme.DIM
        record = record or ("Not played" if mode.ranks else "Free play")
        if tile.chip and tile.chip.label == MAP:
            self._draw_pill(canvas, tile.chip.box, MAP, lit=False)
        elif tile.chip:
            colour = theme.TEXT if focused else icons.UNEARNED
            canvas.stamp(icons.paint_gear, *tile.chip.box.centre, 22, 22, colour)
        if leads:
            x, y = box.x + PADDING, LEAD_PICTURE.bottom + 32
            x += canvas.text(mode.title, x, y, 30, weight="bold", max_width=240) + 18
            canvas.text(record, x, y + 4, 16, shade, weight="bold", max_width=box.right - 200 - x)
            room = box.width - 2 * PADDING
            canvas.text(mode.summary, box.x + PADDING, y + 39, 17, theme.DIM, max_width=room)
            self._draw_pill(canvas, Box(box.right - 144, y - 20, 124, 40), tile.verb, focused)
            return
        picture = Box(box.x + 12, box.y + 12, box.width * 0.4 - 8, box.height - 24)
        picture = picture._replace(width=min(picture.width, 160))
        draw_picture(canvas, self._still(name), picture, 10)
        x = picture.right + 12
        room = box.right - x - 12
        canvas.text(mode.title, x, box.y + 27, 20, weight="bold", max_width=room + 6)
        lines = widgets.wrapped(canvas, mode.summary, room, 14)
        for row, line in enumerate([*lines[:2], " ".join(lines[2:])]):
            canvas.text(line, x, box.y + 54 + 19 * row, 14, theme.DIM, max_width=room + 4)
        canvas.text(record, x, box.bottom - 24, 15, shade, weight="bold", max_width=room - 32)

    def draw_series(self, canvas: Canvas, box: Box, way: SeriesProgress) -> None:
        challenges, coming = way.series.challenges, way.next()
        words = f"Next: {coming.title}." if coming else "Every star is yours."
        self._draw_words(canvas, box, way.series.title, f"{way.series.about} {words}")
        at = challenges.index(coming) if coming else len(challenges)
        first = max(0, min(at - DOTS_SHOWN // 2, len(challenges) - DOTS_SHOWN))
        shown, y = challenges[first : first + DOTS_SHOWN], box.bottom - 52
        pitch = (box.width - 2 * PADDING - 30) / max(1, len(shown) - 1)
        for place, challenge in reversed(list(enumerate(shown))):
            x, stars = box.x + PADDING + 15 + place * pitch, way.stars(challenge)
            is_open = way.is_open(challenge)
            if place:
                canvas.fill(
                    Box(x - pitch, y - 2, pitch, 4), self._colour if is_open else theme.LINE
                )
            radius = 17 if challenge is coming else 13
            canvas.circle(x, y, radius, self._colour if is_open else theme.LINE)
            if not stars[0]:
                canvas.circle(x, y, radius - 3, theme.WELL)
            ink = theme.INK if stars[0] else theme.TEXT if is_open else theme.DIM
            canvas.text(str(first + place + 1), x, y, 13, ink, "centre", "extrabold")
            if stars[0]:
                icons.draw_stars(canvas, x, y + 28, 12, stars)

    def draw_daily(self, canvas: Canvas, tile: MenuTile, book: DailyState) -> None:
        box, y = tile.box, tile.box.bottom - 38
        played = f" Yours: {book.best.text}." if book.best else ""
        played = " A game waits." if self._daily_waits else played
        self._draw_words(canvas, box, "Daily", book.rule, book.par_text + played)
        if tile.chip:
            self._draw_pill(canvas, tile.chip.box, tile.chip.label, lit=False)
        for place in range(7):
            date = daily.after(book.date, place - 6)
            day, done = Box(box.x + PADDING + 40 * place, y - 19, 33, 38), date in book.days
            border = theme.MINT if date == book.date else None
            canvas.box(day, theme.MINT if done else theme.WELL, 8, border)
            letter = "MTWTFSS"[datetime.date.fromisoformat(date).weekday()]
            canvas.text(letter, *day.centre, 15, theme.INK if done else theme.DIM, "centre", "bold")
        canvas.stamp(icons.paint_flame, box.x + 350, y - 1, 32, 32, bool(book.streak))
        words = book.streak_text if book.streak else "No streak"
        canvas.text(
            words, box.x + 374, y, 20, theme.TEXT if book.streak else theme.DIM, weight="bold"
        )

    def draw_collection(self, canvas: Canvas, box: Box, exhibits: Sequence[CollectionItem]) -> None:
        met = [each for each in exhibits if self._store.notes.has(self._spec.name, each.topic)]
        self._draw_words(canvas, box, "Collection", f"You have met {len(met)} of {len(exhibits)}.")
        for place in range(min(len(exhibits), int(box.width - 2 * PADDING) // 58)):
            well = Box(box.x + PADDING + 58 * place, box.bottom - 74, 50, 50)
            canvas.box(well, theme.WELL, 10)
            if place < len(met):
                met[place].entry.draw(canvas, well.grown(-6))
            else:
                canvas.text("?", *well.centre, 22, icons.UNEARNED, "centre", "extrabold")

    def _draw_words(self, canvas: Canvas, box: Box, title: str, *lines: str) -> None:
        x, room = box.x + PADDING, box.width - 2 * PADDING
        canvas.text(title, x, box.y + 34, 26, weight="bold", max_width=room)
        for row, line in enumerate(lines):
            canvas.text(line, x, box.y + 67 + 24 * row, 17, theme.DIM, max_width=room)

    def _draw_pill(self, canvas: Canvas, box: Box, label: str, lit: bool) -> None:
        canvas.box(box, self._colour if lit else theme.LINE, 10)
        canvas.text(label, *box.centre, 17, theme.INK if lit else theme.TEXT, "centre", "extrabold")

    def _still(self, mode: str) -> MatchPresenter:
        if mode not in self._stills:
            spec = self._spec
            match = Match(spec, mode, spec.modes[mode].rules, seed=list(spec.modes).index(mode))
            presenter = played_by(match, spec.daily.par_bot)
            ticks = STILL_TICKS / max(1, len(match.scores) - 1)  # A crowd's thinking takes long.
            for _ in range(STILL_MOST_SECONDS * 4):
                if match.ticks < ticks and not match.outcome:
                    presenter.advance(0.25)
            presenter.view.effects.clear()
            self._stills[mode] = presenter
        return self._stills[mode]
