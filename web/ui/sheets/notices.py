"""The sheets that only tell something, and can come up on any screen."""

from game.errors import GameError
from ui.commands import Command
from ui.commands.general import BackupRestored, CloseDialog, Reload
from ui.commands.table import SaveFile
from ui.drawing.markup import Button, group, tag
from ui.scenes import Sheet
from ui.text.errors import error_text
from ui.text.language import Language


def refusal_sheet(
    say: Language, error: GameError, *buttons: Button, offer: Command | None = None, note: str = ""
) -> Sheet:
    words = tag("p", error_text(say, error))
    if note:
        words += tag("p", note)
    body = f'<div role="alert" id="refusal">{words}</div>'
    body += group("stack", *buttons, Button(CloseDialog(), say("page.close")))
    return Sheet(say("files.cannot_open"), body, offer=offer)


def notice_sheet(say: Language, title: str, words: str, *buttons: Button, offer: Command | None = None) -> Sheet:
    body = f'<div role="alert">{tag("p", words)}</div>'
    body += group("stack", Button(CloseDialog(), say("files.ok"), "main"), *buttons)
    return Sheet(title, body, offer=offer)


def restored_sheet(say: Language, restored: BackupRestored) -> Sheet:
    if not restored.is_stored:
        words = say("record.not_restored")
    elif restored.games or restored.decks or restored.others:
        words = say("record.restored", games=restored.games, decks=restored.decks)
    else:
        words = say("record.nothing_sound" if restored.damaged else "record.nothing_new")
    if restored.damaged:
        words += f" {say('record.damaged', count=restored.damaged)}"
    return notice_sheet(say, say("record.backup"), words)


def progress_sheet(title: str, share: float) -> Sheet:
    bar = f'<progress value="{share:.3f}" aria-labelledby="sheet-title"></progress>'
    return Sheet(title, f'<div class="working long">{bar}{tag("b", f"{share:.0%}")}</div>')


def crash_sheet(say: Language, has_game: bool) -> Sheet:
    download = [Button(SaveFile(), say("files.download_game"), "main")] if has_game else []
    body = tag("p", say("files.crash")) + group("stack", *download, Button(Reload(), say("files.reload")))
    return Sheet(say("files.crash_title"), body)
