"""Tours one game, or the launcher, in a process that has imported no other."""

import sys

from tests.ui.standalone import Visit
from tests.ui.tours import TOURS, tour

game = sys.argv[1] or None
shelves = [] if game else ["Ladder", "Pocket", "Shadow", "Street"]
with Visit(game, size=(640, 360), quality="low") as player:
    player.set_speed("instant")
    stops = list(tour(player, [step for step in TOURS[game] if step != "Skip"] + shelves))
print(len(stops))
