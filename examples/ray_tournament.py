"""`tricade sim artillery --tournament --games 20` with three players, spread over Ray.

pip install ray. On a cluster, each node needs Tricade, and any bot's file at the same path.
"""

import ray

from tricade import tournament

fixtures = tournament.schedule("artillery", ["easy", "normal", "best"], games=20)
play = ray.remote(tournament.play)
print(tournament.table(ray.get([play.remote(fixture) for fixture in fixtures])))
