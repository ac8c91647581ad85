"""Setting up a game at this computer, whether it is new, resumed or taken over from a replay."""

import datetime
from dataclasses import dataclass

from tricade.arcade.app import App
from tricade.arcade.play import feats
from tricade.arcade.play.game_request import GameRequest
from tricade.core.game import HUMAN
from tricade.core.match import Match
from tricade.core.replay import MatchInfo
from tricade.session import catalog
from tricade.session.lineup import Lineup, built_in_only, seated
from tricade.storage.recorder import MatchRecorder
from tricade.storage.replay_store import StoredReplay


@dataclass(frozen=True)
class LocalGame:
    """A game that is ready for a `PlayScene`: the match with its seats, and how it is stored."""

    request: GameRequest
    """The request from which "Restart" and "Play again" make the next game."""
    lineup: Lineup
    info: MatchInfo
    resumable: bool = True
    resumed_from: StoredReplay | None = None

    @classmethod
    def start(cls, app: App, request: GameRequest) -> "LocalGame":
        spec, rules = request.spec, request.rematch or request.rules
        if app.debug and spec.debug_rules:
            rules = spec.debug_rules(rules)
        if request.is_ordinary and request.has_person:
            rules = feats.without_locked(app, spec, request.mode, rules)
        match = Match(spec, request.mode, rules, catalog.choose_seed(request.seed))
        lineup = Lineup.of(match, seated(match, request.players), app.new_seat)
        counts = HUMAN in lineup.players and not app.debug
        ranked = counts and request.ranks and not request.play_test
        challenge = request.challenge.id if request.challenge else ""
        info = MatchInfo(lineup.names, _now(), ranked, daily=request.daily, challenge=challenge)
        return cls(request, lineup, info, resumable=counts)

    @classmethod
    def take_over(cls, match: Match, recorded: MatchInfo) -> "LocalGame":
        """Let a person play on from a moment of a replay, in seat 0 if only bots played it."""
        players = built_in_only(match.spec, recorded.players)
        if HUMAN not in players:
            players[0] = HUMAN
        request = GameRequest(match.spec, match.mode, catalog.rules_for_next_game(match), players)
        info = MatchInfo(tuple(players), _now(), taken_over_at=match.ticks)
        return cls(request, Lineup.of(match, players), info)

    def new_recorder(self, app: App, ends: StoredReplay | None) -> MatchRecorder | None:
        if self.request.play_test:
            return None
        match, bots = self.lineup.match, self.lineup.built_in_bots
        return MatchRecorder(
            app.store, match, self.info, self.resumable, self.resumed_from, bots, ends
        )


def _now() -> str:
    return datetime.datetime.now().isoformat(timespec="seconds")
