"""The games that a student's bot plays, by a contest's rules or a lesson's, and their marks."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from tricade.core.game import HUMAN, Contest
from tricade.core.match import Match
from tricade.session import catalog
from tricade.session.seats import Seat
from tricade.tournament.fixtures import Fixture, TournamentPlayer, round_robin
from tricade.tournament.referee import Referee
from tricade.tournament.standings import Performance
from tricade.web.studio.bot_seat import NAME, StudioSeat
from tricade.web.studio.lessons import Lesson

FIRST_SEED = 1
YOU = TournamentPlayer(NAME, NAME)


class BotGame:
    """One game, with its referee. `own` is the seat of the student's bot, if that plays in it."""

    def __init__(self, fixture: Fixture, path: Path, preset: Contest, keeps_moves: bool) -> None:
        def users_seat(match: Match, number: int, bot: str, *_: object) -> Seat:
            if bot == HUMAN:
                return Seat(number, HUMAN)
            return StudioSeat(match, number, path, preset.move_ms, keeps_moves)

        self.referee = Referee(fixture, users_seat)
        self.match, seats = self.referee.match, self.referee.lineup.seats
        self.own = next((seat for seat in seats if isinstance(seat, StudioSeat)), None)

    def performance(self, seat: int) -> Performance:
        return Performance.of(self.referee.result(), seat)


class BotSchedule:
    """Makes the games of one bot. They are the first of `tricade contest --against --seed 1`."""

    def __init__(self, game: str, path: Path, lesson: Lesson | None) -> None:
        self.spec, self.lesson, self._path = catalog.find_game(game), lesson, path
        self.preset = preset = lesson.preset if lesson and lesson.preset else self.spec.contest
        first = catalog.new_match(game, preset.mode, FIRST_SEED, levels=None, **preset.options)
        rules, ticks = msgspec.msgpack.encode(first.rules), preset.seconds * first.game.tick_rate
        self.is_solo = len(first.scores) == 1
        self._fixture = Fixture(game, first.mode, rules, FIRST_SEED, (), round(ticks))

    def game(self, rival: str, seed: int, seat: int, keeps_moves: bool = False) -> BotGame:
        pair = YOU, TournamentPlayer(rival, rival)
        return self._game(pair[:1] if self.is_solo else pair[:: 1 - 2 * seat], seed, keeps_moves)

    def rival_alone(self, rival: str, seed: int) -> BotGame:
        return self._game((TournamentPlayer(rival, rival),), seed, keeps_moves=False)

    def places(self) -> list[tuple[int, int]]:
        """List the seed and the student's seat of each game against one rival."""
        names = [NAME] if self.is_solo else [NAME, "rival"]
        games = round_robin(names, len(names), range(FIRST_SEED, FIRST_SEED + self.preset.seeds))
        return [(seed, seating.index(NAME)) for seating, seed in games]

    def _game(self, players: tuple[TournamentPlayer, ...], seed: int, keeps_moves: bool) -> BotGame:
        fixture = self._fixture._replace(players=players, seed=seed)
        return BotGame(fixture, self._path, self.preset, keeps_moves)


@dataclass
class MarkedGame:
    seed: int
    seat: int
    verdict: Literal["won", "drawn", "lost", "waiting"] = "waiting"
    figures: str = ""


@dataclass
class MarkCard:
    """The games against one rival, or towards a lesson's goal."""

    title: str
    rival: str
    needed: int
    """The number of points that counts as a pass."""
    games: list[MarkedGame] = field(default_factory=list)
    points: float = 0
    """A point for each win, and as in a contest, half of one for a draw."""
    is_passed: bool | None = None
    """Whether there are enough points, or None until all the games are played."""


class SoloGame(NamedTuple):
    game: str
    player: str
    seed: int


_rivals_alone: dict[SoloGame, Performance] = {}
"""How our own bots did in games for one. That takes long to play, and never changes."""


class Marking:
    """Plays a bot's marked games, a tick at a time, and fills in its cards."""

    def __init__(self, schedule: BotSchedule, rivals: Sequence[str]) -> None:
        self._schedule, places, lesson = schedule, schedule.places(), schedule.lesson
        majority = len(places) // 2 + 1
        if lesson:
            needed = majority if lesson.rival else len(places)
            self.cards = [MarkCard(lesson.goal, lesson.rival, needed)]
        else:
            self.cards = [MarkCard(f"Against {rival}", rival, majority) for rival in rivals]
        for card in self.cards:
            card.games = [MarkedGame(seed, seat) for seed, seat in places]
        self._own_alone: dict[SoloGame, Performance] = {}

    @property
    def is_complete(self) -> bool:
        return self.cards[-1].is_passed is not None

    def ticks(self) -> Iterator[None]:
        for card in self.cards:
            for marked in card.games:
                yield from self._mark(marked, card.rival)
                card.points += {"won": 1, "drawn": 0.5}.get(marked.verdict, 0)
            card.is_passed = card.points >= card.needed

    def _mark(self, marked: MarkedGame, rival: str) -> Iterator[None]:
        schedule, lesson, seed = self._schedule, self._schedule.lesson, marked.seed
        if schedule.is_solo and not lesson:
            own, other = (SoloGame(schedule.spec.name, who, seed) for who in (NAME, rival))
            yield from _play_once(self._own_alone, own, lambda: schedule.game("", seed, 0))
            yield from _play_once(_rivals_alone, other, lambda: schedule.rival_alone(rival, seed))
            mine, theirs = self._own_alone[own], _rivals_alone[other]
            marked.verdict, marked.figures = (
                mine.against(theirs),
                f"{mine.score:,} to {theirs.score:,}",
            )
            return
        game = schedule.game(rival, seed, marked.seat)
        yield from game.referee.ticks()
        mine = game.performance(marked.seat)
        if lesson and (goal := lesson.solo_goal):
            marked.verdict = "won" if mine.has_finished and goal.is_met(game.match) else "lost"
        else:
            marked.verdict = mine.against(game.performance(1 - marked.seat))


def _play_once(
    known: dict[SoloGame, Performance], key: SoloGame, new_game: Callable[[], BotGame]
) -> Iterator[None]:
    if key not in known:
        game = new_game()
        yield from game.referee.ticks()
        known[key] = game.performance(0)
