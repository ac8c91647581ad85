"""The puzzles of the Journey: small boards on which the snake moves only when it is told to."""
