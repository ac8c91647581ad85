"""How far a player has come: along a series of challenges, and with the day's game."""

from tricade.arcade.play import game_request
from tricade.core.challenges import STARS, Challenge, DailyScore, Series
from tricade.core.hashing import hash_by_value
from tricade.core.match import Match
from tricade.draw import widgets
from tricade.session import catalog, daily
from tricade.storage.progress import BestTime, ChallengeProgress
from tricade.storage.store import PlayerData

PAR_SECONDS_PER_FRAME = 0.006


def stars_in(store: PlayerData, spec: catalog.Spec) -> tuple[int, int]:
    """Those earned, and all that there are."""
    earned = store.progress.earned(spec.name) if spec.series else {}
    held = sum(len(earned[name].stars) for name in spec.challenges if name in earned)
    return held, STARS * len(spec.challenges)


def record_text(record: BestTime) -> str:
    slowed = f" at {record.speed}% speed" if record.speed < 100 else ""
    return f"{widgets.clock_text(record.seconds)}.{int(record.seconds * 10) % 10}{slowed}"


def other_rules(revision: int, today: int) -> str:
    """What a score or a record of some revision is labelled with. Empty for today's."""
    return "" if revision == today else f"{'earlier' if revision < today else 'later'} rules"


class SeriesProgress:
    """A series as it stands for this player."""

    def __init__(self, store: PlayerData, spec: catalog.Spec, series: Series) -> None:
        self.series = series
        self._earned = store.progress.earned(spec.name)
        reached = store.scores.progress(spec.name, series.follows).get("", 0)
        self._open = {each.id for each in series.open_ones(self._earned, reached)}

    def earned(self, challenge: Challenge) -> ChallengeProgress:
        return self._earned.get(challenge.id, ChallengeProgress())

    def stars(self, challenge: Challenge) -> list[bool]:
        return [goal in self.earned(challenge).stars for goal in range(STARS)]

    def is_open(self, challenge: Challenge) -> bool:
        return challenge.id in self._open

    def next(self, after: Challenge | None = None) -> Challenge | None:
        """The one to try: an unfinished one if any is open, or else one that has a star to give."""
        ring = list(self.series.challenges)
        if after:
            ring = ring[ring.index(after) + 1 :] + ring[: ring.index(after)]
        wanting = [each for each in ring if self.is_open(each) and not all(self.stars(each))]
        return min(wanting, key=lambda each: any(self.stars(each)), default=None)


class DailyState:
    """One day's game: its rule, its par, and what the player has made of it."""

    def __init__(self, store: PlayerData, request: game_request.GameRequest) -> None:
        self.request = request
        self._store = store
        spec, self.date = request.spec, request.daily
        day = daily.day_of(spec, self.date)
        self.rule = day.rule if day.rules == request.rules else spec.modes[request.mode].summary
        self._game = f"{self.date} {hash_by_value(request.rules)}"
        game, merit, text = store.notes.get(spec.name, "par", tuple[str, float, str], ("", 0.0, ""))
        self.par = DailyScore(merit, text) if game == self._game else None
        self._finding: daily.ParFinder | None = None
        self.read()

    def read(self) -> None:
        name = self.request.spec.name
        self.days = self._store.progress.days(name)
        self.streak = daily.streak(self.days, daily.today())
        self.best = self._store.progress.best_of_day(name, self.date)

    def find_par(self) -> None:
        """Call it in every frame, until there is a `par`."""
        request = self.request
        if self.par is None:
            if self._finding is None:
                match = Match(
                    request.spec, request.mode, request.rules, catalog.choose_seed(request.seed)
                )
                self._finding = daily.ParFinder(match)
            self._finding.work(PAR_SECONDS_PER_FRAME)
            if par := self._finding.standing:
                self.par, self._finding = par, None
                self._store.notes.put(request.spec.name, "par", (self._game, *par))

    @property
    def par_text(self) -> str:
        return f"Par is {self.par.text}." if self.par else "Finding the par…"

    @property
    def streak_text(self) -> str:
        return f"{self.streak} day{'' if self.streak == 1 else 's'}"

    def verdict(self, standing: DailyScore) -> str:
        """Such as: 31 points, better than the par of 27 points."""
        if self.par is None:
            return standing.text
        if standing.merit == self.par.merit:
            return f"{standing.text}, level with the par"
        how = "better than" if standing.merit > self.par.merit else "short of"
        return f"{standing.text}, {how} the par of {self.par.text}"

    def text_to_copy(self, standing: DailyScore) -> str:
        verdict = self.verdict(standing)
        week = [daily.after(self.date, days) in self.days for days in range(-6, 1)]
        return (
            f"Tricade {self.request.spec.title}, {self.date}\n{self.rule}\n"
            f"{verdict[:1].upper()}{verdict[1:]}.\n"
            f"{''.join('■' if played else '□' for played in week)} Streak: {self.streak_text}"
        )
