"""The table as it stands in the DOM, and what a finger can do to it there."""
