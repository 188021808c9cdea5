"""The rules of the game. Comments cite them by their numbers in docs/rules.md."""
