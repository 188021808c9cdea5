"""Playing apart: what has been sent, how two versions of a game become one, and what a link means here."""
