"""Deck files, records and links. Outside data comes in through `reading`, and only that path needs pydantic."""
