"""Sound as data."""

# A note is its wave, its first and last pitch in Hz, and its start and length in seconds.
Note = tuple[str, int, int, float, float]
