"""Touch input in menus and games, on an upright phone. tests/browser has real touches."""

import pytest

from tests.arcade import Arcade
from tests.breakout.run.helpers import clear, give
from tests.playing import MODES, ROOT
from tricade import Outcome
from tricade.draw.input_events import PointerEvent, WindowEvent
from tricade.draw.screen import Shape
from tricade.games.breakout.state import Phase
from tricade.games.snake.levels.grid import DOWN, LEFT, UP
from tricade.session import catalog

UPRIGHT, SIDEWAYS = (360, 640), (667, 331)


@pytest.fixture
def phone():
    with Arcade(size=UPRIGHT, by_touch=True) as opened:
        yield opened


def start(phone, *game, **options):
    phone.start(*game, **options)
    phone.steady()
    return phone.match.game


def test_a_drag_scrolls_a_menu_and_changes_nothing(phone):
    phone.tap("Settings")
    phone.steady()
    before, (x, y) = phone.app.store.settings.values, phone.target("Game speed ›").box.centre
    phone.touch((x, y), (x, y - 30), (x, y - 60))
    assert phone.scene.menu.pane.offset >= 60
    assert phone.app.store.settings.values == before


def test_a_button_acts_when_the_finger_lifts_and_sliding_off_cancels_it(phone):
    x, y = phone.target("Settings").box.centre
    phone.touch((x, y), lift=False)
    assert phone.showing == "Home"
    phone.send(PointerEvent("move", 20, y, finger=1), PointerEvent("up", x, y, finger=1))
    assert phone.showing == "Home"
    phone.touch((x, y), lift=False)
    phone.send(PointerEvent("cancel", x, y, finger=1))
    assert phone.showing == "Home"
    phone.touch((x, y))
    assert phone.showing == "Settings"


def test_a_new_screen_ignores_presses_for_a_moment(phone):
    phone.tap("Settings")
    phone.touch(phone.target("Back").box.centre)
    assert phone.showing == "Settings"
    phone.tap("Back")
    assert phone.showing == "Home"


@pytest.mark.parametrize("gap", [0.05, 0.2, 0.35])
@pytest.mark.sweep
def test_a_double_tap_does_what_one_tap_does(phone, gap):
    def double_tap(label):
        phone.steady()
        place = phone.target(label).box.centre
        phone.touch(place)
        phone.wait(gap, frame=0.05)
        phone.touch(place)
        phone.frames(2)

    double_tap("Snake")
    assert phone.showing == "ModeSelect"
    double_tap("Back")
    double_tap("Settings")
    double_tap("Reduced motion ›")
    assert phone.app.store.settings.values.reduced_motion
    game = start(phone, "artillery", "war", players=["human", "human"], tanks=2)
    game.tanks[game.turn].stock["shield"] = 2
    phone.frames()
    phone.tap("Shield")
    phone.frames(2)
    double_tap("Use")
    assert (game.tanks[game.turn].stock["shield"], sum(game.shots)) == (1, 0)


def test_a_second_tap_that_waited_for_a_slow_screen_is_still_a_second_tap(phone):
    place = phone.target("Breakout").box.centre
    for _ in range(2):
        phone.app.input.poll = lambda: [PointerEvent(it, *place, finger=1) for it in ("down", "up")]
        phone.frames(seconds=0.25)
        del phone.app.input.poll
        phone.frames(seconds=0.25)
    assert phone.showing == "ModeSelect"


def test_a_tap_keeps_the_aim_and_a_drag_moves_it_from_where_it_is(phone):
    game = start(phone, "artillery", "war", players=["human", "human"], tanks=2)
    tank = game.tanks[game.turn]
    aim = tank.elevation, tank.strength
    bar = phone.play.presenter.view.layout.bar
    for places in ([(100, 300)], [(bar.x + 2, bar.y + 2), (100, 300)]):
        phone.touch(*places, lift=False)
        phone.frames(2)
        phone.send(PointerEvent("up", *places[-1], finger=1))
        phone.frames(2)
        assert ((tank.elevation, tank.strength), sum(game.shots)) == (aim, 0)
    phone.touch((100, 300), lift=False)
    phone.frames(2)
    phone.send(PointerEvent("move", 100, 280, finger=1))
    phone.frames(2)
    assert 2 < tank.strength - aim[1] < 8


def test_a_second_finger_on_a_button_leaves_the_aim_alone(phone):
    game = start(phone, "artillery", "war", players=["human", "human"], tanks=2)
    tank = game.tanks[game.turn]
    elevation, strength = tank.elevation, tank.strength
    phone.touch((100, 300), lift=False)
    phone.frames(2)
    phone.touch(phone.target("Power +").box.centre, finger=2)
    phone.frames(2)
    assert (tank.elevation, tank.strength) == (elevation, strength + 1)


def test_a_finger_on_the_map_looks_round_until_the_next_aim(phone):
    game = start(phone, "artillery", "duel", players=["human", "human"])
    game.turn, strip = 0, phone.target("Map").box
    phone.touch((strip.x + 9, strip.centre[1]), (strip.right - 9, strip.bottom + 30))
    phone.wait(1.5, frame=0.25)
    assert 0 < phone.on_screen(*game.tanks[1].pivot)[0] < 360
    phone.tap("Power +")
    phone.wait(1.5, frame=0.1)
    assert 0 < phone.on_screen(*game.tanks[0].pivot)[0] < 360


@pytest.mark.parametrize("gap", [0.15, 0.5])
def test_drumming_on_hurry_does_not_fire_the_next_shot(phone, gap):
    game = start(phone, "artillery", "war", players=["human", "easy"], tanks=2)
    phone.frames(2)
    phone.tap("Fire")
    phone.until(lambda: game.shells)
    phone.steady()
    place, taps_in_own_turn = phone.target("Hold to hurry").box.centre, 0
    while taps_in_own_turn < 4:
        taps_in_own_turn += 0 in game.acting
        phone.touch(place)
        phone.wait(gap, frame=0.05)
    assert (game.shots[0], 0 in game.acting) == (1, True)


def test_drumming_on_the_pad_takes_no_card(phone):
    game = start(phone, "breakout", "run")
    give(phone.match, skip=True)
    for tap in range(8):
        phone.touch((180, 500))
        phone.wait(0.3, frame=0.1)
        if tap == 1:
            clear(phone.match)
    assert game.phase is Phase.CHOOSING


def test_a_quick_tap_on_the_next_button_counts(phone):
    game = start(phone, "artillery", "arsenal", players=["human", "human"])
    first, second = (phone.target(weapon.title).box for weapon in game.weapons[1:3])
    for x in (first.right - 5, second.x + 5):
        phone.touch((x, first.centre[1]))
        phone.frames(3)
    assert game.tanks[game.turn].shell == game.weapons[2].id


def test_a_slide_that_begins_just_after_a_pause_steers_but_a_tap_serves_nothing(phone):
    game = start(phone, "breakout", "campaign")
    phone.tap("Pause", "Resume")
    phone.touch((100, 560))
    phone.touch((100, 560), lift=False)
    phone.wait(1.2, frame=0.1)
    before = game.paddle.x
    phone.send(*(PointerEvent("move", x, 560, finger=1) for x in (130, 160)))
    phone.wait(0.3)
    assert game.paddle.x > before + 30 and game.serving


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS])
def test_one_swipe_round_a_corner_queues_two_turns(size):
    with Arcade(["snake"], size, by_touch=True) as phone:
        start(phone, "snake", "classic")
        phone.touch((200, 250), (202, 225), (203, 200), (170, 198))
        assert list(phone.play.presenter.view.controls.queues[0]) == [UP, LEFT]


@pytest.mark.parametrize("swipe", [(40, 0), (-40, 0)])
def test_on_a_turned_board_the_snake_goes_the_way_of_the_swipe(phone, swipe):
    game = start(phone, "snake", "classic", width=30, height=16, start_length=3)
    assert phone.play.presenter.view.layout.is_turned
    phone.touch((180, 300), (180 + swipe[0], 300))
    phone.until(lambda: game.snakes[0].heading in (UP, DOWN))
    (x, y), (to_x, to_y) = (phone.on_screen(*cell) for cell in list(game.snakes[0].body)[1::-1])
    assert (to_x - x) * swipe[0] > 0 and to_y == pytest.approx(y)


def test_two_people_swipe_on_a_half_each():
    with Arcade(["snake"], SIDEWAYS, by_touch=True) as phone:
        start(phone, "snake", "showdown", players=["human", "human"], snakes=2)
        phone.touch((200, 250), (200, 200), lift=False)
        phone.touch((500, 200), (500, 250), finger=2)
        held = [each.is_down("up") for each in phone.play.context.router.inputs.values()]
        assert held == [True, False]


def test_the_paddle_turns_back_at_once_from_a_wall_and_a_second_finger_launches(phone):
    game = start(phone, "breakout", "run")
    phone.wait(0.5)
    phone.tap("Skip")
    phone.wait(0.5)
    phone.touch((350, 500), (10, 500), lift=False)
    phone.until(lambda: game.phase is Phase.SERVING)
    phone.wait(1)
    at_wall = game.paddle.x
    assert at_wall == pytest.approx(game.paddle.width / 2, abs=1)
    phone.send(PointerEvent("move", 40, 500, finger=1))
    phone.wait(0.2)
    assert game.paddle.x > at_wall + 20 and game.phase is Phase.SERVING
    phone.touch((200, 300), finger=2)
    phone.wait(0.1)
    assert game.balls[0].held_at is None


def test_the_first_tap_on_the_map_shows_a_challenge_and_the_second_plays_it(phone):
    phone.tap("Snake", "Journey: Map", "Catch me")
    assert (phone.showing, phone.scene.focus) == ("SeriesMap", 1)
    phone.tap("Catch me")
    assert phone.showing == "Play"


@pytest.mark.sweep
@pytest.mark.parametrize(("game", "mode"), MODES)
def test_turning_the_phone_in_mid_game_loses_nothing(game, mode):
    played = []
    for sizes in ([], [UPRIGHT] * 3, [UPRIGHT, SIDEWAYS, UPRIGHT]):  # The first may show help.
        with Arcade([game], UPRIGHT, by_touch=True) as phone:
            phone.start(game, mode, players=["best"])
            for size in sizes:
                phone.app.window.native.size = size
                phone.wait(1, frame=0.25)
                assert (phone.app.screen.shape is Shape.UPRIGHT) == (size == UPRIGHT)
            played.append((phone.showing, phone.match.ticks, phone.match.game))
    assert played[1] == played[2]


def test_back_pauses_and_then_goes_one_screen_at_a_time(phone):
    phone.tap("Breakout", "Play")
    seen = []
    for _ in range(4):
        seen.append((phone.showing, sum(scene.back_steps for scene in phone.app.scenes[1:])))
        phone.send(WindowEvent.BACK)
    assert seen == [("Play", 3), ("Pause", 2), ("ModeSelect", 1), ("Home", 0)]
    assert phone.app.running and phone.app.store.replays.unfinished() == []


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS])
@pytest.mark.parametrize("game", catalog.BUILT_IN)
def test_a_game_from_1_1_is_fitted_in_and_played_with_its_buttons(game, size):
    folder = str(ROOT / "tests" / "fixtures" / "1.1" / "games" / f"small_{game}")
    with Arcade([folder], size, by_touch=True) as phone:
        start(phone, folder)
        phone.until(lambda: phone.match.ticks)
        picture, buttons = phone.play.stage.picture, phone.scene.targets()
        assert picture.width / picture.height == pytest.approx(16 / 9)
        assert not any(button.box.overlaps(picture) for button in buttons)
        assert {button.action for button in buttons} == {
            "pause",
            *(action.name for action in phone.play.context.keymap.actions),
        }
        for button in buttons:
            if button.action != "pause" and phone.showing == "Play":
                phone.touch(button.box.centre, lift=False)
                phone.wait(0.2, frame=0.05)
                phone.send(PointerEvent("up", *button.box.centre, finger=1))
        idle = phone.match.spec.command()
        assert any(command != idle for move in phone.match.history.moves for command in move)


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS])
def test_a_students_four_directions_stand_in_a_cross(size):
    folder = str(ROOT / "tests" / "fixtures" / "1.1" / "games" / "small_snake")
    with Arcade([folder], size, by_touch=True) as phone:
        start(phone, folder)
        up, left, right, down = (phone.target(it).box for it in ("Up", "Left", "Right", "Down"))
        assert up.y < left.y == right.y < down.y and left.x < right.x


def test_a_swipe_across_a_large_card_opens_nothing(phone):
    x, y = phone.target("Snake").box.centre
    phone.touch((x, y + 40), (x, y), (x, y - 40))
    assert phone.showing == "Home"


def test_drumming_through_the_end_of_a_game_does_not_start_another(phone):
    start(phone, "breakout", "classic").outcome = Outcome("lives")
    phone.until("Results")
    place, taps_on_results = phone.target("Play again").box.centre, 0
    start(phone, "breakout", "classic").outcome = Outcome("lives")
    while taps_on_results < 8:
        phone.touch(place)
        phone.wait(0.3, frame=0.1)
        taps_on_results += phone.showing == "Results"
        assert phone.showing == "Results" or not taps_on_results
    assert any(target.contains(*place) for target in phone.scene.targets())


def test_fire_counts_just_after_a_tap_on_the_stepper_beside_it(phone):
    game = start(phone, "artillery", "duel", players=["human", "human"])
    more, fire = phone.target("Power +").box, phone.target("Fire").box
    for y in (more.bottom - 4, fire.y + 4):
        phone.touch((more.centre[0], y))
        phone.frames(3)
    assert sum(game.shots) == 1


def test_a_thumb_that_stays_down_through_a_pause_still_steers(phone):
    game = start(phone, "breakout", "campaign")
    phone.touch((100, 560), finger=2, lift=False)
    phone.tap("Pause", "Resume")
    phone.wait(1.2, frame=0.1)
    before = game.paddle.x
    phone.send(*(PointerEvent("move", x, 560, finger=2) for x in (101, 130, 160)))
    phone.wait(0.3)
    assert game.paddle.x > before + 30


def test_a_thumb_slides_from_one_of_a_students_buttons_to_the_next():
    folder = str(ROOT / "tests" / "fixtures" / "1.1" / "games" / "small_breakout")
    with Arcade([folder], UPRIGHT, by_touch=True) as phone:
        start(phone, folder)
        left, right = phone.target("Left").box, phone.target("Right").box
        phone.touch(left.centre, (left.right + 2, left.centre[1]), right.centre, lift=False)
        (pressed,) = phone.play.context.router.inputs.values()
        assert (pressed.is_down("left"), pressed.is_down("right")) == (False, True)
