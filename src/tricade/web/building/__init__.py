"""Builds the static site for `tricade web`. This runs on the desktop, and no browser gets it."""
