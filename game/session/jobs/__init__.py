"""The slow work that the page gives to its worker: bots, hints, reviews and try-outs."""
