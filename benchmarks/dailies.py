"""What years of dailies cost: ending a game, and opening Scores. See README.md."""

import contextlib
import os
import sqlite3
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import tricade
from tricade.arcade.app import App
from tricade.arcade.play import game_request, starting
from tricade.arcade.play.play_scene import PlayScene
from tricade.arcade.replays.scores import ScoresScene
from tricade.core.replay import MatchInfo, encode, record
from tricade.desktop import launch
from tricade.session import catalog, daily
from tricade.storage import replays
from tricade.storage.store import PlayerData

ROUNDS = 15
TARGET = 2


def fill(home: Path, days: int) -> None:
    """Write what a daily of each game leaves, for every day up to yesterday."""
    PlayerData(home).notes.put("snake", starting.HELP_SEEN)
    (home / "replays").mkdir()
    match = tricade.new_match("snake", seed=1, width=6, height=6)
    play_to_the_end(match)
    with contextlib.closing(sqlite3.connect(home / "scores.sqlite")) as database, database:
        for date in (daily.add_days(daily.today(), -ago) for ago in range(days, 0, -1)):
            for second, spec in enumerate(catalog.built_in_games()):
                started = f"{date}T12:00:0{second}"
                name = replays.new_name(spec.name, spec.default_mode, started)
                data = encode(record(match, MatchInfo(("human",), started, True, daily=date)))
                (home / "replays" / name).write_bytes(data)
                score = (
                    spec.name,
                    spec.default_mode,
                    f"daily {date}",
                    match.scores[0],
                    match.seconds,
                )
                sql = "INSERT INTO scores VALUES (NULL, ?, ?, '', ?, 'P', ?, NULL, ?, 100, ?, ?)"
                database.execute(sql, (*score, started, name))
                sql = "INSERT INTO written VALUES (NULL, ?, ?, 1)"
                database.execute(sql, (name, replays.fingerprint_of(data)))
                database.execute("INSERT INTO days VALUES (?, ?, 1, '', 1)", (spec.name, date))


def play_to_the_end(match: tricade.Match) -> None:
    """Let a bot score a little, and then steer at random until the game is over."""
    good, bad = (tricade.new_bot("snake", name, seed=1) for name in ("normal", "random"))
    while not match.outcome:
        match.step(
            {seat: (bad if match.scores[0] else good)(match.game, seat) for seat in match.acting}
        )


def milliseconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return 1000 * (time.process_time() - began)


def end_a_daily(app: App) -> float:
    """Time a daily from its last tick until it is stored and has its results, with no drawing."""
    starting.begin(app, game_request.for_day(catalog.find_game("snake"), daily.today()))
    scene = app.scenes[-1]
    assert isinstance(scene, PlayScene)
    play_to_the_end(scene.match)

    def end() -> None:
        scene._update_ending(0)
        scene._show_results()
        app.store.replays.wait()

    taken = milliseconds(end)
    app.pop()
    return taken


def open_scores(app: App) -> float:
    return milliseconds(lambda: ScoresScene(app).on_show())


def main() -> int:
    costs: dict[str, list[list[float]]] = {"ending a daily": [[], []], "opening Scores": [[], []]}
    with tempfile.TemporaryDirectory() as folder:
        apps = []
        for years in (1, 10):
            fill(home := Path(folder, str(years)), 365 * years)
            os.environ["TRICADE_HOME"] = str(home)
            apps.append(launch.new_app(catalog.built_in_games())[0])
        for _ in range(ROUNDS):
            for place, app in enumerate(apps):
                costs["ending a daily"][place].append(end_a_daily(app))
                costs["opening Scores"][place].append(open_scores(app))
    ratios = []
    for name, times in costs.items():
        one, ten = map(statistics.median, times)
        ratios.append(ten / one)
        print(f"{name}: {one:.1f} ms after a year, {ten:.1f} after ten: {ten / one:.2f}×")
    return max(ratios) > TARGET


if __name__ == "__main__":
    sys.exit(main())
