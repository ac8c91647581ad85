"""What to try after a game, and why."""

import dataclasses
from typing import NamedTuple

from tricade.arcade import plans
from tricade.arcade.standing import Way
from tricade.core.challenges import Challenge, has_won
from tricade.core.match import Match
from tricade.session import daily
from tricade.storage.store import Store


class NextStep(NamedTuple):
    label: str
    why: str
    plan: plans.GamePlan


def next_step(store: Store, plan: plans.GamePlan, match: Match) -> NextStep | None:
    spec, today = plan.spec, daily.today()
    if step := _from_the_level_reached(plan, match):
        return step
    if plan.challenge:
        way = Way(store, spec, spec.series_of(plan.challenge))
        if challenge := way.next(after=plan.challenge):
            step = _to_challenge(plan, way, challenge)
            if any(way.stars(plan.challenge)):
                return step
            return step._replace(why=f"If this one will not yield, {challenge.title} is open too.")
    elif plan.daily != today and today not in store.progress.days(spec.name):
        why = f"Today’s game is waiting. {daily.day_of(spec, today).rule}"
        return NextStep("Daily", why, plans.for_day(spec, today))
    for way in (Way(store, spec, series) for series in spec.series):
        if (challenge := way.next()) and challenge is not plan.challenge:
            return _to_challenge(plan, way, challenge)
    return None


def _from_the_level_reached(plan: plans.GamePlan, match: Match) -> NextStep | None:
    spec, rule_set = plan.spec, match.rule_set
    options = [spec.options_in(plan.mode)[name] for name in spec.modes[plan.mode].menu]
    level = next((option for option in options if option.progress), None)
    if plan.daily or plan.challenge or not (level and rule_set.reached):
        return None
    reached = rule_set.reached(match.game)
    again = rule_set.rematch(plan.rules, match.game) if rule_set.rematch else plan.rules
    is_a_level = level.name == "level"
    if reached == level.value(again) or (is_a_level and has_won(match.game)):
        return None
    rules = spec.with_options(plan.mode, plan.rules, {level.name: reached})
    onward = dataclasses.replace(plan, rules=rules, rematch=None, seed=None)
    if not is_a_level:
        return NextStep(f"{level.title} {reached}", f"{level.title} {reached} is open.", onward)
    why = f"You came as far as level {reached}, and can start there."
    return NextStep(f"From level {reached}", why, onward)


def _to_challenge(plan: plans.GamePlan, way: Way, challenge: Challenge) -> NextStep:
    goal = challenge.goals[way.stars(challenge).index(False)].text
    places = [] if plan.challenge else [way.series.title]
    places += [] if challenge.title in goal else [challenge.title]
    where = f" in {', at '.join(places)}" if places else ""
    why = f"A star is waiting{where}: {goal[:1].lower()}{goal[1:]}."
    label = "Next challenge" if plan.challenge else way.series.title
    return NextStep(label, why, plans.for_challenge(plan.spec, challenge))
