"""The question before a game is deleted, or all the finished ones."""

from game.session.modes.counting import is_first_try_under_way
from game.session.storage.saves import find_save, saves, versions_of
from ui.core.buttons import Button, group
from ui.core.context import Context
from ui.core.html import icon, tag
from ui.core.routes import DownloadSave, OpenSave
from ui.core.sheets import Sheet
from ui.features.history.about_game import about_save
from ui.features.history.commands import ClearFinished, DeleteSave, ShowSaves


def deleting_sheet(context: Context, place: int, key: str) -> Sheet:
    say, store = context.say, context.store
    save = find_save(store, key)
    about = group("saves", about_save(context, save, versions_of(store, save.id)))
    about += Button(DownloadSave(key), say("page.save_file"), "quiet", icon("download"))
    if is_first_try_under_way(store, save):  # It could otherwise be begun again with the cards known.
        words, main = say("daily.finish_first"), Button(OpenSave(key), say("files.resume"), "main")
    else:
        words, main = say("files.confirm_delete"), Button(DeleteSave(place, key), say("files.delete"), "danger")
    return Sheet(
        say("files.delete"), tag("p", words) + about + group("row", Button(ShowSaves(place), say("files.keep")), main)
    )


def clearing_sheet(context: Context) -> Sheet:
    say = context.say
    question = tag("p", say("files.confirm_clear", count=sum(save.can_be_cleared for save in saves(context.store))))
    keep, delete = Button(ShowSaves(), say("files.keep")), Button(ClearFinished(), say("files.delete"), "danger")
    return Sheet(say("files.delete"), question + group("row", keep, delete))
