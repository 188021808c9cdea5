"""The front door, and setting up a game."""
