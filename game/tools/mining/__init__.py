"""Finding the daily climbs and the puzzles in games between bots, and measuring the expedition."""
