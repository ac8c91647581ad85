"""The quickest game there can be, played and stored as the arcade does it."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from tricade.core.challenges import Challenge, Goal, Series
from tricade.core.match import Match
from tricade.core.playback import verify
from tricade.core.replay import MatchInfo
from tricade.kit import GameSpec, Mode, Outcome, bounds
from tricade.storage import replays
from tricade.storage.recorder import MatchRecorder
from tricade.storage.scores import Leaderboard, insert_statement

TABLE = Leaderboard("tally", "plain")
STARTED = "2026-01-02T03:04:05"


class Command(NamedTuple):
    points: Annotated[int, bounds(0, 1_000_000)] = 0
    end: bool = False


@dataclass(frozen=True)
class Rules:
    pass


@dataclass
class Tally:
    scores: list
    outcome: Outcome | None = None
    tick_rate = 10
    acting = (0,)

    def step(self, commands):
        self.scores[0] += commands[0].points
        self.outcome = Outcome("ended", (0,)) if commands[0].end else None
        return []


MODES = dict.fromkeys(("plain", "other"), Mode("Plain", "", Rules()))
GOALS = tuple(Goal("Score", lambda game: game.scores[0], at_least=points) for points in (10, 20))
HILL = Challenge("hill", "Hill", "plain", Rules(), "Finish", GOALS)
SPEC = GameSpec(
    "tally",
    "Tally",
    "",
    "tests.storage",
    MODES,
    new_game=lambda rules, seed: Tally([0]),
    command=Command,
    bots={},
    facts=lambda game: game.scores,
    stats=lambda game: {},
    series=(Series("climb", "Climb", "", (HILL,)),),
)


class RecordedGame:
    """A game that is saved as it is played: a new one, or one that continues a stored one."""

    def __init__(
        self, store, seed=0, mode="plain", continues=None, started=STARTED, ends=None, **info
    ):
        self.match = Match(SPEC, mode, Rules(), seed)
        info = MatchInfo(("human",), started, True, **info)
        if continues:
            self.match, info = replayed(continues.path), continues.header.info
        self.recorder = MatchRecorder(store, self.match, info, True, continues, ends=ends)

    def play(self, points=0):
        self.match.step({0: Command(points)})
        self.recorder.save()

    def finish(self, points=0):
        self.match.step({0: Command(points, end=True)})
        return self.recorder.finish()


def replayed(path):
    return verify(replays.load(path, [SPEC]))


def add_score(scores, board, score):
    """Store a score that has no game behind it, and return whether that worked."""
    return bool(scores._database.write(insert_statement(board, score)))
