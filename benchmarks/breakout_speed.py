"""What Breakout's ticks and frames cost, in processor time.

    python benchmarks/breakout_speed.py [LEVEL_FILE NUMBER]

A frame is two ticks and one drawing at 1920 × 1080. It is compared with one translucent
full-window blit, measured in the same run. Name a level to have its frames measured too.
"""

import os
import statistics
import sys
import time
from dataclasses import replace

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

import tricade
from tricade.core.game import Event
from tricade.core.match import Match
from tricade.games.breakout import SPEC, Command, balls
from tricade.games.breakout.levels import Level
from tricade.ui.canvas import Canvas
from tricade.ui.stage import Stage, silent_context

WINDOW = (1920, 1080)


def played(match: Match, seconds: float, balls_wanted: int) -> list[dict[int, Command]]:
    """The commands of `best`, so that timing them again leaves the bot's own work out."""
    twin, bot = match.copy(), tricade.new_bot("breakout", "best", 1)
    commands = []
    while twin.outcome is None and twin.seconds < seconds:
        commands.append({0: bot(twin.game, 0)})
        step(twin, commands[-1], balls_wanted)
    return commands


def step(match: Match, commands: dict[int, Command], balls_wanted: int) -> list[Event]:
    if balls_wanted and len(match.game.balls) + match.game.balls_due < balls_wanted:
        balls.add_ball(match.game)
    return match.step(commands)


def time_ticks(title: str, match: Match, seconds: float, balls_wanted: int = 0) -> None:
    commands = played(match, seconds, balls_wanted)
    began = time.process_time()
    for each in commands:
        step(match, each, balls_wanted)
    spent = time.process_time() - began
    ratio = match.seconds / spent
    print(f"{title:42}{spent / len(commands) * 1e6:7.1f} µs a tick, {ratio:5,.0f} × real time")


def time_free_flight(bricks: int) -> None:
    """The same flight below walls of two sizes."""
    text = ("d" * bricks).ljust(252, ".")
    level = Level(bricks=tuple(text[start : start + 14] for start in range(0, 252, 14)))
    game = SPEC.new_game(replace(SPEC.modes["campaign"].rules, levels=(level,)), 1)
    commands = {0: Command(launch=True)}
    began = time.process_time()
    for _ in range(200_000):
        game.balls[0].x, game.balls[0].y, game.tick = 168, 235, 1
        game.step(commands)
    print(f"{f'free flight, {bricks} bricks':42}{(time.process_time() - began) * 5:7.1f} µs a tick")


def time_frames(title: str, match: Match, seconds: float, balls_wanted: int = 0) -> None:
    commands = iter(played(match, seconds, balls_wanted))
    window, veil = pygame.Surface(WINDOW, 0, 32), pygame.Surface(WINDOW, pygame.SRCALPHA)
    veil.fill((10, 20, 30, 128))
    stage = Stage(
        match,
        silent_context(match, ["best"]),
        lambda: step(match, next(commands, {}), balls_wanted),
    )
    frames, blits, most_balls, most_pickups = [], [], 0, 0
    while match.outcome is None and match.seconds < seconds:
        began = time.process_time()
        stage.advance(1 / 60)
        stage.draw(Canvas.fit(window))
        frames.append(time.process_time() - began)
        most_balls = max(most_balls, len(match.game.balls))
        most_pickups = max(most_pickups, len(match.game.pickups))
        if len(frames) % 10 == 0:
            began = time.process_time()
            window.blit(veil)
            blits.append(time.process_time() - began)
    blit = statistics.median(blits)
    median, slow = statistics.median(frames), statistics.quantiles(frames, n=100)[-1]
    print(
        f"{title:42}median {median / blit:.2f}, 99th percentile {slow / blit:.2f} blits",
        f"of {blit * 1000:.1f} ms (up to {most_balls} balls and {most_pickups} pickups)",
    )


def main() -> None:
    time_free_flight(25)
    time_free_flight(250)
    time_ticks("campaign, as `best` plays it", tricade.new_match("breakout", seed=1), 600)
    time_ticks("campaign, kept at 16 balls", tricade.new_match("breakout", seed=1), 120, 16)

    pygame.font.init()
    time_frames("campaign, kept at 16 balls", tricade.new_match("breakout", seed=1), 60, 16)
    if len(sys.argv) == 3:
        rules = tricade.new_match("breakout", levels=sys.argv[1]).rules
        rules = replace(rules, levels=(rules.levels[int(sys.argv[2]) - 1],))
        time_frames("that level", Match(SPEC, "sets", rules, 1), 120)
        time_frames("that level, forced to 217 balls", Match(SPEC, "sets", rules, 1), 120, 217)


if __name__ == "__main__":
    main()
