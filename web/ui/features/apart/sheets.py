"""The sheets about a game that goes in a link, or has come in a link or a file."""

from game.rules.moves import Seat
from game.session.apart.arrivals import Arrival
from game.session.table.session import Session
from ui.core.buttons import Button, Slider, group
from ui.core.commands import Command
from ui.core.common import AcceptOffer, CloseDialog
from ui.core.html import joined, tag
from ui.core.language import Language
from ui.core.routes import ReceiveGame, SitDown
from ui.core.sharing import field_to_share
from ui.core.sheets import Sheet, notice_sheet
from ui.features.apart.commands import ClaimSeat
from ui.words.wording import player_name, players_text


def who_sheet(say: Language, arrival: Arrival) -> Sheet:
    """Asks who plays at this device. The answer shows a hand, so a finger must slide to give it."""
    session = Session(arrival.record)
    began_as_people = [seat for seat, player in enumerate(arrival.record.table.players) if not player.bot]
    seats = sorted({*session.seats.own, *began_as_people})
    sliders = [_i_am(say, session, seat, AcceptOffer(seat)) for seat in seats]
    body = tag("p", say("apart.which_seat_note")) + group("stack", *sliders)
    return Sheet(
        say("apart.which_seat"), body, offers={seat: ReceiveGame(arrival._replace(picked=seat)) for seat in seats}
    )


def claim_sheet(say: Language, session: Session, seat: Seat) -> Sheet:
    name = player_name(say, session.table.players[seat])
    body = tag("p", say("apart.claim_note", name=name)) + _i_am(say, session, seat, ClaimSeat(seat))
    return Sheet(say("apart.claim", name=name), body)


def _i_am(say: Language, session: Session, seat: Seat, command: Command) -> Slider:
    player = session.table.players[seat]
    words = say("curtain.reveal", name=player_name(say, player))
    return Slider(command, words, say("apart.slide"), player.climber, "quiet")


def for_another_sheet(say: Language, session: Session, arrival: Arrival, more: str) -> Sheet:
    players = session.table.players
    name = player_name(say, players[arrival.to])
    here = players_text(say, [players[seat] for seat in session.seats.here or ()])
    words = f"{say('apart.for_another', name=name, here=here)} {more}".strip()
    not_me, asking = Button(AcceptOffer(), say("apart.not_me", name=here)), ReceiveGame(arrival._replace(asks_who=True))
    return notice_sheet(say, say("apart.link_for", name=name), words, not_me, offer=asking)


def not_kept_sheet(say: Language, opening: ReceiveGame) -> Sheet:
    buttons = group("row", Button(CloseDialog(), say("keeping.decline")), Button(AcceptOffer(), say("files.open_link")))
    return Sheet(say("apart.earlier_title"), tag("p", say("apart.not_kept")) + buttons, offers={0: opening})


def earlier_sheet(say: Language, moves_ago: int, copy: SitDown | None) -> Sheet:
    buttons = [Button(AcceptOffer(), say("apart.open_as_copy"))] if copy else []
    return notice_sheet(say, say("apart.earlier_title"), say("apart.earlier", count=moves_ago), *buttons, offer=copy)


def parted_sheet(say: Language, move_number: int) -> Sheet:
    return notice_sheet(say, say("apart.parted_title"), say("apart.parted", number=move_number))


def turn_sheet(say: Language, title: str, address: str, sent: Command) -> Sheet:
    """The link to send. The page cannot tell that its code was scanned or its field copied, so the player says so."""
    from ui.features.apart.qr import qr_code

    body = qr_code(address, say("apart.code")) + field_to_share(say, title, address)
    body += joined(Button(AcceptOffer(), say("apart.has_it"), "quiet"), tag("small", say("apart.for_friends")))
    return Sheet(title, body, offers={0: sent}, text=address, once_passed_on=sent)
