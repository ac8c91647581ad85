"""The seat of a student's bot, which notes what each move printed, and its line and variables."""

import ast
import contextlib
import enum
import io
import math
import reprlib
import sys
import warnings
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any, NamedTuple, NoReturn

from tricade.arcade.replays.move_panel import value_text
from tricade.core.errors import BadInput, GameMistake
from tricade.core.match import Match
from tricade.isolation.limits import BotLimits
from tricade.isolation.output_log import OutputLog
from tricade.isolation.python_runner import InlineBotRunner
from tricade.one_file import loops
from tricade.one_file.slips import Slip
from tricade.session import mistakes
from tricade.session.bot_file import FileBot
from tricade.session.seats import BotError, users_traceback
from tricade.storage import files
from tricade.web.studio import bot_slips

NAME = "Your bot"
NOTE_FRAME = "__note_frame__"
LOOP_ADVICE = "The arcade calls play again for each move, so it should return just one command"
NO_PLAY = "a bot needs a function that begins `def play(game, seat):`"
MAX_VARIABLES, MAX_VALUE_LENGTH = 30, 200


class BotMove(NamedTuple):
    tick: int
    command: Any
    ignored: str
    """Why the game ignored the command, or "" if it did not."""
    printed: str
    line: int
    """The line on which `play` returned."""
    variables: dict[str, str]


class ShortRepr(reprlib.Repr):
    """Writes a value briefly. It never calls a `__repr__` of the student's, which might not end."""

    def __init__(self) -> None:
        super().__init__()
        self.maxlevel, self.maxstring = 3, 60
        self.maxlist = self.maxtuple = self.maxset = self.maxdict = 8

    def repr_deque(self, x: Any, level: int) -> str:
        return self.repr_list(list(x), level)

    def repr_frozenset(self, x: Any, level: int) -> str:
        return self.repr_set(x, level)

    def repr_instance(self, x: Any, level: int) -> str:
        if x is None or isinstance(x, bool | enum.Enum):
            return value_text(x)
        if isinstance(x, float):
            return str(round(x, 2))
        for kind in (dict, list, tuple, set):
            if isinstance(x, kind):
                return self.repr1(kind(x), level)
        return f"<{type(x).__name__}>"


def short_repr(value: object) -> str:
    return ShortRepr().repr(value)[:MAX_VALUE_LENGTH]


class GuardedLoader(SourceFileLoader):
    """Runs a bot's file so that an endless loop stops, and each call of `play` leaves its frame."""

    frame: FrameType | None = None
    slip: Slip | None = None

    def get_code(self, fullname: str) -> CodeType:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(files.decode_text(self.get_data(self.path)), self.path)
            self.slip = min(bot_slips.find(tree), default=None)
            for node in tree.body:
                if isinstance(node, ast.FunctionDef) and node.name == "play":
                    note = ast.Expr(ast.Call(ast.Name(NOTE_FRAME, ast.Load()), [], []))
                    node.body.insert(0, ast.copy_location(note, node))
            return loops.compile_guarded(tree, self.path)

    def exec_module(self, module: ModuleType) -> None:
        vars(module).update({NOTE_FRAME: self._note_frame}, input=_refuse_input)
        self.guard = loops.LoopGuard(vars(module), LOOP_ADVICE)
        self.guard.restart()
        super().exec_module(module)

    def _note_frame(self) -> None:
        self.frame = sys._getframe(1)  # After the call, it still has its last line and variables.


def _refuse_input(*_: object) -> NoReturn:
    raise BadInput("a bot cannot ask with input(); all that it can know is in `game`")


class GuardedBot(FileBot):
    def _new_loader(self) -> SourceFileLoader:
        self.loader = GuardedLoader(f"{mistakes.USER_MODULE}bot", str(self._path))
        return self.loader


class PrintCatcher(io.TextIOBase):
    """Takes the place of a bot's standard output, and refuses to go past a contest's limit."""

    def __init__(self, limit: int) -> None:
        self.log = OutputLog(limit)
        self.has_printed = False

    def write(self, text: str) -> int:
        self.has_printed = True
        self.log.file.write(text[: files.MEGABYTE + 1].encode(errors="replace"))
        if too_much := self.log.broken_limit():
            raise BadInput(f"your bot has {too_much}; print less")
        return len(text)


class StudioSeat(InlineBotRunner):
    """A slow move is noted but never forfeits, since Python is slower in a browser."""

    def __init__(
        self, match: Match, number: int, path: Path, move_ms: int, keeps_moves: bool
    ) -> None:
        super().__init__(match, number, NAME, self._play)
        self.limits, self._bank_seconds = BotLimits(move_seconds=move_ms / 1000), math.inf
        self.moves: list[BotMove] = []
        self.mistake: GameMistake | None = None
        self.last_prints = ""
        """What the latest call printed, even if it then failed."""
        self._path, self._keeps_moves = path, keeps_moves
        self._output = PrintCatcher(files.MEGABYTE)
        self._bot: GuardedBot | None = None

    @property
    def line(self) -> int:
        frame = self._bot and self._bot.loader.frame
        return frame.f_lineno if frame else 0

    @property
    def slip(self) -> Slip | None:
        return self._bot.loader.slip if self._bot else None

    @property
    def is_hopeless(self) -> bool:
        """Whether marking is not worth the wait: the bot cannot load, or loops without end."""
        return bool(self.mistake and (not self._bot or LOOP_ADVICE in self.mistake.cause))

    def load(self) -> None:
        try:
            with contextlib.redirect_stdout(self._output), contextlib.redirect_stderr(self._output):
                self._bot = GuardedBot(self._path, self.match.spec.package, self._setup.bot_seed)
        except (Exception, SystemExit) as error:  # noqa: BLE001 (the student's code)
            self._note_mistake(error)
            raise self.forfeit("could not be loaded", users_traceback(error)) from None

    def command(self, match: Match) -> Any:
        self._output.log.moves += 1
        with contextlib.redirect_stdout(self._output), contextlib.redirect_stderr(self._output):
            command = super().command(match)
        if self._keeps_moves:
            notes = self.notes.last_ignored, self.last_prints, self.line, self.variables()
            self.moves.append(BotMove(match.ticks, command, *notes))
        return command

    def variables(self) -> dict[str, str]:
        """Return the variables that `play` last had, less its arguments and inner functions."""
        if not (frame := self._bot and self._bot.loader.frame):
            return {}
        given = frame.f_code.co_varnames[: frame.f_code.co_argcount]
        own = [it for it in frame.f_locals.items() if it[0] not in given and not callable(it[1])]
        texts = {name: short_repr(value) for name, value in own[:MAX_VARIABLES]}
        return {name: text for name, text in texts.items() if not text.startswith("<")}

    def forfeit(self, what: str, trace: str = "", bad_input: str = "") -> BotError:
        self.mistake = self.mistake or GameMistake(str(self._path), self.line, f"your bot {what}")
        return super().forfeit(what, trace, bad_input)

    def close(self) -> None:
        self._output.log.file.close()

    def _play(self, game: Any, seat: int) -> Any:
        assert self._bot, "the lineup loads its seats first"
        self._bot.loader.guard.restart()
        try:
            return self._bot(game, seat)
        except (Exception, SystemExit) as error:
            self._note_mistake(error)
            raise

    def _note_mistake(self, error: BaseException) -> None:
        """Keep an error's line and cause. One with no line of the student's is about `play`."""
        cause = NO_PLAY if isinstance(error, BadInput | TypeError) else mistakes.cause_of(error)
        self.mistake = mistakes.explain(error) or GameMistake(str(self._path), 0, cause)
        if isinstance(error, SystemExit):
            self.mistake.cause = "a bot cannot exit; it must return a command for each move"

    def _take_prints(self) -> str:
        output = self._output
        self.last_prints = output.log.take_move() if output.has_printed else ""
        output.has_printed = False
        return self.last_prints
