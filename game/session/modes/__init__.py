"""The games that come with the site: the daily climbs, the lessons and the puzzles."""
