"""What is done before `boot/snapshot.js` saves Python's memory, so that no later visit has to do it.

Nothing here may touch the browser, read the clock or draw a seed: every visit would get the same.
"""

import gc
from importlib import import_module

from game.decks import NEW_GAME_DECK, shipped_deck
from game.decks.cliffs import NEW_GAME_CLIFF, on_cliff

MODULES = ("ui.app", "ui.modes.saved", "ui.modes.expedition", "ui.screens.map", "game.session.jobs.suggesting")

for name in MODULES:
    import_module(name)
on_cliff(shipped_deck(NEW_GAME_DECK), NEW_GAME_CLIFF)
gc.collect()
gc.freeze()  # The collector need never look at any of this again.
