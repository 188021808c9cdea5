"""The bots' worker, run by PyScript in an interpreter of its own, so that their thinking never holds up the page."""

from game.table.advice import advise

__export__ = [advise.__name__]
