"""The rules, one concern to a file. `step.py` says in which order they run."""
