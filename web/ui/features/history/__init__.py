"""The saved games, the record of wins, and backups."""
