"""The ways to play. Each is one file, which makes a `PlayMode` and brings it to the table.

`Play(name, argument)` calls `opened(context, argument)` in the module of that name.
"""
