"""What is said of a saved game, both at the front door and in the list of games."""

from game.session.modes.daily import read_day
from game.session.storage.saves import Save
from ui.core.context import Context
from ui.core.language import Language
from ui.words.wording import player_name


def occasion(context: Context, save: Save) -> str:
    """Which daily climb, or which climb of the expedition, the game is. Empty for any other."""
    say = context.say
    if say.has(f"climb.{save.climb}"):
        return say("expedition.climb", title=say(f"climb.{save.climb}"))
    day = read_day(save.daily)
    return say("daily.of_day", day=context.device.day_text(say.code, day, "day")) if day else ""


def turn_standing(say: Language, save: Save) -> str:
    """Whether the turn of a game that is played apart is to send, sent, or this device's."""
    if save.is_over:
        return say("apart.result_to_send")
    name = player_name(say, save.table.players[save.to_act])
    if save.is_to_send:
        return say("files.to_send", name=name)
    if save.post.came and not save.waits_here:
        return say("files.waits_for", name=name)
    return say("files.waits_here" if save.waits_here else "files.waits_away", name=name)
