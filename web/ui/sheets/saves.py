"""The list of saved games, a page at a time."""

from collections import Counter

from game.session.storage.saves import Save, saves
from ui.commands.general import BackUp, DownloadSave, Leaf, OpenSave, Show
from ui.context import Context
from ui.drawing.markup import Button, Html, classes, file_button, group, sends, tag
from ui.drawing.units import icon
from ui.scenes import Sheet
from ui.scenes.saves import about_save
from ui.sheets.sharing import link_form
from ui.text.language import Language

GAMES_ON_A_PAGE = 20


def sheet(context: Context, argument: str) -> Sheet:
    """The argument is the number of games to skip."""
    say, found = context.say, sorted(saves(context.store), key=_urgency)
    start = min(int(argument or 0), max(len(found) - 1, 0) // GAMES_ON_A_PAGE * GAMES_ON_A_PAGE)
    end = min(start + GAMES_ON_A_PAGE, len(found))
    versions = Counter(save.id for save in found if save.id)
    rows = ""
    for save in found[start:end]:
        twins = [other for other in found if other.id == save.id] if versions[save.id] > 1 else []
        rows += _row(context, save, twins, start)
    body = tabs(say, is_record=False)
    if len(found) > GAMES_ON_A_PAGE:
        body += _pages(say, start, end, len(found))
    body += f'<ul class="saves">{rows}</ul>' if rows else tag("p", say("files.no_saves"))
    if sum(save.can_be_cleared for save in found) > 1:
        body += Button(Show("deleting"), say("files.clear"), "quiet", icon("delete")).html
    return Sheet(say("page.saves"), body + link_form(say) + backup_buttons(say))


def tabs(say: Language, is_record: bool) -> Html:
    games = Button(Show("saves"), say("record.games"), classes(current=not is_record))
    return group("row tabs", games, Button(Show("record"), say("record.title"), classes(current=is_record)))


def backup_buttons(say: Language) -> Html:
    back_up = Button(BackUp(), say("record.back_up"), "quiet").html
    more = Button(Show("keeping"), say("keeping.title"), "quiet").html
    return f'<div class="links">{back_up}{file_button(say("record.restore"))}</div>{more}'


def _urgency(save: Save) -> int:
    """Games that somebody else is waiting for come first, and finished ones last."""
    if save.is_to_send:
        return 0
    if save.waits_here:
        return 1
    if save.is_over:
        return 4
    return 2 if save.here is None else 3


def _pages(say: Language, start: int, end: int, count: int) -> Html:
    back = Button(Leaf("saves", str(start - GAMES_ON_A_PAGE)), say("files.newer"), "tool", icon("previous")).html
    on = Button(Leaf("saves", str(end)), say("files.older"), "tool", icon("next")).html
    shown = tag("h3", say("files.shown", first=start + 1, last=end, count=count))
    return f'<div class="month">{back if start else "<span></span>"}{shown}{on if end < count else ""}</div>'


def _row(context: Context, save: Save, twins: list[Save], start: int) -> Html:
    say = context.say
    return (
        f'<li><button type="button" {sends(OpenSave(save.key))}>{about_save(context, save, twins)}</button>'
        f"{Button(DownloadSave(save.key), say('page.save_file'), 'tool', icon('download')).html}"
        f"{Button(Show('deleting', f'{start} {save.key}'), say('files.delete'), 'tool', icon('delete')).html}</li>"
    )
