"""The sheets before a climb begins: who climbs with the player, and whether to start again."""

from game.formats.record import CLIMBERS, Player
from game.session.modes.expedition import Climb
from game.session.modes.journey import Journey
from game.session.storage.people import chosen_owner, leader_of, people
from game.session.storage.saves import Save, open_games
from game.session.storage.store import Store
from ui.core.buttons import Button, group
from ui.core.common import CloseDialog
from ui.core.context import Context
from ui.core.html import head, icon, tag
from ui.core.language import Language
from ui.core.routes import ToMap
from ui.core.sheets import Sheet
from ui.features.expedition.commands import ALONE, GUEST, PlayClimb
from ui.features.expedition.words import climb_title, deeds
from ui.words.wording import player_name


def begun_games(store: Store, climb: Climb) -> list[Save]:
    """The chosen person's unfinished games of the climb."""
    games = [save for save in open_games(store) if save.climb == climb.id and not save.is_practice]
    return [save for save in games if leader_of(store, save.table.players[0]) == chosen_owner(store)]


def partner_named(context: Context, company: str) -> Player | None:
    everybody = {person.id: person.player for person in people(context.store)}
    if company != GUEST:
        return everybody.get(company)
    taken = [player.climber for player in (*everybody.values(), *context.solo_table().players)]
    return Player(next((it for it in CLIMBERS if it not in taken), CLIMBERS[0]))


def climb_sheet(context: Context, climb: Climb) -> Sheet:
    say, store = context.say, context.store
    alone = say("expedition.with", name=say(f"page.{climb.character}")) if climb.friend else say("expedition.climb_it")
    if any(save.is_intact for save in begun_games(store, climb)):
        buttons = [Button(PlayClimb(climb.id), say("files.resume"), "main")]
        buttons.append(Button(PlayClimb(climb.id, ALONE), say("puzzle.retry")))
    else:
        buttons = [Button(PlayClimb(climb.id, ALONE), alone, "main")]
    if not climb.rival:
        others = [person for person in people(store) if person.id != chosen_owner(store)]
        for person in others:
            words = say("expedition.with", name=player_name(say, person.player))
            buttons.append(Button(PlayClimb(climb.id, person.id), words, "", head(person.climber)))
        if not others:
            buttons.append(Button(PlayClimb(climb.id, GUEST), say("expedition.together"), "", icon("people")))
    won = set(Journey(store).stars(climb))
    body = tag("p", say(f"climb.{climb.id}_goal")) + deeds(say, climb, won)
    body += tag("small", say("expedition.stars_add_up"))
    return Sheet(climb_title(say, climb), body + group("stack", *buttons))


def restart_sheet(say: Language, climb: Climb, company: str) -> Sheet:
    buttons = (
        Button(CloseDialog(), say("play.play_on"), "main"),
        Button(PlayClimb(climb.id, company), say("expedition.start_again"), "", icon("again")),
        Button(ToMap(), say("expedition.map"), "", icon("flag")),
    )
    return Sheet(climb_title(say, climb), group("stack", *buttons))
