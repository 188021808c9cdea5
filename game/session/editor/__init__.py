"""A deck that is being edited."""
