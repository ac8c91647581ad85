"""The daily game: its rule, its par, the streak and the text to copy."""

import datetime
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.recording import RecordedArcade
from tests.storage.tally_game import add_score
from tricade import Match
from tricade.draw.parts import Text
from tricade.games.snake import Command
from tricade.games.snake.levels.grid import LEFT_OF
from tricade.session import catalog, daily
from tricade.storage.scores import HighScore, Leaderboard
from tricade.storage.store import PlayerData

YEAR = [daily.add_days("2027-01-01", days) for days in range(0, 365, 6)]


@pytest.fixture
def clock(monkeypatch):
    """A function that sets the computer's time, as in `clock("2027-03-01T23:59+00:00")`."""

    def set_to(moment):
        now = datetime.datetime.fromisoformat(moment)
        stopped = SimpleNamespace(now=now.astimezone)
        monkeypatch.setattr(
            daily, "datetime", SimpleNamespace(**{**vars(datetime), "datetime": stopped})
        )

    return set_to


@pytest.fixture
def mode_select(clock):
    clock("2027-03-01T12:00+00:00")
    with RecordedArcade() as arcade:
        arcade.mode_select("snake")
        yield arcade


def play_the_daily(arcade, meanwhile=None):
    """Play and quickly lose the daily game, and return the streak that its card then shows."""
    arcade.frames()
    arcade.select("Daily")
    if meanwhile:
        meanwhile()
    view = arcade.play.presenter.view
    view.command, view.is_waiting = lambda seat, _: bite_itself(view.game), lambda: False
    arcade.until("Results", frame=0.5)
    arcade.press("ESCAPE")
    return streak(arcade)


def bite_itself(game):
    return Command(LEFT_OF[game.snakes[0].heading])


def streak(arcade):
    arcade.frames()
    return arcade.scene.daily.streak


@pytest.mark.slow
def test_the_day_changes_at_midnight_utc_wherever_the_player_is(mode_select, clock):
    clock("2027-03-02T00:59:59+01:00")
    assert (play_the_daily(mode_select), play_the_daily(mode_select)) == (1, 1)
    assert mode_select.scene.daily.date == "2027-03-01"
    clock("2027-03-01T19:00:00-05:00")
    assert (streak(mode_select), mode_select.scene.daily.date, mode_select.scene.daily.best) == (
        1,
        "2027-03-02",
        None,
    )
    assert play_the_daily(mode_select) == 2


def test_a_game_that_runs_over_midnight_counts_for_the_day_it_began(mode_select, clock, home):
    assert play_the_daily(mode_select, lambda: clock("2027-03-02T00:01+00:00")) == 1
    assert PlayerData(home).progress.days("snake") == {"2027-03-01"}
    assert play_the_daily(mode_select) == 2


@pytest.mark.slow
def test_a_missed_day_ends_the_streak_and_a_clock_put_back_does_not_mend_it(mode_select, clock):
    play_the_daily(mode_select)
    clock("2027-03-03T12:00+00:00")
    assert (streak(mode_select), play_the_daily(mode_select)) == (0, 1)
    clock("2027-03-02T12:00+00:00")
    assert play_the_daily(mode_select) == 1
    clock("2027-03-04T12:00+00:00")
    assert play_the_daily(mode_select) == 2


@pytest.mark.parametrize(
    ("today", "days"), [("02-20", 3), ("03-01", 3), ("03-02", 3), ("03-03", 0)]
)
def test_a_clock_put_back_costs_nothing(today, days):
    played = {"2027-02-25", "2027-02-27", "2027-02-28", "2027-03-01"}
    assert daily.streak(played, f"2027-{today}") == days


def test_the_card_and_the_copied_text_give_the_rule_the_par_and_the_streak(mode_select):
    mode_select.until(lambda: mode_select.scene.daily.par)
    state = mode_select.scene.daily
    assert state.par_text in card_text(mode_select)
    play_the_daily(mode_select)
    mode_select.press("TAB")
    assert mode_select.app.window.clipboard.splitlines() == [
        "Tricade Snake, 2027-03-01",
        state.rule,
        f"{state.best.text}, short of the par of {state.par.text}.",
        "□□□□□□■ Streak: 1 day",
    ]


def card_text(arcade):
    arcade.wait(0.3, frame=0.1)
    return " ".join(part.text for part, _ in arcade.scene.pane.placed if isinstance(part, Text))


def test_a_daily_that_was_left_is_offered_by_its_card(mode_select):
    mode_select.select("Daily")
    mode_select.steady()
    mode_select.press("UP")
    mode_select.until(lambda: mode_select.match.ticks)
    mode_select.press("ESCAPE")
    mode_select.select("Save and leave")
    assert "A game waits." in card_text(mode_select)
    mode_select.press("RETURN")
    assert "You have a game waiting" in mode_select.words


def test_no_days_snake_bites_its_own_tail_by_going_straight():
    rules = [daily.game_of_day(catalog.find_game("snake"), date).rules for date in YEAR]
    assert not any(day.wrap for day in rules)


@pytest.mark.parametrize("name", catalog.BUILT_IN)
def test_every_date_makes_its_own_game_and_always_the_same_one(name):
    spec = catalog.find_game(name)
    days = [daily.game_of_day(spec, date) for date in YEAR]
    assert days == [daily.game_of_day(spec, date) for date in YEAR]
    assert len({day.rule for day in days}) >= 5
    for day in days:
        assert Match(spec, day.mode, day.rules, 0).outcome is None


def test_a_daily_that_was_left_says_whose_day_it_is(mode_select, clock):
    mode_select.select("Daily")
    mode_select.steady()
    mode_select.press("UP")
    mode_select.until(lambda: mode_select.match.ticks)
    mode_select.press("ESCAPE")
    mode_select.select("Save and leave")
    clock("2027-03-02T12:00+00:00")
    assert "The game of 1 March waits." in card_text(mode_select)
    mode_select.press("RETURN")
    assert "Go on with the daily of 1 March, which" in mode_select.scene.subheading
    mode_select.select("Continue")
    mode_select.until("Pause")
    assert any(line.startswith("Daily of 1 March") for line in mode_select.words)


@given(st.sets(st.integers(-12, 3)))
def test_the_streak_is_the_longest_run_that_reaches_yesterday(offsets):
    runs = [
        0,
        *(next(n for n in range(1, 99) if end - n not in offsets) for end in offsets if end >= -1),
    ]
    played = {daily.add_days("2027-03-05", offset) for offset in offsets}
    assert daily.streak(played, "2027-03-05") == max(runs)


def test_all_dailies_are_on_one_page_of_scores_and_each_opens_its_top_ten(home, clock):
    clock("2027-03-01T12:00+00:00")
    store = PlayerData(home)
    for days in range(40):
        board = Leaderboard(
            "snake", "arcade", variant=f"daily {daily.add_days('2027-03-01', -days)}"
        )
        for points in (days + 1, days + 100):
            add_score(store.scores, board, HighScore("Ada", points))
    with RecordedArcade(["snake"]) as arcade:
        arcade.select("Scores")
        title, *days, more = arcade.scene.menu.rows
        assert (title.label, len(days), more.label) == ("Snake · Dailies", 30, "Before 31 January…")
        assert (days[0].label, days[0].value) == ("1 March", "100")
        arcade.select(more.label)
        assert (len(arcade.scene.menu.rows), arcade.scene.menu.focused.label) == (41, "30 January")
        arcade.press("RETURN")
        assert [row.value for row in arcade.scene.menu.rows[1:]] == ["130", "31"]
