"""What to try after a game, and why."""

import dataclasses
from typing import NamedTuple

from tricade.arcade.play import game_request
from tricade.arcade.play.progress import SeriesProgress
from tricade.core.challenges import Challenge, has_won
from tricade.core.match import Match
from tricade.session import daily
from tricade.storage.store import PlayerData


class NextGameSuggestion(NamedTuple):
    label: str
    why: str
    request: game_request.GameRequest


def next_step(
    store: PlayerData, request: game_request.GameRequest, match: Match
) -> NextGameSuggestion | None:
    spec, today = request.spec, daily.today()
    if step := _from_the_level_reached(request, match):
        return step
    if request.challenge:
        way = SeriesProgress(store, spec, spec.series_of(request.challenge))
        if challenge := way.next(after=request.challenge):
            step = _to_challenge(request, way, challenge)
            if any(way.stars(request.challenge)):
                return step
            return step._replace(why=f"If this one will not yield, {challenge.title} is open too.")
    elif request.daily != today and today not in store.progress.days(spec.name):
        why = f"Today’s game is waiting. {daily.day_of(spec, today).rule}"
        return NextGameSuggestion("Daily", why, game_request.for_day(spec, today))
    for way in (SeriesProgress(store, spec, series) for series in spec.series):
        if (challenge := way.next()) and challenge is not request.challenge:
            return _to_challenge(request, way, challenge)
    return None


def _from_the_level_reached(
    request: game_request.GameRequest, match: Match
) -> NextGameSuggestion | None:
    spec, rule_set = request.spec, match.rule_set
    options = [spec.options_in(request.mode)[name] for name in spec.modes[request.mode].menu]
    level = next((option for option in options if option.progress), None)
    if request.daily or request.challenge or not (level and rule_set.reached):
        return None
    reached = rule_set.reached(match.game)
    again = rule_set.rematch(request.rules, match.game) if rule_set.rematch else request.rules
    is_a_level = level.name == "level"
    if reached == level.value(again) or (is_a_level and has_won(match.game)):
        return None
    rules = spec.with_options(request.mode, request.rules, {level.name: reached})
    onward = dataclasses.replace(request, rules=rules, rematch=None, seed=None)
    if not is_a_level:
        return NextGameSuggestion(
            f"{level.title} {reached}", f"{level.title} {reached} is open.", onward
        )
    why = f"You came as far as level {reached}, and can start there."
    return NextGameSuggestion(f"From level {reached}", why, onward)


def _to_challenge(
    request: game_request.GameRequest, way: SeriesProgress, challenge: Challenge
) -> NextGameSuggestion:
    goal = challenge.goals[way.stars(challenge).index(False)].text
    places = [] if request.challenge else [way.series.title]
    places += [] if challenge.title in goal else [challenge.title]
    where = f" in {', at '.join(places)}" if places else ""
    why = f"A star is waiting{where}: {goal[:1].lower()}{goal[1:]}."
    label = "Next challenge" if request.challenge else way.series.title
    return NextGameSuggestion(label, why, game_request.for_challenge(request.spec, challenge))
