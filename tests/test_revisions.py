"""Rules that change while stored games still play: migrations, and War's second revision."""

import contextlib
import dataclasses
import os
import shutil
import sqlite3

import msgspec
import pytest

import tricade
from tests import traces
from tests.arcade import Arcade
from tests.artillery.war.helpers import field, leave_shop, win_round
from tests.playing import MODES, ROOT, play_bots, recorded
from tricade import BadInput, cli
from tricade.arcade.play import starting
from tricade.core import replay
from tricade.core.options import option_values
from tricade.core.playback import verify
from tricade.core.replay import MatchInfo, NewerReplayError, decode_rules
from tricade.core.revisions import for_revision
from tricade.session import catalog
from tricade.storage import replays
from tricade.storage.progress import BestTime
from tricade.storage.recorder import MatchRecorder, leaderboard_of
from tricade.storage.scores import Leaderboard
from tricade.storage.store import PlayerData

RELEASE = traces.FIXTURES / "1.1"
ARTILLERY = catalog.find_game("artillery")
TODAY = ARTILLERY.revision("war")
OLD_WARS, NEW_WARS = (Leaderboard("artillery", "war", revision=revision) for revision in (1, TODAY))


@pytest.mark.parametrize(
    ("options", "winners", "played"),
    [
        ({"rounds": 3}, [0, 0, 0], 2),
        ({"rounds": 3}, [0, 1, 0], 3),
        ({"rounds": 4}, [0, 0, 1, 1, 1], 5),  # A rival who draws level can win by sudden death.
        ({"rounds": 5}, [1, 1, 0, 1, 0], 4),
        ({"rounds": 5}, [0, 1, 2, 0, 0], 5),
        ({"rounds": 3, "teams": 2}, [0, 2, 1], 2),
        ({"rounds": 1}, [3], 1),
    ],
)
def test_a_war_ends_when_nobody_can_catch_the_leader(options, winners, played):
    match = field(100, 300, 600, 800, **options)
    for seat in winners:
        if match.outcome is None:
            win_round(match, seat)
            leave_shop(match)
    assert (len(match.stats["turns"]), match.outcome.reason) == (played, "rounds")


def test_a_war_of_1_1_plays_its_third_round():
    match = verify(traces.load(RELEASE / "traced/artillery-decided_war.tricade"))
    assert (match.rules.revision, match.scores) == (1, [3, 0])


@pytest.fixture
def veteran(home):
    """The data folder of someone who has won a war, and left another at 2–0, under 1.1."""
    return shutil.copytree(RELEASE / "war_home", home)


@pytest.mark.slow
def test_a_war_left_under_1_1_goes_on_by_its_rules_and_the_rematch_has_todays(veteran):
    with Arcade(size=(320, 180)) as arcade:
        arcade.select("Continue")
        arcade.press("RETURN")
        arcade.until("Pause")
        old, bot = arcade.match, tricade.new_bot("artillery", "best", 1)
        arcade.play.presenter.view.command = lambda seat, _: bot(old.game, seat)
        arcade.press("ESCAPE")
        arcade.until("Results", frame=0.25)
        assert (old.rules.revision, len(old.stats["turns"])) == (1, 3)
        assert {table.revision for table in arcade.app.store.scores.leaderboards("artillery")} == {
            1
        }
        arcade.wait(1, frame=0.2)
        arcade.select("Rematch")
        assert arcade.match.rules == catalog.choose_rules(ARTILLERY, "war", {"tanks": 2})[1]


def win(store, rules, rivals, **terms):
    for seed in range(20):
        match = tricade.Match(ARTILLERY, "war", rules, seed)
        bots = [
            tricade.new_bot("artillery", who, seed) for who in ["best"] + ["random"] * len(rivals)
        ]
        while match.outcome is None:
            match.step({seat: bots[seat](match.game, seat) for seat in match.acting})
        if match.outcome.winners == (0,):
            info = MatchInfo(("human", *rivals), "2027-01-02T03:04:05", True, **terms)
            MatchRecorder(store, match, info, True).finish()
            return match
    raise AssertionError("the best bot never won")


def test_scores_of_each_revision_rank_apart_and_both_are_on_show(veteran):
    match = win(PlayerData(veteran), ARTILLERY.modes["war"].rules, ["normal"] * 3)
    with Arcade() as arcade:
        scores = arcade.app.store.scores
        assert [score.points for score in scores.top(OLD_WARS)] == [3]
        assert [score.points for score in scores.top(NEW_WARS)] == [match.scores[0]] == [2]
        arcade.select("Scores")
        arcade.press("LEFT", "LEFT")
        assert (arcade.scene.shown, arcade.scene.subheading) == (NEW_WARS, "")
        arcade.press("RIGHT")
        assert (arcade.scene.shown, arcade.scene.subheading) == (
            OLD_WARS,
            "Ranked apart: earlier rules",
        )
        arcade.press("DOWN", "RETURN")
        assert (arcade.showing, arcade.notices) == ("ReplayViewer", [])


def test_stars_are_kept_and_a_record_belongs_to_its_revision(veteran):
    store, pip = PlayerData(veteran), ARTILLERY.challenge("pip")
    before = store.progress.earned("artillery")["pip"]
    assert (before.stars, before.records) == ({0, 1}, {1: BestTime(2833 / 120)})
    match = win(store, pip.rules, pip.rivals, challenge="pip")
    (earned,) = store.progress.earned("artillery").values()
    assert earned.stars == {0, 1} | pip.stars(match.game)
    assert earned.records == {1: BestTime(2833 / 120), TODAY: BestTime(match.seconds)}


@pytest.mark.slow
def test_a_war_contest_of_1_1_goes_on_under_its_own_revision(tmp_path, capsys):
    folder = shutil.copytree(RELEASE / "war_contest", tmp_path / "contest")
    shutil.copy(folder / "class/ada.py", folder / "class/late.py")
    words = ["contest", "artillery", str(folder / "class"), "--out", str(folder / "out")]
    words += ["--games=1", "--jobs=1", "--mode=war", "--set=tanks=2"]
    assert cli.main([*words, "--set=rounds=2"]) == 2
    assert "differs in its rules" in capsys.readouterr().err
    assert cli.main([*words, "--set=rounds=1"]) == cli.main([*words, "--set=rounds=1"]) == 0
    played = [replays.load(path, [ARTILLERY]) for path in folder.glob("out/replays/*")]
    assert [each.rules.revision for each in played] == [1] * 6
    assert cli.main([*words, "--set=rounds=2"]) == 2


def test_a_new_replay_has_a_format_that_1_1_calls_newer():
    """1.1 reads the version before anything else, and knows only 1 and 2."""
    data = replay.encode(recorded(play_bots("artillery", "war", ticks=5)))
    assert int.from_bytes(data[8:10], "little") == 3


def test_a_contest_of_1_1_without_its_replays_plays_no_game_under_other_rules(tmp_path, capsys):
    folder = shutil.copytree(RELEASE / "war_contest", tmp_path / "contest")
    shutil.rmtree(folder / "out/replays")
    shutil.copy(folder / "class/ada.py", folder / "class/late.py")
    words = ["contest", "artillery", str(folder / "class"), "--out", str(folder / "out")]
    assert cli.main([*words, "--games=1", "--mode=war", "--set=tanks=2", "--set=rounds=2"]) == 2
    assert "has lost the replays" in capsys.readouterr().err
    assert list(folder.glob("out/replays/*")) == []


@pytest.mark.parametrize("version", [1, 2])
def test_a_contest_goes_on_only_with_the_levels_that_it_began_with(version, tmp_path, capsys):
    sets, own = ROOT / "src/tricade/games/breakout/levels", tmp_path / "mine"
    first, second = (next(sets.rglob(name)) for name in ("Showcase", "Campaign"))
    (tmp_path / "class").mkdir()
    for name in ("ada.py", "ben.py"):
        shutil.copy(ROOT / "examples/breakout_bot.py", tmp_path / "class" / name)
    words = ["contest", "breakout", str(tmp_path / "class"), "--out", str(tmp_path / "out")]
    words += ["--games=1", "--jobs=1", "--max-ticks=20", "--set=level=2"]

    def status(levels):
        return cli.main([*words, "--levels", str(shutil.copy(levels, own))])

    assert status(first) == 0
    if version == 1:
        with contextlib.closing(sqlite3.connect(tmp_path / "out/journal.sqlite")) as journal:
            journal.executescript(
                "DELETE FROM terms WHERE name = 'rules'; PRAGMA user_version = 1;"
                "UPDATE terms SET value = 'sets 0123abcd' WHERE name = 'its rules'"
            )
    else:
        shutil.rmtree(tmp_path / "out/replays")
    assert (status(second), cli.main([*words, "--mode=sets"]), status(first)) == (2, 2, 0)
    assert capsys.readouterr().err.count("differs in its rules") == 2


@pytest.mark.parametrize(
    "path", sorted(traces.FIXTURES.glob("*/*/*-mode-*.tricade")), ids=lambda it: it.stem
)
def test_an_ordinary_game_of_any_revision_has_no_chosen_options(path):
    """If a mode's content or options change, raise its revision and fill `earlier_options`.

    For a list that has only grown, that can wait for the release, whose run has TRICADE_LONG.
    """
    saved = traces.load(path)
    mode = saved.spec.modes[saved.header.mode]
    for name, value in mode.chosen_options(saved.rules).items():
        usual = option_values(mode.rules)[name]
        has_grown = isinstance(value, tuple) and value == tuple(it for it in usual if it in value)
        assert has_grown and "TRICADE_LONG" not in os.environ, name


def test_a_weapon_that_leaves_a_mode_is_not_taken_for_the_players_choice():
    usual = ARTILLERY.modes["war"]
    fewer = dataclasses.replace(usual.rules, weapons=usual.rules.weapons[:-1])
    modes = {"war": dataclasses.replace(usual, rules=fewer)}
    spec = dataclasses.replace(ARTILLERY, modes={**ARTILLERY.modes, **modes})
    old = traces.load(RELEASE / "traced/artillery-decided_war.tricade").rules
    assert leaderboard_of(spec, "war", old, ["human", "normal"]).variant == "tanks=2"
    following = catalog.rules_for_next_game(tricade.Match(spec, "war", old, 0))
    assert following == dataclasses.replace(fewer, tanks=2)


def test_a_revision_that_only_retuned_is_played_by_the_next_class_listed():
    found = [for_revision(number, {1: "first", 3: "third"}, "today") for number in range(1, 5)]
    assert found == ["first", "third", "third", "today"]


def decoded(game, mode, **changes):
    spec = catalog.find_game(game)
    stored = msgspec.to_builtins(spec.modes[mode].rules) | changes
    return decode_rules(msgspec.msgpack.encode(stored), spec, mode)


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_todays_rules_come_through_a_migration_unchanged(game, mode):
    assert decoded(game, mode) == catalog.find_game(game).modes[mode].rules


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_a_later_revision_or_an_unknown_rule_needs_a_newer_release(game, mode):
    later = catalog.find_game(game).revision(mode) + 1
    with pytest.raises(NewerReplayError, match=f"revision {later} of {mode}, which needs a newer"):
        decoded(game, mode, revision=later)
    with pytest.raises(NewerReplayError, match="the rule 'fog_of_war', which needs a newer"):
        decoded(game, mode, fog_of_war=3)


def test_a_revision_is_newer_for_its_own_rule_set_alone(home):
    store = PlayerData(home)
    for mode, revision in (("war", TODAY + 1), ("duel", ARTILLERY.revision("duel"))):
        match = play_bots("artillery", mode, ticks=50)
        saved = recorded(match, ranked=True)
        rules = dataclasses.replace(match.rules, revision=revision)
        store.replays.save(
            f"{mode}.tricade", dataclasses.replace(saved, rules=rules), unfinished=True
        )
    before = (home / "unfinished/war.tricade").read_bytes()
    with Arcade() as arcade:
        duel, war = arcade.app.store.replays.unfinished()
        starting.resume(arcade.app, war)
        assert f"revision {TODAY + 1} of war, which needs a newer Tricade" in arcade.notices[0]
        starting.resume(arcade.app, duel)
        arcade.until("Pause")
    assert (home / "unfinished/war.tricade").read_bytes() == before


@pytest.mark.parametrize(("game", "mode"), MODES)
@pytest.mark.parametrize("nonsense", [7, "x", [[]], [{"id": 3}], {"a": {}}, b"\0" * 40_000, None])
def test_rules_of_any_wrong_shape_are_refused_in_words(game, mode, nonsense):
    rules = catalog.find_game(game).modes[mode].rules
    refused = 0
    for name in [each.name for each in dataclasses.fields(rules)] + ["war", "course"]:
        try:
            decoded(game, mode, **{name: nonsense})
        except BadInput:
            refused += 1
    assert refused > 5


def numbers_left_to_defaults(stored, rules):
    for each in dataclasses.fields(rules):
        value = getattr(rules, each.name)
        is_number = type(value) in (int, float) or dataclasses.is_dataclass(value)
        if each.name not in stored:
            yield from [each.name] * is_number
        elif dataclasses.is_dataclass(value):
            yield from numbers_left_to_defaults(stored[each.name], value)


@pytest.mark.parametrize("game", catalog.BUILT_IN)
def test_no_number_of_a_stored_game_comes_from_todays_defaults(game):
    """Or retuning it would change that game. Add it to its rule set's legacy/numbers.py."""
    spec, unstored, migrated = catalog.find_game(game), set(), []
    for path in traces.FIXTURES.glob(f"1.*/*/{game}-*.tricade"):
        unpacked, _ = replay._decompress(path.read_bytes(), replay.MAX_UNPACKED_BYTES)
        header, start = replay._split_header(unpacked)
        stored = msgspec.msgpack.decode(unpacked[start:])["rules"]
        migrated.append(msgspec.to_builtins(spec.rule_set(header.mode).migrate(stored)))
        rules = traces.load(path).rules
        unstored.update(numbers_left_to_defaults(migrated[-1], rules))
        for name, option in spec.options_in(header.mode).items():
            for record in getattr(rules, name) if option.kind == "list" else ():
                today = option.catalogue[record.id].record.numbers
                unstored.update(f"{record.id}.{it}" for it in today.keys() - record.numbers.keys())
    assert (unstored, len(migrated) > 50) == (set(), True)
