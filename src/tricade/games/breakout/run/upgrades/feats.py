"""The kinds of feat that unlock an upgrade. Each must be done within one run."""

from tricade.games.breakout.run.things import DamageCause
from tricade.kit import Feat


def broken(count: int, cause: DamageCause, words: str) -> Feat:
    text = f"Break {count} bricks {words} in one run"
    return Feat(text, lambda game: game.run.stats.broken.get(cause, 0) >= count)


def cleared(stages: int, text: str) -> Feat:
    return Feat(text, lambda game: len(game.run.stats.stage_seconds) >= stages)


def combo(count: int) -> Feat:
    return Feat(f"Reach a combo of {count}", lambda game: game.run.stats.best_combo >= count)


def storms(count: int) -> Feat:
    text = f"Let {count} storms loose in one run"
    return Feat(text, lambda game: game.run.stats.storms >= count)


def under_par(count: int) -> Feat:
    text = f"Earn {count} redraws in one run"
    return Feat(text, lambda game: game.run.stats.under_par >= count)


def caught(count: int) -> Feat:
    return Feat(f"Catch {count} capsules in one run", lambda game: game.tally.prizes >= count)
