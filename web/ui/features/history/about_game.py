"""What the list of games says about one game."""

from game.rules.moves import NOBODY
from game.session.storage.saves import Save
from ui.core.context import Context
from ui.core.html import Html, head, tag
from ui.core.language import Language
from ui.words.saves import occasion, turn_standing
from ui.words.wording import player_name, players_text, result_text

LATEST_DATE = 8.64e15  # the last moment that JavaScript can write as a date


def about_save(context: Context, save: Save, versions: list[Save]) -> Html:
    """Who plays the game, and how it stands. `versions` are all of its saves, if it has more than one."""
    say, is_readable = context.say, bool(save.mode)
    heads = [head(player.climber) for player in save.table.players]
    names = tag("b", players_text(say, save.table.players) or say("files.damaged"))
    look = "waits" if save.waits_here or save.is_to_send else "standing"
    standing = tag("span", _standing(say, save) if is_readable else "", class_=look)
    facts = tag("small", " · ".join(_facts(context, save, versions)) if is_readable else "")
    return tag("span", tag("span", *heads, names), " ", standing, " ", facts, class_="words")


def _standing(say: Language, save: Save) -> str:
    """Who has won, or who must move."""
    names = [player_name(say, player) for player in save.table.players]
    if save.result is not None:
        result = result_text(say, names, save.result)
        return f"{result} {say('apart.result_to_send')}" if save.is_to_send else result
    if save.is_over:
        return say("files.finished")
    if save.to_act == NOBODY:
        return ""
    return turn_standing(say, save) if save.here is not None else say("files.to_act", name=names[save.to_act])


def _facts(context: Context, save: Save, versions: list[Save]) -> list[str]:
    """What else tells the game from others."""
    say = context.say
    facts = [occasion(context, save) or say(f"page.{save.mode}")]
    if say.has(f"page.cliff_{save.cliff}"):
        facts.append(say(f"page.cliff_{save.cliff}"))
    if save.is_practice:
        facts.append(say("play.practice"))
    facts.append(say("files.round", round=save.round))
    facts += dict.fromkeys(say(f"page.{player.bot}") for player in save.table.players if player.bot)
    if len(versions) > 1:
        number = sorted(other.key for other in versions).index(save.key) + 1
        facts += [say("files.version", number=number, of=len(versions)), say("files.moves", count=save.moves)]
    if 0 < save.saved_at < LATEST_DATE:
        facts.append(context.device.date_text(say.code, save.saved_at))
    return facts
