"""The parts of the page. Each is given a part of a scene and draws it, and none knows the rules."""
