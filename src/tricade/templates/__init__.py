"""The small games that `tricade new` copies. In each, "starter" stands for the new name."""
