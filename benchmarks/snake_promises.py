"""What every twist promises, checked after each tick with searches of its own. Tests use it too."""

from collections import Counter
from typing import Any

import tricade
from tricade.games.snake.levels.grid import Cell
from tricade.session.lineup import Lineup

WARNING_MOVES = 3
HOPELESS_MOVES = 8
"""An apple that nobody can reach must be gone after so many."""


class Watch:
    def __init__(self, game: Any) -> None:
        self.faults: list[str] = []
        self._game = game
        self._moves = [0] * len(game.snakes)
        self._shown: dict[Cell, tuple[int, list[int]]] = {}
        """When each danger was first shown, in ticks and in each snake's moves."""
        self._cut_off_at: dict[Cell, int] = {}
        self._food: list[Cell] = []
        self._barred = set(game.hazard_cells())
        self.after_tick([], [])

    def after_tick(self, movers: list[int], events: list[Any]) -> None:
        game = self._game
        for seat in movers:
            self._moves[seat] += 1
        for event in events:
            snake = game.snakes[event.seat]
            if event.kind == "jump" and snake.alive and snake.moves_at - game.tick < self._ticks(3):
                self.faults.append("no beat after a jump")
            is_killer = snake.crash and event.kind == snake.crash.cause not in ("wall", "body")
            if is_killer and not self._was_warned(event.seat):
                self.faults.append(f"{event.kind} killed with no warning")
            cause, cell = event.detail, (event.x, event.y)
            is_bite = event.kind == "hurt" and cause not in ("wall", "body", "hunger")
            if is_bite and not self._was_shown(cell, event.seat) and not self._ran_into(cell):
                self.faults.append(f"{cause} hurt with no warning")
        if game.occupied != Counter(cell for snake in game.snakes for cell in snake.body):
            self.faults.append("a ghost on the board")
        if len(set(game.food)) < len(game.food) or any(cell in game.things for cell in game.food):
            self.faults.append("an apple on something")
        crosses = [cell for bomb in game.kept.get("fuse", ()) for cell in bomb.cross]
        now = (game.tick, self._moves.copy())
        self._shown = {cell: self._shown.get(cell, now) for cell in game.shunned(0) + crosses}
        if game.is_move_tick and not game.outcome:
            self._check_apples({(e.x, e.y) for e in events if e.kind == "apple_moved" and e.detail})

    def _ticks(self, moves: int) -> int:
        return int(moves * self._game.ticks_per_move)

    def _was_warned(self, seat: int) -> bool:
        game = self._game
        crash = game.snakes[seat].crash
        if crash.cause == "hunger":  # Its dial has been red since its last segment went.
            return bool(game.snakes[seat].tags["hungry_moves"] > WARNING_MOVES)
        return self._was_shown(crash.cell, seat) or self._ran_into(crash.cell)

    def _ran_into(self, cell: Cell) -> bool:
        """Whether the head ran into a boss that was there already. None steps into its path."""
        return cell in self._shown and cell in getattr(self._game, "boss_cells", list)()

    def _was_shown(self, cell: Cell, seat: int) -> bool:
        game = self._game
        tick, moves = self._shown.get(cell, (game.tick, self._moves))
        has_moved = self._moves[seat] - moves[seat] >= WARNING_MOVES
        return has_moved or game.tick - tick >= self._ticks(WARNING_MOVES)

    def _check_apples(self, hopped: set[Cell]) -> None:
        game, barred = self._game, set(self._game.hazard_cells())
        fresh = [] if barred - self._barred else set(game.food) - set(self._food) - hopped
        self._food, self._barred = game.food.copy(), barred
        if not barred or not (reached := _in_reach(game, barred)):
            return
        if len(reached - barred - game.occupied.keys()) < 4 * len(game.food) + 8:
            return  # There is nowhere better.
        lost = [cell for cell in game.food if cell not in reached]
        self._cut_off_at = {cell: self._cut_off_at.get(cell, game.tick) for cell in lost}
        if any(cell in fresh for cell in lost):
            self.faults.append("an apple placed out of reach")
        if any(game.tick - at > self._ticks(HOPELESS_MOVES) for at in self._cut_off_at.values()):
            self.faults.append("a hopeless apple left")


def _in_reach(game: Any, barred: set[Cell]) -> set[Cell]:
    """By real moves, with no turning on ice."""
    board = game.board
    queue = [(snake.body[0], snake.heading) for snake in game.snakes if snake.alive]
    seen = set(queue)
    for cell, heading in queue:
        for way in [heading] if cell in board.ice else board.ahead[cell]:
            other = board.ahead[cell][way]
            state = (other, way if other in board.ice else None)
            if other in board.floor and other not in barred and state not in seen:
                seen.add(state)
                queue.append(state)
    return {cell for cell, _ in seen}


def watched(match: tricade.Match, players: list[str], seconds: float) -> list[str]:
    """Play for so long, and return the broken promises."""
    lineup, watch = Lineup.of(match, players), Watch(match.game)
    while match.outcome is None and match.seconds < seconds:
        movers = list(match.acting)
        watch.after_tick(movers, lineup.step())
    return watch.faults
