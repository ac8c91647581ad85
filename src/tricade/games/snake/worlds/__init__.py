"""The catalogue of worlds: the look and the music of a board. A world changes no rule.

To add one, put a `World` in a new file here, as garden.py does, and its tune in
`sounds/music-ID.ogg`. looks.py lists its parts.
"""

from tricade.games.snake.looks import World
from tricade.kit import Catalogue

WORLDS = Catalogue("world", World, __name__)
