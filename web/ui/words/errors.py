"""An error in the player's language."""

from game.errors import GameError
from game.rules.cards import Card
from ui.core.buttons import Button, group
from ui.core.commands import Command
from ui.core.common import CloseDialog
from ui.core.html import tag
from ui.core.language import Language, sentence
from ui.core.sheets import Sheet
from ui.words.cards import card_name


def error_text(say: Language, error: GameError) -> str:
    details = {key: card_name(say, it) if isinstance(it, Card) else it for key, it in error.details.items()}
    cause = say.of(error.cause, **details)
    line = error.line and say("files.line", number=error.line[0], text=error.line[1])
    where = [error.file, line, error.move_number and say("files.move_number", number=error.move_number), error.place]
    text = f"{': '.join(part for part in where if part)}: {cause}." if any(where) else sentence(cause)
    return f"{text} {say('files.did_you_mean', word=error.suggestion)}" if error.suggestion else text


def refusal_sheet(
    say: Language, error: GameError, *buttons: Button, offer: Command | None = None, note: str = ""
) -> Sheet:
    words = tag("div", tag("p", error_text(say, error)), tag("p", note) if note else "", role="alert", id="refusal")
    body = words + group("stack", *buttons, Button(CloseDialog(), say("page.close")))
    return Sheet(say("files.cannot_open"), body, offers={0: offer} if offer else {})
