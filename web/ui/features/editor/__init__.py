"""The deck editor, and the list of a player's own decks."""
