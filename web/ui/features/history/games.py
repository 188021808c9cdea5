"""The list of saved games, a page at a time."""

from collections import Counter

from game.session.storage.saves import Save, saves
from ui.core.buttons import Button, button, group, pager
from ui.core.context import Context
from ui.core.html import Html, classes, icon, tag
from ui.core.language import Language
from ui.core.routes import OpenSave
from ui.core.sheets import Sheet
from ui.features.history.about_game import about_save
from ui.features.history.commands import AskToClear, AskToDelete, ShowRecord, ShowSaves, TurnSavesPage

GAMES_ON_A_PAGE = 20


def saves_sheet(context: Context, skipped: int) -> Sheet:
    say, found = context.say, sorted(saves(context.store), key=_urgency)
    start = min(skipped, max(len(found) - 1, 0) // GAMES_ON_A_PAGE * GAMES_ON_A_PAGE)
    end = min(start + GAMES_ON_A_PAGE, len(found))
    versions = Counter(save.id for save in found if save.id)
    rows = []
    for save in found[start:end]:
        twins = [other for other in found if other.id == save.id] if versions[save.id] > 1 else []
        rows.append(_row(context, save, twins, start))
    body = tabs(say, is_record=False)
    if len(found) > GAMES_ON_A_PAGE:
        body += _pages(say, start, end, len(found))
    body += tag("ul", *rows, class_="saves") if rows else tag("p", say("files.no_saves"))
    if sum(save.can_be_cleared for save in found) > 1:
        body += Button(AskToClear(), say("files.clear"), "quiet", icon("delete"))
    return Sheet(say("page.saves"), body)


def tabs(say: Language, is_record: bool) -> Html:
    games = Button(ShowSaves(), say("record.games"), classes(current=not is_record))
    return group("row tabs", games, Button(ShowRecord(), say("record.title"), classes(current=is_record)))


def _urgency(save: Save) -> int:
    """The game's rank in the list. Those that somebody else is waiting for come first, and finished ones last."""
    if save.is_to_send:
        return 0
    if save.waits_here:
        return 1
    if save.is_over:
        return 4
    return 2 if save.here is None else 3


def _pages(say: Language, start: int, end: int, count: int) -> Html:
    back = Button(TurnSavesPage(start - GAMES_ON_A_PAGE), say("files.newer"), "tool", icon("previous"))
    on = Button(TurnSavesPage(end), say("files.older"), "tool", icon("next"))
    return pager(
        say("files.shown", first=start + 1, last=end, count=count), back if start else None, on if end < count else None
    )


def _row(context: Context, save: Save, twins: list[Save], start: int) -> Html:
    say = context.say
    return tag(
        "li",
        button(OpenSave(save.key), about_save(context, save, twins)),
        Button(AskToDelete(start, save.key), say("files.delete"), "tool", icon("delete")),
    )
