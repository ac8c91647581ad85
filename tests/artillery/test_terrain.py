"""The hill, and blocks that fall."""

import pytest

import tricade
from tests.artillery.helpers import TALLEST_HILL, arena, give, heights, kinds, shoot, undermine
from tricade.games.artillery import predict

HILLS = [heights(tricade.new_match("artillery", seed=seed).game)[6:24] for seed in range(400)]


def test_a_hill_is_mirrored_and_capped_at_2_4_6_8_10_from_each_end():
    for hill in HILLS:
        assert hill == hill[::-1]
        assert all(1 <= height <= cap for height, cap in zip(hill, TALLEST_HILL[6:], strict=True))


def test_hills_peak_at_5_to_10_and_are_new_each_match():
    assert {max(hill) for hill in HILLS} == {5, 6, 7, 8, 9, 10}
    assert len({tuple(hill) for hill in HILLS}) > 350


@pytest.mark.parametrize("seat", [0, 1])
def test_the_rival_can_be_hit_over_the_tallest_hill_in_any_wind(seat):
    """Every hill fits inside that one, so a shot that clears it clears them all."""
    for wind in range(-10, 11):
        game = arena(heights=TALLEST_HILL, wind=wind).game
        assert any(predict(game, seat, 62, power).seat == 1 - seat for power in range(65, 101))


def test_blocks_that_lose_their_support_fall_before_the_next_turn():
    match = arena(heights=[0] * 6 + [4, 1])
    events = shoot(match, 0, 100)
    assert [(block.x, block.y) for block in match.game.blocks] == [
        (192, 476),
        (192, 452),
        (192, 428),
        (224, 476),
    ]
    assert kinds(events)[-2:] == ["block_land", "turn"]


@pytest.mark.parametrize(
    ("mode", "options"), [("classic", {}), ("duel", {"falling_blocks": False})]
)
def test_without_falling_blocks_they_stay_and_a_tank_drives_underneath(mode, options):
    match = arena(mode, heights=[0] * 6 + [3, 1], fuel=960, **options)
    shoot(match, 0, 100)
    shoot(match, 10, 10)
    assert [block.y for block in match.game.blocks.columns[6]] == [452, 428]
    give(match, 600, drive=1)
    assert match.game.tanks[0].x == 200


def test_the_turn_waits_for_a_long_fall():
    match = arena(heights=[0] * 12 + [10])
    undermine(match.game, 12, 9)
    shoot(match, 10, 10)
    assert [(block.y, block.falling) for block in match.game.blocks] == [(476, False)]


def test_a_block_that_lands_on_a_tank_shatters_and_scores_nothing():
    match = arena(heights=[0] * 27 + [5])
    undermine(match.game, 27, 2)
    events = shoot(match, 10, 10)
    assert kinds(events).count("block_shatter") == 3
    assert (list(match.game.blocks), match.scores, match.acting) == ([], [0, 0], (1,))


def test_a_block_falls_past_a_tank_that_only_touches_its_column():
    match = arena(heights=[0] * 6 + [3])
    match.game.tanks[0].x = 168
    shoot(match, 0, 50)
    assert [block.y for block in match.game.blocks] == [476, 452]
