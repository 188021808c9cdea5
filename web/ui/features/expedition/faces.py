"""Whose journey the map shows: the row of faces, and the sheets that add one."""

from game.formats.record import CLIMBERS
from game.session.storage.people import can_be_removed, chosen_owner, people
from ui.board.climbers import figure
from ui.core.buttons import Button, button, group, sends
from ui.core.context import Context
from ui.core.html import NOTHING, Html, classes, head, icon, tag
from ui.core.language import Language
from ui.core.sheets import Sheet
from ui.features.expedition.commands import AddPerson, AskForFace, AskForName, ChoosePerson, RemovePerson
from ui.words.wording import player_name

LONGEST_NAME = 200


def faces(context: Context) -> Html:
    """One person alone has no face to choose, but only the button that adds another."""
    say, everybody, chosen = context.say, people(context.store), chosen_owner(context.store)
    row = []
    for person in everybody if len(everybody) > 1 else []:
        name, is_chosen = tag("span", player_name(say, person.player)), person.id == chosen
        look = classes("face-of", current=is_chosen)
        row.append(button(ChoosePerson(person.id), head(person.climber), name, class_=look, aria_pressed=is_chosen))
    return group("faces", *row) if row else NOTHING


def add_button(say: Language) -> Button:
    return Button(AskForFace(), say("people.add"), "tool", icon("people"), id="add-person")


def face_sheet(context: Context) -> Sheet:
    say, store = context.say, context.store
    taken = [person.climber for person in people(store)] or [context.solo_table().players[0].climber]
    free = [it for it in CLIMBERS if it not in taken] or CLIMBERS
    choices = [Button(AskForName(it), say(f"page.{it}"), "portrait", figure(it)) for it in free]
    body = tag("p", say("people.why")) + group("portraits", *choices)
    for person in people(store):
        if can_be_removed(store, person.id):
            words = say("people.remove", name=player_name(say, person.player))
            body += Button(RemovePerson(person.id), words, "quiet", icon("delete"))
    return Sheet(say("people.add"), body)


def name_sheet(say: Language, climber: str) -> Sheet:
    field = tag("input", value=say(f"page.{climber}"), maxlength=LONGEST_NAME, dir="auto", autocomplete="off")
    label = tag("input", type="hidden", value=climber) + tag(
        "label", tag("b", say("people.name")), field, class_="stack"
    )
    form = tag(
        "form", label, tag("button", say("people.join"), class_="main"), class_="stack", **sends(AddPerson(climber))
    )
    return Sheet(say("people.add"), group("portraits", figure(climber, "wave")) + form)
