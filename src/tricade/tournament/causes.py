"""The one sentence that tells a student why their bot lost a game."""

from tricade.core.game import Outcome
from tricade.core.match import Match
from tricade.isolation.bot_runner import BotRunner
from tricade.session.seats import BotError, summary_of
from tricade.tournament.result import FORFEIT, LIMIT


def why_it_lost(runner: BotRunner, outcome: Outcome, error: BotError | None) -> str:
    """Return the cause of a loss, and the mistakes on the way. Return "" if there was no loss."""
    match, seat = runner.match, runner.number
    is_decided = outcome.reason != LIMIT if len(match.scores) == 1 else bool(outcome.winners)
    if error:
        cause = f"in tick {match.ticks:,} it {summary_of(error.what, error.trace)}"
    elif is_decided and seat not in outcome.winners:
        cause = _ending(match, seat, outcome)
    else:
        return ""
    sentence = "; ".join([cause, *runner.notes.remarks(runner.thinking.calls)])
    return f"{sentence[0].upper()}{sentence[1:].removesuffix('.')}."


def _ending(match: Match, seat: int, outcome: Outcome) -> str:
    if outcome.reason == FORFEIT:
        return "another bot forfeited while this one was not in the lead, or was on its team"
    explain = match.rule_set.why_lost
    if outcome.reason != LIMIT and explain and (cause := explain(match.game, seat)):
        return cause
    points = f"it scored {match.scores[seat]:,}"
    if len(match.scores) == 1:
        return f"{points}, and the game ended by: {outcome.reason}"
    against = f"{points} against the winner's {match.scores[outcome.winners[0]]:,}"
    return f"at the limit of time {against}" if outcome.reason == LIMIT else against
