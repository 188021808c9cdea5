"""What the device keeps: saved games, results, progress, decks and backups. docs/records.md lists the keys."""
