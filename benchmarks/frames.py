"""What a frame of each game's busiest scenes costs at 1920 × 1080, through the real loop.

    python benchmarks/frames.py [WORD]      only the scenes whose names hold the word

A frame is one whole turn of the loop: events, ticks, effects, sound, drawing and saving. The unit
is one translucent full-window blit, ten of which follow every 60 frames. Bots' thinking is timed
apart and left out, since people play these seats too.

Targets: a median of 3 and a 99th percentile of 6; in the busiest scenes, 5 and 9.
"""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import pygame
from breakout_run import EVERY, at_top, one_stage

import tricade
from tests.spectacle import Spectacle
from tricade.arcade.play.play_scene import PlayScene
from tricade.core.game import HUMAN, Bot
from tricade.desktop import launch
from tricade.games import artillery
from tricade.games.breakout.systems import balls
from tricade.session import catalog

SIZE = (1920, 1080)
USUAL, BUSIEST = (3, 6), (5, 9)
SPECTACLE = "1,000 particles, 200 pieces, ten blasts and a zoom"
FRAMES = 3600
FRAMES_A_TURN, BLITS_A_TURN = 60, 10
"""They take turns, so that both meet the same changes in the computer's pace."""
SETTLING_FRAMES = 100
"""Not measured: the fade from the menu, a countdown, and the loading of sounds."""
CROWDED_SET = Path("/usr/share/games/lbreakouthd/levels/Twilight")
DEMOLITION = ("blast", "digger", "wall", "split")


@dataclass(frozen=True)
class Scene:
    new_match: Callable[[int], tricade.Match]
    bot: str | Bot
    first_tick: int = 0
    last_tick: float = float("inf")
    balls: int = 0
    """Breakout is topped up to this many."""
    targets: tuple[float, float] = USUAL
    aim_ticks: int = 0
    """In War, seat 0 turns its barrel for this long before its bot takes over."""


def demolisher(game: Any, seat: int) -> artillery.Command:
    """Brings the hill down with one special shell after another."""
    shell = artillery.ShellKind(DEMOLITION[game.shots[seat] % len(DEMOLITION)])
    elevation = 22 if shell == "wall" else 8
    return artillery.Command(elevation=elevation, strength=85, shell=shell, fire=True)


def arsonist(game: Any, seat: int) -> artillery.Command:
    """Napalm and nukes by turns, with no pause, among six tanks that are kept alive."""
    kind = ("napalm", "nuke")[game.war.turns % 2]
    for tank in game.tanks:
        tank.stock[kind], tank.health = 9, 500
    elevation = 62 if game.tanks[seat].x < 480 else 118
    return artillery.Command(0, elevation, 40 + 3 * seat, True, weapon=game.place_of(kind))


def mightiest_run(stage: int, seed: int) -> tricade.Match:
    """Every upgrade at its top. Its bricks are five times as tough, or it would end in a second."""
    tougher = {"toughness_per_stage_squared": 0.2, "heat_1_toughness": 2}
    return one_stage(at_top(EVERY), stage, seed, heat=1, **tougher)


def long_expedition(seed: int) -> tricade.Match:
    gifts = "static,shockwave,glutton,hatchling,hot_scales,thick_skin,overpass,frost"
    return new("snake", "expedition", seed, bosses=["spider"], start_length=150, start_with=gifts)


new = tricade.new_match
SCENES = {
    "Breakout, 16 balls and explosions": Scene(
        lambda seed: new("breakout", seed=seed, level=7), "best", balls=16
    ),
    "Snake, four long snakes": Scene(lambda seed: new("snake", "party", seed), "hard", 1200),
    "Snake, eight long snakes in the arena": Scene(
        lambda seed: new("snake", "arena", seed, start_length=60), "hard", 150
    ),
    "Snake, fog": Scene(lambda seed: new("snake", "remix", seed, twists=["fog"]), "hard"),
    "Snake, fog, a ring and bombs for four": Scene(
        lambda seed: new("snake", "remix", seed, snakes=4, twists=["fog", "ring", "fuse"]),
        "hard",
    ),
    "Expedition, a usual one": Scene(lambda seed: new("snake", "expedition", seed), "casual"),
    "Expedition, the last world at length 150": Scene(
        long_expedition, "best", 150, targets=BUSIEST
    ),
    "Artillery, collapses": Scene(
        lambda seed: new("artillery", "arsenal", seed), demolisher, last_tick=1200
    ),
    "War, six tanks, nukes and napalm": Scene(
        lambda seed: new("artillery", "war", seed, tanks=6),
        arsonist,
        last_tick=4000,
        targets=BUSIEST,
    ),
    "Run, a usual run": Scene(lambda seed: new("breakout", "run", seed), "casual"),
    "Run, every upgrade at its top, on walls": Scene(
        partial(mightiest_run, 14), "best", targets=BUSIEST
    ),
    "Run, every upgrade at its top, on a boss": Scene(
        partial(mightiest_run, 15), "best", targets=BUSIEST
    ),
    "War, six hard bots": Scene(
        lambda seed: new("artillery", "war", seed, tanks=6),
        "hard",
        targets=BUSIEST,
    ),
    "War, four tanks and six seconds to aim": Scene(
        lambda seed: new("artillery", "war", seed), "normal", aim_ticks=720
    ),
}
if CROWDED_SET.exists():
    SCENES["Breakout, the level with 217 extra balls"] = Scene(
        lambda seed: new("breakout", seed=seed, levels=CROWDED_SET, level=17), "best"
    )


class ThinkingTime:
    """A scene's bots in the place of its people, with a clock on them."""

    def __init__(self, scene: Scene, match: tricade.Match) -> None:
        self.seconds = 0.0
        self._scene, self._match = scene, match
        self._bots = [
            match.spec.bots[scene.bot](seat) if isinstance(scene.bot, str) else scene.bot
            for seat in range(len(match.scores))
        ]

    def command(self, seat: int, pressed: object = None) -> Any:
        game, began = self._match.game, time.process_time()
        if (
            self._scene.aim_ticks
            and not seat
            and game.seen_by(0).turn_ticks < self._scene.aim_ticks
            and not game.offer
        ):
            return artillery.Command(elevation=40 + game.seen_by(0).turn_ticks // 20)
        if self._scene.balls and len(game.balls) + game.rally.balls_due < self._scene.balls:
            balls.add_ball(game)
        command = self._bots[seat](game, seat)
        self.seconds += time.process_time() - began
        return command


def timed_blit(window: pygame.Surface, veil: pygame.Surface) -> float:
    began = time.process_time()
    window.blit(veil)
    return time.process_time() - began


def measure(
    scene: Scene, games: Sequence[catalog.Spec] = ()
) -> tuple[list[float], list[float], list[float]]:
    """The processor time of each frame, of each reference blit, and of each frame's thinking."""
    pygame.display.quit()  # Or the last window's loss of focus would pause this one.
    app, home = launch.new_app(games or catalog.built_in_games(), size=SIZE)
    window, veil = app.window.canvas().surface, pygame.Surface(SIZE, pygame.SRCALPHA, 32)
    veil.fill((13, 16, 33, 128))
    frames: list[float] = []
    blits: list[float] = []
    thoughts: list[float] = []
    seed = 0
    while len(frames) < FRAMES:
        seed += 1
        first = scene.new_match(seed)
        home.play(first, [HUMAN] * len(first.scores))
        while not isinstance(app.scenes[-1], PlayScene):  # Past any question, and instructions.
            app.scenes[-1].on_show()
            app.scenes[-1].on_action("left", 0)
            app.scenes[-1].on_action("confirm", 0)
        play = app.scenes[-1]
        assert isinstance(play, PlayScene)
        match, thinking = play.match, ThinkingTime(scene, play.match)
        play.context.is_first_game = False
        play.presenter.view.command = thinking.command  # type: ignore[method-assign]
        play.presenter.view.is_waiting = lambda: False  # type: ignore[method-assign]
        while match.ticks < scene.first_tick and not match.outcome:
            play.presenter.single_step()
        for _ in range(SETTLING_FRAMES):
            app.frame(1 / 60)
        level = match.stats.get("level")
        while not match.outcome and match.ticks < scene.last_tick and len(frames) < FRAMES:
            if match.stats.get("level") != level or getattr(match.game, "cleared", False):
                break
            began, thinking.seconds = time.process_time(), 0
            app.frame(1 / 60)
            frames.append(time.process_time() - began - thinking.seconds)
            thoughts.append(thinking.seconds)
            assert app.scenes[-1] is play
            if len(frames) % FRAMES_A_TURN == 0:
                blits += [timed_blit(window, veil) for _ in range(BLITS_A_TURN)]
    app.close()
    return frames, blits, thoughts


def measure_spectacle() -> tuple[list[float], list[float], list[float]]:
    app, _ = launch.new_app(catalog.built_in_games(), size=SIZE)
    window, veil = app.window.canvas().surface, pygame.Surface(SIZE, pygame.SRCALPHA, 32)
    veil.fill((13, 16, 33, 128))
    app.push(Spectacle())
    frames, blits = [], []
    for frame in range(-SETTLING_FRAMES, FRAMES):
        began = time.process_time()
        app.frame(1 / 60)
        frames.append(time.process_time() - began)
        if frame % FRAMES_A_TURN == 0:
            blits += [timed_blit(window, veil) for _ in range(BLITS_A_TURN)]
    app.close()
    return frames[SETTLING_FRAMES:], blits, [0]


def main(word: str = "") -> int:
    met = True
    for name in (name for name in (SPECTACLE, *SCENES) if word in name):
        frames, blits, thoughts = measure(SCENES[name]) if name in SCENES else measure_spectacle()
        blit = statistics.median(blits)
        median, slow = statistics.median(frames), statistics.quantiles(frames, n=100)[-1]
        print(
            f"{name}: median {median / blit:.2f}, 99th percentile {slow / blit:.2f} blits"
            f" of {1000 * blit:.2f} ms ({1000 * median:.2f} and {1000 * slow:.2f} ms);"
            f" slowest {1000 * max(frames):.1f} ms, and thinking {1000 * max(thoughts):.1f}"
        )
        most_median, most_slow = SCENES[name].targets if name in SCENES else BUSIEST
        met &= median <= most_median * blit and slow <= most_slow * blit
    return int(not met)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["TRICADE_HOME"]:
        sys.exit(main(*sys.argv[1:]))
