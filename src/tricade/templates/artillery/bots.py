"""A bot is anything that can be called as `bot(game, seat)`. It never changes the game."""

from dataclasses import replace

from tricade.kit import Bot, Rng

from .game import AIM_PER_TICK, Command, Game

HAND_SHAKE = 2.5  # Points of power. Without this, it would hardly ever miss.


def new_random_bot(seed: int) -> Bot:
    rng = Rng.stream(seed, "bot")  # Its own: drawing from the game's would change the game.
    return lambda game, seat: Command(rng.between(-1, 1), rng.between(-1, 1), rng.chance(0.02))


class Gunner:
    """Tries each power in its head, and then turns the dial to the best, as a person would."""

    def __init__(self, seed: int) -> None:
        self.rng = Rng.stream(seed, "bot")
        self.power, self.planned_for_shot = 0.0, -1

    def __call__(self, game: Game, seat: int) -> Command:
        if self.planned_for_shot != game.shots:
            best = min(range(30, 98), key=lambda power: miss(game, seat, power))
            self.power = best + self.rng.uniform(-HAND_SHAKE, HAND_SHAKE)
            self.planned_for_shot = game.shots
        gap = self.power - game.tanks[seat].power
        return Command(charge=gap / AIM_PER_TICK, fire=abs(gap) < 0.1)  # Held to ±1 for us.


def miss(game: Game, seat: int, power: float) -> float:
    """How far from the rival a shot would land. It flies by the game's own code."""
    shell = game.new_shell(replace(game.tanks[seat], power=power))
    while game.fly(shell):
        pass
    return game.distance(shell, game.tanks[1 - seat])
