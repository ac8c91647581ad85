"""The last steps: matching levels, and writing files."""

import io
import zlib
from pathlib import Path

import numpy as np
import soundfile

from .waves import RATE, Wave, band, fade

# How loud an effect is, in decibels of full scale over its loudest tenth of a second.
FAINT, QUIET, NORMAL, LOUD = -30, -24, -19, -16
EFFECT_PEAK = 0.48
MUSIC_LOUDNESS = -23
MUSIC_PEAK = 0.33
"""The game allows music 0.42 of full scale, and encoding adds a little to the peaks."""
LAYER_LOUDNESS, LAYER_PEAK = -30, 0.11
INAUDIBLE = 0.0008
EFFECT_COMPRESSION, MUSIC_COMPRESSION = 0.7, 0.8

Bank = dict[str, tuple[float, Wave]]


def loudness(wave: Wave, seconds: float) -> float:
    """Decibels in the loudest stretch of this length, with deep bass counting for less."""
    window = round(seconds * RATE)
    heard = band(np.pad(wave, (1, window)), 90, 16000)
    energy = np.cumsum(heard**2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def finish_effect(wave: Wave, decibels: float) -> Wave:
    wave = band(np.pad(wave, (0, RATE // 10)), 30, 13000)[: len(wave)]
    wave = _round_off(wave * 10 ** ((decibels - loudness(wave, seconds=0.1)) / 20), EFFECT_PEAK)
    end = np.flatnonzero(np.abs(wave) > INAUDIBLE)[-1]
    # The encoder smears a sharp edge a little, and would click if that were the file's own edge.
    return np.pad(fade(wave[: end + RATE // 100], attack=0.001), (128, 1024))


def finish_music(sides: Wave) -> Wave:
    sides = np.column_stack([band(side, 35, 14000) for side in sides.T])
    gain = 10 ** ((MUSIC_LOUDNESS - loudness(sides.mean(axis=1), seconds=20)) / 20)
    return _round_off(sides * gain, MUSIC_PEAK)


def finish_layer(wave: Wave) -> Wave:
    wave = band(wave, 35, 14000)
    return _round_off(wave * 10 ** ((LAYER_LOUDNESS - loudness(wave, seconds=2)) / 20), LAYER_PEAK)


def _round_off(wave: Wave, peak: float) -> Wave:
    """Bend the few samples that near the peak, and leave the rest as they are."""
    knee = 0.65 * peak
    excess = np.maximum(0, np.abs(wave) - knee)
    return wave + np.sign(wave) * ((peak - knee) * np.tanh(excess / (peak - knee)) - excess)


def write_ogg(path: Path, wave: Wave) -> None:
    channels, compression = (1, EFFECT_COMPRESSION) if wave.ndim == 1 else (2, MUSIC_COMPRESSION)
    encoded = io.BytesIO()
    with soundfile.SoundFile(
        encoded, "w", RATE, channels, format="OGG", compression_level=compression
    ) as file:
        for start in range(0, len(wave), RATE):  # A minute at once overflows libsndfile's stack.
            file.write(wave[start : start + RATE])
    path.write_bytes(_with_fixed_serial(encoded.getvalue()))


def _with_fixed_serial(ogg: bytes) -> bytes:
    """The encoder stamps each page with a random number, so no two runs would give equal files."""
    pages, start = [], 0
    while start < len(ogg):
        body = start + 27 + ogg[start + 26]  # A header, and then a table of the body's sizes.
        end = body + sum(ogg[start + 27 : body])
        page = bytearray(ogg[start:end])
        page[14:18], page[22:26] = b"Tric", bytes(4)
        page[22:26] = _checksum(page)
        pages.append(page)
        start = end
    return b"".join(pages)


_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def _checksum(page: bytearray) -> bytes:
    """Ogg's CRC is zlib's with the bits in the other order, and without its inversions."""
    crc = zlib.crc32(page.translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return crc.to_bytes(4, "big").translate(_MIRRORED)
