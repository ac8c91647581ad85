"""Packing a room's game into a message, and checking the rules that another computer sent."""

import dataclasses
from collections.abc import Sequence
from typing import Any

from tricade.core import options
from tricade.core.errors import BadInput, quoted, unknown
from tricade.core.game import HUMAN
from tricade.core.match import Match
from tricade.core.replay import decode_rules
from tricade.session.catalog import Spec
from tricade.session.online import messages
from tricade.session.online.messages import MAX_BYTES_TO_SERVER, OPEN, OpenMessage, RoomGame


def room_game(match: Match, players: Sequence[str], seed: int | None = None) -> RoomGame:
    """Return a room's game with this match's rules. A HUMAN's seat is left open."""
    seats, name = tuple(OPEN if who == HUMAN else who for who in players), match.spec.name
    if len(players) < 2:
        raise BadInput(f"a room needs two seats or more, and these rules of {name} have one")
    _check_cost(match.spec, match.mode, match.rules)
    game = RoomGame(name, match.mode, messages.raw(match.rules), seats, seed)
    if len(messages.encode(OpenMessage(game))) >= MAX_BYTES_TO_SERVER:
        kilobytes = MAX_BYTES_TO_SERVER // 1024
        raise BadInput(f"the rules and levels exceed a room's limit, {kilobytes} kB")
    _check_players(match.spec, game)
    return game


def missing_game_error(game: str) -> BadInput:
    hint = "both the server and its players need its folder, with --game"
    return BadInput(f"the game {quoted(game)} is not here: {hint}")


def new_room_match(game: RoomGame, games: Sequence[Spec], is_request: bool = False) -> Match:
    """Start a room's game. A client's request must also be one that a server will play."""
    spec = next((each for each in games if each.name == game.game), None)
    if spec is None:
        raise missing_game_error(game.game)
    spec.mode(game.mode)  # Raises BadInput for an unknown mode.
    try:
        rules = decode_rules(game.rules, spec, game.mode)
        if is_request:
            _check_players(spec, game)
            _check_only_options(spec, game.mode, rules)
            _check_cost(spec, game.mode, rules)
        match = Match(spec, game.mode, rules, game.seed or 0)
    except Exception as error:  # noqa: BLE001 (a stranger's rules may break a game any way)
        cause = str(error).removeprefix("the replay is damaged, or from a changed game: ")
        raise BadInput(f"the room's rules start no game: {quoted(cause, 200)}") from None
    if len(match.scores) != len(game.players):
        raise BadInput(f"these rules seat {len(match.scores)}, not {len(game.players)}")
    return match


def _check_players(spec: Spec, game: RoomGame) -> None:
    for player in set(game.players) - {OPEN, *spec.bots}:
        raise unknown("player", player, [OPEN, *spec.bots])
    if OPEN not in game.players:
        raise BadInput("a room needs a seat that is open")


def _check_only_options(spec: Spec, mode: str, rules: Any) -> None:
    """Refuse a changed tuning number, since only what options and levels cost is known."""
    usual, declared = spec.modes[mode].rules, spec.options_in(mode)
    if (levels := spec.levels) is not None and getattr(rules, levels.name_field, None):
        if not levels.fields:
            return
        usual = dataclasses.replace(usual, **{it: getattr(rules, it) for it in levels.fields})
    # A menu keeps what was chosen for an option whose switch has since been turned off.
    idle = [name for name, it in declared.items() if it.needs and not getattr(rules, it.needs)]
    rules = dataclasses.replace(rules, **{name: getattr(usual, name) for name in idle})
    chosen = options.changed_options(rules, options.option_values(usual))
    if spec.with_options(mode, usual, chosen) != rules:
        raise BadInput("a room takes a mode's options and a file of levels, but no other change")


def _check_cost(spec: Spec, mode: str, rules: Any) -> None:
    why_too_costly = spec.rule_set(mode).why_too_costly
    if why := why_too_costly and why_too_costly(rules):
        raise BadInput(f"that is too much work for a server: {why}")
