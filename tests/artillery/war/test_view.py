"""War through the real loop: keys, pad and mouse in battle and in the shop, and what is shown."""

from itertools import groupby

import pygame
import pytest

import tricade
from tests.arcade import Arcade
from tests.artillery.test_view import difference, picture, view_of
from tests.artillery.war.helpers import WEAPON_IDS, WORLD_IDS, field, fire, win_round
from tests.layout_faults import help_text
from tests.window.virtual_pad import VirtualPad
from tricade.games.artillery import Command, predict
from tricade.games.artillery.war.events import WarEventKind
from tricade.games.artillery.war.rivals import RIVALS
from tricade.games.artillery.war.view.best_shot import BestShot
from tricade.games.artillery.war.weapons import WEAPONS
from tricade.session import catalog


def begin(arcade, players=("human", "human"), **options):
    """Seat 0 is to act, with a heavy shell and a shield."""
    arcade.start("artillery", "war", players=players, tanks=len(players), **options)
    game, tank = arcade.match.game, arcade.match.game.tanks[0]
    tank.fuel, tank.elevation = 60.0, 55
    tank.stock = dict.fromkeys(tank.stock, 0) | {"heavy": 1, "shield": 1}
    arcade.wait(0.3, frame=0.1)
    return game, tank


def to_the_shop(arcade):
    """By a true course of play, which can be stored: the second tank shoots itself."""
    arcade.start("artillery", "war", players=["human"] * 2, tanks=2, world=["moon"])
    match = arcade.match
    while match.game.phase != "shopping":
        match.step({0: Command(0, 120, 25, True), 1: Command(0, 90, 10, True)})
    arcade.play.presenter.replace(match)
    arcade.wait(0.6, frame=0.1)
    return match.game, match.game.tanks[0]


def test_a_newcomers_first_play_is_the_first_rung_which_teaches_aim_power_and_wind(
    arcade, monkeypatch
):
    monkeypatch.setattr(catalog, "choose_seed", lambda given: 1)
    arcade.mode_select("artillery")
    arcade.press("RETURN")
    game, view, lessons = arcade.match.game, arcade.play.presenter.view, []
    assert (arcade.showing, game.rivals[1]) == ("Play", "pip")
    me, pip = game.tanks
    for _ in range(2):
        arcade.until(lambda: 0 in game.acting, frame=0.1)
        me.strength = 15
        arcade.wait(0.5, frame=0.1)
        lessons.append(view.message()[0])
        me.strength = min(
            range(20, 100), key=lambda it: pip.distance(*predict(game, 0, me.elevation, it)[:2])
        )
        arcade.frames()
        lessons.append(view.message()[0])
        arcade.press("SPACE")
    assert "aims" in lessons[0] and "power" in lessons[0] and "Wind" in lessons[2]
    assert "will hit" in lessons[1]


def test_people_at_one_keyboard_aim_one_after_another_and_see_only_their_own_move(arcade):
    game, tank = begin(arcade)
    view, x, other = arcade.play.presenter.view, tank.x, game.tanks[1].elevation
    arcade.press("RIGHT", "A", "SPACE", "SPACE")  # The second press is too quick to be the other's.
    assert (game.waiting, game.tanks[1].elevation, view.aiming) == ((1,), other, 1)
    assert (view.shown.tanks[0].x, view.shown.tanks[0].elevation) == (x, 55)
    assert not (view.effects.bursts or view.effects.labels)
    arcade.wait(0.5, frame=0.1)
    arcade.press("D", "SPACE")
    arcade.until(lambda: game.shells)
    assert (tank.x > x, tank.elevation, game.tanks[1].elevation) == (True, 56, other - 1)


def test_the_last_players_tank_is_not_seen_easing_back_from_its_secret_move(arcade):
    x = begin(arcade, world=["meadow"], seed=1)[1].x
    arcade.key("RIGHT")
    arcade.wait(0.5, frame=0.1)
    arcade.key("RIGHT", down=False)
    view = arcade.play.presenter.view
    assert view.crews.all[0].x > x + 5
    arcade.press("SPACE")
    assert (view.aiming, view.crews.all[0].x) == (1, x)


def test_keys_aim_over_the_top_drive_use_gear_and_fire(arcade):
    game, tank = begin(arcade)
    x = tank.x
    arcade.press("A", "A", "D", "UP", "W", "RIGHT", "Q", "SPACE")
    assert (tank.elevation, tank.strength, tank.shield, game.shots) == (57, 53, 30, [0, 0])
    assert tank.x > x
    tank.elevation = 120
    arcade.press("UP", "E", "SPACE")
    assert (tank.elevation, tank.shell, game.waiting) == (119, "heavy", (1,))


def test_the_mouse_aims_to_the_left_loads_and_fires(arcade):
    game, tank = begin(arcade)
    x, y = arcade.on_screen(*tank.pivot)
    arcade.mouse(x, y - 30, True)
    arcade.mouse(x - 60, y - 60)
    arcade.mouse(x - 60, y - 60, False)
    assert (tank.elevation, game.shots) == (pytest.approx(135, abs=2), [0, 0])
    arcade.click(game.weapon("heavy").title)
    arcade.click("Fire")
    assert (tank.shell, game.waiting) == ("heavy", (1,))


def test_a_pad_does_everything_in_battle(arcade):
    pad = VirtualPad(arcade)
    game, tank = begin(arcade)
    try:
        pad.tilt("TRIGGERLEFT", 1)
        pad.tilt("TRIGGERLEFT", -1)
        pad.press("DPAD_UP", "RIGHTSHOULDER", "Y", "A", "X", "A")
        assert (tank.elevation, tank.strength, tank.shield) == (57, 53, 30)
        assert (tank.shell, game.waiting) == ("heavy", (1,))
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


def test_a_held_fire_key_hurries_a_volley_and_drumming_on_it_fires_nothing(arcade):
    game, _ = begin(arcade, ("human", "normal"))
    arcade.press("SPACE")
    arcade.until(lambda: game.phase == "revealing")
    arcade.key("SPACE")
    ticks = arcade.match.ticks
    arcade.wait(0.1)
    assert arcade.match.ticks - ticks == pytest.approx(4 * 12, abs=8)
    arcade.key("SPACE", False)
    while game.turns < 1 or game.seen_by(0).turn_ticks < 100:
        arcade.press("SPACE")
        arcade.wait(0.15, frame=0.05)
    assert (game.turns, 0 in game.waiting) == (1, True)


def watched(match, events, until):
    """Show a match's ticks in a view, with Bull as seat 1. Yield the view after each."""
    match.game.rivals = ("", "bull", "")[: len(match.game.tanks)]
    view = view_of(match, ("human", "hard", "hard")[: len(match.game.tanks)])
    while not until():
        view.after_tick(events)
        view.update(1 / 120)
        yield view
        events = match.step({})


@pytest.mark.parametrize(
    ("kind", "health", "slowest", "zooms"),
    [("shell", 100, 1, 1.03), ("shell", 5, 0.4, 1.1), ("nuke", 100, 0.25, 1.1)],
)
def test_the_camera_punches_in_on_a_hit_and_slows_for_a_kill_or_a_nuke(
    kind, health, slowest, zooms
):
    match = field(200, 540, 900)
    match.game.tanks[1].health = health
    views = watched(match, fire(match, kind), lambda: match.acting)
    seen = [(it.pace(), it.effects.camera.zoom, it.pacing.is_resting) for it in views]
    paces, zoom = [pace for pace, _, is_resting in seen if not is_resting], [it[1] for it in seen]
    assert (paces[0], min(paces), zoom[0]) == (1, slowest, 1) and max(zoom) > zooms


@pytest.mark.parametrize(
    ("kind", "strength", "health", "seconds"),
    [("shell", 30, 100, 0), ("shell", 50, 100, 0.6), ("shell", 50, 5, 1.2), ("nuke", 50, 100, 1.2)],
)
def test_a_volley_that_did_damage_ends_in_a_rest(kind, strength, health, seconds):
    match = field(200, 540, 900)
    match.game.tanks[1].health = health
    views = watched(match, fire(match, kind, strength=strength), lambda: match.acting)
    rest = sum(1 / 120 / it.pace() for it in views if it.pacing.is_resting)
    assert rest == pytest.approx(seconds)


def test_a_blast_burns_out_during_the_rest_before_the_controls_come_back(arcade):
    game, tank = begin(arcade, seed=1, order="turns")
    view, tank.elevation, tank.strength = arcade.play.presenter.view, 90, 10
    arcade.wait(0.5, frame=0.1)
    arcade.press("SPACE")
    arcade.until(lambda: view.pacing.is_resting, frame=1 / 60)
    began = view.weather.seconds
    arcade.until(lambda: game.acting, frame=1 / 60)
    assert view.weather.seconds - began == pytest.approx(0.6, abs=0.15)


def test_no_volley_rests_where_the_server_sets_the_pace():
    match = field(200, 540, 900)
    view = view_of(match, ("human", "hard", "hard"))
    view.context.can_hurry = False
    view.on_replace()
    events = fire(match)
    while not match.acting:
        view.after_tick(events)
        assert view.pace() == 1
        events = match.step({})
    assert match.game.tanks[1].health < 100


def test_the_best_shot_looks_at_its_own_victim_when_another_is_hurt_in_the_same_tick():
    match, best_shot = field(200, 540, 900), BestShot()
    events, other = fire(match), tricade.Event(WarEventKind.HURT, 900, 390, seat=2, value=60)
    while not match.acting:
        best_shot.after_tick(match.game, [other, *events])
        events = match.step({})
    assert best_shot.best.hit_x == pytest.approx(540, abs=5)


def test_the_coach_flies_the_loaded_weapon_and_names_the_nearest_rival_ahead():
    match = field(400, 900, 600, 300, wind=8)
    game, view = match.game, view_of(match, ("human", "hard", "hard", "hard"))
    tank = game.tanks[0]
    tank.elevation, tank.strength = 60, 20
    assert view.coach.lesson(game, view.context).endswith("Hard 3.")
    tank.shell, tank.stock["heavy"] = "heavy", 1
    view.coach.update(game, True)
    fire(match, "heavy", 60, 20)
    while game.shells:
        match.step({})
    assert view.coach._shot.landing == tank.last_shot.landing


def test_weapons_and_worlds_join_the_collection_without_a_card():
    match = field(200, 900)
    *_, view = watched(match, fire(match, "heavy"), lambda: match.acting)
    assert [it.id for it in view.in_sight()] == ["bull"]
    assert {it.id for it in view.already_explained()} == {"meadow", "shell", "heavy"}


def test_each_weapon_has_an_impact_of_its_own_but_for_two_outside_the_usual_kit():
    """All are shown at one size and in one colour, so that only their shapes can differ."""
    match, alike = field(), {}
    for kind in WEAPON_IDS:
        view, cue = view_of(match), next(it for it in WEAPONS[kind].cues if it.kind == kind)
        view.after_tick([])
        cue.show(view.effects, tricade.Event(kind, 480, 400, value=30), (90, 200, 250))
        view.effects.update(0.15)
        pixels = pygame.image.tobytes(picture(view, (320, 180)), "RGB")
        alike.setdefault(pixels, []).append(kind)
    assert [sorted(it) for it in alike.values() if len(it) > 1] == [["skipper", "trident"]]


def test_upright_the_camera_shows_a_big_hit_on_ones_own_tank():
    match = field(200, 540)
    match.game.turn = 1
    events = fire(match, "heavy", 120, 49)
    *_, view = watched(match, events, lambda: match.game.tanks[0].health < 100)
    match.game.shells.clear()
    assert view.focus_x() == pytest.approx(200, abs=130)


def test_upright_the_camera_follows_ones_shell():
    match = field(100, 900)
    for view in watched(match, fire(match, strength=70), lambda: not match.game.shells):
        assert view.focus_x() == pytest.approx(match.game.shells[0].x, abs=90)


def test_a_rival_fears_a_shell_and_has_a_last_word_and_the_best_shot_is_played_again():
    match, moods, replayed = field(200, 540), [], []
    match.game.tanks[1].health = 5
    for view in watched(match, fire(match), lambda: match.game.phase == "shopping"):
        moods.append(view.crews.mood(view.shown, view.shown.tanks[1]))
        if match.game.phase == "round_over":
            replayed.append((bool(view.shown.shells), view.crews.all[1].line))
    assert [mood for mood, _ in groupby(moods)] == ["calm", "afraid", "out", "afraid", "out"]
    assert replayed[0] == replayed[-1] == (False, "Worth it.") and (True, "") in replayed


def test_a_rival_keeps_quiet_while_the_blast_shows_and_stops_when_a_shot_is_fired():
    match = field(200, 540)
    match.game.rivals = ("", "bull")
    view = view_of(match)
    crews, quiet = view.crews, picture(view, (320, 180))
    crews.after_tick(match.game, [tricade.Event(WarEventKind.HURT, seat=1, value=40)])
    bubble = (0, 60, 320, 45)
    for seconds, speaks in ((0.7, False), (0.2, True)):
        crews.update(match.game, seconds, None)
        shown = picture(view, (320, 180)).subsurface(bubble)
        assert bool(difference(shown, quiet.subsurface(bubble))) == speaks
    crews.after_tick(match.game, fire(match))
    assert crews.speaker is None


def test_each_rival_has_an_outline_of_its_own_and_lines_for_every_occasion():
    assert len({rival.draw_crest for rival in RIVALS}) == len(list(RIVALS))
    lines = [line for rival in RIVALS for occasion in rival.lines for line in occasion]
    assert all(all(rival.lines) for rival in RIVALS) and len(set(lines)) == len(lines)
    assert max(map(len, lines)) <= 26


def test_the_help_shows_only_what_the_player_holds(arcade):
    begin(arcade)
    text = help_text(arcade.play.presenter.view)
    assert ("Heavy" in text, "Shield" in text, "Nuke" in text) == (True, True, False)


def test_the_results_rank_by_rounds_and_then_by_damage(arcade):
    arcade.start("artillery", "war", players=["human"] * 3, tanks=3, rounds=1, order="turns")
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
        WarEventKind.REVEAL,
        WarEventKind.CRATE,
    }
    match = field()
    still = view_of(match)
    still.update(0.05)
    for kind in WarEventKind:
        view, heard = view_of(match), []
        view.context.sound = lambda name, pan, step, heard=heard: heard.append(name)
        view.after_tick([tricade.Event(kind, 240, 300, value=40)])
        view.update(0.05)
        assert heard == [kind] * (kind is not WarEventKind.MOVED)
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


def test_the_result_of_a_single_round_does_not_count_rounds():
    match = tricade.new_match("artillery", "war", 1, tanks=2, rounds=1, world=["moon"])
    while not match.outcome:  # The second tank shoots itself.
        match.step({0: Command(0, 120, 25, True), 1: Command(0, 90, 10, True)})
    assert "round" not in view_of(match).ending().detail
