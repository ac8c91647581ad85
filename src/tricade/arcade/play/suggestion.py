"""The game that the results screen suggests playing next, with the reason."""

import dataclasses
from typing import NamedTuple

from tricade.arcade.play.game_request import GameRequest, for_challenge, for_day
from tricade.arcade.play.progress import SeriesProgress
from tricade.core.challenges import Challenge, has_won
from tricade.core.match import Match
from tricade.session import daily
from tricade.storage.store import PlayerData


class NextGameSuggestion(NamedTuple):
    label: str
    why: str
    request: GameRequest


def suggest(store: PlayerData, request: GameRequest, match: Match) -> NextGameSuggestion | None:
    spec, today = request.spec, daily.today()
    if found := _from_level_reached(request, match):
        return found
    if request.challenge:
        progress = SeriesProgress(store, spec, spec.series_of(request.challenge))
        if challenge := progress.next(after=request.challenge):
            found = _for_challenge(request, progress, challenge)
            why = f"If you are stuck, “{challenge.title}” is open too."
            return found if any(progress.stars(request.challenge)) else found._replace(why=why)
    elif request.daily != today and today not in store.progress.days(spec.name, since=today):
        return NextGameSuggestion("Daily", "", for_day(spec, today))
    for progress in (SeriesProgress(store, spec, series) for series in spec.series):
        if (challenge := progress.next()) and challenge is not request.challenge:
            return _for_challenge(request, progress, challenge)
    return None


def _from_level_reached(request: GameRequest, match: Match) -> NextGameSuggestion | None:
    spec, rule_set = request.spec, match.rule_set
    options = [spec.options_in(request.mode)[name] for name in spec.modes[request.mode].menu]
    level = next((option for option in options if option.progress), None)
    if not (request.is_ordinary and level and rule_set.reached):
        return None
    reached = rule_set.reached(match.game)
    again = rule_set.rematch(request.rules, match.game) if rule_set.rematch else request.rules
    is_a_level = level.name == "level"
    if reached == level.value(again) or (is_a_level and has_won(match.game)):
        return None
    rules = spec.with_options(request.mode, request.rules, {level.name: reached})
    onward = dataclasses.replace(request, rules=rules, rematch=None, seed=None)
    if not is_a_level:
        label = f"{level.title} {reached}"
        return NextGameSuggestion(label, f"{label} is open.", onward)
    why = f"You came as far as level {reached}, and can start there."
    return NextGameSuggestion(f"From level {reached}", why, onward)


def _for_challenge(
    request: GameRequest, progress: SeriesProgress, challenge: Challenge
) -> NextGameSuggestion:
    goal = challenge.goals[progress.stars(challenge).index(False)].text
    places = [] if request.challenge else [progress.series.title]
    places += [] if challenge.title in goal else [challenge.title]
    where = f" in {', at '.join(places)}" if places else ""
    why = f"A star is waiting{where}: {goal[:1].lower()}{goal[1:]}."
    label = "Next challenge" if request.challenge else progress.series.title
    return NextGameSuggestion(label, why, for_challenge(request.spec, challenge))
