"""The end of a game: its last scene, a line for each player, and a picture of it all to pass on."""

from functools import lru_cache

from game.session.table.feats import awards
from game.session.table.session import Session
from ui.board.finale import Actor, Finale, finale_picture
from ui.board.places import place_name
from ui.board.postcard import postcard
from ui.core.buttons import Button, group
from ui.core.common import SharePicture
from ui.core.html import Html, classes, head, icon, picture, tag
from ui.core.language import Language
from ui.core.sheets import Sheet
from ui.words.wording import Wording


@lru_cache(maxsize=1)
def finale_of(session: Session, look: str, hats: tuple[str, ...], falls_short: bool) -> Finale:
    view, own = session.view(), session.seats.own
    cast = [
        Actor(player.climber, hats[seat], award.kind, view.has_won(seat) and not falls_short)
        for seat, (player, award) in enumerate(zip(session.table.players, awards(session), strict=True))
    ]
    reached = [seat for seat, actor in enumerate(cast) if actor.has_won and view.is_home(seat)]
    is_from_below = bool(reached and own and not set(reached) & set(own))
    place = place_name(look or view.cliff.grid.name_of_cliff)
    return Finale(place, tuple(cast), bool(reached) and not is_from_below, is_from_below)


@lru_cache(maxsize=1)
def finale_html(finale: Finale, title: str, stars: tuple[bool, ...]) -> Html:
    row = [picture("star", classes("picture", missed=not is_won)) for is_won in stars]
    return finale_picture(finale, "finale") + group("banner", tag("b", title), tag("div", *row))


@lru_cache(maxsize=1)
def award_list(wording: Wording, session: Session) -> Html:
    items = []
    for seat, words in enumerate(_award_texts(wording, session)):
        name = tag("span", wording.names[seat], class_="unseen")
        items.append(tag("li", head(wording.climbers[seat]), name, " ", tag("span", words)))
    return tag("ul", *items, class_="awards")


def result_picture(wording: Wording, session: Session, finale: Finale) -> Html:
    assert session.result is not None
    players = list(zip(wording.names, _award_texts(wording, session), strict=True))
    return postcard(finale, wording.result(session.result), wording.say("page.title"), players)


def _award_texts(wording: Wording, session: Session) -> list[str]:
    return [wording.say(f"award.{kind}", count=size) for kind, _, size in awards(session)]


def picture_sheet(say: Language, description: str, address: str) -> Sheet:
    send = Button(SharePicture(), say("ending.send_picture"), "main", icon("send"))
    return Sheet(
        say("ending.picture"), tag("img", class_="postcard", src=address, alt=description) + send, text=address
    )
