"""Deck files, records and links. Outside data comes in through `reading`; only it and `models` need pydantic."""
