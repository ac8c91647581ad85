"""The layout and drawing of the cards on a game's mode-select screen."""

import datetime
from collections.abc import Sequence

from tricade.arcade.play.discoveries import CollectionItem
from tricade.arcade.play.progress import DailyState, SeriesProgress, day_text
from tricade.arcade.setup.choices import ModeChoices
from tricade.arcade.widgets import icons
from tricade.arcade.widgets.demo import bot_presenter, draw_field
from tricade.arcade.widgets.menu_scene import HEADING_Y
from tricade.arcade.widgets.tile_scene import MenuTile
from tricade.core.geometry import Box
from tricade.core.match import Match
from tricade.draw import theme, widgets
from tricade.draw.canvas import Canvas
from tricade.draw.input_events import PointerEvent
from tricade.draw.presenter import MatchPresenter, view_spec
from tricade.draw.theme import MARGIN
from tricade.session.daily import add_days
from tricade.storage.recorder import leaderboard_of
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
PREVIEW_TICKS, MAX_PREVIEW_SECONDS = 300, 30
"""How long bots play a mode for its small card's picture: in ticks, but at most in seconds."""


class ModeCardLayout:
    """The boxes of the cards. Place 0 is the large one; the other modes share a scrolling row."""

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

    def panels(self, count: int) -> list[Box]:
        pitch = (PANELS.height + GAP) / count
        return [PANELS._replace(y=PANELS.y + n * pitch, height=pitch - GAP) for n in range(count)]

    def buttons(self, count: int, beside_stars: bool) -> list[Box]:
        pitch = BUTTON_WIDTH + 12
        left = PANELS.right + 12 - count * pitch - STARS_WIDTH * beside_stars
        return [Box(left + n * pitch, HEADING_Y - 18, BUTTON_WIDTH, 42) for n in range(count)]

    def shows(self, place: int) -> bool:
        return not place or self.first <= place < self.first + self._fit

    def scroll_to(self, place: int) -> None:
        if 1 <= place <= self._others:
            self.first = max(min(self.first, place), place - self._fit + 1)

    def next_hidden(self, direction: int) -> int | None:
        place = self.first + self._fit if direction > 0 else self.first - 1
        return place if 1 <= place <= self._others else None

    def scroll_direction(self, pointer: PointerEvent) -> int:
        """Return -1 or 1 for a turn of the wheel or a click beside the row, and otherwise 0."""
        if pointer.kind == "wheel":
            return -1 if pointer.wheel > 0 else 1
        beside = pointer.kind == "down" and not pointer.right and ROW.y <= pointer.y < ROW.bottom
        return (pointer.x >= ROW.right) - (pointer.x < ROW.x) if beside else 0

    def draw_arrows(self, canvas: Canvas) -> None:
        for direction, x in ((-1, ROW.x - 26), (1, ROW.right + 26)):
            if self.next_hidden(direction):
                canvas.stamp(widgets.paint_chevron, x, ROW.centre[1], 26, 26, direction, theme.TEXT)


class ModeCardPainter:
    def __init__(self, store: PlayerData, choices: ModeChoices) -> None:
        self._store, self._choices, self._spec = store, choices, choices.spec
        self._colour = view_spec(self._spec).colour
        self._previews: dict[str, MatchPresenter] = {}
        self.statuses: dict[str, str] = {}
        """The line of progress on each mode's card, which is "" if the mode has not been played."""

    def reload(self) -> None:
        store, spec = self._store, self._spec
        saves = [it.header for it in store.replays.unfinished() if it.header.game == spec.name]
        waiting = set(map(slot, saves))
        self._waiting_day = next((header.info.daily for header in saves if header.info.daily), "")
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

    def draw_frame(self, canvas: Canvas, box: Box, focused: bool) -> None:
        if focused:
            canvas.halo(box, self._colour, 16, 14)
        canvas.box(box, theme.PANEL, 16, self._colour if focused else theme.LINE, 2 + focused)

    def draw_mode(
        self, canvas: Canvas, name: str, tile: MenuTile, focused: bool, leads: bool
    ) -> None:
        mode, box, status = self._spec.modes[name], tile.box, self.statuses[name]
        shade = self._colour if status else theme.DIM
        status = status or ("Not played" if mode.ranks else "Free play")
        if tile.button and tile.button.label == MAP:
            self._draw_button(canvas, tile.button.box, MAP, lit=False)
        elif tile.button:
            colour = theme.TEXT if focused else icons.UNEARNED
            canvas.stamp(icons.paint_gear, *tile.button.box.centre, 22, 22, colour)
        if leads:
            x, y = box.x + PADDING, LEAD_PICTURE.bottom + 32
            x += canvas.text(mode.title, x, y, 30, weight="bold", max_width=240) + 18
            canvas.text(status, x, y + 4, 16, shade, weight="bold", max_width=box.right - 200 - x)
            room = box.width - 2 * PADDING
            canvas.text(mode.summary, box.x + PADDING, y + 39, 17, theme.DIM, max_width=room)
            self._draw_button(canvas, Box(box.right - 144, y - 20, 124, 40), tile.verb, focused)
            return
        picture = Box(box.x + 12, box.y + 12, box.width * 0.4 - 8, box.height - 24)
        picture = picture._replace(width=min(picture.width, 160))
        draw_field(canvas, self._preview(name), picture, 10)
        x = picture.right + 12
        room = box.right - x - 12
        canvas.text(mode.title, x, box.y + 27, 20, weight="bold", max_width=room + 6)
        lines = widgets.wrapped(canvas, mode.summary, room, 14)
        for row, line in enumerate([*lines[:2], " ".join(lines[2:])]):
            canvas.text(line, x, box.y + 54 + 19 * row, 14, theme.DIM, max_width=room + 4)
        canvas.text(status, x, box.bottom - 24, 15, shade, weight="bold", max_width=room - 32)

    def draw_series(self, canvas: Canvas, box: Box, progress: SeriesProgress) -> None:
        challenges, upcoming = progress.series.challenges, progress.next()
        words = f"Next: {upcoming.title}." if upcoming else "Every star is yours."
        self._draw_text(canvas, box, progress.series.title, f"{progress.series.about} {words}")
        at = challenges.index(upcoming) if upcoming else len(challenges)
        first = max(0, min(at - DOTS_SHOWN // 2, len(challenges) - DOTS_SHOWN))
        shown, y = challenges[first : first + DOTS_SHOWN], box.bottom - 52
        pitch = (box.width - 2 * PADDING - 30) / max(1, len(shown) - 1)
        for place, challenge in reversed(list(enumerate(shown))):
            x, stars = box.x + PADDING + 15 + place * pitch, progress.stars(challenge)
            is_open = progress.is_open(challenge)
            colour = self._colour if is_open else theme.LINE
            if place:
                canvas.fill(Box(x - pitch, y - 2, pitch, 4), colour)
            radius = 17 if challenge is upcoming else 13
            canvas.circle(x, y, radius, colour)
            if not stars[0]:
                canvas.circle(x, y, radius - 3, theme.WELL)
            ink = theme.INK if stars[0] else theme.TEXT if is_open else theme.DIM
            canvas.text(str(first + place + 1), x, y, 13, ink, "centre", "extrabold")
            if stars[0]:
                icons.draw_stars(canvas, x, y + 28, 12, stars)

    def draw_daily(self, canvas: Canvas, tile: MenuTile, daily: DailyState) -> None:
        box, y = tile.box, tile.box.bottom - 38
        played = f" Yours: {daily.best.text}." if daily.best else ""
        if left := self._waiting_day:
            played = (
                " A game waits." if left == daily.date else f" The game of {day_text(left)} waits."
            )
        self._draw_text(canvas, box, "Daily", daily.rule, daily.par_text + played)
        if tile.button:
            self._draw_button(canvas, tile.button.box, tile.button.label, lit=False)
        for place in range(7):
            date = add_days(daily.date, place - 6)
            day, done = Box(box.x + PADDING + 40 * place, y - 19, 33, 38), date in daily.days
            border = theme.MINT if date == daily.date else None
            canvas.box(day, theme.MINT if done else theme.WELL, 8, border)
            letter = "MTWTFSS"[datetime.date.fromisoformat(date).weekday()]
            canvas.text(letter, *day.centre, 15, theme.INK if done else theme.DIM, "centre", "bold")
        canvas.stamp(icons.paint_flame, box.x + 350, y - 1, 32, 32, bool(daily.streak))
        words, shade = (daily.streak_text, theme.TEXT) if daily.streak else ("No streak", theme.DIM)
        canvas.text(words, box.x + 374, y, 20, shade, weight="bold")

    def draw_collection(self, canvas: Canvas, box: Box, items: Sequence[CollectionItem]) -> None:
        met = [each for each in items if self._store.notes.has(self._spec.name, each.topic)]
        self._draw_text(canvas, box, "Collection", f"You have met {len(met)} of {len(items)}.")
        for place in range(min(len(items), int(box.width - 2 * PADDING) // 58)):
            slot_box = Box(box.x + PADDING + 58 * place, box.bottom - 74, 50, 50)
            canvas.box(slot_box, theme.WELL, 10)
            if place < len(met):
                met[place].entry.draw(canvas, slot_box.grown(-6))
            else:
                canvas.text("?", *slot_box.centre, 22, icons.UNEARNED, "centre", "extrabold")

    def _draw_text(self, canvas: Canvas, box: Box, title: str, *lines: str) -> None:
        x, room = box.x + PADDING, box.width - 2 * PADDING
        canvas.text(title, x, box.y + 34, 26, weight="bold", max_width=room)
        for row, line in enumerate(lines):
            canvas.text(line, x, box.y + 67 + 24 * row, 17, theme.DIM, max_width=room)

    def _draw_button(self, canvas: Canvas, box: Box, label: str, lit: bool) -> None:
        canvas.box(box, self._colour if lit else theme.LINE, 10)
        canvas.text(label, *box.centre, 17, theme.INK if lit else theme.TEXT, "centre", "extrabold")

    def _preview(self, mode: str) -> MatchPresenter:
        if mode not in self._previews:
            spec = self._spec
            match = Match(spec, mode, spec.modes[mode].rules, seed=list(spec.modes).index(mode))
            presenter = bot_presenter(match, spec.daily.par_bot)
            ticks = PREVIEW_TICKS / max(1, len(match.scores) - 1)  # Many bots take longer to think.
            for _ in range(MAX_PREVIEW_SECONDS * 4):
                if match.ticks < ticks and not match.outcome:
                    presenter.advance(0.25)
            presenter.view.effects.clear()
            self._previews[mode] = presenter
        return self._previews[mode]
