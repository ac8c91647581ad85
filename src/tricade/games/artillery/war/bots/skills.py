"""How the computer errs in War, at each strength."""

from tricade.games.artillery.ballistics.aim import Skill

SKILLS = {
    "easy": Skill(bias=15, shrink=0.7, jitter=4.5),
    "normal": Skill(bias=8.5, shrink=0.35, jitter=1.4),
    "hard": Skill(bias=4, shrink=0.3, jitter=0.8),
    "best": Skill(bias=0, shrink=0, jitter=0),
}
"""Where a near miss counts, the first guess must be worse, or a person would have no time."""
