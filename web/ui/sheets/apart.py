"""The sheets about a game that has come in a link or a file."""

from game.rules.moves import Seat
from game.session.storage.arrivals import Arrival
from game.session.table.session import Session
from ui.commands.general import AcceptOffer, Receive, SitDown, TakeSeat
from ui.commands.table import PickSeatAgain
from ui.drawing.markup import Button, group, head, tag
from ui.scenes import Sheet
from ui.sheets.notices import notice_sheet
from ui.text.language import Language
from ui.text.wording import player_name, players_text


def seats_sheet(say: Language, arrival: Arrival) -> Sheet:
    """Asks who plays here, since a file or an old link does not say whom it is for."""
    session, buttons = Session(arrival.record), []
    for seat in sorted(session.people, key=lambda seat: seat != session.to_act):
        player = session.table.players[seat]
        name, picture = player_name(say, player), head(player.climber)
        if seat == session.to_act:
            buttons.append(Button(TakeSeat(seat), say("apart.seat_to_act", name=name), "main", picture))
        else:
            buttons.append(Button(TakeSeat(seat), name, "", picture))
    body = tag("p", say("apart.which_seat_note")) + group("stack", *buttons)
    return Sheet(say("apart.which_seat"), body, offer=Receive(arrival))


def for_another_sheet(say: Language, session: Session, to: Seat) -> Sheet:
    assert session.apart
    players = session.table.players
    name, here = player_name(say, players[to]), players_text(say, [players[seat] for seat in session.apart.here])
    buttons = [Button(PickSeatAgain(), say("apart.not_me", name=here))] if session.apart.is_guess else []
    return notice_sheet(say, say("apart.link_for", name=name), say("apart.for_another", name=name, here=here), *buttons)


def earlier_sheet(say: Language, moves_ago: int, copy: SitDown | None) -> Sheet:
    buttons = [Button(AcceptOffer(), say("apart.open_as_copy"))] if copy else []
    return notice_sheet(say, say("apart.earlier_title"), say("apart.earlier", count=moves_ago), *buttons, offer=copy)


def parted_sheet(say: Language, move_number: int) -> Sheet:
    return notice_sheet(say, say("apart.parted_title"), say("apart.parted", number=move_number))
