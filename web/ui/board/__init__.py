"""The cliff, the cards and the climbers. It is given a position or events, and knows no session."""
