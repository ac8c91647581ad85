"""A bot in any language. It is started afresh for each game, and sent the whole state."""

from pathlib import Path

from tricade.core.errors import BadInput
from tricade.core.match import Match
from tricade.isolation import json_lines, programs
from tricade.isolation.bot_runner import BotRunner, TimedCommand
from tricade.isolation.limits import BotLimits
from tricade.isolation.process import BotProcess, BotProcessError


class ProgramRunner(BotRunner):
    def __init__(self, match: Match, number: int, name: str, limits: BotLimits, file: Path) -> None:
        super().__init__(match, number, name, limits)
        self._file = file

    def load(self) -> None:
        try:
            command = programs.command_for(self._file, self.limits.memory_bytes)
            self.process = BotProcess(command, self._file.parent, self.limits, {})
        except (BadInput, BotProcessError) as problem:
            failed = self.failure(str(problem))
            failed.bad_input = f"{self.name} {problem}"
            raise failed from None

    def _ask(self) -> None:
        if not self.process:
            self.load()
        self._send(json_lines.question(self.match, self.number), is_loading=not self.thinking.calls)

    def _hear(self, patience: float) -> TimedCommand | None:
        if not (line := self._receive(patience)):
            return None
        try:
            command = json_lines.command_in(line.data, self.match.spec.command)
        except BadInput as problem:
            raise self.failure(f"gave no valid command: {problem}") from None
        return TimedCommand(command, line.seconds if self.thinking.calls else 0)  # Loading is free.
