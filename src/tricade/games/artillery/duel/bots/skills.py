"""How the computer errs like a person, at each strength."""

from tricade.games.artillery.ballistics.aim import Skill

SKILLS = {
    "easy": Skill(bias=12, shrink=0.75, jitter=5.8),
    "normal": Skill(bias=5, shrink=0.5, jitter=1.85),
    "hard": Skill(bias=1.8, shrink=0.4, jitter=0.8),
    "best": Skill(bias=0, shrink=0, jitter=0),
}
