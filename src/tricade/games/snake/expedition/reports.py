"""The data that an expedition reports to the arcade and to bots, besides Snake's own."""

from typing import Any

from tricade.games.snake import reports
from tricade.games.snake.expedition.state import ExpeditionState
from tricade.games.snake.expedition.systems import harm
from tricade.kit import picked


def facts(game: ExpeditionState) -> object:
    """Return the state that a replay's checkpoints hash. Never change what it includes."""
    expedition = game.expedition
    cells = [creature.cell for creature in expedition.creatures] + game.boss_cells()
    return reports.facts(game), expedition.number, expedition.progress, cells


def stats(game: ExpeditionState) -> dict[str, Any]:
    expedition = game.expedition
    return reports.stats(game) | {
        "room": expedition.number,
        "gifts": [gift.id for gift in expedition.gifts],
        "room_seconds": [round(seconds, 2) for seconds in expedition.room_seconds],
        **picked(expedition, "coils best_haul hits bosses_beaten"),
    }


def snapshot(game: ExpeditionState, seat: int) -> dict[str, Any]:
    """Return the state that is sent to a bot in another language."""
    expedition, fight = game.expedition, game.expedition.fight
    return reports.snapshot(game, seat) | {
        "expedition": {
            "room": expedition.number,
            **picked(expedition, "phase progress"),
            **picked(game.room, "goal haul pinch"),
            **picked(game, "target seconds_left"),
            "hits_left": harm.hits_left(game),
            "gifts": [gift.id for gift in expedition.gifts],
            "creatures": [picked(it, "kind cell is_flying") for it in expedition.creatures],
            "targets": game.targets(),
            "spoilers": game.spoilers(),
            "strikes": [
                {"cells": it.cells, "due": it.due - game.tick, "until": it.until - game.tick}
                for it in expedition.strikes
            ],
            "boss": fight and {"id": game.boss.id, **picked(fight, "phase place parts knots")},
            "doors": [picked(door, "cells twists gifts feast factor") for door in expedition.doors],
        }
    }


def why_lost(game: ExpeditionState, seat: int) -> str:
    if not (crash := game.snake.crash):
        return ""
    where = f"in room {game.expedition.number}, at length {game.snake.length}"
    return f"{where}, it took a hit from “{crash.cause}” at {crash.cell} in tick {crash.tick:,}"
