"""The commands that only look at a game, which the table and the review share."""

from game.decks import NEW_GAME_DECK, shipped_deck
from game.formats import link
from game.rules.moves import NOBODY
from game.rules.notation import seat_name
from game.rules.view import View
from game.session.apart.post import addressee
from game.session.table.session import Session
from ui.core.commands import Command
from ui.core.common import SaveFile, ShowGallery, ShowRules
from ui.core.context import Context
from ui.core.effects import Download, Effects, OpenSheet
from ui.core.sharing import share_sheet
from ui.table.commands import Share, ShowDeck, ShowLog, ShowSeat
from ui.table.log import log_sheet
from ui.table.sheets import deck_sheet, seat_sheet
from ui.words.wording import Wording


def look(command: Command, context: Context, wording: Wording, session: Session, view: View) -> Effects:
    say = context.say
    match command:
        case ShowRules() | ShowGallery():
            from ui.table.rules import rules_sheet

            with_cards = isinstance(command, ShowGallery)
            deck, preface = session.ruleset.deck, ""
            if session.record.climb and not with_cards:  # A newcomer reads the rules here, and needs all of them.
                deck, preface = shipped_deck(NEW_GAME_DECK), say("expedition.rules")
            return [OpenSheet(rules_sheet(say, deck, with_cards, session.ruleset.mode, preface))]
        case ShowLog(until):
            return [OpenSheet(log_sheet(wording, session, until))]
        case ShowDeck():
            return [OpenSheet(deck_sheet(say, view))]
        case ShowSeat(seat):
            return [OpenSheet(seat_sheet(wording, session, view, seat, []))]
        case SaveFile():
            return [Download(session.record.to_json(indent=1))]
        case Share():
            return [OpenSheet(share_sheet(say, say("page.share"), say("page.shows_hands"), link_to(session, context)))]
    return []


def link_to(session: Session, context: Context) -> str:
    to = addressee(session)
    record = session.record._replace(to="" if to == NOBODY else seat_name(to))
    return f"{context.device.address()}#{link.pack(record.to_short_json())}"
