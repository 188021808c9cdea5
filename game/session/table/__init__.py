"""A game at this device: its history and undo, the move in the making, and who may see what."""
