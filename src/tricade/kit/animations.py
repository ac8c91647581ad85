"""Short animations that particles cannot make, such as rings and lightning bolts."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tricade.draw.canvas import Canvas
from tricade.draw.effects import Effects


@dataclass(slots=True, eq=False)
class Animation:
    draw: Callable[[Canvas, float], None]
    """The function that draws the animation, given the share of its time that has passed."""
    seconds: float
    age: float = 0.0


class AnimationQueue(deque[Animation]):
    """The running animations of one kind. With a `maxlen`, a new one pushes out the oldest."""

    def update(self, seconds: float) -> None:
        for animation in list(self):
            animation.age += seconds
            if animation.age >= animation.seconds:
                self.remove(animation)

    def draw(self, canvas: Canvas) -> None:
        for animation in self:
            animation.draw(canvas, animation.age / animation.seconds)


class AnimatedEffects(Effects):
    """The usual effects, over a game's own `queues` of animations, which are drawn in order."""

    queues: Sequence[AnimationQueue]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for queue in self.queues:
            queue.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        for queue in self.queues:
            queue.draw(canvas)
        super().draw(canvas)
