"""From a button's attributes back to its command."""

from ui.commands import Command, editor, expedition, general, review, start, table

KINDS: dict[str, type[Command]] = {
    kind.action: kind
    for module in (editor, expedition, general, review, start, table)
    for kind in vars(module).values()
    if isinstance(kind, type) and issubclass(kind, Command) and kind is not Command
}


def read_command(action: str, value: str = "") -> Command:
    """A button's fields are numbers and words, and the last may have spaces in it."""
    kind = KINDS[action]
    wanted = kind.field_types.values()
    words = value.split(" ", len(wanted) - 1) if value else []
    return kind(*(int(word) if wanted_type is int else word for wanted_type, word in zip(wanted, words, strict=False)))
