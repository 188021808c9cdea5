"""The list of saved games, and the sheets for sharing one."""

from html import escape

from pyscript import window
from pyscript.ffi import to_js

from game.formats import link
from game.formats.record import Record
from game.table.shelf import Save
from ui.drawing.units import icon
from ui.language import Language
from ui.markup import button, head, tag, tool
from ui.narrator import player_name

LATEST_DATE = 8.64e15  # JavaScript's


def players_of(say: Language, save: Save) -> str:
    return ", ".join(player_name(say, player) for player in save.table.players) or say("files.damaged")


def saves_sheet(say: Language, saves: list[Save]) -> str:
    dates = window.Intl.DateTimeFormat.new(say.code, to_js({"dateStyle": "medium", "timeStyle": "short"}))
    rows = ""
    for save in saves:
        facts = []
        if save.mode in ("race", "coop") and 0 < save.saved_at < LATEST_DATE:
            progress = say("files.finished") if save.is_over else say("files.round", round=save.round)
            facts = [say(f"page.{save.mode}"), progress, dates.format(save.saved_at)]
        rows += (
            f'<li><button type="button" data-action="open-save" data-value="{escape(save.key)}"><span class="words">'
            f"<span>{''.join(head(player.climber) for player in save.table.players)}{tag('b', players_of(say, save))}"
            f"</span>{tag('small', ' · '.join(facts))}</span></button>"
            f"{tool('download-save', say('page.save_file'), icon('download'), save.key)}"
            f"{tool('ask-delete', say('files.delete'), icon('delete'), save.key)}</li>"
        )
    return (
        (f'<ul class="saves">{rows}</ul>' if rows else tag("p", say("files.no_saves")))
        + tag("small", say("files.eviction"))
        + f'<label class="stack">{tag("b", say("files.paste_link"))}<input id="pasted-link" autocomplete="off"></label>'
        + button("open-link", say("files.open_link"))
    )


def share_sheet(say: Language, record: Record) -> str:
    address = f"{window.URL.new('.', window.location.href).href}#{link.pack(record.to_json())}"
    return (
        f'{tag("p", say("page.shows_hands"))}<div class="stack"><input id="shared-link" readonly '
        f'aria-label="{escape(say("page.share"))}" value="{escape(address)}">'
        f'{button("copy-link", say("files.copy"), css_class="main")}<p id="copied" role="status"></p></div>'
    )
