"""The Expedition's systems. step.py runs them, and content is built from their functions."""
