"""The cards of a game's series of challenges, and of its daily game."""

import datetime

from tricade.arcade.play.progress import DailyState, SeriesProgress, day_text
from tricade.arcade.widgets import icons
from tricade.arcade.widgets.tile_scene import MenuTile
from tricade.core.geometry import Box
from tricade.draw import theme
from tricade.draw.canvas import Canvas
from tricade.draw.parts import Column, Drawing, Part, Plate, Row, Text, common
from tricade.draw.screen import Screen
from tricade.session.daily import add_days

STOP_PITCH = 40


def words(screen: Screen, title: str, about: str, foot: Part | None = None) -> Part:
    """Return a card's title and sentence, over whatever else it shows."""
    heading = Text(title, screen.pick(24, 17), weight="bold", lines=1)
    text = Column(heading, Text(about, screen.small_size, theme.DIM))
    return Plate(
        Column(text, foot, gap=screen.pick(8, 4), align=0.5),
        screen.pick((20, 10), (10, 6)),
        None,
        None,
    )


def series_card(screen: Screen, tile: MenuTile, progress: SeriesProgress) -> MenuTile:
    challenges, upcoming = progress.series.challenges, progress.next()

    def draw_stops(canvas: Canvas, box: Box) -> None:
        count = max(2, int(box.width // STOP_PITCH))
        at = challenges.index(upcoming) if upcoming else len(challenges)
        first = max(0, min(at - count // 2, len(challenges) - count))
        shown, y = challenges[first : first + count], box.centre[1]
        pitch = (box.width - 30) / max(1, len(shown) - 1)
        for place, challenge in reversed(list(enumerate(shown))):
            x, is_done = box.x + 15 + place * pitch, progress.stars(challenge)[0]
            is_open = progress.is_open(challenge)
            colour = tile.colour if is_open else theme.LINE
            if place:
                canvas.fill(Box(x - pitch, y - 2, pitch, 4), colour)
            radius = 15 if challenge is upcoming else 12
            canvas.circle(x, y, radius, colour)
            if not is_done:
                canvas.circle(x, y, radius - 2.5, theme.WELL)
            ink = theme.INK if is_done else theme.TEXT if is_open else theme.DIM
            canvas.text(str(first + place + 1), x, y, 13, ink, "centre", "extrabold")

    then = f"Next: {upcoming.title}." if upcoming else "Every star is yours."
    stops = Drawing(draw_stops, height=32)
    return tile.showing(words(screen, tile.label, f"{progress.series.about} {then}", stops))


def daily_card(screen: Screen, tile: MenuTile, daily: DailyState, waiting_day: str) -> MenuTile:
    played = f" Yours: {daily.best.text}." if daily.best else ""
    if waiting_day:
        which = "A game" if waiting_day == daily.date else f"The game of {day_text(waiting_day)}"
        played = f" {which} waits."
    days = [_day(screen, daily, add_days(daily.date, place)) for place in range(-6, 1)]
    flame = common.icon(icons.paint_flame, screen.pick(26, 18), bool(daily.streak))
    text, shade = (daily.streak_text, theme.TEXT) if daily.streak else ("No streak", theme.DIM)
    foot = Row(*days, flame, Text(text, screen.small_size, shade, "bold"), gap=screen.pick(5, 2))
    face = tile.face(words(screen, "Daily", f"{daily.rule} {daily.par_text}{played}", foot))
    copy = tile.second_face(Plate(common.button_face(screen, "Copy"), (4, 0), None, None))
    return tile.holding(Row(face.sized(grow=1), copy and Column(copy, align=0.5)))


def _day(screen: Screen, daily: DailyState, date: str) -> Part:
    is_done, letter = date in daily.days, "MTWTFSS"[datetime.date.fromisoformat(date).weekday()]
    text = Text(letter, screen.small_size, theme.INK if is_done else theme.DIM, "bold", "centre")
    fill, border = theme.MINT if is_done else theme.WELL, theme.MINT if date == daily.date else None
    return Plate(text, (0, screen.pick(5, 3)), fill, border).sized(screen.pick(28, 19))
