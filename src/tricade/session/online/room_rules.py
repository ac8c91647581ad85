"""The terms of a room's games. A server and its clients trust each other's equally little."""

from collections.abc import Sequence

from tricade.core.errors import BadInput, quoted
from tricade.core.match import Match
from tricade.core.replay import decode_rules
from tricade.session.catalog import Spec
from tricade.session.online import messages
from tricade.session.online.messages import MAX_BYTES_TO_SERVER, OpenMessage, StartMessage


def opening(
    match: Match, players: Sequence[str], seed: int | None = None, waits_for_ready: bool = True
) -> OpenMessage:
    """A room for games like this one."""
    if len(players) < 2:
        raise BadInput(
            f"a room needs two seats or more, and these rules of {match.spec.name} have one"
        )
    rules = messages.raw(match.rules)
    terms = OpenMessage(match.spec.name, match.mode, rules, tuple(players), seed, waits_for_ready)
    if len(messages.encode(terms)) >= MAX_BYTES_TO_SERVER:
        raise BadInput(
            f"the rules and levels exceed a room's limit, {MAX_BYTES_TO_SERVER >> 10} kB"
        )
    return terms


def lacking(game: str) -> BadInput:
    hint = "both the server and its players need its folder, with --game"
    return BadInput(f"the game {quoted(game)} is not here: {hint}")


def match_on(terms: OpenMessage | StartMessage, games: Sequence[Spec]) -> Match:
    spec = next((game for game in games if game.name == terms.game), None)
    if spec is None:
        raise lacking(terms.game)
    spec.mode(terms.mode)
    try:
        rules = decode_rules(terms.rules, spec, terms.mode)
        match = Match(spec, terms.mode, rules, terms.seed or 0)
    except Exception as error:  # noqa: BLE001 (a stranger's rules may break a game any way)
        cause = str(error).removeprefix("the replay is damaged, or from a changed game: ")
        raise BadInput(f"the room's rules start no game: {quoted(cause, 160)}") from None
    if len(match.scores) != len(terms.players):
        raise BadInput(f"these rules seat {len(match.scores)}, not {len(terms.players)}")
    return match
