"""The end of a game: the winners' routes, a line for each player, and a picture of it all to pass on."""

from functools import lru_cache

from game.rules.moves import Seat
from game.session.table.feats import awards, route_of
from game.session.table.session import Session
from ui.board.postcard import postcard
from ui.board.traces import route_picture
from ui.core.buttons import Button
from ui.core.common import SharePicture
from ui.core.html import Html, head, icon, joined, tag
from ui.core.language import Language
from ui.core.sheets import Sheet
from ui.words.wording import Wording


def winners(session: Session) -> tuple[Seat, ...]:
    return tuple(filter(session.view().has_won, range(len(session.table.players))))


@lru_cache(maxsize=1)
def routes(wording: Wording, session: Session) -> Html:
    """The winners' ways up. A team that has lost is shown how far it got."""
    seats = winners(session) or range(len(wording.names))
    return joined(*[route_picture(wording.grid, wording.climbers[seat], route_of(session, seat)) for seat in seats])


@lru_cache(maxsize=1)
def award_list(wording: Wording, session: Session) -> Html:
    items = [
        tag(
            "li",
            head(wording.climbers[seat]),
            tag("span", wording.names[seat], class_="unseen"),
            " ",
            tag("span", words),
        )
        for seat, words in enumerate(_award_texts(wording, session))
    ]
    return tag("ul", *items, class_="awards")


def result_picture(wording: Wording, session: Session) -> Html:
    assert session.result is not None
    routes = [route_of(session, seat) for seat in range(len(wording.names))]
    players = list(zip(wording.climbers, wording.names, _award_texts(wording, session), routes, strict=True))
    return postcard(wording.grid, wording.result(session.result), wording.say("page.title"), players)


def _award_texts(wording: Wording, session: Session) -> list[str]:
    return [wording.say(f"award.{kind}", count=size) for kind, _, size in awards(session)]


def picture_sheet(say: Language, description: str, address: str) -> Sheet:
    send = Button(SharePicture(), say("ending.send_picture"), "main", icon("send"))
    return Sheet(
        say("ending.picture"), tag("img", class_="postcard", src=address, alt=description) + send, text=address
    )
