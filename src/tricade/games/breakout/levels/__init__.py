"""Breakout's levels: what one is, the file format, our own sets, and the endless generator."""
