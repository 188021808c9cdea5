"""The sheets about a game that has come in a link or a file."""

from itertools import combinations

from game.rules.moves import Seat
from game.session.table.session import Session
from ui.commands.general import AcceptOffer, Receive, SitDown, TakeSeats
from ui.drawing.markup import Button, group, head, tag
from ui.scenes import Sheet
from ui.sheets.notices import notice_sheet
from ui.text.language import Language
from ui.text.wording import player_name


def seats_sheet(say: Language, came: Session) -> Sheet:
    """Asks who plays at this device."""
    players = came.table.players

    def button(seats: tuple[Seat, ...]) -> Button:
        command = TakeSeats(" ".join(map(str, seats)))
        names = " + ".join(player_name(say, players[seat]) for seat in seats)
        heads = "".join(head(players[seat].climber) for seat in seats)
        if seats == (came.to_act,):
            return Button(command, say("apart.seat_to_act", name=names), "main", heads)
        return Button(command, names, "", heads)

    people = sorted(came.people, key=lambda seat: seat != came.to_act)
    body = tag("p", say("apart.which_seat_note")) + group("stack", *(button((seat,)) for seat in people))
    if several := [button(seats) for size in range(2, len(people)) for seats in combinations(came.people, size)]:
        body += f"<details>{tag('summary', say('apart.several'))}{group('stack', *several)}</details>"
    return Sheet(say("apart.which_seat"), body + tag("small", say("apart.for_friends")), offer=Receive(came))


def earlier_sheet(say: Language, moves_ago: int, copy: SitDown | None) -> Sheet:
    buttons = [Button(AcceptOffer(), say("apart.open_as_copy"))] if copy else []
    return notice_sheet(say, say("apart.earlier_title"), say("apart.earlier", count=moves_ago), *buttons, offer=copy)


def parted_sheet(say: Language, move_number: int) -> Sheet:
    return notice_sheet(say, say("apart.parted_title"), say("apart.parted", number=move_number))
