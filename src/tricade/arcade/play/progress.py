"""A player's progress in series of challenges and in the daily game, and the text that shows it."""

import datetime
import math
from typing import Any

from tricade.arcade.play.game_request import GameRequest
from tricade.core.challenges import STARS, Challenge, DailyScore, Goal, Series
from tricade.core.hashing import hash_by_value
from tricade.core.match import Match
from tricade.core.text import printable
from tricade.draw import widgets
from tricade.session import catalog, daily
from tricade.storage.progress import BestTime, ChallengeProgress, is_date
from tricade.storage.recorder import default_leaderboard
from tricade.storage.store import PlayerData

PAR_SECONDS_PER_FRAME = 0.006


def star_count(store: PlayerData, spec: catalog.Spec) -> tuple[int, int]:
    """Return how many stars the player has earned in a game, and how many it has in all."""
    earned = store.progress.earned(spec.name) if spec.series else {}
    count = sum(len(earned[name].stars) for name in spec.challenges if name in earned)
    return count, STARS * len(spec.challenges)


def best_score(store: PlayerData, spec: catalog.Spec) -> tuple[str, str]:
    """Return the best score under the default rules, or else the last played, and its mode."""
    tables = [table for table in store.scores.leaderboards(spec.name) if table.mode in spec.modes]
    for table in sorted(tables, key=lambda table: table != default_leaderboard(spec)):
        top = store.scores.top(table)
        if top and top[0].points >= (top[0].against or 0):  # A loss is nobody's best.
            rules = revision_label(table.revision, spec.revision(table.mode))
            changes = f", {rules or 'changed rules'}" if rules or table.variant else ""
            return top[0].text, spec.modes[table.mode].title + changes
    return "", ""


def is_newcomer(store: PlayerData, spec: catalog.Spec) -> bool:
    """Return whether the player has yet to finish a game of any mode."""
    name, progress = spec.name, store.progress
    return not (progress.tallies(name) or progress.earned(name) or store.scores.leaderboards(name))


def goal_text(goal: Goal, game: Any) -> str:
    """Return the progress toward a goal, such as "3 / 8", or "" if it is all or nothing."""
    target = goal.at_most if goal.at_least is None else goal.at_least
    if target is None or target <= 1:
        return ""
    show = widgets.clock_text if goal.in_seconds else "{:,.0f}".format
    # Rounded up, so that a limit which has been missed never looks as if it had been met.
    count = goal.count(game) if goal.at_most is None else math.ceil(goal.count(game))
    return f"{show(count)} / {show(target)}"


def record_text(record: BestTime) -> str:
    slowed = f" at {record.speed}% speed" if record.speed < 100 else ""
    return f"{widgets.clock_text(record.seconds)}.{int(record.seconds * 10) % 10}{slowed}"


def day_text(date: str) -> str:
    """Return a date as "30 December", with its year unless that is this one."""
    if not is_date(date):
        return printable(date)
    day = datetime.date.fromisoformat(date)
    return f"{day.day} {day:%B}" + ("" if date[:4] == daily.today()[:4] else f" {day.year}")


def daily_name(date: str) -> str:
    return "today’s daily" if date == daily.today() else f"the daily of {day_text(date)}"


def revision_label(revision: int, today: int) -> str:
    """Return the label for a score from another revision of the rules, or "" for today's."""
    return "" if revision == today else f"{'earlier' if revision < today else 'later'} rules"


class SeriesProgress:
    def __init__(self, store: PlayerData, spec: catalog.Spec, series: Series) -> None:
        self.series = series
        self._earned = store.progress.earned(spec.name)
        reached = store.scores.progress(spec.name, series.follows).get("", 0)
        self._open = {each.id for each in series.unlocked(self._earned, reached)}
        self.finished = sum(self.stars(each)[0] for each in series.challenges)

    def earned(self, challenge: Challenge) -> ChallengeProgress:
        return self._earned.get(challenge.id, ChallengeProgress())

    def stars(self, challenge: Challenge) -> list[bool]:
        return [goal in self.earned(challenge).stars for goal in range(STARS)]

    def is_open(self, challenge: Challenge) -> bool:
        return challenge.id in self._open

    def next(self, after: Challenge | None = None) -> Challenge | None:
        """Return an open challenge that is unfinished, or failing that one with a star left."""
        in_order = list(self.series.challenges)
        if after:
            in_order = in_order[in_order.index(after) + 1 :] + in_order[: in_order.index(after)]
        candidates = [each for each in in_order if self.is_open(each) and not all(self.stars(each))]
        return min(candidates, key=lambda each: any(self.stars(each)), default=None)

    def next_or_last(self) -> Challenge:
        return self.next() or self.series.challenges[-1]


class DailyState:
    """One day's daily game: its rule, its par, and the player's best score and streak."""

    def __init__(self, store: PlayerData, request: GameRequest) -> None:
        self.request = request
        self._store = store
        spec, self.date = request.spec, request.daily
        day = daily.game_of_day(spec, self.date)
        self.rule = day.rule if day.rules == request.rules else spec.modes[request.mode].summary
        self._game = f"{self.date} {hash_by_value(request.rules)}"
        game, merit, text = store.notes.get(spec.name, "par", tuple[str, float, str], ("", 0.0, ""))
        self.par = DailyScore(merit, text) if game == self._game else None
        self._finder: daily.ParFinder | None = None
        self.days: set[str] = set()
        self.reload()

    def reload(self, since: str = "") -> None:
        """Read the days that have been played: all of them, or only those `since` a date."""
        name = self.request.spec.name
        self.days |= self._store.progress.days(name, since)
        self.streak = daily.streak(self.days, daily.today())
        self.best = self._store.progress.best_of_day(name, self.date)

    def find_par(self) -> None:
        """Let a bot play the daily game for part of a frame, until its score gives the par."""
        request = self.request
        if self.par is None:
            if self._finder is None:
                spec, seed = request.spec, catalog.choose_seed(request.seed)
                self._finder = daily.ParFinder(Match(spec, request.mode, request.rules, seed))
            self._finder.work(PAR_SECONDS_PER_FRAME)
            if par := self._finder.par:
                self.par, self._finder = par, None
                self._store.notes.put(request.spec.name, "par", (self._game, *par))

    @property
    def par_text(self) -> str:
        return f"Par is {self.par.text}." if self.par else "Finding the par…"

    @property
    def streak_text(self) -> str:
        return f"{self.streak} day{'' if self.streak == 1 else 's'}"

    def verdict(self, score: DailyScore) -> str:
        """Return a sentence that compares a score with the par."""
        text = f"{score.text[:1].upper()}{score.text[1:]}"
        if self.par is None:
            return f"{text}."
        if score.merit == self.par.merit:
            return f"{text}, level with the par."
        how = "better than" if score.merit > self.par.merit else "short of"
        return f"{text}, {how} the par of {self.par.text}."

    def text_to_copy(self, score: DailyScore) -> str:
        week = [daily.add_days(self.date, days) in self.days for days in range(-6, 1)]
        return (
            f"Tricade {self.request.spec.title}, {self.date}\n{self.rule}\n{self.verdict(score)}\n"
            f"{''.join('■' if played else '□' for played in week)} Streak: {self.streak_text}"
        )
