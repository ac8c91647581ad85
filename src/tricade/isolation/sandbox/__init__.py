"""The sandbox in which a contest's entry runs, made by the operating system's own means.

An entry may read its language's files, and read and write its own folder. It has no network, and
none of our environment variables. `policy.py` says what is allowed, and `confined.py` picks the
system's module that enforces it. `probe.py` checks that this works before any entry is run.
"""
