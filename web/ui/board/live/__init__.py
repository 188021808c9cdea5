"""The board as it stands and moves in the DOM."""
