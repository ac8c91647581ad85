"""Playing one game between bots, in which a user's bot can spoil nothing but its own result."""

import contextlib
import dataclasses
from collections.abc import Callable, Iterator

from msgspec import structs

from tricade.core import replay
from tricade.core.errors import BadInput
from tricade.core.game import Outcome
from tricade.core.match import Match
from tricade.core.playback import ReplayDiverged, verify
from tricade.isolation.bot_runner import BotRunner
from tricade.isolation.seats import isolated_seat
from tricade.session import catalog
from tricade.session.lineup import Lineup
from tricade.session.seats import BotError, BotSeat, Seat
from tricade.tournament.causes import why_it_lost
from tricade.tournament.fixtures import Fixture
from tricade.tournament.result import FORFEIT, LIMIT, Forfeit, Result


def play(fixture: Fixture) -> Result:
    """Play one game of a schedule. A user's bot that fails forfeits it."""
    return Referee(fixture).play()


class Referee:
    """The runner of one scheduled game. It holds the true match, and users' bots see copies."""

    def __init__(self, fixture: Fixture, users_seat: Callable[..., Seat] = isolated_seat) -> None:
        """Seat the players. `users_seat` makes the seat of each that is not a built-in bot."""
        self._fixture, match = fixture, fixture.new_match()
        seats = [
            BotSeat(match, number, bot)
            if isinstance(bot, str) and catalog.is_built_in_bot(match.spec, bot)
            else users_seat(match, number, bot, name, fixture.limits)
            for number, (name, bot, _) in enumerate(fixture.players)
        ]
        self.match, self.lineup = match, Lineup(match, seats)
        self._runners = [seat for seat in seats if isinstance(seat, BotRunner)]

    def play(self) -> Result:
        for _ in self.ticks():
            pass
        return self.result()

    def ticks(self) -> Iterator[None]:
        """Play the game, and yield after each tick, for a caller that has a screen to draw."""
        with contextlib.closing(self.lineup) as lineup:
            with contextlib.suppress(BotError):  # The lineup keeps each error.
                lineup.load()
                while self.match.outcome is None and self.match.ticks < self._fixture.max_ticks:
                    lineup.step()
                    yield
            with contextlib.suppress(BotError):
                lineup.finish()

    def result(self) -> Result:
        match, errors, outcome = self.match, self.lineup.errors, self._outcome()
        for error in errors:
            if error.bad_input and self._fixture.is_trial:
                raise BadInput(error.bad_input)
        if match.spec.name not in catalog.BUILT_IN:
            _check_that_it_repeats(match)
        challenge = match.spec.challenges.get(self._fixture.challenge)
        return Result(
            game=match.spec.name,
            mode=match.mode,
            seed=match.seed,
            ticks=match.ticks,
            seconds=match.seconds,
            scores=match.scores,
            winners=list(outcome.winners),
            reason=outcome.reason,
            stats=match.stats,
            players=[player.name for player in self._fixture.players],
            thinking=[seat.thinking for seat in self.lineup.seats],
            failures=tuple(Forfeit(error.seat, error.summary, error.trace) for error in errors),
            stars=len(challenge.stars(match.game)) if challenge else None,
            causes=tuple(self._cause(seat, outcome) for seat in self.lineup.seats),
        )

    def recording(self, tidy: Callable[[int, str], str] = lambda seat, text: text) -> bytes:
        """Return the replay file, with notes on users' bots. `tidy` may change a seat's texts."""
        names = tuple(player.short_name for player in self._fixture.players)
        info, outcome = replay.MatchInfo(names, challenge=self._fixture.challenge), self._outcome()
        reports = []
        for runner in self._runners:

            def tidied(text: str, seat: int = runner.number) -> str:
                return tidy(seat, text)[: replay.MAX_NOTE_LENGTH] if text else ""

            notes = [
                structs.replace(note, printed=tidied(note.printed), problem=tidied(note.problem))
                for note in runner.notes
            ]
            cause = tidy(runner.number, self._cause(runner, outcome))[: 2 * replay.MAX_NOTE_LENGTH]
            reports.append(replay.BotReport(runner.number, cause, notes))
        return replay.encode(dataclasses.replace(replay.record(self.match, info), bots=reports))

    def _cause(self, seat: Seat, outcome: Outcome) -> str:
        error = next((error for error in self.lineup.errors if error.seat == seat.number), None)
        return why_it_lost(seat, outcome, error) if isinstance(seat, BotRunner) else ""

    def _outcome(self) -> Outcome:
        """Return the game's own outcome. If it was cut short, the highest score wins."""
        match, failed = self.match, [error.seat for error in self.lineup.errors]
        teams_of = match.rule_set.teams
        teams = teams_of(match.game) if teams_of else range(len(match.scores))
        beaten = {teams[seat] for seat in failed}
        scores = {seat: it for seat, it in enumerate(match.scores) if teams[seat] not in beaten}
        leaders = tuple(seat for seat in scores if scores[seat] == max(scores.values()))
        if failed:
            return Outcome(FORFEIT, leaders)
        is_draw_or_solo = len({teams[seat] for seat in leaders}) > 1 or len(scores) == 1
        return match.outcome or Outcome(LIMIT, () if is_draw_or_solo else leaders)


def _check_that_it_repeats(match: Match) -> None:
    """Play a user's game again, since its results would mean nothing if that went otherwise."""
    try:
        verify(replay.record(match, replay.MatchInfo(("",) * len(match.scores))))
    except ReplayDiverged as problem:
        raise BadInput(
            f"{match.spec.name} does not play the same way twice ({problem});"
            " all its chance must come from an Rng in its state"
        ) from None
