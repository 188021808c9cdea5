"""The sheets about a game that has come in a link or a file."""

from game.rules.moves import Seat
from game.session.apart.arrivals import Arrival
from game.session.table.session import Session
from ui.commands import Command
from ui.commands.general import AcceptOffer, CloseDialog, Receive, SitDown, TakeSeat
from ui.commands.table import ClaimSeat
from ui.drawing.markup import Button, Html, Slider, group, tag
from ui.scenes import Sheet
from ui.sheets.notices import notice_sheet
from ui.text.language import Language
from ui.text.wording import player_name, players_text


def who_sheet(say: Language, arrival: Arrival) -> Sheet:
    """Asks who plays at this device. The answer shows a hand, so a finger must slide to give it."""
    session = Session(arrival.record)
    began_as_people = [seat for seat, player in enumerate(arrival.record.table.players) if not player.bot]
    seats = sorted({*session.seats.own, *began_as_people})
    sliders = "".join([_i_am(say, session, seat, TakeSeat(seat)) for seat in seats])
    body = f'{tag("p", say("apart.which_seat_note"))}<div class="stack">{sliders}</div>'
    return Sheet(say("apart.which_seat"), body, offer=Receive(arrival))


def claim_sheet(say: Language, session: Session, seat: Seat) -> Sheet:
    name = player_name(say, session.table.players[seat])
    body = f"{tag('p', say('apart.claim_note', name=name))}{_i_am(say, session, seat, ClaimSeat(seat))}"
    return Sheet(say("apart.claim", name=name), body)


def _i_am(say: Language, session: Session, seat: Seat, command: Command) -> Html:
    player = session.table.players[seat]
    words = say("curtain.reveal", name=player_name(say, player))
    return Slider(command, words, say("apart.slide"), player.climber, "quiet").html()


def for_another_sheet(say: Language, session: Session, arrival: Arrival, more: str) -> Sheet:
    players = session.table.players
    name = player_name(say, players[arrival.to])
    here = players_text(say, [players[seat] for seat in session.seats.here or ()])
    words = f"{say('apart.for_another', name=name, here=here)} {more}".strip()
    not_me, asking = Button(AcceptOffer(), say("apart.not_me", name=here)), Receive(arrival._replace(asks_who=True))
    return notice_sheet(say, say("apart.link_for", name=name), words, not_me, offer=asking)


def not_kept_sheet(say: Language, opening: Receive) -> Sheet:
    buttons = group("row", Button(CloseDialog(), say("keeping.decline")), Button(AcceptOffer(), say("files.open_link")))
    return Sheet(say("apart.earlier_title"), tag("p", say("apart.not_kept")) + buttons, offer=opening)


def earlier_sheet(say: Language, moves_ago: int, copy: SitDown | None) -> Sheet:
    buttons = [Button(AcceptOffer(), say("apart.open_as_copy"))] if copy else []
    return notice_sheet(say, say("apart.earlier_title"), say("apart.earlier", count=moves_ago), *buttons, offer=copy)


def parted_sheet(say: Language, move_number: int) -> Sheet:
    return notice_sheet(say, say("apart.parted_title"), say("apart.parted", number=move_number))
