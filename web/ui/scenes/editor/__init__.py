"""The deck editor's four pages: the deck, its cliff, a card, and the try-out."""
