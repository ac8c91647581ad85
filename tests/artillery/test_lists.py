"""The option `weapons`: any list, in any mode."""

import dataclasses

import gymnasium
import msgspec
import pytest

import tricade
import tricade.envs
from tests.arcade import Arcade
from tests.artillery.helpers import arena, bot_turn, give, kinds, shoot
from tests.layout_faults import faults, help_text
from tricade.core.replay import decode_rules
from tricade.draw.presenter import silent_context
from tricade.games.artillery import SPEC, ShellKind
from tricade.games.artillery.duel.rules import Rules
from tricade.games.artillery.view import VIEW
from tricade.kit import ContentRecord


@pytest.mark.parametrize(("mode", "each"), [("duel", 1), ("classic", 1), ("practice", 3)])
def test_a_list_works_in_any_mode(mode, each):
    match = arena(mode, weapons="split,blast")
    assert match.game.tanks[0].stock == {"split": each, "blast": each}
    assert "dig" not in kinds(shoot(match.copy(), 45, 40, "digger"))
    assert "blast" in kinds(shoot(match, 45, 40, "blast"))


@pytest.mark.parametrize("listed", ["none", "plain", "wall,plain"])
def test_the_plain_shell_is_always_first_and_never_runs_out(listed):
    match = arena("arsenal", weapons=listed)
    assert match.game.weapons[0].id is ShellKind.PLAIN
    for _ in range(4):
        assert "hit_ground" in kinds(shoot(match, 45, 40, "plain"))
    assert "plain" not in match.game.tanks[0].stock


def test_a_command_loads_by_place_and_the_first_six_stay_members_of_their_enum():
    match = arena(weapons=["wall", "blast"])
    tank = match.game.tanks[0]
    assert give(match, weapon=3) == []
    give(match, weapon=2, shell="wall")
    assert tank.shell is ShellKind.WALL
    give(match, weapon=2, fire=True)
    assert match.game.shot.kind is match.game.shells[0].kind is ShellKind.BLAST
    assert {type(kind) for kind in tank.stock} == {ShellKind}


def test_the_computer_prefers_the_same_shell_in_any_order():
    for listed in ("blast,digger", "digger,blast"):
        match = arena(heights=[0] * 6 + [10], score_limit=1, weapons=listed)
        events = bot_turn(match, tricade.new_bot("artillery", "best", 1))[1]
        assert [event.detail for event in events if event.kind == "fire"] == ["digger"]


@pytest.mark.parametrize("bot", ["best", "random"])
def test_the_bots_name_a_shell_by_its_place_in_the_list(bot):
    match = arena("arsenal", weapons=[*map(str, ShellKind)])
    commands = bot_turn(match, tricade.new_bot("artillery", bot, 1))[0]
    assert commands[-1].weapon in range(len(ShellKind))
    assert {command.shell for command in commands} == {None}


def test_old_numbers_count_where_the_list_is_absent():
    stored = {"arsenal": {"blast_radius": 90, "stock": 2}, "practice": None}
    game = SPEC.new_game(decode_rules(msgspec.msgpack.encode(stored), SPEC, "arsenal"), 1)
    assert (game.weapon("blast").numbers.radius, game.tanks[0].stock["wall"]) == (90, 2)
    assert hash(game.rules) == hash(dataclasses.replace(game.rules))


@pytest.mark.parametrize("ids", [["blast", "blast"], [f"shell_{n}" for n in range(49)]])
def test_a_list_with_a_repeat_or_of_more_than_48_is_refused(ids):
    with pytest.raises(tricade.BadInput, match="up to 48 special shells, each once"):
        Rules(weapons=tuple(map(ContentRecord, ids)))


def test_an_environment_can_fire_what_a_duel_lists():
    env = gymnasium.make("tricade/Artillery-v0", weapons=["blast"])
    assert list(env.reset(seed=1)[0][38:]) == [1, 0, 0, 0, 0]
    assert list(env.step([0, 0, 0, -0.6])[0][38:]) == [0, 0, 0, 0, 0]


def with_weapons(match, count):
    game, names = match.game, [f"heavy_shell_{n}" for n in range(1, count)]
    more = [dataclasses.replace(game.weapons[1], id=name, title=name) for name in names]
    game.weapons = (game.weapons[0], *more)
    for tank in game.tanks:
        tank.stock = dict.fromkeys(names, 1)
    return match


@pytest.mark.parametrize("size", [None, (360, 640)])
@pytest.mark.parametrize("count", [2, 6, 7, 11, 49])
@pytest.mark.sweep
def test_the_buttons_of_any_list_fit_in_the_bar_and_reach_every_weapon(count, size):
    with Arcade(["artillery"], size) as arcade:
        arcade.start("artillery", "arsenal", players=["human", "human"])
        game, seen = with_weapons(arcade.match, count).game, set()
        for _ in range(10):
            arcade.frames()
            assert list(faults(arcade)) == []
            labels = {target.label for target in arcade.scene.targets()}
            seen |= labels
            if "More weapons" in labels:
                arcade.click("More weapons")
        assert seen >= {weapon.title for weapon in game.weapons}


@pytest.mark.parametrize("count", [2, 13, 49])
def test_the_help_page_names_every_weapon_of_any_list(count):
    match = with_weapons(arena("arsenal"), count)
    view = VIEW.view(match.game, silent_context(match, ["human", "hard"]))
    assert set(help_text(view)) >= {weapon.title for weapon in match.game.weapons}
