"""Playing one game between bots, in which a user's bot can spoil nothing but its own result."""

import contextlib
import dataclasses

from msgspec import structs

from tricade.core import replay
from tricade.core.errors import BadInput
from tricade.core.game import Outcome
from tricade.isolation.python_runner import PythonBotRunner
from tricade.isolation.seats import isolated_seat
from tricade.session import catalog
from tricade.session.lineup import Lineup
from tricade.session.seats import BotError, BotSeat
from tricade.tournament.fixtures import Fixture
from tricade.tournament.result import FORFEIT, LIMIT, Forfeit, Result


def play(fixture: Fixture) -> Result:
    """Play one game of a schedule. A user's bot that fails forfeits it."""
    return Referee(fixture).play()


class Referee:
    """The runner of one scheduled game. It holds the true match, and users' bots see copies."""

    def __init__(self, fixture: Fixture) -> None:
        self._fixture, match = fixture, fixture.new_match()
        seats = [
            BotSeat(match, number, bot)
            if catalog.is_built_in_bot(match.spec, bot)
            else isolated_seat(match, number, bot, name, fixture.limits)
            for number, (name, bot, _) in enumerate(fixture.players)
        ]
        self.match, self.lineup = match, Lineup(match, seats)

    def play(self) -> Result:
        self._play_to_the_end()
        match, errors, outcome = self.match, self.lineup.errors, self._outcome()
        for error in errors:
            if error.bad_input and self._fixture.is_trial:
                raise BadInput(error.bad_input)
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
        )

    def recording(self, as_bot_saw_it: bool = True) -> bytes:
        """Return the replay file: by default that of a bot's own copy, if the bot changed it."""
        names = tuple(player.short_name for player in self._fixture.players)
        info = replay.MatchInfo(names, challenge=self._fixture.challenge)
        for seat in self.lineup.seats:
            if as_bot_saw_it and isinstance(seat, PythonBotRunner) and seat.diverged_replay:
                header = structs.replace(seat.diverged_replay.header, info=info)
                return replay.encode(dataclasses.replace(seat.diverged_replay, header=header))
        return replay.encode(replay.record(self.match, info))

    def _play_to_the_end(self) -> None:
        with contextlib.closing(self.lineup) as lineup:
            with contextlib.suppress(BotError):  # The lineup keeps each error.
                lineup.load()
                while self.match.outcome is None and self.match.ticks < self._fixture.max_ticks:
                    lineup.step()
            with contextlib.suppress(BotError):
                lineup.finish()

    def _outcome(self) -> Outcome:
        """Return the game's own outcome. If it was cut short, the highest score wins."""
        match, failed = self.match, [error.seat for error in self.lineup.errors]
        scores = {seat: score for seat, score in enumerate(match.scores) if seat not in failed}
        leaders = tuple(seat for seat in scores if scores[seat] == max(scores.values()))
        if failed:
            return Outcome(FORFEIT, leaders)
        is_draw_or_solo = len(leaders) > 1 or len(scores) == 1
        return match.outcome or Outcome(LIMIT, () if is_draw_or_solo else leaders)
