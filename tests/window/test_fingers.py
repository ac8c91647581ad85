"""Touch input in menus and games. tests/browser has real touches."""

import pytest

from tests.arcade import Arcade
from tricade.draw.input_events import FingerSizeEvent, PointerEvent
from tricade.games.breakout.state import Phase
from tricade.games.snake.levels.grid import LEFT, UP


class Phone(Arcade):
    def __init__(self):
        super().__init__()
        self.send(FingerSizeEvent(80))

    def send(self, *events):
        self.app.input.poll = lambda: events
        self.frames(seconds=0)
        del self.app.input.poll

    def touch(self, *places, finger=1, lift=True):
        kinds = ["down", *["move"] * (len(places) - 1), *["up"] * lift]
        steps = zip(kinds, [*places, places[-1]], strict=False)
        self.send(*(PointerEvent(kind, *place, finger=finger) for kind, place in steps))

    @property
    def keys(self):
        return [key.label for key in self.scene.touch_keys(self.app.menu_keys)]


@pytest.fixture
def phone():
    with Phone() as opened:
        yield opened


def test_a_drag_scrolls_a_menu_and_changes_nothing(phone):
    phone.touch(phone.scene.menu.box_of("Settings").centre)
    before = phone.app.store.settings.values
    assert phone.scene.menu.focus == 0
    phone.touch((650, 500), (650, 340))
    assert phone.scene.menu.first_shown == 2
    phone.touch((100, 170))
    assert phone.app.store.settings.values == before


def test_one_swipe_round_a_corner_queues_two_turns(phone):
    phone.start("snake", "classic")
    phone.touch((600, 400), (605, 350), (606, 300), (560, 298))
    assert list(phone.play.presenter.view.controls.queues[0]) == [UP, LEFT]


def test_two_people_swipe_on_a_half_each(phone):
    phone.start("snake", "showdown", players=["human", "human"], snakes=2)
    phone.touch((200, 400), (200, 300), lift=False)
    phone.touch((900, 400), (900, 500), finger=2)
    held = [each.is_down("up") for each in phone.play.context.router.inputs.values()]
    assert held == [True, False]


def test_the_paddle_turns_back_at_once_from_a_wall_and_a_second_finger_launches(phone):
    phone.start("breakout", "run")
    game = phone.match.game
    phone.touch((1200, 600), (100, 600), lift=False)
    phone.until(lambda: game.phase is Phase.SERVING)
    phone.wait(1)
    at_wall = game.paddle.x
    assert at_wall == pytest.approx(game.paddle.width / 2, abs=1)
    phone.send(PointerEvent("move", 140, 600, finger=1))
    phone.wait(0.2)
    assert game.paddle.x > at_wall + 20 and game.phase is Phase.SERVING
    phone.touch((900, 300), finger=2)
    phone.wait(0.1)
    assert game.balls[0].held_at is None


def test_the_first_tap_on_the_map_shows_a_challenge_and_the_second_plays_it(phone):
    phone.mode_select("snake")
    phone.touch(phone.scene.focused.button.box.centre)
    second = phone.scene.tiles()[1].box.centre
    phone.touch(second)
    assert (phone.showing, phone.scene.focus, phone.keys) == ("SeriesMap", 1, ["Back", "Play"])
    phone.touch(second)
    assert (phone.showing, phone.keys) == ("Play", ["Pause"])


def test_every_mode_fits_its_keys_on_a_phone(phone):
    for spec in phone.app.games:
        for mode in spec.modes:
            phone.start(spec.name, mode)
            keys = phone.scene.touch_keys(phone.app.menu_keys)
            assert all(key.key for key in keys)
            assert max(sum(key.left is side for key in keys) for side in (True, False)) <= 7
            phone.picture()
