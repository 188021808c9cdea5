"""The list of saved games."""

from collections.abc import Callable
from typing import get_args

from game.rules.cards import Mode
from game.rules.moves import NOBODY
from game.session.storage.saves import Save
from ui.commands import Command
from ui.commands.general import BackUp, DownloadSave, Show
from ui.drawing.markup import Button, Html, file_button, group, head, sends, tag
from ui.drawing.units import icon
from ui.scenes import Sheet
from ui.scenes.sharing import link_form
from ui.text.language import Language
from ui.text.wording import player_name, result_text

LATEST_DATE = 8.64e15  # JavaScript's


class ShowSaves(Command): ...


class _AboutSave(Command):
    key: str


class OpenSave(_AboutSave): ...


class AskDelete(_AboutSave): ...


class Delete(_AboutSave): ...


def players_of(say: Language, save: Save) -> str:
    return ", ".join(player_name(say, player) for player in save.table.players) or say("files.damaged")


def saves_sheet(say: Language, saves: list[Save], date_text: Callable[[str, float], str]) -> Sheet:
    """Games that wait for a move from here come first, and finished ones last."""
    listed = sorted(map(Save.completed, saves), key=lambda it: (it.is_over, not it.waits_here, it.here is not None))
    rows = "".join([_row(say, save, _facts(say, save, saves, date_text)) for save in listed])
    body = f'<ul class="saves">{rows}</ul>' if rows else tag("p", say("files.no_saves"))
    body += link_form(say) + backup_buttons(say) + tag("small", say("files.eviction"))
    return Sheet(say("page.saves"), tabs(say, is_record=False) + body)


def delete_sheet(say: Language, save: Save, saves: list[Save], date_text: Callable[[str, float], str]) -> Sheet:
    keep = Button(ShowSaves(), say("files.keep"))
    delete = Button(Delete(save.key), say("files.delete"), "danger", is_final=True)
    about = f'<div class="saves">{_words(say, save, _facts(say, save.completed(), saves, date_text))}</div>'
    return Sheet(say("files.delete"), tag("p", say("files.confirm_delete")) + about + group("row", keep, delete))


def tabs(say: Language, is_record: bool) -> Html:
    games = Button(ShowSaves(), say("record.games"), "current" * (not is_record))
    return group("row tabs", games, Button(Show("record"), say("record.title"), "current" * is_record))


def backup_buttons(say: Language) -> Html:
    back_up = Button(BackUp(), say("record.back_up"), "quiet").html
    return f'<div class="links">{back_up}{file_button(say("record.restore"))}</div>'


def _facts(say: Language, save: Save, saves: list[Save], date_text: Callable[[str, float], str]) -> tuple[str, str]:
    """How the game stands, and what else tells it from others."""
    if save.mode not in get_args(Mode):
        return "", ""
    names = [player_name(say, player) for player in save.table.players]
    if save.result is not None:
        standing = result_text(say, names, save.result)
    elif save.is_over or save.to_act == NOBODY:
        standing = say("files.finished") * save.is_over
    else:
        key = "to_act" if save.here is None else "waits_here" if save.waits_here else "waits_away"
        standing = say(f"files.{key}", name=names[save.to_act])
    facts = [f"{say('page.daily')} {save.daily}" if save.daily else say(f"page.{save.mode}")]
    facts += [
        say("files.round", round=save.round),
        *dict.fromkeys(say(f"page.{it.bot}") for it in save.table.players if it.bot),
    ]
    if sum(other.id == save.id for other in saves) > 1:
        facts.append(say(f"files.version_{save.origin if save.origin in ('tab', 'link') else 'first'}"))
    facts += [date_text(say.code, save.saved_at)] if 0 < save.saved_at < LATEST_DATE else []
    return standing, " · ".join(facts)


def _words(say: Language, save: Save, facts: tuple[str, str]) -> Html:
    heads = "".join(head(player.climber) for player in save.table.players)
    standing = tag("span", facts[0], "waits" if save.waits_here else "standing")
    names = tag("b", players_of(say, save))
    return f'<span class="words"><span>{heads}{names}</span> {standing} {tag("small", facts[1])}</span>'


def _row(say: Language, save: Save, facts: tuple[str, str]) -> Html:
    return (
        f'<li><button type="button" {sends(OpenSave(save.key))}>{_words(say, save, facts)}</button>'
        f"{Button(DownloadSave(save.key), say('page.save_file'), 'tool', icon('download')).html}"
        f"{Button(AskDelete(save.key), say('files.delete'), 'tool', icon('delete')).html}</li>"
    )
