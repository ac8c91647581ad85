"""War through the real loop: keys, pad and mouse in battle and in the shop, and what is shown."""

import pytest

import tricade
from tests.arcade import Arcade
from tests.artillery.test_view import difference, picture, view_of
from tests.artillery.war.helpers import WORLD_IDS, field, fire, win_round
from tests.window.virtual_pad import VirtualPad
from tricade.games.artillery.war.events import WarEventKind


def begin(arcade, players=("human", "human"), **options):
    """Seat 0 is to act, with a heavy shell and a shield."""
    arcade.start("artillery", "war", players=players, tanks=len(players), **options)
    game, tank = arcade.match.game, arcade.match.game.tanks[0]
    game.turn, tank.fuel, tank.elevation = 0, 60.0, 55
    tank.stock = dict.fromkeys(tank.stock, 0) | {"heavy": 1, "shield": 1}
    arcade.wait(0.3, frame=0.1)
    return game, tank


def to_the_shop(arcade):
    """By a true course of play, which can be stored: the second tank shoots itself."""
    arcade.start("artillery", "war", players=["human"] * 2, tanks=2, world=["moon"])
    match = arcade.match
    while match.game.phase != "shopping":
        elevation, strength = (90, 10) if match.game.turn else (90 + 30, 25)
        match.step(dict.fromkeys(match.acting, match.spec.command(0, elevation, strength, True)))
    arcade.play.presenter.replace(match)
    arcade.wait(0.6, frame=0.1)
    return match.game, match.game.tanks[0]


def test_the_lead_card_starts_a_war_whose_first_shot_comes_within_ten_seconds(arcade):
    arcade.mode_select("artillery")
    arcade.press("RETURN")
    match = arcade.match
    assert (match.mode, len(match.scores), arcade.showing) == ("war", 2, "Play")
    arcade.until(lambda: sum(match.game.shots) or match.game.turn == 0, seconds=3.2)


def test_keys_aim_over_the_top_drive_use_gear_and_fire(arcade):
    game, tank = begin(arcade)
    x = tank.x
    arcade.press("A", "A", "D", "UP", "W", "RIGHT", "Q", "SPACE")
    assert (tank.elevation, tank.strength, tank.shield, game.shots) == (57, 53, 30, [0, 0])
    assert tank.x > x
    tank.elevation = 120
    arcade.press("UP", "E", "SPACE")
    assert (tank.elevation, game.shot.kind) == (119, "heavy")


def test_the_mouse_aims_to_the_left_loads_and_fires(arcade):
    game, tank = begin(arcade)
    x, y = arcade.on_screen(*tank.pivot)
    arcade.mouse(x, y - 30, True)
    arcade.mouse(x - 60, y - 60)
    arcade.mouse(x - 60, y - 60, False)
    assert (tank.elevation, game.shots) == (pytest.approx(135, abs=2), [0, 0])
    arcade.click(game.weapon("heavy").title)
    arcade.click("Fire")
    assert game.shot.kind == "heavy"


def test_a_pad_does_everything_in_battle(arcade):
    pad = VirtualPad(arcade)
    game, tank = begin(arcade)
    try:
        pad.tilt("TRIGGERLEFT", 1)
        pad.tilt("TRIGGERLEFT", -1)
        pad.press("DPAD_UP", "RIGHTSHOULDER", "Y", "A", "X", "A")
        assert (tank.elevation, tank.strength, tank.shield) == (57, 53, 30)
        assert game.shot.kind == "heavy"
    finally:
        pad.detach()


@pytest.mark.parametrize("device", ["keys", "pad", "mouse"])
def test_each_device_buys_one_thing_then_a_sensible_set_and_leaves(arcade, device):
    pad = VirtualPad(arcade)
    game, tank = to_the_shop(arcade)
    bought, offer, tank.money = game.war.seat_stats[0].bought, game.war.offer, 5000
    arcade.frames()
    cards = [it for it in arcade.scene.targets() if it.action.startswith("choose")]
    places = [cards[place].box for place in (1, -2, -1)]
    steps = {
        "keys": (arcade.press, [("RIGHT", "RIGHT", "SPACE"), ("E",), ("RETURN",)]),
        "pad": (pad.press, [("DPAD_RIGHT", "DPAD_RIGHT", "A"), ("X",), ("A",)]),
        "mouse": (arcade.click, [box.centre for box in places]),
    }
    do, (one, sensible, leave) = steps[device]
    try:
        do(*one)
        assert bought == {offer[1]: 1}
        do(*sensible)
        assert bought == dict.fromkeys(offer, 1) | {offer[1]: 2}
        do(*leave)
        arcade.wait(0.5, frame=0.1)
        assert (game.turn, game.war.seat_stats[1].bought) == (1, {})
    finally:
        pad.detach()


def test_a_war_that_is_left_in_the_shop_goes_on_there():
    with Arcade(["artillery"]) as arcade:
        left, _ = to_the_shop(arcade)
        arcade.press("E")
        assert left.war.seat_stats[0].bought
    with Arcade(["artillery"]) as arcade:
        arcade.select("Continue")
        arcade.press("RETURN")
        arcade.until("Pause")
        assert arcade.match.game == left
        arcade.press("RETURN")
        for _ in range(2):
            arcade.wait(1.5, frame=0.1)
            arcade.press("DOWN", "SPACE")
        assert arcade.match.game.war.round == 2


def test_a_replay_can_be_taken_over_in_the_shop(arcade):
    to_the_shop(arcade)
    arcade.press("ESCAPE")
    arcade.select("Save and leave")
    (stored,) = arcade.app.store.replays.unfinished()
    arcade.app.on_drop(stored.path)
    arcade.frames()
    arcade.select("Pause")
    arcade.seek(1)
    arcade.until(lambda: not arcade.scene.animating)
    arcade.select("Take over from here")
    arcade.press("RETURN")
    arcade.wait(1.5, frame=0.1)
    arcade.press("E")
    assert arcade.match.game.war.seat_stats[0].bought


def test_a_held_fire_key_hurries_others_but_fires_nothing_of_ones_own(arcade):
    game, _ = begin(arcade, ("human", "normal"))
    arcade.key("SPACE")
    arcade.until(lambda: game.turn == 1)
    ticks = arcade.match.ticks
    arcade.wait(0.2)
    assert arcade.match.ticks - ticks == pytest.approx(4 * 24, abs=8)
    arcade.until(lambda: game.turn == 0)
    arcade.wait(0.5, frame=0.1)
    assert game.shots[0] == 1


@pytest.mark.parametrize(("health", "slowest"), [(5, 0.3), (100, 1)])
def test_only_a_rounds_last_hit_is_in_slow_motion(health, slowest):
    match = field(200, 540)
    match.game.tanks[1].health = health
    view, paces = view_of(match), []
    view.after_tick(fire(match))
    while match.game.shells:
        paces.append(view.pace())
        view.after_tick(match.step({}))
    assert (match.game.tanks[1].health < health, paces[0], paces[-1]) == (True, 1, slowest)


def test_the_results_rank_by_rounds_and_then_by_damage(arcade):
    arcade.start("artillery", "war", players=["human"] * 3, tanks=3, rounds=1)
    arcade.match.game.war.seat_stats[2].dealt = {"shell": 40}
    win_round(arcade.match, 1)
    arcade.until("Results")
    assert arcade.scene.result.ranking == [1, 2, 0]


def test_each_world_has_its_own_tune_and_look():
    views = [view_of(field(world=world)) for world in WORLD_IDS]
    assert [view.music() for view in views] == WORLD_IDS
    pictures = [picture(view, (320, 180)) for view in views]
    for place in ((160, 60), (160, 150)):
        assert len({tuple(each.get_at(place)) for each in pictures}) == len(WORLD_IDS)


def test_wars_events_are_heard_and_its_harm_is_seen():
    shown_by_state = {
        WarEventKind.FLOOD,
        WarEventKind.ROUND,
        WarEventKind.ROUND_OVER,
        WarEventKind.SHOP,
        WarEventKind.BUY,
    }
    match = field()
    still = view_of(match)
    still.update(0.05)
    for kind in WarEventKind:
        view, heard = view_of(match), []
        view.context.sound = lambda name, pan, step, heard=heard: heard.append(name)
        view.after_tick([tricade.Event(kind, 240, 300, value=40)])
        view.update(0.05)
        assert heard == [kind]
        if kind not in shown_by_state:
            assert difference(picture(view, (320, 180)), picture(still, (320, 180))), kind


@pytest.mark.parametrize("size", [(2560, 720), (360, 640), (3, 3)])
def test_the_battle_and_the_shop_fit_a_window_of_any_shape(size):
    match = field()
    for _ in range(2):
        surface = picture(view_of(match), size)
        corners = [(0, 0), (size[0] - 1, size[1] - 1)]
        assert size == (3, 3) or all(any(surface.get_at(corner)[:3]) for corner in corners)
        win_round(match) if match.game.phase == "aiming" else None
