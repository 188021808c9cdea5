"""Every sheet is made in this folder. The only other dialog is the menu, which is in `index.html`.

`Show(name, argument)` calls `sheet(context, argument)` in the module of that name. A sheet that needs more than a word
to go on is made by a screen, and returned in `OpenSheet`.
"""
