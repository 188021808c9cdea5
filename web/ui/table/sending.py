"""The commands of a game that is played apart."""

from game.formats import link
from game.rules.moves import Move
from game.session.apart.arrivals import Arrival
from game.session.table.sources import Link
from ui.commands import Command, table
from ui.commands.general import ShareText
from ui.effects import Effects, Notify, OpenSheet
from ui.sheets.apart import who_sheet
from ui.sheets.sharing import turn_sheet
from ui.table import flow
from ui.table.looking import link_to, look
from ui.table.model import Model


def update(model: Model, command: Command) -> Effects | None:
    """Returns None for a command that is no different apart."""
    session, context = model.session, model.context
    may_send = model.is_over or isinstance(model.source, Link)
    match command:
        case table.AskWhoIsHere():
            # What has not left the device may have been played from the wrong seat, so it does not come along.
            known = session.record._replace(moves=session.record.moves[: model.post.sealed])
            fragment = f"#{link.pack(known.to_short_json())}" if model.post.sent is not None else ""
            return [OpenSheet(who_sheet(context.say, Arrival.of(known)._replace(fragment=fragment)))]
        case table.SendTurn() | table.Share() | table.SaveFile() if session.curtain.meets_stranger:
            return None
        case table.SendTurn() if may_send:
            return [*_offer_link(model), ShareText()]
        case table.Share() if may_send:
            return _offer_link(model)
        case table.Share() | table.SaveFile():
            _seal(model)
            return [*flow.save(model), *look(command, context, model.wording, session, model.draft.view)]
        case table.TurnSent(moves_made) if moves_made == session.moves_made and model.slot:
            model.slot.post = model.post._replace(sent=moves_made, came=False)
            return flow.save(model)
        case table.SwitchDefence() if session.seats.people and isinstance(model.source, Link):
            saves_cards = not session.table.players[session.seats.people[0]].saves_cards
            for seat in session.seats.people:
                session.play(Move("seat", seat=seat, seating="keeps-cards" if saves_cards else "defends"))
            meaning = context.say("apart.saves_cards_note" if saves_cards else "apart.defends_note")
            return [*flow.save(model), *flow.ask_anew(model), Notify(meaning)]
    return None


def _seal(model: Model) -> None:
    """The moves so far may reach another device, so they stand."""
    model.session.seal()
    if model.slot:
        model.slot.post = model.post._replace(sealed=model.session.moves_made)


def _offer_link(model: Model) -> Effects:
    """Once the link is on the screen it may be scanned or copied, so its moves stand, whether it is sent or not."""
    say, session = model.context.say, model.session
    _seal(model)
    if model.is_over:
        title = say("apart.send_result")
    else:
        title = say("apart.send_to", name=model.wording.names[session.to_act])
    sheet = turn_sheet(say, title, link_to(session, model.context), table.TurnSent(session.moves_made))
    return [*flow.save(model), OpenSheet(sheet)]
