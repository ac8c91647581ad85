"""The seat of a bot in any language, which starts afresh each game and reads the whole state."""

from typing import Any

from tricade.core.errors import BadInput
from tricade.core.match import Match
from tricade.isolation import json_lines, programs
from tricade.isolation.bot_runner import BotRunner
from tricade.isolation.limits import BotLimits
from tricade.isolation.process import BotProcess, BotProcessError
from tricade.isolation.programs import BotFiles
from tricade.isolation.sandbox import policy
from tricade.session import catalog
from tricade.session.seats import NOT_YET


class ProgramRunner(BotRunner):
    silence_advice = "; a program must print each answer as one line, and flush it"

    def __init__(
        self, match: Match, number: int, name: str, limits: BotLimits, bot: BotFiles
    ) -> None:
        super().__init__(match, number, name, limits)
        self._bot = bot
        self._watch_folder(bot)

    def load(self) -> None:
        try:
            limits, game = self.limits, catalog.source_of(self.match.spec)
            path = policy.base_environment()["PATH"] if limits.is_confined else None
            command = programs.command_for(self._bot.main, limits.memory_bytes, path)
            variables = programs.variables_for(command, limits.memory_bytes)
            self.process = BotProcess(command, self._bot.folder, limits, variables, game)
        except (BadInput, BotProcessError) as problem:
            raise self.forfeit(str(problem), bad_input=f"{self.name} {problem}") from None

    def _ask(self) -> None:
        if not self.process:
            self.load()
        line = json_lines.state_line(self.match, self.number)
        self._send(line, is_loading=not self.thinking.calls)

    def _await_command(self) -> Any:
        if not (line := self._receive(self.timeout)):
            return NOT_YET
        try:
            command = json_lines.parse_command(line.data, self.match.spec.command)
        except BadInput as problem:
            raise self.forfeit(f"gave no valid command: {problem}") from None
        self._charge(line.seconds if self.thinking.calls else 0)  # Loading is free.
        return command
