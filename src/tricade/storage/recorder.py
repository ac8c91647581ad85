"""Saving a match while it is played: its replay, its progress and its scores."""

import dataclasses
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from tricade.core.game import HUMAN, Bot, GameSpec
from tricade.core.match import Match
from tricade.core.options import as_text
from tricade.core.replay import MatchInfo, record
from tricade.core.revisions import revision_of
from tricade.storage import replays, snapshots
from tricade.storage.progress import progress_statements
from tricade.storage.replay_store import StoredReplay, ranked_seats
from tricade.storage.scores import HighScore, Leaderboard
from tricade.storage.store import PlayerData

SAVE_EVERY_SECONDS = 5


class TopTenPlace(NamedTuple):
    """A new score in a top ten, with its seat and its place from 1."""

    seat: int
    place: int
    score: HighScore


def default_leaderboard(spec: GameSpec[Any, Any]) -> Leaderboard:
    """Return the leaderboard of a game's default mode, with no option changed."""
    return Leaderboard(spec.name, spec.default_mode, revision=spec.revision(spec.default_mode))


def leaderboard_of(
    spec: GameSpec[Any, Any], mode: str, rules: Any, players: Sequence[str], daily: str = ""
) -> Leaderboard:
    """Return the leaderboard for some rules. The variant's wording is stored: never change it."""
    defaults = spec.modes[mode]
    changes = [f"daily {daily}"] if daily else []
    for name, value in sorted(spec.players_options(mode, rules).items()):
        if isinstance(value, tuple):  # The order of the content makes no new leaderboard.
            value = tuple(sorted(value))
        changes.append(f"{name}={as_text(value)}")
    if list(players) != [HUMAN] + [defaults.rival] * (len(players) - 1):
        changes.append(" vs ".join(players))
    levels = getattr(rules, spec.levels.name_field) if spec.levels else ""
    return Leaderboard(spec.name, mode, levels, ", ".join(changes), revision_of(rules))


class MatchRecorder:
    """The autosave of one match. Each has its own file name, so two windows never share a file."""

    def __init__(
        self,
        store: PlayerData,
        match: Match,
        info: MatchInfo,
        continuable: bool,
        continues: StoredReplay | None = None,
        bots: Mapping[int, Bot] | None = None,
        ends: StoredReplay | None = None,
    ) -> None:
        """Start recording. If `bots` are given, a snapshot is saved beside an unfinished game.

        `ends` is a waiting game that becomes a past one as soon as this game has been saved.
        """
        self._ends = ends
        self._bots = bots
        self.info = info
        spec, mode = match.spec, match.mode
        self.leaderboard = leaderboard_of(spec, mode, match.rules, info.players, info.daily)
        self._store = store
        self._match = match
        self._continuable = continuable
        self._name = replays.new_name(spec.name, mode, info.started)
        self._replaces = continues.fingerprint if continues else None
        self._saved_ticks = match.ticks if continues else 0
        self._unsaved_seconds = 0.0
        self._seats_by_score: dict[int | None, int] = {}
        self._level = self._reached()

    def add_play_time(self, seconds: float, speed: int) -> None:
        """Count some real time played at a game speed in percent, and save when that is due."""
        if speed < self.info.speed:
            self.info = dataclasses.replace(self.info, speed=speed)
        is_ordinary = not (self.info.daily or self.info.challenge)
        if self.info.ranked and is_ordinary and self._reached() > self._level:
            self._level = self._reached()
            self._store.scores.save_level_reached(self.leaderboard, self._level)
        self._unsaved_seconds += seconds
        if self._unsaved_seconds >= SAVE_EVERY_SECONDS and self._match.outcome is None:
            self.save()

    def save(self) -> None:
        """Save the match, if it has moved on since the last save."""
        match, saves = self._match, self._store.replays
        self._unsaved_seconds = 0.0
        if len(match.history.log) == self._saved_ticks:
            return
        replay = record(match, self.info)
        self._saved_ticks = replay.header.ticks
        name, replaces, ends = self._name, self._replaces, self._ends
        seats, earned = ranked_seats(replay.header), progress_statements(match, self.info)
        if replay.header.digest is None:  # The game crashed. Keep the last good save to continue.
            saves.save(replays.new_name(match.spec.name, "crash", self.info.started), replay)
        elif seats or earned:
            scores = [self._score(seat) for seat in seats]
            ids = saves.save_with_scores(
                name, replay, self.leaderboard, scores, earned, replaces=replaces, ends=ends
            )
            self._seats_by_score = dict(zip(ids, seats, strict=False))
        else:
            unfinished = match.outcome is None and self._continuable
            saves.save(name, replay, unfinished=unfinished, replaces=replaces, ends=ends)
            if unfinished:
                self.save_snapshot(saves.unfinished_folder / name)

    def has_written(self, stored: StoredReplay) -> bool:
        """Return whether a stored game is an earlier moment of this one."""
        return stored.path.name == self._name or stored.fingerprint == self._replaces

    def save_snapshot(self, replay_path: Path) -> None:
        """Store a snapshot of the current state beside the replay that ends with it."""
        if self._bots is not None:
            self._store.replays.save_snapshot(replay_path, snapshots.take(self._match, self._bots))

    def abandon(self) -> None:
        """Make the next save an ordinary replay, which cannot be continued, as after a restart."""
        self._continuable, self._saved_ticks = False, 0

    def finish(self) -> list[TopTenPlace]:
        """Save a match that has ended, and return its players' new places in the top ten."""
        self.save()
        seats, top = self._seats_by_score, enumerate(self._store.scores.top(self.leaderboard), 1)
        return sorted(TopTenPlace(seats[s.id], place, s) for place, s in top if s.id in seats)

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
