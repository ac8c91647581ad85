"""What happens when Run is pressed: a game of the student's bot, or of their own making."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from tricade.arcade.reloading.keys_so_far import KeysSoFar
from tricade.core.errors import GameMistake
from tricade.core.game import HUMAN
from tricade.core.match import Match
from tricade.session import catalog, mistakes
from tricade.session.lineup import Lineup
from tricade.web.studio.bot_games import BotGame, MarkCard
from tricade.web.studio.bot_seat import BotMove, short_repr
from tricade.web.studio.lessons import Lesson

STALLED_MOVES = 20
"""The number of moves in one turn from which a bot has probably forgotten to end it."""


class Banner(NamedTuple):
    """The message above the picture."""

    tone: Literal["plain", "good", "bad"]
    heading: str
    detail: str = ""
    line: int = 0
    """The line of a mistake, if there is one."""

    @classmethod
    def of(cls, mistake: GameMistake) -> "Banner":
        heading = f"A mistake on line {mistake.line}." if mistake.line else "A mistake."
        cause = mistake.cause[: mistakes.MAX_CAUSE_LENGTH].removesuffix(".")
        cause = cause.replace("beside your code", "in Files")
        return cls("bad", heading, f"{cause}. {mistake.callers}".strip(), mistake.line)


PLAYING_AHEAD = Banner("plain", "Playing the game…")


class BotRun:
    """This is the game of the student's bot that is on show, with the words for its banner."""

    def __init__(self, game: BotGame, lesson: Lesson | None) -> None:
        assert game.own
        self.match, self.lineup, self.own = game.match, game.referee.lineup, game.own
        self._game, self._lesson = game, lesson

    @property
    def moves(self) -> Sequence[BotMove]:
        return self.own.moves

    @property
    def is_over(self) -> bool:
        return bool(self.match.outcome or self.lineup.errors)

    def ticks(self) -> Iterator[None]:
        return self._game.referee.ticks()

    def progress(self) -> Banner:
        """Return what to say while the game is being played, which is slow if a turn never ends."""
        last = self.moves[-STALLED_MOVES:]
        is_one_turn = self.match.turn_id is not None and len(last) == STALLED_MOVES
        if is_one_turn and last[-1].tick - last[0].tick < STALLED_MOVES:
            advice = "A turn ends only with a shot. Does a command have `fire=True`?"
            return Banner("plain", "Your bot is taking a long time over one turn.", advice)
        return PLAYING_AHEAD

    def banner(self) -> Banner:
        """Return how the game ended and why, in a contest's words, or else what to mend first."""
        if self.own.mistake:
            return Banner.of(self.own.mistake)
        banner = self._ending()
        if slip := self.own.slip:
            return banner._replace(detail=f"Line {slip[0]} {slip[1]}.", line=slip[0])
        return banner

    def _ending(self) -> Banner:
        own, result = self.own, self._game.referee.result()
        remarks = "; ".join(own.notes.remarks(own.thinking.calls))
        cause, points = result.causes[own.number], result.scores[own.number]
        detail = cause or f"{remarks}." * bool(remarks)
        if self._lesson and (goal := self._lesson.solo_goal):
            return Banner(
                "good" if goal.is_met(self.match) else "bad", goal.figure(self.match), detail
            )
        if len(result.scores) == 1:
            return Banner("plain", f"Your bot scored {points:,}.", detail)
        other = 1 - own.number
        rival = "you" if result.players[other] == HUMAN else result.players[other]
        verdict = self._game.performance(own.number).against(self._game.performance(other))
        words = {"won": "beat", "lost": "lost to", "drawn": "drew with"}[verdict]
        heading = f"Your bot {words} {rival}. Points: {points:,} to {result.scores[other]:,}."
        return Banner("good" if verdict == "won" else "bad" if cause else "plain", heading, detail)

    def lesson_banner(self, card: MarkCard) -> Banner:
        """Return the verdict on a whole lesson. The game on show may have gone the other way."""
        shown, games = self.banner(), len(card.games)
        tally = f"{card.points:g} of {games} games."
        if games == 1 or shown.line:
            return shown
        if card.is_passed:
            return Banner("good", f"Lesson passed: {tally}", f"In this one: {shown.heading}")
        if shown.tone == "good":
            return Banner(
                "bad", f"Not yet: {tally}", "Press a red button to watch one that failed."
            )
        return shown

    def state(self, match: Match, expressions: Sequence[str]) -> Mapping[str, str]:
        """Return the values of some of the names in Help, at one moment."""
        values = {}
        for expression in expressions:
            try:
                value = eval(expression, {"game": match.game, "seat": self.own.number})
            except (LookupError, AttributeError):  # Such as the head of a snake that has gone.
                continue
            values[expression] = short_repr(value)
        return values


class OwnGameRun:
    """A game in one file. Given the keys of an earlier run, it plays those under its own code."""

    moves: Sequence[BotMove] = ()

    def __init__(self, spec: catalog.Spec, keys: KeysSoFar | None) -> None:
        mode, seed = spec.default_mode, keys.seed if keys else catalog.choose_seed(None)
        self.keys = keys
        self.go_on_from(Match(spec, mode, spec.modes[mode].rules, seed))

    @property
    def is_over(self) -> bool:
        return self.match.outcome is not None

    def go_on_from(self, match: Match) -> None:
        self.match, self.lineup = match, Lineup.of(match, [HUMAN] * len(match.scores))

    def keys_so_far(self) -> KeysSoFar:
        """Return the keys of play. Those replayed are kept whole, even if the game ended sooner."""
        return self.keys or KeysSoFar.of(self.match, self.lineup.players)

    def ticks(self) -> Iterator[None]:
        assert self.keys
        return self.keys.play(self.match)

    def progress(self) -> Banner:
        return PLAYING_AHEAD

    def banner(self) -> Banner:
        match = self.match
        score = f"Score: {' to '.join(f'{points:,}' for points in match.scores)}."
        if self.is_over:
            words = match.game.heading or "Game over"
            heading = f"{words}{'.' * words[-1].isalnum()} {score}"
            return Banner("plain", heading, "Press Run, or go back a little and play on.")
        return Banner("plain", "These are your keys under the new code.", score)

    def state(self, match: Match, expressions: Sequence[str]) -> Mapping[str, str]:
        variables = vars(match.game.program.game).items()
        return {f"game.{name}": short_repr(it) for name, it in variables if name[0] != "_"}
