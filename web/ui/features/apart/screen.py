"""The table of a free game, any seat of which may go to somebody who is away."""

from game.formats import link
from game.rules.moves import NOBODY, Seat
from game.session.apart.arrivals import Arrival
from game.session.apart.post import Post
from game.session.storage.saves import versions_of
from game.session.table.seats import AWAY, PlayedBy
from game.session.table.session import Session
from game.session.table.sources import Link
from ui.core.buttons import Button
from ui.core.commands import Command
from ui.core.common import Back, SaveFile, ShareText
from ui.core.context import Context
from ui.core.effects import DropPendingWork, Effects, OpenSheet, Pause
from ui.core.html import NOTHING, joined, tag
from ui.core.routes import OpenSave, SitDown
from ui.features.apart.commands import AskWhoIsHere, CatchUp, ClaimSeat, SendTurn, SwitchDefence, TurnSent
from ui.features.apart.dock import apart_dock
from ui.features.apart.sheets import claim_sheet, turn_sheet, who_sheet
from ui.table import flow
from ui.table.commands import Animated, HandOver, Rematch, Reveal, Share, ShowSeat
from ui.table.flow import BOT_PAUSE, events_to_show
from ui.table.free_play import FREE_PLAY
from ui.table.looking import link_to, look
from ui.table.model import Model, Playback
from ui.table.scene import TableScene
from ui.table.screen import TableScreen, sit_down_to_saved
from ui.table.sheets import seat_sheet
from ui.table.update import choose_defence, ends_playback, hand_over, reveal, seat_choices
from ui.words.events import Line

MOST_CAUGHT_UP = 40  # moves


class ApartScreen(TableScreen):
    def begin(self) -> Effects:
        session, say = self.model.session, self.model.context.say
        effects = super().begin()
        if session.curtain.meets_stranger and session.seats.here:
            name = self.model.wording.names[session.seats.here[0]]
            self.model.transcript.add(say("apart.link_for", name=name), is_public=True)
        return effects

    def update(self, command: Command) -> Effects:
        model = self.model
        if model.session.is_apart and model.slot and model.slot.has_moved_on and not isinstance(command, Back):
            return [DropPendingWork(), OpenSave(model.slot.key)]  # The game has gone on in another tab.
        effects = None
        if not ends_playback(model, command):
            effects = _change_seats(model, command)
            if effects is None and model.session.is_apart:
                effects = _update_apart(model, command)
        return super().update(command) if effects is None else effects

    def view(self) -> TableScene:
        scene = super().view()
        return scene._replace(dock=apart_dock(self.model, scene.dock)) if self.model.session.is_apart else scene


def sit_down_to_free_play(context: Context, game: SitDown) -> Effects:
    return sit_down_to_saved(context, FREE_PLAY._replace(seat_choices=_seat_choices), game, ApartScreen)


def _seat_choices(session: Session, seat: Seat) -> list[PlayedBy]:
    """The usual choices, with somebody who is away among them if anybody would stay at this device."""
    person, *bots = usual = FREE_PLAY.seat_choices(session, seat)
    may_go_away = not session.seats.is_here(seat) or any(other != seat for other in session.seats.people)
    return [person, AWAY, *bots] if may_go_away else usual


def _change_seats(model: Model, command: Command) -> Effects | None:
    """What a command does that takes a seat to or from this device. Returns None for any other."""
    session, say = model.session, model.context.say
    match command:
        case ShowSeat(seat):
            offered, not_me = seat_choices(model, seat), NOTHING
            if session.is_apart and session.seats.is_here(seat):
                not_me = joined(Button(AskWhoIsHere(), say("apart.not_me", name=model.wording.names[seat])))
            sheet = seat_sheet(model.wording, session, model.draft.view, seat, offered, not_me)
            note = tag("small", say("apart.away_note")) if AWAY in offered else ""
            return [OpenSheet(sheet._replace(body=sheet.body + note))]
        case HandOver(seat, "person") if seat_choices(model, seat) and not session.seats.is_here(seat):
            return [OpenSheet(claim_sheet(say, session, seat))]
        case ClaimSeat(seat) if seat_choices(model, seat):
            return hand_over(model, seat, "person")
        case HandOver(seat, "away") if AWAY in seat_choices(model, seat) and model.slot and not session.is_apart:
            model.slot.post = Post()
            effects = hand_over(model, seat, AWAY)
            _seal(model)
            return effects
    return None


def _update_apart(model: Model, command: Command) -> Effects | None:
    """What a command does in a game that has gone apart. Returns None for one that is no different there."""
    session, context = model.session, model.context
    may_send = model.is_over or isinstance(model.source, Link)
    match command:
        case AskWhoIsHere():
            # What has not left the device may have been played from the wrong seat, so it does not come along.
            known = session.record._replace(moves=session.record.moves[: model.post.sealed])
            fragment = f"#{link.pack(known.to_short_json())}" if model.post.sent is not None else ""
            return [OpenSheet(who_sheet(context.say, Arrival.of(known)._replace(fragment=fragment)))]
        case SendTurn() | Share() | SaveFile() if session.curtain.meets_stranger:
            return None
        case SendTurn() if may_send:
            return [*_offer_link(model), ShareText()]
        case Share() if may_send:
            return _offer_link(model)
        case Share() | SaveFile():
            _seal(model)
            return [*flow.save(model), *look(command, context, model.wording, session, model.draft.view)]
        case TurnSent(moves_made) if moves_made == session.moves_made and model.slot:
            model.slot.post = model.post._replace(sent=moves_made, came=False)
            return flow.save(model)
        case SwitchDefence() if session.seats.people and isinstance(model.source, Link):
            keeps_cards = session.table.players[session.seats.people[0]].if_attacked == "keeps-cards"
            return choose_defence(model, session.seats.people, "defends" if keeps_cards else "keeps-cards")
        case CatchUp(moves_seen):
            return _catch_up(model, moves_seen)
        case Reveal(seat) if session.curtain.meets_stranger:
            # Whoever a link is for may lift the curtain, even if a robot has their seat.
            return [*reveal(model, seat), *flow.save(model)] if session.seats.is_here(seat) else []
        case Rematch() if model.is_over and model.mode.rematch:
            rematch = model.mode.rematch(session, command)
            begun = versions_of(context.store, rematch.record.id)  # Another player's first link may have come already.
            return [OpenSave(begun[0].key) if begun else SitDown(rematch)]
    return None


def _seal(model: Model) -> None:
    """Put the moves so far beyond undo, since they may reach another device."""
    model.session.seal()
    if model.slot:
        model.slot.post = model.post._replace(sealed=model.session.moves_made)


def _offer_link(model: Model) -> Effects:
    """Show the link. It may then be scanned or copied, so its moves stand, whether it is sent or not."""
    say, session = model.context.say, model.session
    _seal(model)
    if model.is_over:
        title = say("apart.send_result")
    else:
        title = say("apart.send_to", name=model.wording.names[session.to_act])
    sheet = turn_sheet(say, title, link_to(session, model.context), TurnSent(session.moves_made))
    return [*flow.save(model), OpenSheet(sheet)]


def _catch_up(model: Model, moves_seen: int) -> Effects:
    """Show moves that were made elsewhere, from the cliff as it stood before them."""
    session = model.session
    made = range(max(moves_seen, session.moves_made - MOST_CAUGHT_UP), session.moves_made)
    if not made:
        return []
    before, events = session.view(made.start), events_to_show(model, made)
    told = Line(NOBODY, model.context.say("apart.catching_up"), is_heading=False)
    model.playback = Playback(before, made.start, model.captions, events, is_same_turn=False, told=told)
    return [DropPendingWork(), Pause(BOT_PAUSE, Animated())]
