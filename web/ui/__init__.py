"""The page. It knows no rule: it offers the moves that the table gives it, and shows the events that come back."""
