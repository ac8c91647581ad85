"""Makes the soft and rounded pictures that need no pen: the backdrop, glows, boxes and halos.

Every sprite has premultiplied alpha: it shrinks without dark fringes, and blits faster.
"""

import math

import pygame

from tricade.draw.theme import Colour, mix

PREMULTIPLIED = pygame.BLEND_PREMULTIPLIED
CORNER_OVERSAMPLE = 4


def blank(width: int, height: int) -> pygame.Surface:
    return pygame.Surface((max(1, width), max(1, height)), pygame.SRCALPHA, 32)


def backdrop(size: tuple[int, int], light: Colour, dark: Colour) -> pygame.Surface:
    width, height, rings = 320, 180, 48
    small = pygame.Surface((width, height), 0, 32)
    small.fill(dark)
    for ring in range(rings, 0, -1):
        area = pygame.Rect(0, 0, 2.0 * width * ring / rings, 2.0 * height * ring / rings)
        area.center = (width // 2, height // 12)
        pygame.draw.ellipse(small, mix(light, dark, ring / rings), area)
    return pygame.transform.smoothscale(small, size)


def glow(diameter: int, colour: Colour) -> pygame.Surface:
    """Make a soft round light. It is drawn small and enlarged, which is far cheaper than a blur."""
    rings = 32
    small = blank(2 * rings, 2 * rings)
    for radius in range(rings, 0, -1):
        nearness = 1 - radius / rings
        pygame.draw.circle(small, (*colour, round(255 * nearness**2)), (rings, rings), radius)
    return pygame.transform.smoothscale(small.premul_alpha(), (diameter, diameter))


def rounded(radius: int, fill: Colour | None, border: Colour | None, line: int) -> pygame.Surface:
    """Make the four corners of a rounded box, with one row and column between them to stretch."""
    size, factor = 2 * radius + 1, CORNER_OVERSAMPLE
    large = blank(size * factor, size * factor)
    area = large.get_rect()
    if border:
        pygame.draw.rect(large, border, area, border_radius=radius * factor)
        area.inflate_ip(-2 * line * factor, -2 * line * factor)
        radius -= line
    pygame.draw.rect(large, fill or (0, 0, 0, 0), area, border_radius=max(0, radius) * factor)
    return pygame.transform.smoothscale(large, (size, size))


def halo(radius: int, reach: int, colour: Colour) -> pygame.Surface:
    """Make the four corners of the glow round a box, with one row and column to stretch."""
    edge = radius + reach
    picture = blank(2 * edge + 1, 2 * edge + 1)
    for inset in range(reach):
        strength = round(110 * math.pow((inset + 1) / reach, 2.5))
        area = picture.get_rect().inflate(-2 * inset, -2 * inset)
        pygame.draw.rect(picture, (*colour, strength), area, border_radius=edge - inset)
    area = picture.get_rect().inflate(-2 * reach - 4, -2 * reach - 4)
    pygame.draw.rect(picture, (0, 0, 0, 0), area, border_radius=radius)
    return picture.premul_alpha()


def stretched(corners: pygame.Surface, width: int, height: int) -> pygame.Surface:
    """Stretch four corners into a box of any size, so that only they need be oversampled."""
    edge = corners.width // 2
    picture = blank(width, height)

    def thirds(length: int) -> list[tuple[int, int, int, int]]:
        middle = max(0, length - 2 * edge)
        return [(0, edge, 0, edge), (edge, 1, edge, middle), (edge + 1, edge, edge + middle, edge)]

    for from_x, from_width, x, to_width in thirds(width):
        for from_y, from_height, y, to_height in thirds(height):
            if to_width and to_height:
                piece = corners.subsurface(from_x, from_y, from_width, from_height)
                piece = pygame.transform.scale(piece, (to_width, to_height))
                picture.blit(piece, (x, y), special_flags=PREMULTIPLIED)
    return picture


def rotated(sprite: pygame.Surface, degrees: float) -> pygame.Surface:
    """Turn a sprite clockwise, and trim what is blank round it while keeping its centre."""
    padded = blank(sprite.width + 4, sprite.height + 4)  # Or its own edges would be jagged.
    padded.blit(sprite, (2, 2), special_flags=PREMULTIPLIED)
    turned = pygame.transform.rotozoom(padded, -degrees, 1)
    used, whole = turned.get_bounding_rect(), turned.get_rect()
    across = min(used.left, whole.right - used.right, (whole.width - 1) // 2)
    down = min(used.top, whole.bottom - used.bottom, (whole.height - 1) // 2)
    return turned.subsurface(whole.inflate(-2 * across, -2 * down)).copy()
