"""The list of saved games. With a game's key, it is the question before that game is deleted."""

from typing import get_args

from game.rules.cards import Mode
from game.rules.moves import NOBODY
from game.session.storage.saves import Save, find_save, saves
from ui.commands.general import BackUp, DownloadSave, OpenSave, Show
from ui.commands.start import DeleteSave
from ui.context import Context
from ui.drawing.markup import Button, Html, classes, file_button, group, head, sends, tag
from ui.drawing.units import icon
from ui.scenes import Sheet
from ui.sheets.sharing import link_form
from ui.text.language import Language
from ui.text.wording import player_name, players_text, result_text

LATEST_DATE = 8.64e15  # the last moment that JavaScript can write as a date


def sheet(context: Context, key_to_delete: str) -> Sheet:
    """Games that wait for a move from here come first, and finished ones last."""
    say, found = context.say, saves(context.store)
    if key_to_delete:
        return _delete_sheet(context, find_save(context.store, key_to_delete), found)
    listed = sorted(found, key=lambda it: (it.is_over, not it.waits_here, it.here is not None))
    rows = "".join([_row(context, save, found) for save in listed])
    body = f'<ul class="saves">{rows}</ul>' if rows else tag("p", say("files.no_saves"))
    body += link_form(say) + backup_buttons(say) + tag("small", say("files.eviction"))
    return Sheet(say("page.saves"), tabs(say, is_record=False) + body)


def tabs(say: Language, is_record: bool) -> Html:
    games = Button(Show("saves"), say("record.games"), classes(current=not is_record))
    return group("row tabs", games, Button(Show("record"), say("record.title"), classes(current=is_record)))


def backup_buttons(say: Language) -> Html:
    back_up = Button(BackUp(), say("record.back_up"), "quiet").html
    return f'<div class="links">{back_up}{file_button(say("record.restore"))}</div>'


def _delete_sheet(context: Context, save: Save, found: list[Save]) -> Sheet:
    say = context.say
    buttons = (Button(Show("saves"), say("files.keep")), Button(DeleteSave(save.key), say("files.delete"), "danger"))
    about = f'<div class="saves">{_about(context, save, found)}</div>'
    return Sheet(say("files.delete"), tag("p", say("files.confirm_delete")) + about + group("row", *buttons))


def _row(context: Context, save: Save, found: list[Save]) -> Html:
    say = context.say
    return (
        f'<li><button type="button" {sends(OpenSave(save.key))}>{_about(context, save, found)}</button>'
        f"{Button(DownloadSave(save.key), say('page.save_file'), 'tool', icon('download')).html}"
        f"{Button(Show('saves', save.key), say('files.delete'), 'tool', icon('delete')).html}</li>"
    )


def _about(context: Context, save: Save, found: list[Save]) -> Html:
    say, is_readable = context.say, save.mode in get_args(Mode)
    heads = "".join(head(player.climber) for player in save.table.players)
    names = tag("b", players_text(say, save.table.players) or say("files.damaged"))
    standing = tag("span", _standing(say, save) if is_readable else "", "waits" if save.waits_here else "standing")
    facts = tag("small", " · ".join(_facts(context, save, found)) if is_readable else "")
    return f'<span class="words"><span>{heads}{names}</span> {standing} {facts}</span>'


def _standing(say: Language, save: Save) -> str:
    """Who has won, or who must move."""
    names = [player_name(say, player) for player in save.table.players]
    if save.result is not None:
        return result_text(say, names, save.result)
    if save.is_over:
        return say("files.finished")
    if save.to_act == NOBODY:
        return ""
    if save.here is None:
        return say("files.to_act", name=names[save.to_act])
    return say("files.waits_here" if save.waits_here else "files.waits_away", name=names[save.to_act])


def _facts(context: Context, save: Save, found: list[Save]) -> list[str]:
    """What else tells the game from others."""
    say = context.say
    facts = [f"{say('page.daily')} {save.daily}" if save.daily else say(f"page.{save.mode}")]
    facts.append(say("files.round", round=save.round))
    facts += dict.fromkeys(say(f"page.{player.bot}") for player in save.table.players if player.bot)
    if sum(other.id == save.id for other in found) > 1:
        facts.append(say(f"files.version_{save.origin if save.origin in ('tab', 'link') else 'first'}"))
    if 0 < save.saved_at < LATEST_DATE:
        facts.append(context.device.date_text(say.code, save.saved_at))
    return facts
