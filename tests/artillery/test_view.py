"""What is drawn, checked in pixels and in the words on the screen."""

import copy

import pygame
import pytest

import tricade
from tests.arcade import Arcade
from tests.artillery.helpers import TALLEST_HILL, arena, finish_turn, give, shoot
from tests.layout_faults import faults, help_text
from tricade.core.geometry import Box
from tricade.desktop.graphics import PygameSurface
from tricade.draw import boxes, theme
from tricade.draw.canvas import Canvas
from tricade.draw.effects.shapes import LightFlash
from tricade.draw.presenter import silent_context
from tricade.draw.screen import WIDE, Screen
from tricade.games.artillery import Command, ShellKind, predict
from tricade.games.artillery.ballistics.events import EventKind
from tricade.games.artillery.ballistics.looks import SEAT_COLOURS
from tricade.games.artillery.duel.view import actors
from tricade.games.artillery.view import VIEW


def view_of(match, players=("human", "hard")):
    return VIEW.view(match.game, silent_context(match, players[: len(match.scores)]))


def picture(view, size=(1280, 720), fraction=1, screen=WIDE):
    surface = pygame.Surface(size, 0, 32)
    view.context.screen = screen
    view.draw(Canvas.fit(PygameSurface(surface), screen), fraction)
    return surface


def difference(one, other):
    """The smallest rectangle around all pixels that differ, or None."""
    same = pygame.mask.from_threshold(one, (0, 0, 0), (1, 1, 1, 255), other)
    same.invert()
    first, *rest = same.get_bounding_rects() or [None]
    return first and first.unionall(rest)


def spots(surface, colour, area=None):
    """The pixels of about this colour."""
    part = surface.subsurface(area) if area else surface
    return pygame.mask.from_threshold(part, colour, (12, 12, 12, 255))


@pytest.fixture
def words(monkeypatch):
    """Every text that is drawn."""
    drawn, text = [], Canvas.text

    def noting(canvas, line, *args, **kwargs):
        drawn.append(line)
        return text(canvas, line, *args, **kwargs)

    monkeypatch.setattr(Canvas, "text", noting)
    return drawn


@pytest.mark.parametrize("flying", [False, True])
def test_scores_aims_turn_and_wind_are_always_on_screen(words, flying):
    match = arena(wind=-7, turn=1)
    match.game.scores[:] = [2, 1]
    give(match, elevation=33, strength=81, fire=flying)
    picture(view_of(match))
    aims = {"Angle 50° · Power 60", "Angle 33° · Power 81"}
    assert {"2 / 3", "1 / 3", *aims, "Computer’s turn", "Wind 7"} <= set(words)


@pytest.mark.parametrize("wind", [-10, -1, 1, 10])
def test_the_wind_arrow_and_the_sky_agree_with_the_drift(wind):
    match = arena(wind=wind)
    drift = predict(match.game, 0, 90, 100).x - 80
    view = view_of(match)
    gauge = pygame.Rect(boxes.cut_bottom(view.layout.wind, 23)[0])
    arrow = spots(picture(view), theme.TEXT, gauge).centroid()[0] - gauge.width / 2
    assert arrow * drift > 0

    places = []
    for _ in range(2):
        sky = pygame.Surface((960, 540), pygame.SRCALPHA, 32)
        view.weather.draw(Canvas(PygameSurface(sky), 1, 0, 0))
        middle_cloud = pygame.mask.from_surface(sky, 5).connected_components(1500)[0]
        places.append(middle_cloud.centroid()[0])
        view.update(1)
    assert (places[1] - places[0]) * drift > 0


def test_the_drawn_hull_is_the_hit_box():
    tank = arena().game.tanks[0]
    surface = pygame.Surface((800, 400), pygame.SRCALPHA, 32)
    canvas = Canvas(PygameSurface(surface), 4, 0, -1700)
    actors.draw_tank(canvas, tank, tank.x, SEAT_COLOURS[0], elevation=90)
    drawn, box = pygame.mask.from_surface(surface), canvas.area(tank.box)
    assert (
        drawn.overlap_area(pygame.Mask(box[2:], fill=True), box[:2]) > 0.9 * box.width * box.height
    )
    assert surface.get_bounding_rect(128).clip(0, box.y, 800, 400) == box
    # The turret stands less than a shell's radius above it, so only the barrel can be missed.
    above = surface.subsurface(0, 0, 800, box.y - 4 * 4).get_bounding_rect(128)
    assert above.width <= 7 * 4


@pytest.mark.parametrize("size", [(2560, 720), (720, 1280), (320, 180), (3, 3)])
def test_any_window_is_covered_and_shows_both_tanks_and_the_sky_or_else_a_map(size):
    view, screen = view_of(arena()), Screen.of_window(*size)
    surface = picture(view, size, screen=screen)
    field = view.field(Canvas.fit(PygameSurface(surface), screen))
    if size != (3, 3):
        is_whole = surface.get_rect().contains(field.area(Box(0, 110, 960, 400)))
        assert is_whole == (view.layout.strip is None) == (not screen.is_upright)
        assert not pygame.mask.from_threshold(surface, (0, 0, 0), (1, 1, 1, 255)).count()


def test_the_last_shot_stays_as_a_dotted_arc_even_in_a_new_view():
    match = arena("practice")
    match.game.targets = match.game.targets[:1]
    shoot(match, 45, 40)
    give(match, elevation=90)
    with_arc = picture(view_of(match))
    match.game.tanks[0].last_shot = None
    arc = difference(with_arc, picture(view_of(match)))
    assert arc.right * 3 / 4 == pytest.approx(predict(match.game, 0, 45, 40).x + 5, abs=1.5)
    assert arc.left * 3 / 4 < 115


@pytest.mark.parametrize(
    ("seat", "elevation", "ticks", "edge"),
    [
        (0, 75, 150, (300, 125, 700, 32)),  # Below the plates, which it must not cover.
        (0, 20, 150, (1248, 0, 32, 660)),
        (1, 20, 150, (0, 0, 32, 660)),
    ],
)
def test_a_shell_out_of_sight_has_a_marker_at_the_edge(seat, elevation, ticks, edge):
    match = arena(turn=seat)
    give(match, elevation=elevation, strength=100, fire=True)
    give(match, ticks)
    shell = match.game.shells[0]
    assert not Box(0, 0, 960, 540).contains(shell.x, shell.y)
    with_marker = picture(view_of(match))
    match.game.shells = []
    marker = difference(with_marker, picture(view_of(match)))
    assert pygame.Rect(edge).inflate(110, 110).contains(marker)


def test_the_shell_is_drawn_between_ticks():
    match = arena()
    give(match, elevation=20, strength=100, fire=True)
    give(match, 60)
    view, sky = view_of(match), (300, 200, 700, 400)
    early, half, late = (
        spots(picture(view, fraction=f), theme.WHITE, sky).centroid()[0] for f in (0, 0.5, 1)
    )
    assert early < half < late


def test_practice_shows_the_arc_that_the_shell_then_flies_and_names_its_forces(words):
    match = arena("practice", TALLEST_HILL, wind=5)
    view = view_of(match)
    for orders in ({"elevation": 70}, {"gravity": 300}, {"drive": 1}, {"shell": "split"}):
        before = picture(view)
        give(match, **orders)
        assert difference(before, picture(view)).bottom > 240
    forecast = view.preview.shot(match.game)
    give(match, fire=True)
    picture(view)
    assert {"gravity 300", "wind 5", "damping 0.85"} <= set(words)
    finish_turn(match)
    assert match.game.tanks[0].last_shot == forecast


@pytest.mark.parametrize(("mode", "size"), [("arsenal", (640, 360)), ("practice", (700, 413))])
def test_the_picture_that_is_kept_never_goes_stale(mode, size):
    """Each part is repainted only when it changes; the result must be a fresh view's picture."""
    match = tricade.new_match("artillery", mode, seed=4)
    view, bot = view_of(match), tricade.new_bot("artillery", "random", 2)
    while match.ticks < 1500 and not match.outcome:
        seat = match.game.turn
        command = bot(match.game, seat)._replace(fire=match.ticks % 5 == 0, wind=match.ticks % 7)
        match.step({seat: command._replace(elevation=command.elevation // 3)})
        if match.ticks % 31 == 0 or (match.acting and match.ticks % 2):
            fresh = view_of(match)
            view.weather = fresh.weather
            state = copy.deepcopy(match.game)
            assert difference(picture(view, size), picture(fresh, size)) is None
            assert match.game == state


def test_every_event_is_heard_and_every_impact_is_seen():
    shown_by_state = {EventKind.WIND, EventKind.AIM, EventKind.FLIGHT}
    cases = [(kind, kind, None) for kind in EventKind]
    cases += [
        (cue.kind, cue.sound, it.id) for it in arena("arsenal").game.weapons for cue in it.cues
    ]
    assert {shell for *_, shell in cases} >= set(ShellKind) - {"plain"}
    for kind, sound, shell in cases:
        match, heard = arena("arsenal"), []
        give(match, weapon=shell and match.game.place_of(shell), fire=bool(shell))
        view = view_of(match)
        view.context.sound = lambda name, pan, step, heard=heard: heard.append((name, pan))
        view.after_tick([tricade.Event(kind, 240, 400, value=40, detail="blast")])
        view.update(0.05)
        assert heard == [(sound, -0.5)]
        is_seen = difference(picture(view, (480, 270)), picture(view_of(match), (480, 270)))
        assert bool(is_seen) == (kind not in shown_by_state), kind


@pytest.mark.parametrize("reduced", [False, True])
def test_a_hit_shakes_the_screen_unless_motion_is_reduced(reduced):
    view = view_of(arena())
    view.effects.reduced_motion = reduced
    view.after_tick([tricade.Event(EventKind.HIT_TANK, 880, 480, seat=1)])
    assert (view.effects.offset == (0, 0)) == reduced
    assert any(isinstance(it, LightFlash) for it in view.effects.shapes) != reduced


def test_the_whistle_of_a_falling_shell_ends_when_it_lands():
    match, hushed = arena(), []
    view = view_of(match)
    view.context.hush = hushed.append
    view.after_tick(give(match, fire=True))
    while match.game.shells:
        assert not hushed
        view.after_tick(give(match))
    assert hushed == ["flight"]


def test_the_gun_recoils_and_comes_back():
    match = arena()
    view = view_of(match)
    view.after_tick(match.step({0: Command(fire=True)}))
    assert view.feedback.recoil == [1, 0]
    view.update(0.4)
    assert view.feedback.recoil == [0, 0]


def test_the_instructions_follow_the_rules_and_show_keys_and_shells():
    words = help_text(view_of(arena("classic", score_limit=5)))
    assert {"First to 5 points wins", "← →", "↑ ↓", "W S", "Space"} <= set(words)
    assert {weapon.title for weapon in arena("arsenal").game.weapons} <= set(words)
    assert "Those above stay put." in " ".join(words)


@pytest.mark.parametrize("size", [(360, 640), (667, 331), (1280, 720)])
def test_the_turn_notice_of_any_shell_fits_its_place(size):
    with Arcade(["artillery"], size) as arcade:
        arcade.start("artillery", "arsenal", players=["human", "human"])
        game = arcade.match.game
        for weapon in game.weapons:
            game.tanks[game.turn].shell = weapon.id
            assert list(faults(arcade)) == []


def test_the_forecast_is_of_the_state_that_has_replaced_another():
    view, other = view_of(arena("practice")), arena("practice", TALLEST_HILL).game
    picture(view)
    view.game = other
    view.on_replace()
    assert view.preview.shot(other).landing == predict(other, 0, 50, 60)
    assert view.preview.shot(other).landing.on == "block"
