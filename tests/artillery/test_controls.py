"""Real keys, mouse and pad, through the real loop."""

import pygame
import pytest

from tests.window.virtual_pad import VirtualPad
from tricade.games.artillery import SPEC, ShellKind, predict
from tricade.games.artillery.duel.weapons import WEAPONS

SKY = (640, 250)


def begin(arcade, mode="duel", players=("human", "human"), **options):
    """A match in which the left tank is to act."""
    arcade.start("artillery", mode, players=players[: 1 if mode == "practice" else 2], **options)
    game = arcade.match.game
    game.turn = 0
    arcade.wait(0.3, frame=0.1)
    return game, game.tanks[0]


def next_turn(arcade):
    arcade.until(lambda: arcade.match.acting or arcade.match.outcome)
    arcade.wait(0.3, frame=0.1)


def test_a_tap_is_exactly_one_step(arcade):
    _, tank = begin(arcade)
    arcade.press("UP", "UP", "UP", "DOWN", "S", "S", "S", "W")
    assert (tank.elevation, tank.strength) == (52, 58)
    arcade.hold("W", 0.2)
    assert tank.strength == 59


def test_two_taps_within_one_frame_are_two_steps(arcade):
    _, tank = begin(arcade)
    arcade.key("W")
    arcade.key("W", down=False)
    arcade.press("W")
    assert tank.strength == 62


@pytest.mark.parametrize(("key", "name", "low"), [("UP", "elevation", 0), ("W", "strength", 10)])
def test_holding_crosses_the_whole_range_in_two_and_a_half_seconds(arcade, key, name, low):
    _, tank = begin(arcade)
    setattr(tank, name, low)
    arcade.key(key)
    arcade.wait(0.5, frame=0.05)
    assert 3 <= getattr(tank, name) - low <= 6  # Slow enough at first to stop where you mean to.
    arcade.wait(1.9, frame=0.05)
    assert getattr(tank, name) < low + 90
    arcade.wait(0.15, frame=0.05)
    assert getattr(tank, name) == low + 90


def test_left_and_right_drive(arcade):
    _, tank = begin(arcade)
    arcade.hold("RIGHT", 0.5)
    assert tank.x == 110
    arcade.hold("LEFT", 0.25)
    assert tank.x == 95


@pytest.mark.parametrize("mode", ["duel", "practice"])
def test_a_held_fire_key_does_not_fire_the_next_turn(arcade, mode):
    game, _ = begin(arcade, mode)
    arcade.key("SPACE")
    arcade.wait(6, frame=0.1)
    assert (sum(game.shots), bool(game.acting)) == (1, True)


def test_nothing_pressed_before_a_turn_acts_in_it(arcade):
    game, _ = begin(arcade, "arsenal")
    arcade.press("W", "UP", "E", "RIGHT", "SPACE", "SPACE", "S")
    arcade.post(pygame.MOUSEWHEEL, y=3)
    arcade.click(*SKY)
    next_turn(arcade)
    rival = game.tanks[1]
    assert (rival.x, rival.elevation, rival.strength, rival.shell) == (880, 50, 60, "plain")
    assert game.shots == [1, 0]


def test_fire_pressed_a_moment_early_counts(arcade):
    game, _ = begin(arcade)
    arcade.press("SPACE")
    arcade.until(lambda: game.ticks_resting >= 42, frame=1 / 60)
    arcade.press("SPACE")
    arcade.wait(0.1)
    assert game.shots == [1, 1]


def test_one_key_goes_round_the_shells_that_are_left(arcade):
    game, tank = begin(arcade, "arsenal")
    tank.stock[ShellKind.SPLIT] = 0
    left = [weapon.id for weapon in game.weapons[1:] if weapon.id != "split"]
    assert [arcade.press("E") or tank.shell for _ in range(len(left) + 1)] == [*left, "plain"]


def test_the_practice_dials_turn_by_key_and_by_mouse(arcade):
    game, _ = begin(arcade, "practice")
    game.wind = 0
    arcade.press("D", "Q", "A", "Q", "D", "D")
    assert (game.gravity, game.damping, game.wind) == (450, 0.8, 2)
    for label in ("Dial −", "Next dial", "Dial −", "Next dial", "Dial +"):
        arcade.click(label)
    assert (game.gravity, game.damping, game.wind, game.shots) == (400, 0.85, 1, [0])


@pytest.mark.parametrize(("seat", "x"), [(0, 80 + 150), (1, 880 - 150)])
def test_dragging_sets_both_values_and_only_a_separate_click_fires(arcade, seat, x):
    game, _ = begin(arcade)
    game.turn, tank = seat, game.tanks[seat]
    arcade.mouse(*SKY, down=True)
    arcade.mouse(*arcade.on_screen(x, 482 - 150))
    arcade.mouse(*arcade.on_screen(x, 482 - 150), down=False)
    assert (tank.elevation, tank.strength, game.shots) == (45, 71, [0, 0])
    arcade.post(pygame.MOUSEWHEEL, y=-2)
    arcade.click(*SKY)
    assert (tank.elevation, tank.strength, game.shots[seat]) == (45, 69, 1)


def test_the_mouse_drives_and_loads_and_a_click_near_a_button_does_not_fire(arcade):
    game, tank = begin(arcade, "arsenal")
    button = arcade.target("Drive right").box.centre
    arcade.mouse(*button, down=True)
    arcade.wait(0.5)
    arcade.mouse(*button, down=False)
    assert tank.x == pytest.approx(110, abs=1)
    fifth = arcade.target(game.weapons[4].title).box
    arcade.click(*fifth.centre)
    arcade.click(fifth.x, fifth.bottom + 6)
    arcade.click(button[0], button[1] - 50)
    assert (tank.shell, game.shots) == (game.weapons[4].id, [0, 0])


def test_neither_a_pause_in_mid_click_nor_a_double_click_on_resume_fires(arcade):
    game, _ = begin(arcade)
    arcade.mouse(*SKY, down=True)
    arcade.press("ESCAPE")
    arcade.mouse(*SKY, down=False)
    resume = arcade.target("Resume").box.centre
    arcade.click(*resume)
    arcade.mouse(*resume, down=True)
    arcade.mouse(*resume, down=False)
    arcade.wait(1, frame=0.1)
    assert (arcade.showing, game.shots) == ("Play", [0, 0])


def test_a_pad_does_everything(arcade):
    pad = VirtualPad(arcade)
    game, tank = begin(arcade, "practice")
    try:
        pad.press("DPAD_UP", "LEFTSHOULDER", "DPAD_RIGHT", "X", "Y")
        pad.tilt("TRIGGERRIGHT", 1)
        pad.tilt("TRIGGERRIGHT", -1)
        assert (tank.elevation, tank.strength, game.damping) == (51, 59, 0.9)
        assert tank.shell == game.weapons[1].id
        assert tank.x > 80
        pad.press("A")
        assert game.shots == [1]
    finally:
        pad.detach()


def test_from_the_menu_past_the_instructions_to_a_win_and_the_rematch(arcade):
    arcade.open("artillery")
    assert "normal" in arcade.row("Player 2")
    arcade.focus("Player 2")
    while arcade.row("Player 2") != "Person":
        arcade.press("LEFT")
    arcade.focus("Score limit")
    arcade.press("LEFT", "LEFT", "RETURN")
    assert arcade.showing == "Help"
    arcade.press("RETURN")

    game = arcade.match.game
    winner = game.turn
    strength = next(s for s in range(60, 101) if predict(game, winner, 62, s).seat == 1 - winner)
    arcade.press(*["UP"] * 12, *["W"] * (strength - 60), "SPACE")
    arcade.until("Results")
    assert game.outcome.winners == (winner,)
    arcade.select("Rematch")
    assert (arcade.showing, arcade.match.acting) == ("Play", (1 - winner,))


def test_the_last_row_of_the_arsenal_menu_picks_the_shells(arcade):
    arcade.open("artillery", "arsenal")
    every = WEAPONS.look_up(SPEC.modes["arsenal"].rules.weapons)
    kept = [weapon for weapon in every if weapon.id not in ("blast", "digger")]
    assert arcade.scene.menu.rows[-1].label == "Weapons"
    assert arcade.row("Weapons") == f"{len(every)} of {len(every)}"
    arcade.select("Weapons")
    assert arcade.showing == "ContentPicker"
    for title in ("Plain", "Blast", "Digger"):
        arcade.select(title)
    assert arcade.turned_on() == [weapon.title for weapon in kept]
    arcade.select("Done")
    assert arcade.row("Weapons") == f"{len(every) - 2} of {len(every)}"
    arcade.select("Play")
    arcade.press("RETURN")
    arcade.until(lambda: arcade.match.acting == (0,))
    tank = arcade.match.game.tanks[0]
    loaded = [arcade.press("E") or tank.shell for _ in kept]
    assert loaded == [*(weapon.id for weapon in kept[1:]), "plain"]
