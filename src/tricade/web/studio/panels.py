"""What the page shows of the moment in the picture: the timeline, moves, state and prints."""

from collections import deque
from collections.abc import Sequence

from tricade.core.match import Match
from tricade.one_file.program import MAX_PRINTS
from tricade.web.bridge import JsBridge
from tricade.web.studio.bot_seat import BotMove
from tricade.web.studio.move_list import MoveList
from tricade.web.studio.runs import BotRun, OwnGameRun
from tricade.web.studio.scenes import WatchScene

UPDATE_SECONDS = 0.1
"""The time between updates of the panels while a game moves."""


class PagePanels:
    def __init__(self, bridge: JsBridge, moves: Sequence[BotMove]) -> None:
        self.moves, self.printed = MoveList(moves), deque[str](maxlen=MAX_PRINTS)
        self._show = bridge.call_if_changed
        self._seconds_to_update = 0.0

    def show(
        self,
        seconds: float,
        run: BotRun | OwnGameRun | None,
        viewer: WatchScene | None,
        is_live: bool,
        expressions: Sequence[str],
    ) -> None:
        if viewer and run:
            marks = self.moves.marks(viewer.length)
            self._show("showTimeline", viewer.position, viewer.length, viewer.playing, marks)
        else:
            self._show("showTimeline", 0, 0, False, [])
        self._seconds_to_update -= seconds
        is_moving = is_live or bool(viewer and viewer.playing)
        if (is_moving and self._seconds_to_update > 0) or (viewer and viewer.is_seeking):
            return
        self._seconds_to_update = UPDATE_SECONDS
        self._show("showPrints", list(self.printed))
        if run and (viewer or is_live):
            self._show_moment(run, viewer.playback.match if viewer else run.match, expressions)

    def _show_moment(
        self, run: BotRun | OwnGameRun, match: Match, expressions: Sequence[str]
    ) -> None:
        move, rows = self.moves.at(match.ticks), self.moves.rows(match.ticks)
        variables, line = (move.variables, move.line) if move else ({}, 0)
        if isinstance(run, BotRun) and run.own.mistake and match.ticks == run.match.ticks:
            rows = self.moves.failed_rows(match.ticks, run.own.last_prints)
            variables, line = run.own.variables(), 0
        self._show("showMoves", rows, line)
        self._show("showState", variables, run.state(match, expressions))
