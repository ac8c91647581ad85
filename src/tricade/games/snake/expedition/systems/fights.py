"""What all bosses share: their wounds, their growing haste, and leaping across the lair."""

from tricade.games.snake.expedition.events import ExpeditionEvent
from tricade.games.snake.expedition.state import BossPhase, ExpeditionState, Fight
from tricade.games.snake.expedition.systems import ground
from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.state.things import Catch, Coil


def pause_ticks(game: ExpeditionState, seconds: float) -> int:
    """Return the ticks of one of the boss's pauses, which shorten as it is wounded."""
    share = game.expedition.progress / max(1, game.target - 1)
    return game.ticks(seconds * (1 - share * int(game.boss.numbers.haste_percent) / 100))


def wound(game: ExpeditionState, coil: Coil, cell: Cell) -> None:
    game.expedition.progress += 1
    coil.caught.append(Catch(game.boss.id, cell, game.boss.numbers.worth))
    game.announce(ExpeditionEvent.WOUNDED, *cell, value=game.target - game.expedition.progress)


def daze(game: ExpeditionState, fight: Fight, seconds: float) -> None:
    fight.phase, fight.until = BossPhase.DAZED, game.tick + pause_ticks(game, seconds)
    game.announce(ExpeditionEvent.DAZED, *fight.parts[0][0])


def shrug(game: ExpeditionState, cell: Cell) -> None:
    """Show that a coil has done the boss no harm."""
    game.announce(ExpeditionEvent.SHRUGGED, *cell)


def stand(game: ExpeditionState, fight: Fight, corner: Cell) -> None:
    """Put a large boss on the floor, or move it there."""
    fight.came_from, fight.moved_at = [fight.place], game.tick
    fight.place, fight.parts = corner, [ground.block(corner)]


def fly(game: ExpeditionState, fight: Fight, cell: Cell) -> None:
    """Move a boss through the air, where nothing runs into it."""
    fight.came_from, fight.moved_at = [fight.place], game.tick
    fight.place, fight.parts = cell, []
