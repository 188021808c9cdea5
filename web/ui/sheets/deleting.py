"""The question before a game is deleted, or all the finished ones."""

from game.session.modes.counting import is_first_try_under_way
from game.session.storage.saves import find_save, saves, versions_of
from ui.commands.general import OpenSave, Show
from ui.commands.start import ClearFinished, DeleteSave
from ui.context import Context
from ui.drawing.markup import Button, group, tag
from ui.scenes import Sheet
from ui.scenes.saves import about_save


def sheet(context: Context, argument: str) -> Sheet:
    """The argument is the place in the list to go back to, and a game's key. No argument means all finished games."""
    say, store, (place, _, key) = context.say, context.store, argument.partition(" ")
    if key:
        save = find_save(store, key)
        about = f'<div class="saves">{about_save(context, save, versions_of(store, save.id))}</div>'
        question = tag("p", say("files.confirm_delete")) + about
        delete = Button(DeleteSave(int(place), key), say("files.delete"), "danger")
        if is_first_try_under_way(store, save):  # It could otherwise be begun again with the cards known.
            question = tag("p", say("daily.finish_first")) + about
            delete = Button(OpenSave(key), say("files.resume"), "main")
    else:
        question = tag("p", say("files.confirm_clear", count=sum(save.can_be_cleared for save in saves(store))))
        delete = Button(ClearFinished(), say("files.delete"), "danger")
    return Sheet(say("files.delete"), question + group("row", Button(Show("saves", place), say("files.keep")), delete))
