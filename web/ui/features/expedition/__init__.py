"""The expedition: its map and its climbs."""
