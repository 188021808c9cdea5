"""The one screen on which every game is played. `screen.py` joins its `model`, its `update` and its `view`."""
