"""The commands of a game that is played apart."""

from game.session.storage.arrivals import Arrival
from game.session.table.sources import Link
from ui.commands import Command, table
from ui.commands.general import ShareText
from ui.effects import Effects, Notify, OpenSheet
from ui.sheets.apart import seats_sheet
from ui.sheets.sharing import turn_sheet
from ui.table import flow
from ui.table.looking import link_to, look
from ui.table.model import Model


def update(model: Model, command: Command) -> Effects | None:
    """Returns None for a command that is no different apart."""
    session, context = model.session, model.context
    assert session.apart
    may_send = model.is_over or isinstance(model.source, Link)
    match command:
        case table.SendTurn() if may_send:
            return [*_offer_link(model), ShareText()]
        case table.Share() if may_send:
            return _offer_link(model)
        case table.Share() | table.SaveFile():
            session.seal()
            return [*flow.save(model), *look(command, context, model.wording, session, model.draft.view)]
        case table.TurnSent(moves_made) if moves_made == session.moves_made:
            session.note_sent()
            return flow.save(model)
        case table.SwitchDefence() if session.people:
            saves_cards = not session.table.players[session.people[0]].saves_cards
            session.choose_defence(saves_cards)
            meaning = context.say("apart.saves_cards_note" if saves_cards else "apart.defends_note")
            return [*flow.save(model), Notify(meaning)]
        case table.PickSeatAgain() if session.apart.is_guess:
            # Whatever was played from the wrong seat, and has not left the device, is dropped.
            record = session.record._replace(moves=session.record.moves[: session.apart.sealed])
            return [OpenSheet(seats_sheet(context.say, Arrival(record, is_over=False)))]
    return None


def _offer_link(model: Model) -> Effects:
    """Once the link is on the screen it may be scanned or copied, so its moves stand, whether it is sent or not."""
    say, session = model.context.say, model.session
    session.seal()
    if model.is_over:
        title = say("apart.send_result")
    else:
        title = say("apart.send_to", name=model.wording.names[session.to_act])
    sheet = turn_sheet(say, title, link_to(session, model.context), table.TurnSent(session.moves_made))
    return [*flow.save(model), OpenSheet(sheet)]
