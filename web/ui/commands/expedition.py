"""The commands of the expedition's map."""

from ui.commands import Command


class WearHat(Command):
    hat: str
