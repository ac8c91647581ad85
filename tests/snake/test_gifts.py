"""What each of the Expedition's gifts does."""

from tests.snake.expeditions import INSIDE, LOOP, add, close, crash, lay, quiet, stand
from tests.snake.helpers import RIGHT, UP, line, step
from tricade.games.snake.expedition.gifts import GIFTS
from tricade.games.snake.levels.grid import distance

CURL = UP, [(6, 7), (6, 8), (5, 8), (5, 7), (5, 6), (6, 6), (7, 6), (8, 6), (9, 6), (10, 6)]
"""A snake that is about to bite itself."""


def with_gift(gifts, *beetles, **options):
    game = quiet(start_with=gifts, **options)
    for cell in beetles:
        add(game, "beetle", cell)
    return game


def left(game):
    return [creature.cell for creature in game.expedition.creatures]


def test_every_gift_has_a_test():
    assert [
        it.id for it in GIFTS if not any(n.startswith(f"test_{it.id}_") for n in globals())
    ] == []


def test_static_takes_the_two_nearest():
    game = with_gift("static", INSIDE[0], (20, 11), (4, 4), (5, 9))
    close(game)
    assert (left(game), game.scores) == ([(20, 11)], [30])


def test_shockwave_takes_those_just_outside():
    game = with_gift("shockwave", INSIDE[0], (6, 6), (5, 6))
    close(game)
    assert left(game) == [(5, 6)]


def test_frost_stills_creatures_for_four_seconds():
    game = with_gift("frost", INSIDE[0])
    beetle = add(game, "beetle", (18, 4), is_still=False)
    close(game)
    stand(game, 27)
    assert beetle.cell == (18, 4)
    stand(game, 1)
    assert beetle.cell != (18, 4)


def test_orchard_leaves_apples_in_the_loop_but_none_for_apples():
    game = with_gift("orchard", INSIDE[0])
    close(game)
    assert len(set(game.food) & set(INSIDE)) == 2
    assert close(game).count("caught") == 2 and not set(game.food) & set(INSIDE)


def test_crusher_trebles_only_a_tight_loop():
    wide, tight = with_gift("crusher", INSIDE[0]), with_gift("crusher", (5, 6))
    close(wide)
    lay(tight, RIGHT, [(4, 7), (4, 6), (4, 5), (5, 5), (6, 5), (6, 6)])
    step(tight)
    assert (wide.scores, tight.scores, tight.snake.length) == ([5], [15], 41)


def test_long_reach_closes_a_loop_across_a_gap():
    for gifts, caught in (("long_reach", True), ("none", False)):
        game = with_gift(gifts, INSIDE[0])
        lay(game, RIGHT, LOOP[2:])
        assert ("caught" in step(game)) == caught


def test_tongue_snaps_up_one_creature_ahead_and_then_rests():
    game = with_gift("tongue", (9, 6), (10, 6))
    lay(game, *line(RIGHT, 4, 6))
    assert (step(game) + step(game)).count("caught") == 1 and left(game) == [(10, 6)]


def test_hot_scales_burn_at_the_tail_and_not_at_the_neck():
    game = with_gift("hot_scales", (15, 5), (5, 5))
    lay(game, *line(RIGHT, 16, 6, 14))
    stand(game, 5)
    assert (15, 5) in left(game) and (5, 5) not in left(game)


def test_piper_draws_creatures_together():
    game = with_gift("piper", (6, 2), (20, 11))
    stand(game, 70)
    assert distance(*left(game)) <= 3


def test_hatchling_fetches_an_apple():
    game = with_gift("hatchling")
    game.food = [(9, 3)]
    assert "eat" in stand(game, 24) and game.snake.length == 41


def test_glutton_grows_by_each_creature_after_the_first():
    game = with_gift("glutton", *INSIDE[:2])
    close(game)
    assert game.snake.length == 40 + 1 + 1


def test_overpass_crosses_the_body_once_for_each_catch():
    game, hurts = with_gift("overpass", INSIDE[0]), []
    for is_recharged in (False, False, True):
        if is_recharged:
            close(game)
        lay(game, *CURL)
        game.snake.shield_until, game.snake.tags = 0, {}
        hurts.append("hurt" in step(game))
    assert (hurts, game.snake.head) == ([False, True, False], (6, 6))


def test_thick_skin_softens_one_hit_and_is_not_spent_on_one_that_overpass_dodges():
    game = with_gift("thick_skin,overpass", length=64)
    lay(game, *CURL)
    step(game)
    assert [crash(game) and game.snake.length for _ in range(2)] == [56, 38]


def test_lizard_tail_turns_lost_segments_into_apples():
    game = with_gift("lizard_tail", length=12)
    crash(game)
    assert {(14, y) for y in range(2, 8)} <= set(game.food)


def test_rattle_shields_for_a_moment_after_a_catch():
    game = with_gift("rattle", INSIDE[0])
    close(game)
    assert game.snake.shield_until - game.tick == 8


def test_second_skin_saves_the_snake_once():
    game = with_gift("second_skin", length=8)
    crash(game)
    assert (game.outcome, game.snake.length, game.expedition.gifts) == (None, 30, ())
