"""Run through the real loop: the storm, the cards by each device, feats, heats, and warnings."""

from dataclasses import replace

import pygame
import pytest

from tests.arcade import Arcade
from tests.breakout.run.helpers import (
    EVERY,
    EVERY_BOSS,
    EVERY_WORLD,
    against,
    bench,
    clear,
    dealt,
    give,
    give_back,
    hanging,
    hit,
    in_world,
    new_run,
    wait,
)
from tests.layout_faults import faults
from tests.window.virtual_pad import VirtualPad
from tricade import Event
from tricade.desktop.graphics import new_canvas
from tricade.draw.presenter import silent_context
from tricade.games.breakout.events import EventKind
from tricade.games.breakout.run.modes import RUN
from tricade.games.breakout.run.systems import abilities, choice
from tricade.games.breakout.run.things import Dealer
from tricade.games.breakout.run.upgrades import UPGRADES
from tricade.games.breakout.view import VIEW
from tricade.games.breakout.view.run import bricks, cards, ending, words
from tricade.games.breakout.view.run.preview import CardPreview
from tricade.kit import Box
from tricade.session import catalog

CARDS = [key for key in EVERY if not UPGRADES[key].evolves_from]


@pytest.fixture
def arcade():
    with Arcade(["breakout"]) as opened:
        yield opened


def from_the_card(arcade):
    arcade.mode_select("breakout")
    arcade.press("RETURN")
    arcade.wait(0.5, frame=0.1)
    arcade.press("RIGHT", "RIGHT", "SPACE")
    return arcade.match


def to_the_choice(arcade):
    """By a true course of play, which can be stored."""
    match = from_the_card(arcade)
    bot = catalog.find_bot(match.spec, "best", 1)
    while not match.game.run.offer:
        match.step({0: bot(match.game, 0)})
    arcade.play.presenter.replace(match)
    arcade.wait(0.5, frame=0.1)
    return match.game


def box_of(arcade, action):
    return next(target.box for target in arcade.scene.targets() if target.action == action)


def picture(match, reduced_motion=False):
    context, canvas = silent_context(match, ["human"]), new_canvas((640, 360))
    context.reduced_motion = reduced_motion
    view = VIEW.view(match.game, context)
    view.draw(canvas, 1)
    return canvas.surface, view.field(canvas)


def test_the_lead_card_is_run_and_one_key_serves_and_then_fires_the_storm(arcade):
    match = from_the_card(arcade)
    match.game.run.storm = 1.0
    arcade.press("SPACE")
    assert (match.mode, match.game.serving, match.game.run.stats.storms) == ("run", False, 0)
    arcade.press("SPACE")
    assert match.game.run.stats.storms == 1


@pytest.mark.parametrize("device", ["keys", "pad", "mouse"])
def test_each_device_redraws_and_takes_a_card(arcade, device):
    pad = VirtualPad(arcade)
    match = from_the_card(arcade)
    run = match.game.run
    clear(match)
    first = run.offer
    do, redraw, take = {
        "keys": (arcade.press, ["N"], ["RIGHT", "RETURN"]),
        "pad": (pad.press, ["Y"], ["DPAD_RIGHT", "A"]),
        "mouse": (
            lambda action: arcade.click(*box_of(arcade, action).centre),
            ["skip"],
            ["card 2"],
        ),
    }[device]
    try:
        arcade.wait(0.5, frame=0.1)
        do(*redraw)
        second = run.offer
        arcade.wait(0.5, frame=0.1)
        do(*take)
    finally:
        pad.detach()
    assert (first != second, list(run.levels)) == (True, [second[2]])


def test_the_focus_goes_on_from_the_last_card_to_skip(arcade):
    run = from_the_card(arcade).game.run
    assert (run.offer, run.levels, run.redraws) == ((), {}, 3)


def test_each_card_plays_a_small_game_of_its_own_with_its_upgrade(arcade):
    arcade.start("breakout", "run", seed=1, upgrades=["arc", "wide"])
    before = arcade.match.game.rng.state
    arcade.wait(3, frame=1 / 30)
    games = [preview.game for preview in arcade.play.presenter.view.previews]
    assert [tuple(game.run.levels) for game in games] == [
        (key,) for key in arcade.match.game.run.offer
    ]
    assert all(game.run.stats.damage_by for game in games) and arcade.match.game.rng.state == before


@pytest.mark.parametrize("key", ["arc", "brood", "dragon", "hail", "live_rails", "turrets"])
def test_a_preview_shows_its_upgrade_at_once(key):
    match = new_run()
    card = choice.offered(match.game.run, key)
    preview = CardPreview(match.game, card, 0, silent_context(match, ["human"]))
    preview.box = Box(0, 0, 300, 200)
    for _ in range(72):
        preview.update(1 / 60)
    assert key in preview.game.run.stats.damage_by or preview.game.run.small_balls


def test_the_ball_can_be_served_while_a_taken_card_flies(arcade):
    arcade.start("breakout", "run")
    arcade.wait(0.5, frame=0.1)
    arcade.press("LEFT", "SPACE", "SPACE")
    view = arcade.play.presenter.view
    assert (view.taken is not None, arcade.match.game.phase) == (True, "playing")
    arcade.wait(0.6, frame=0.1)
    assert view.taken is None


def test_a_boss_lesson_is_shown_once():
    match, tutor, shown = against("foreman"), words.Tutor(), []
    context, fight = silent_context(match, ["human"]), match.game.run.fight
    context.is_first_game = context.controls_shown = True
    give(match, launch=True)
    fight.attack_tick = 0
    wait(match, 0.1)
    lanes = fight.attacks
    for attacks in (lanes, lanes, [], lanes):
        fight.attacks = attacks
        shown.append(tutor.lesson(match.game, context))
    assert shown == ["Get out of the red lane!"] * 2 + [""] * 2


@pytest.mark.parametrize(
    ("saved", "prize"), [(3, "+1,000 points, +1 redraw"), (4, "+1,000 points")]
)
def test_a_quick_wall_names_only_what_it_paid(saved, prize):
    match = new_run()
    match.game.run.saved_redraws = saved
    view = VIEW.view(match.game, silent_context(match, ["human"]))
    view.before_tick()
    view.after_tick(clear(match))
    assert words.stage_summary(match.game, view.director.reward)[1].endswith(prize)


def test_hits_in_a_row_on_a_weak_point_add_up_to_one_number():
    match, totals = against("foreman"), []
    view = VIEW.view(match.game, silent_context(match, ["human"]))
    for pause in (0.1, 2, 0.1):
        view.after_tick([Event(EventKind.WEAK_POINT, 100, 100, value=30)])
        totals.append(view.director.tally.damage)
        view.update(pause)
    assert totals == [30, 60, 30]


def test_a_key_that_was_meant_for_the_ball_takes_no_card(arcade):
    match = from_the_card(arcade)
    clear(match)
    arcade.press("SPACE", "SPACE")
    arcade.wait(0.6, frame=0.1)
    arcade.press("SPACE", "RETURN")  # No card has the focus yet.
    assert (match.game.phase, arcade.play.presenter.view.picker.focus) == ("choosing", None)
    arcade.wait(1, frame=0.1)
    arcade.press("SPACE")  # After a pause it is meant, and gives a card the focus.
    assert (match.game.phase, arcade.play.presenter.view.picker.focus) == ("choosing", 1)


def test_a_choice_can_be_continued_and_taken_over():
    with Arcade(["breakout"]) as arcade:
        left = to_the_choice(arcade)
    with Arcade(["breakout"]) as arcade:
        arcade.select("Continue")
        arcade.press("RETURN")
        arcade.until("Pause")
        assert arcade.match.game == left
        arcade.select("Save and leave")
        assert arcade.scene.choices.rules("run").upgrades == RUN.upgrades
        arcade.app.on_drop(arcade.app.store.replays.unfinished()[0].path)
        arcade.frames()
        arcade.select("Pause")
        arcade.seek(1)
        arcade.until(lambda: not arcade.scene.animating)
        arcade.select("Take over from here")
        arcade.press("RETURN")
        arcade.wait(1.5, frame=0.1)
        arcade.press("LEFT", "SPACE")
        assert list(arcade.match.game.run.levels) == [left.run.offer[0]]


def test_a_win_opens_upgrades_and_the_next_heat_and_the_top_ten_stays_one(arcade):
    offered, earned = [], []
    arcade.open("breakout", "run")
    arcade.select("Play")
    locked = {key for key in EVERY if UPGRADES[key].feat}
    for _ in range(2):
        match = arcade.match
        offered.append({record.id for record in match.rules.upgrades})
        while not match.outcome:
            while match.game.phase in ("choosing", "interlude"):
                give(match, launch=True)
            clear(match)
        earned.append({key for key in locked if UPGRADES[key].feat.is_done(match.game)})
        arcade.until("Results")
        assert arcade.scene.suggestion.label == "Heat 1"
        unlocked = {piece.id for piece in arcade.scene.result.unlocked}
        assert unlocked == earned[-1] - offered[-1]
        arcade.wait(0.6, frame=0.1)
        arcade.press("R")
    assert offered[0] == set(EVERY) - locked
    assert offered[1] - offered[0] == earned[0] >= {"hail", "mirror", "brink", "catch"}
    assert "furnace" not in offered[1]
    assert [table.variant for table in arcade.app.store.scores.leaderboards("breakout")] == [""]
    arcade.app.pop_to(arcade.home)
    arcade.open("breakout", "run")
    arcade.focus("Heat")
    arcade.press("RIGHT", "RIGHT")
    assert arcade.row("Heat") == "1"
    assert new_run().rules.upgrades == RUN.upgrades


def test_a_game_that_starts_with_upgrades_neither_ranks_nor_opens_any(arcade):
    arcade.start("breakout", "run", start_with=["furnace"], level=RUN.last_level)
    give(arcade.match, choose=0)
    clear(arcade.match)
    arcade.until("Results")
    assert (arcade.app.store.scores.leaderboards("breakout"), arcade.notices) == ([], [])


def test_a_card_says_what_changes_and_what_it_does_with_those_held():
    run = bench("ember", "arc").game.run
    arc, flint = choice.offered(run, "arc"), choice.offered(run, "flint")
    assert ("to 4 more" in arc.sentence, words.change(arc)) == (True, "2 → 4")
    assert words.change(choice.offered(bench("turrets").game.run, "turrets")) == "1.5 s → 1 s"
    assert words.combinations(flint, run.held) == ["With Arc: lightning starts fires"]


@pytest.mark.parametrize("boss", EVERY_BOSS)
def test_reduced_motion_shows_every_warning(boss):
    match = against(boss)
    fight = match.game.run.fight
    give(match, launch=True)
    fight.health, fight.attack_tick = 1, 0
    wait(match, 0.1)
    (warned, field), attacks = picture(match, reduced_motion=True), fight.attacks
    fight.attacks = []
    calm, _ = picture(match, reduced_motion=True)
    assert attacks
    for attack in attacks:
        place = tuple(map(int, field.to_pixels(attack.x + attack.width / 3, 244)))
        assert warned.get_at(place).r > calm.get_at(place).r + 20


@pytest.mark.parametrize("place", [1, 4, 5])
@pytest.mark.parametrize("world", EVERY_WORLD)
def test_the_ball_is_the_only_white_thing_on_the_field(world, place):
    match = in_world(world, place, start_with=EVERY)
    give(match, 30, launch=True)
    abilities.add_small_ball(match.game, 40, 220, 0, "prism")
    surface, field = picture(match)
    inside = surface.subsurface(
        pygame.Rect(field.area(match.game.paddle.box._make((0, 0, 336, 276))))
    )
    (white,) = pygame.mask.from_threshold(
        inside, (255, 255, 255), (6, 6, 6, 255)
    ).get_bounding_rects()
    ball = match.game.balls[0]
    assert white.center == pytest.approx((ball.x * field.scale, ball.y * field.scale), abs=2)


@pytest.mark.sweep
@pytest.mark.parametrize("size", [(360, 640), (667, 331), (1280, 720)])
def test_every_card_fits_its_words_whatever_is_held(size):
    with Arcade(["breakout"], size) as arcade:
        arcade.start("breakout", "run", start_with=CARDS)
        for first in range(0, len(CARDS), 3):
            arcade.match.game.run.offer = tuple(CARDS[first : first + 3])
            arcade.frames()
            assert list(faults(arcade)) == []


def test_runs_events_are_heard_and_are_seen_or_show_in_the_state():
    in_the_state = [
        "ignite",
        "offer",
        "redraw",
        "upgrade_taken",
        "evolved",
        "warning",
    ]
    match = new_run(level=5, start_with=["phoenix"])
    for kind in list(EventKind)[list(EventKind).index(EventKind.STORM_READY) :]:
        view, heard = VIEW.view(match.game, silent_context(match, ["human"])), []
        view.context.sound = lambda name, pan=0, step=0, heard=heard: heard.append(name)
        match.game.run.evolving = "phoenix"
        calm, canvas = new_canvas((160, 90)), new_canvas((160, 90))
        view.draw_card(calm, calm.bounds, 1)
        detail = "d" if kind is EventKind.BRICK_BURST else "60 20"
        view.after_tick([Event(kind, 100, 100, value=30 * (kind != "limb_broken"), detail=detail)])
        view.effects.update(0.03)
        view.draw_card(canvas, canvas.bounds, 1)
        is_seen = pixels(canvas.surface) != pixels(calm.surface)
        # This run has no entrance, so its boss lands and roars at once.
        sounds = [kind, "boss_phase"] if kind == "boss_appeared" else [kind]
        assert (heard, is_seen) == (sounds, kind not in in_the_state), kind


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_a_smash_stops_the_game_for_a_moment():
    match, stops = bench(hits=1), []
    view = VIEW.view(match.game, silent_context(match, ["human"]))
    view.context.hit_stop = stops.append
    view.after_tick(give_back(match, 0) + hit(match, then=0))
    assert stops == [0.055]


def test_the_lowest_brick_is_marked_and_more_so_as_it_nears_the_line():
    reds = []
    for drop in (0, 60):
        match = hanging((3, 13), (8, 9))
        match.game.bricks.drop += drop
        surface, field = picture(match, reduced_motion=True)
        boxes = [match.game.bricks.at(cell).box for cell in ((3, 13), (8, 9))]
        places = [field.to_pixels(box.x + 6, box.bottom + 0.4) for box in boxes]
        reds.append([surface.get_at((int(x), int(y))) for x, y in places])
    (early, unmarked), (late, _) = reds
    assert (early.r > 200, early.g > 150, unmarked.g < 110) == (True, True, True)
    assert (late.r > 200, late.g < 110) == (True, True)


def test_a_brick_shows_its_strength_by_material_and_its_hurt_by_cracks():
    game = bench(level=9).game
    brick = game.bricks.at((6, 8))
    materials = [bricks.appearance(game, replace(brick, hits=n, whole=n))[0] for n in (7, 15, 22)]
    cracks = [bricks.appearance(game, replace(brick, hits=n))[2] for n in (9, 8, 5, 1)]
    assert (len(set(materials)), cracks) == (3, [0, 1, 2, 3])


@pytest.mark.parametrize("boss", EVERY_BOSS)
def test_a_beaten_boss_stays_for_two_seconds_and_then_explodes(boss):
    match = against(boss)
    view, canvas = VIEW.view(match.game, silent_context(match, ["human"])), new_canvas((320, 180))
    fight, drawn = match.game.run.fight, []
    fight.boss = replace(fight.boss, draw_body=lambda *_: drawn.append(view.director.seconds))
    fight.health = 0
    view.after_tick(give(match))
    for _ in range(22):
        view.update(0.1)
        view.draw(canvas, 1)
    assert (drawn[-1], view.effects.particle_count > 200) == (pytest.approx(1.9), True)


def test_a_card_shows_the_way_to_its_evolution():
    run = bench("ember").game.run
    path = cards.evolution_path(run, choice.offered(run, "wildfire"))
    assert (path.evolution.id, path.lacking) == ("phoenix", "Wildfire 3 + Ember 3")
    assert path.levels == [[True, False, False]] * 2
    assert cards.evolution_path(run, choice.offered(run, "powder")) is None


def test_the_end_of_a_run_lists_the_build_by_damage():
    match = bench("arc", "live_rails", "tempest", "wide", hits=99)
    hit(match)
    lines = [(line.title, line.damage) for line in ending.damage_lines(match.game)]
    assert lines == [("Tempest", dealt(match) - 1), ("Ball", 1), ("Wide", 0)]


@pytest.mark.sweep
@pytest.mark.parametrize("size", [(360, 640), (667, 331), (1280, 720)])
def test_an_evolution_and_the_results_of_a_wide_build_fit_the_screen(size):
    with Arcade(["breakout"], size) as arcade:
        arcade.start("breakout", "run", start_with=["jackpot", *CARDS[:17]], level=RUN.last_level)
        game = arcade.match.game
        give(arcade.match, skip=True)
        game.run.evolving, game.wait_ticks = "jackpot", 30
        arcade.frames()
        assert list(faults(arcade)) == []
        game.run.picks, game.run.evolving, game.wait_ticks = 0, "", 0
        game.run.stats.damage_by = dict.fromkeys([*game.run.levels, *Dealer], 12_345)
        clear(arcade.match)
        arcade.until("Results", frame=0.25)
        assert list(faults(arcade)) == []


def test_the_ball_waits_for_the_player():
    match = new_run()
    give(match, 1500)
    assert match.game.serving


def test_each_world_and_its_boss_have_a_tune():
    matches = [*map(in_world, EVERY_WORLD), *map(against, EVERY_BOSS)]
    views = [VIEW.view(match.game, silent_context(match, ["human"])) for match in matches]
    assert [view.music() for view in views] == EVERY_WORLD + ["boss"] * len(EVERY_BOSS)


def test_no_card_promises_an_evolution_whose_other_half_is_not_listed():
    run = new_run(upgrades=["ember", "phoenix"]).game.run
    assert cards.evolution_path(run, choice.offered(run, "ember")) is None


@pytest.mark.parametrize(("stages", "says_heat"), [(15, True), (10, False)])
def test_a_victory_names_the_next_heat_only_if_it_opened_it(stages, says_heat):
    match = new_run(level=15)
    match.game.run.stats.stage_seconds = [1.0] * (stages - 1)
    clear(match)
    assert ("Heat 1" in ending.ending(match.game).detail) == says_heat


@pytest.mark.parametrize("frames", [1, 4])
def test_the_window_may_shrink_while_a_card_is_taken(frames):
    with Arcade(["breakout"], (1280, 720)) as arcade:
        arcade.start("breakout", "run")
        arcade.wait(1, frame=0.25)
        arcade.press("LEFT", "RIGHT", "RIGHT", "SPACE")
        arcade.frames(frames)
        assert arcade.play.presenter.view.taken
        arcade.app.window.native.size = (640, 360)
        arcade.wait(1, frame=0.05)
        assert (arcade.showing, arcade.play.presenter.view.taken) == ("Play", None)
