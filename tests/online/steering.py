"""A bot that steers by what a person would see, and notes where it saw each turn."""

from tricade.core.playback import Playback
from tricade.games.snake import Command
from tricade.games.snake.levels.grid import OPPOSITE
from tricade.session.online.bot_client import BotClient


class SteeringBot(BotClient):
    def __init__(self, client, player):
        super().__init__(client, player)
        self.turns = []

    def command(self, match, seat):
        shown = self.client.match.prediction.shown
        snake = shown.game.snakes[seat]
        turn = super().command(shown, seat).turn if snake.alive else None
        is_repeated = self.turns and self.turns[-1][1:] == (snake.head, turn)
        if turn in (None, snake.heading, OPPOSITE[snake.heading]) or is_repeated:
            return Command()
        self.turns.append((match.ticks, snake.head, turn))
        return Command(turn)

    def turns_as_seen(self):
        """Return how many turns happened on the cell where they were seen, and the total."""
        playback, (seat,) = Playback(self.client.match.replay()), self.client.own_seats
        happened = {}
        while not playback.finished:
            match = playback.match
            head, tick = match.game.snakes[seat].head, match.ticks
            move = playback.replay.moves[playback.replay.log[tick]]
            if command := dict(zip(match.acting, move, strict=True)).get(seat):
                happened.setdefault((head, command.turn), []).append(tick)
            playback.step()
        near = playback.match.game.tick_rate / 2
        as_seen = [
            any(abs(tick - asked) <= near for tick in happened.get((head, turn), ()))
            for asked, head, turn in self.turns
        ]
        return sum(as_seen), len(as_seen)
