"""The games that come with the site: the expedition, the daily climbs and the puzzles."""
