"""Keeping one match while it is played: its replay, the progress it makes, and its scores."""

import dataclasses
import functools
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from tricade.core.game import HUMAN, Bot, GameSpec
from tricade.core.match import Match
from tricade.core.options import as_text
from tricade.core.replay import MatchInfo, record
from tricade.core.revisions import revision_of
from tricade.storage import replays, snapshots
from tricade.storage.progress import earnings
from tricade.storage.replay_store import StoredReplay, ranked_seats
from tricade.storage.scores import HighScore, Leaderboard
from tricade.storage.store import PlayerData

SAVE_EVERY_SECONDS = 5


class TopTenPlace(NamedTuple):
    """A score that has come into a top ten."""

    seat: int
    place: int
    score: HighScore


def usual_table(spec: GameSpec[Any, Any]) -> Leaderboard:
    """Where a new game of the default mode ranks, with nothing changed."""
    return Leaderboard(spec.name, spec.default_mode, revision=spec.revision(spec.default_mode))


def table_of(
    spec: GameSpec[Any, Any], mode: str, rules: Any, players: Sequence[str], daily: str = ""
) -> Leaderboard:
    """Where a game under these rules ranks. The variant's wording is stored: do not change it."""
    standard = spec.modes[mode]
    changes = [f"daily {daily}"] if daily else []
    for name, value in sorted(standard.chosen_options(rules).items()):
        if isinstance(value, tuple):  # The same content in another order is the same contest.
            value = tuple(sorted(value))
            option = spec.options_in(mode)[name]
            differs = set(value) ^ set(option.ids(standard.rules))
            if option.ranks and all(option.catalogue[key].feat for key in differs):
                continue  # So is one in which some feats have yet to be done.
        changes.append(f"{name}={as_text(value)}")
    if list(players) != [HUMAN] + [standard.rival] * (len(players) - 1):
        changes.append(" vs ".join(players))
    levels = spec.levels.name(rules) if spec.levels else ""
    return Leaderboard(spec.name, mode, levels, ", ".join(changes), revision_of(rules))


class MatchRecorder:
    """Each sitting saves under a name of its own, so two windows never write the same file."""

    def __init__(
        self,
        store: PlayerData,
        match: Match,
        info: MatchInfo,
        continuable: bool,
        continues: StoredReplay | None = None,
        bots: Mapping[int, Bot] | None = None,
    ) -> None:
        """Given all the match's `bots`, it keeps a snapshot beside an unfinished game."""
        self._bots = bots
        self.info = info
        self.table = table_of(match.spec, match.mode, match.rules, info.players, info.daily)
        self._store = store
        self._match = match
        self._continuable = continuable
        self._name = replays.new_name(match.spec.name, match.mode, info.started)
        self._replaces = continues.fingerprint if continues else None
        self._saved_ticks = match.ticks if continues else 0
        self._unsaved_seconds = 0.0
        self._seats_by_score: dict[int | None, int] = {}
        self._level = self._reached()

    def played(self, seconds: float, speed: int) -> None:
        """Some real time has been played at this game speed."""
        if speed < self.info.speed:
            self.info = dataclasses.replace(self.info, speed=speed)
        is_ordinary = not (self.info.daily or self.info.challenge)
        if self.info.ranked and is_ordinary and self._reached() > self._level:
            self._level = self._reached()
            self._store.scores.reach(self.table, self._level)
        self._unsaved_seconds += seconds
        if self._unsaved_seconds >= SAVE_EVERY_SECONDS and self._match.outcome is None:
            self.save()

    def save(self) -> None:
        """Only what was written counts as saved, so after a failure the next call tries again."""
        match, shelf = self._match, self._store.replays
        self._unsaved_seconds = 0.0
        if len(match.history.log) == self._saved_ticks:
            return
        replay = record(match, self.info)
        saved = functools.partial(self._count_as_saved, replay.header.ticks)
        seats, earned = ranked_seats(replay.header), earnings(match, self.info)
        if replay.header.digest is None:  # It crashed. The last good save stays, to continue.
            name = replays.new_name(match.spec.name, "crash", self.info.started)
            shelf.keep(name, replay, then=saved)
        elif seats or earned:
            scores = [self._score(seat) for seat in seats]
            ids = shelf.keep_with_scores(
                self._name, replay, self._replaces, self.table, scores, earned
            )
            if ids is not None:
                self._seats_by_score = dict(zip(ids, seats, strict=True))
                saved()
        else:
            unfinished = match.outcome is None and self._continuable
            shelf.keep(
                self._name, replay, unfinished=unfinished, replaces=self._replaces, then=saved
            )
            if unfinished:
                self.keep_snapshot(shelf.unfinished_folder / self._name)

    def keep_snapshot(self, beside: Path) -> None:
        """Store the state as it is now, beside the replay that ends with it."""
        if self._bots is not None:
            self._store.replays.keep_snapshot(beside, snapshots.take(self._match, self._bots))

    def abandon(self) -> None:
        """The player has restarted, so this game is only a replay from now on."""
        self._store.replays.wait()
        self._continuable, self._saved_ticks = False, 0

    def finish(self) -> list[TopTenPlace]:
        """Store a match that has ended, and say which people came into the top ten."""
        self.save()
        seats, top = self._seats_by_score, enumerate(self._store.scores.top(self.table), 1)
        return sorted(TopTenPlace(seats[s.id], place, s) for place, s in top if s.id in seats)

    def _count_as_saved(self, ticks: int) -> None:
        self._saved_ticks = ticks

    def _score(self, seat: int) -> HighScore:
        points = self._match.scores
        return HighScore(
            name=self._store.name_of(self.info.players[:seat].count(HUMAN), seat),
            points=points[seat],
            against=max(points[:seat] + points[seat + 1 :], default=None),
            seconds=self._match.seconds,
            speed=self.info.speed,
            played=self.info.started,
            replay=self._name,
        )

    def _reached(self) -> int:
        reached = self._match.rule_set.reached
        return reached(self._match.game) if reached else 0
