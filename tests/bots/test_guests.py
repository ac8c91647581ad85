"""The environments inside other people's programs, which they must not disturb."""

import copy
import os
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest

import tricade
from tricade import envs, tournament
from tricade.games.snake import Command, Direction

SHOT = [0.3, 0.5, 0.0]
MOODY = """
import random
import tricade
usual, calls = tricade.new_bot("{game}", "{bot}", 1), []

def play(game, seat):
    calls.append(random.random())
    command = usual(game, seat)
    return command if calls[len(calls) // 2] < 0.8 else type(command)()
"""


def in_a_program(code):
    """Run code in a new Python process, with no setting for pygame but dummy drivers."""
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("SDL", "PYGAME"))}
    environment |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    command = [sys.executable, "-c", "import gymnasium, tricade.envs\n" + code]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, ""), done.stderr


@pytest.mark.parametrize("render_mode", ["rgb_array", "human"])
def test_rendering_survives_another_librarys_shutting_pygame_down(render_mode):
    in_a_program(f"""
old = gymnasium.make("tricade/Breakout-v0", render_mode="{render_mode}")
old.reset(seed=1); old.render()
import pygame
for game in ("Snake", "Artillery"):
    pygame.quit()
    pygame.font.init()
    new = gymnasium.make(f"tricade/{{game}}-v0", render_mode="{render_mode}")
    for env in (new, old):
        env.reset(seed=2); env.render()
    pygame.quit()
    new.close()
old.step(0); old.render(); old.close()
""")


def test_a_program_keeps_its_environment_signals_chance_window_and_events():
    in_a_program("""
import os, random, signal, numpy
def ours():
    return dict(os.environ), random.getstate(), numpy.random.get_state()[1].tolist()
before = ours()
env = gymnasium.make("tricade/Breakout-v0", render_mode="human")
env.reset(seed=1)
import pygame
screen = pygame.display.set_mode((50, 50))
pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_a))
pygame.event.post(pygame.Event(pygame.QUIT))
env.step(0); env.close()
assert [event.key for event in pygame.event.get(pygame.KEYDOWN)] == [pygame.K_a]
assert pygame.event.peek(pygame.QUIT) and screen.fill("red")
assert ours() == before
""")


def test_closing_an_environments_window_ends_the_program():
    import pygame

    env = gymnasium.make("tricade/Breakout-v0", render_mode="human")
    env.reset(seed=1)
    window = env.unwrapped._renderer._window._window
    pygame.event.post(pygame.Event(pygame.WINDOWCLOSE, window=window))
    with pytest.raises(SystemExit):
        env.step(0)
    env.close()


@pytest.mark.parametrize(
    ("game", "action", "more"),
    [("Breakout", 0, {"lives": 3}), ("Snake", 3, {"lives": 1}), ("Artillery", SHOT, {})],
)
def test_a_truncated_step_has_the_last_info(game, action, more):
    env = gymnasium.make(f"tricade/{game}-v0", max_episode_steps=2)
    env.reset(seed=1)
    assert env.step(action)[2:] == (False, False, {})
    assert env.step(action)[2:] == (False, True, {"score": 0, "won": False, **more})


def test_a_truncated_duel_has_it_too():
    snakes, tanks = envs.snake_duel(max_cycles=1), envs.artillery_duel(max_cycles=1)
    snakes.reset(seed=1)
    infos = snakes.step(dict.fromkeys(snakes.agents, 0))[4]
    assert infos["player_1"] == {"score": 0, "won": False, "lives": 1}
    tanks.reset(seed=1)
    for _ in range(2):
        tanks.step([0, -0.5, 0])
    assert tanks.last()[3:] == (True, {"score": 0, "won": False})


def test_a_film_of_artillery_shows_the_shot():
    env = gymnasium.make("tricade/Artillery-v0", render_mode="rgb_array_list", opponent="random")
    env.reset(seed=1)
    assert len(env.render()) == 1
    env.step(SHOT)
    frames = env.render()
    assert len(frames) == int(env.metadata["render_fps"] * env.unwrapped.match.seconds) > 20
    bright = [np.argwhere(frame[70:250].min(axis=2) > 245) for frame in frames[4:16]]
    across = [spots[:, 1].mean() for spots in bright if len(spots)]
    assert len(across) > 6
    assert across == sorted(set(across)), "the shell crosses the sky"
    assert env.render() == []


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize(
    ("game", "bot", "keywords", "actions"),
    [
        ("Snake", "normal", {"snakes": 2, "wrap": True, "lives": 9}, [3] * 40),
        ("Artillery", "easy", {}, [SHOT] * 2),
    ],
)
def test_a_copy_whose_opponent_is_a_file_plays_alike(clone, game, bot, keywords, actions, tmp_path):
    (tmp_path / "moody.py").write_text(MOODY.format(game=game.lower(), bot=bot))
    env = gymnasium.make(f"tricade/{game}-v0", opponent=tmp_path / "moody.py", **keywords)
    env.reset(seed=1)
    for action in actions:
        env.step(action)
    twin = clone(env)
    for action in actions:
        assert np.array_equal(twin.step(action)[0], env.step(action)[0])
    assert twin.unwrapped.match.state_hash() == env.unwrapped.match.state_hash()


def test_reset_takes_options_for_one_episode():
    env = gymnasium.make("tricade/Breakout-v0", difficulty="hard")
    seen, _ = env.reset(seed=1, options={"level": 5})
    made, _ = gymnasium.make("tricade/Breakout-v0", difficulty="hard", level=5).reset(seed=1)
    assert (env.unwrapped.match.game.level, np.array_equal(seen, made)) == (5, True)
    env.reset()
    assert env.unwrapped.match.game.level == 1


def test_reset_in_a_maze_and_in_a_duel():
    for env in (gymnasium.make("tricade/Snake-v0", mode="maze"), envs.snake_duel("maze")):
        env.reset(seed=1, options={"level": 5})
        assert env.unwrapped.match.game.level == 5
    tanks = gymnasium.make("tricade/Artillery-v0")
    tanks.reset(seed=1, options={"gravity": 200})
    assert (tanks.unwrapped.match.game.gravity, tanks.unwrapped.match.acting) == (200, (0,))


def test_reset_says_what_is_wrong_with_an_option():
    env = gymnasium.make("tricade/Snake-v0")
    with pytest.raises(tricade.BadInput, match="width would change the spaces"):
        env.reset(options={"width": 8})
    with pytest.raises(tricade.BadInput, match="speed must be"):
        env.reset(options={"speed": 0})
    with pytest.warns(UserWarning, match="ignores an unknown option 'levl' .did you mean 'level'"):
        env.reset(options={"levl": 2})


def go_up(game, seat):
    return Command(Direction.UP)


def falls_over(game, seat):
    raise ValueError("oops")


def test_a_function_is_a_player():
    assert tricade.new_bot("snake", go_up) is go_up
    env = gymnasium.make("tricade/Snake-v0", snakes=2, opponent=go_up, render_mode="rgb_array")
    env.reset(seed=1)
    env.step(3)
    assert (env.unwrapped.match.game.snakes[1].heading, env.render().shape[0]) == ("up", 360)

    fixtures = tournament.schedule("snake", [go_up, falls_over], snakes=2)
    result = tournament.play(pickle.loads(pickle.dumps(fixtures[0])))
    assert (result.players, result.reason, result.winners) == (
        ["go_up", "falls_over"],
        "forfeit",
        [0],
    )


@pytest.mark.parametrize("player", [3, None, Command])
def test_anything_else_is_refused_in_words(player):
    with pytest.raises(tricade.BadInput, match=r"a player is a bot's name, .* or a function"):
        tournament.schedule("snake", [player, "easy"], snakes=2)
