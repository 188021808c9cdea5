"""Opening a file, a link or a save."""
