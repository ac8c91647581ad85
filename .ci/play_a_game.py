"""Play Snake through `tricade play`, on the real clock, and find the score and its replay stored.

It needs only the wheel. A deprecation warning from the arcade's code is an error.
"""

import itertools
import os
import tempfile
import threading
import time
import warnings
from pathlib import Path

import pygame

import tricade
from tricade import cli
from tricade.games.snake import Command
from tricade.storage.scores import Leaderboard
from tricade.storage.store import PlayerData

PATIENCE_SECONDS = 90


def points_for_going_straight(seed: int) -> int:
    match = tricade.new_match("snake", "classic", seed)
    while match.outcome is None:
        match.step({0: Command()})
    return match.scores[0]


def player(home: Path) -> None:
    """Press Enter, which passes the instructions and any pause, until a game has been stored."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not any(home.glob("replays/*.tricade")) and time.monotonic() < deadline:
        time.sleep(0.3)
        if pygame.display.get_init():
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                key = {"scancode": pygame.KSCAN_RETURN, "key": pygame.K_RETURN}
                pygame.event.post(pygame.Event(kind, key))
    pygame.event.post(pygame.Event(pygame.QUIT))


warnings.filterwarnings("error", category=DeprecationWarning, module="tricade")
with tempfile.TemporaryDirectory() as os.environ["TRICADE_HOME"]:
    home = Path(os.environ["TRICADE_HOME"])
    seed = next(filter(points_for_going_straight, itertools.count()))
    threading.Thread(target=player, args=[home], daemon=True).start()
    assert cli.main(["play", "snake", "--mode", "classic", "--seed", str(seed)]) == 0
    scores = PlayerData(home).scores.top(Leaderboard("snake", "classic"))
    assert [score.points for score in scores] == [points_for_going_straight(seed)], scores
    assert cli.main(["replay", str(home / "replays" / scores[0].replay), "--verify"]) == 0
