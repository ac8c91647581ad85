"""Recipes for effects. In each module, `effects()` gives a loudness and a wave for each name."""
