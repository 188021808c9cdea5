"""All that one device does with games, apart from showing them. Nothing here needs a browser."""
