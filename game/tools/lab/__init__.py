"""The balance lab: bots play many games, and the figures say how fair and how lively a deck is."""
