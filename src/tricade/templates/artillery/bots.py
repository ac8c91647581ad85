"""A bot is anything that can be called as `bot(game, seat)`. It never changes the game."""

from dataclasses import replace

from tricade.kit import Bot, Rng

from .game import AIM_PER_TICK, Command, Game

AIM_ERROR = 2.5  # Points of power. Without this, the bot would hardly ever miss.


def new_random_bot(seed: int) -> Bot:
    rng = Rng.stream(seed, "bot")  # Using the game's own rng would change the game.
    return lambda game, seat: Command(rng.between(-1, 1), rng.between(-1, 1), rng.chance(0.02))


class PowerSearchBot:
    """A bot that simulates a shot at each power, and then adjusts its tank to the best one."""

    def __init__(self, seed: int) -> None:
        self.rng = Rng.stream(seed, "bot")
        self.power, self.planned_for_shot = 0.0, -1

    def __call__(self, game: Game, seat: int) -> Command:
        if self.planned_for_shot != game.shots:
            best = min(range(30, 98), key=lambda power: miss(game, seat, power))
            self.power = best + self.rng.uniform(-AIM_ERROR, AIM_ERROR)
            self.planned_for_shot = game.shots
        gap = self.power - game.tanks[seat].power
        return Command(charge=gap / AIM_PER_TICK, fire=abs(gap) < 0.1)  # Clamped to ±1.


def miss(game: Game, seat: int, power: float) -> float:
    """Return how far from the rival a shot would land, by flying it with the game's own code."""
    shell = game.new_shell(replace(game.tanks[seat], power=power))
    while game.fly(shell):
        pass
    return game.distance(shell, game.tanks[1 - seat])
