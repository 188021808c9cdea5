"""A folder for each feature, whose `routes.py` is the way in. None imports another."""
