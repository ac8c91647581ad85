"""A seat may answer "not yet". The game then stands, and the frames go on."""

import tricade
from tests.playing import STARTER
from tests.recording import RecordedArcade
from tricade.draw.presenter import MatchPresenter, silent_context
from tricade.session.lineup import Lineup
from tricade.session.seats import NOT_YET, Seat


class Scripted(Seat):
    def __init__(self, number, command):
        super().__init__(number, "scripted")
        self.command = command


def test_a_tick_waits_for_every_seat_and_asks_each_only_until_it_answers():
    match, asked, arrived = tricade.new_match(STARTER, seed=1), [], []

    def prompt(match):
        asked.append(match.ticks)
        return match.spec.command(1)

    def remote(match):
        return arrived.pop() if arrived else NOT_YET

    lineup = Lineup(match, [Scripted(0, prompt), Scripted(1, remote)])
    presenter = MatchPresenter(match, silent_context(match, ["a", "b"]), lineup.step)
    for _ in range(100):
        presenter.advance(0.1)
    assert (match.ticks, asked, round(presenter.clock.fraction, 6)) == (0, [0], 1)

    arrived += [match.spec.command(-1)] * 50
    presenter.advance(2.5 / match.game.tick_rate)
    assert (match.ticks, asked) == (3, [0, 1, 2])  # The ten seconds are not made up in a rush.
    assert match.history.moves == [((1,), (-1,))]


def test_the_window_answers_while_a_seat_keeps_it_waiting():
    with RecordedArcade([STARTER]) as arcade:
        arcade.start(STARTER)
        arcade.play.lineup.seats = [Scripted(number, lambda _: NOT_YET) for number in (0, 1)]
        arcade.wait(1)
        arcade.press("ESCAPE")
        assert (arcade.match.ticks, "Paused" in arcade.words) == (0, True)
