"""The layers of the playing tune. They loop with it even in silence, so they are always in time."""

from collections.abc import Sequence

import pygame

from tricade.core.maths import clamp
from tricade.draw.audio import BARS_IN_A_LAYER

LAYER_PEAK = 0.17
"""The limit on a layer's peaks, as a share of full scale."""
FADE_IN_SECONDS, FADE_OUT_SECONDS = 0.05, 1.0


class MusicLayers:
    def __init__(self, channels: Sequence[pygame.mixer.Channel]) -> None:
        self._channels = channels
        self._gains: list[float] = []
        self._bar_seconds = 1.0
        self._bar, self._playing = -1, 0

    @property
    def peak(self) -> float:
        return LAYER_PEAK * sum(self._gains)

    def start(self, layers: Sequence[pygame.mixer.Sound]) -> None:
        """Start some layers, or none. Call it just as their tune starts."""
        for channel in self._channels:
            channel.stop()
        for channel, layer in zip(self._channels, layers, strict=False):
            channel.play(layer, loops=-1)
            channel.set_volume(0)
            self._bar_seconds = layer.get_length() / BARS_IN_A_LAYER
        self._gains, self._bar, self._playing = [0.0] * len(layers), -1, 0

    def update(self, seconds: float, wanted: int, volume: float) -> None:
        """Fade layers in or out. Their number changes only as a bar begins."""
        if not self._gains:
            return
        bar = int((pygame.mixer.music.get_pos() / 1000 + FADE_IN_SECONDS) / self._bar_seconds)
        if bar != self._bar:
            self._bar, self._playing = bar, wanted
        for number, gain in enumerate(self._gains):
            change = seconds / (FADE_IN_SECONDS if number < self._playing else -FADE_OUT_SECONDS)
            self._gains[number] = clamp(gain + change, 0, 1)
            self._channels[number].set_volume(volume * self._gains[number])
