"""Packing a room's rules into a message, and checking the rules that another computer sent."""

from collections.abc import Sequence

from tricade.core.errors import BadInput, quoted
from tricade.core.game import HUMAN
from tricade.core.match import Match
from tricade.core.replay import decode_rules
from tricade.session.catalog import Spec
from tricade.session.online import messages
from tricade.session.online.messages import MAX_BYTES_TO_SERVER, OPEN, OpenMessage, StartMessage


def open_message(
    match: Match, players: Sequence[str], seed: int | None = None, waits_for_ready: bool = True
) -> OpenMessage:
    """Return the message that opens a room with this match's rules. A HUMAN's seat is left open."""
    seats = tuple(OPEN if who == HUMAN else who for who in players)
    game, rules = match.spec.name, messages.raw(match.rules)
    if len(players) < 2:
        raise BadInput(f"a room needs two seats or more, and these rules of {game} have one")
    config = OpenMessage(game, match.mode, rules, seats, seed, waits_for_ready)
    if len(messages.encode(config)) >= MAX_BYTES_TO_SERVER:
        kilobytes = MAX_BYTES_TO_SERVER // 1024
        raise BadInput(f"the rules and levels exceed a room's limit, {kilobytes} kB")
    return config


def missing_game_error(game: str) -> BadInput:
    hint = "both the server and its players need its folder, with --game"
    return BadInput(f"the game {quoted(game)} is not here: {hint}")


def new_room_match(config: OpenMessage | StartMessage, games: Sequence[Spec]) -> Match:
    spec = next((game for game in games if game.name == config.game), None)
    if spec is None:
        raise missing_game_error(config.game)
    spec.mode(config.mode)  # Raises BadInput for an unknown mode.
    try:
        rules = decode_rules(config.rules, spec, config.mode)
        match = Match(spec, config.mode, rules, config.seed or 0)
    except Exception as error:  # noqa: BLE001 (a stranger's rules may break a game any way)
        cause = str(error).removeprefix("the replay is damaged, or from a changed game: ")
        raise BadInput(f"the room's rules start no game: {quoted(cause, 160)}") from None
    if len(match.scores) != len(config.players):
        raise BadInput(f"these rules seat {len(match.scores)}, not {len(config.players)}")
    return match
