"""A small synthesiser. Read waves, instruments, notation, song and mastering, in that order."""
