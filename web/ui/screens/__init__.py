"""The screens other than the table. Each is a `ui.effects.Screen`.

`Go(name, argument)` calls `opened(context, argument)` in the module of that name.
"""
