"""What each command does at the table. It changes the model, and returns the effects."""

from functools import partial
from typing import get_args

from game.formats.record import Level
from game.rules.moves import NOBODY, Move, Seat
from game.session.storage.saves import versions_of
from game.session.table.draft import Cue
from game.session.table.news import news
from game.session.table.seating import play_goes_on_without
from game.session.table.session import PlayedBy, Session
from game.session.table.sources import Bot, Link, source_of
from game.session.table.story import told
from ui.commands import Command, table
from ui.commands.general import Back, CloseDialog, Go, OpenSave, ShareText, SitDown, TabHidden
from ui.drawing.markup import Button
from ui.effects import DropErrands, Effects, Notify, OpenSheet, WaitFor, WakeBots, Write
from ui.ports import Device
from ui.scenes.log import LatestLines
from ui.scenes.payoff import result_picture
from ui.sheets.game import give_up_sheet, hint_cost_sheet, seat_sheet
from ui.sheets.sharing import picture_sheet, share_sheet
from ui.table import answers, flow, sending
from ui.table.looking import look
from ui.table.model import Model
from ui.text.events import event_text
from ui.text.prompts import prompt
from ui.text.wording import Wording

# These act on the question, so they cut a playback short. The others, which only open a sheet, let it run.
_ENDS_PLAYBACK = (
    *(table.Answer, table.TypeMove, table.Reveal, table.Cover, table.Undo, table.Redo, table.AskHint),
    *(table.TakeHint, table.HandOver, table.GiveUp, TabHidden),
)


def begin(model: Model) -> Effects:
    session = model.session
    model.wording = Wording(model.context.say, session.table.players, session.view().cliff.grid)
    model.log = LatestLines(model.wording, session)
    return [*_wake_bots(model), *flow.ask_anew(model)]


def update(model: Model, command: Command) -> Effects:
    if type(command) in model.mode.commands:
        return model.mode.commands[type(command)]()
    if isinstance(command, table.TapCell | table.TapElsewhere) and isinstance(model.source, Bot):
        model.is_hurried = model.is_hurried or _is_bots_move_on_show(model)
    if model.session.apart:
        if model.slot and model.slot.has_moved_on and not isinstance(command, Back):
            return [DropErrands(), OpenSave(model.slot.key)]  # The game has gone on in another tab.
        if (effects := sending.update(model, command)) is not None:
            return effects
    if model.playback and isinstance(command, _ENDS_PLAYBACK):
        if model.is_watching and isinstance(command, table.Answer):
            return flow.ask(model)
        return [*flow.ask(model), command]
    session, draft = model.session, model.draft
    match command:
        case table.Answer():
            return answers.answer(model, command)
        case table.TypeMove(text):
            return answers.type_move(model, text)
        case table.PointAt(cell, above_finger) if not model.is_watching:
            draft.aim(draft.landing(cell, above_finger))
        case table.Animated() if model.playback:
            return flow.show_next_event(model, model.playback)
        case table.CatchUp(moves_seen):
            return flow.catch_up(model, moves_seen)
        case table.MoveCame(written):
            return flow.make(model, session.read(written))
        case table.TurnSpent():
            moves_seen = session.moves_made
            session.end_spent_turn()
            return flow.show_moves(model, moves_seen)
        case table.Redo() if model.can_redo:
            moves_seen = session.moves_made
            session.redo()
            return flow.show_moves(model, moves_seen)
        case table.Undo() if model.can_undo:
            return _undo(model)
        case table.Reveal(seat) if session.may_peek and seat in session.people:
            return _reveal(model, seat)
        case table.Cover() | TabHidden() if session.uses_curtains and session.holder != NOBODY:
            session.cover()
            return flow.ask_anew(model)
        case table.AskHint() | table.TakeHint() if model.can_hint and draft.remark is not Cue.HINT_COMING:
            return _ask_hint(model, has_agreed=isinstance(command, table.TakeHint))
        case table.PlanCame(plan):
            return flow.take_plan(model, plan)
        case table.NoHint(why):
            draft.remark = why
            model.transcript.add(prompt(model.wording.exact, draft))
        case table.Judged(answer) if model.mode.judged:
            model.judged = model.mode.judged(answer)
            model.transcript.add(model.outcome.words)
        case table.HandOver(seat, player) if player in _seat_choices(model, seat):
            return _hand_over(model, seat, player)
        case table.ShowSeat(seat):
            return [OpenSheet(seat_sheet(model.wording, session, draft.view, seat, _seat_choices(model, seat)))]
        case table.AskToGiveUp() if model.can_give_up:
            return [OpenSheet(give_up_sheet(model.wording, session))]
        case table.GiveUp(seat) if model.can_give_up and seat in session.people:
            return _give_up(model, seat)
        case table.ShareResult() if model.is_over:
            say, text = model.context.say, model.outcome.shared
            return [OpenSheet(share_sheet(say, say("daily.share"), say("daily.spoils_nothing"), text)), ShareText()]
        case table.ShowPicture() if session.result is not None:
            return [WaitFor(partial(_show_picture, model))]
        case table.Rematch() if model.is_over and model.mode.rematch:
            return _rematch(model, model.mode.rematch(session, command))
        case table.Saved(is_stored, is_copy):
            model.is_saved = is_stored
            return [Notify(model.context.say("files.other_tab"))] if is_copy else []
        case Back():
            return [Go("start")]
        case _:
            return look(command, model.context, model.wording, session, draft.view)
    return []


def _is_bots_move_on_show(model: Model) -> bool:
    """A second tap on a person's own last move is not meant to hurry anybody."""
    mover = model.playback.before.to_act if model.playback else model.session.to_act
    return mover not in model.session.people


def _wake_bots(model: Model) -> Effects:
    seats = range(len(model.session.table.players))
    # Somebody who is away needs a bot as their stand-in.
    needs_bot = any(isinstance(source_of(seat, model.session, model.mode.scripts), Bot | Link) for seat in seats)
    return [WakeBots()] if needs_bot else []


def _undo(model: Model) -> Effects:
    model.session.undo()
    model.plans.clear()
    model.transcript.forget_all()  # A card that was taken back is a secret again.
    model.transcript.add(model.context.say("play.undone"))
    return [*flow.save(model), *flow.ask_anew(model)]


def _reveal(model: Model, seat: Seat) -> Effects:
    model.session.reveal(seat)
    for event in told(news(model.session, seat)):
        model.transcript.add(event_text(model.wording.exact, event))
    saving = flow.save(model) if model.is_first_look else []
    return [CloseDialog(), *saving, *flow.ask_anew(model)]


def _ask_hint(model: Model, has_agreed: bool) -> Effects:
    session, context, cost = model.session, model.context, model.mode.hint_cost
    assert model.mode.hint
    warning = cost.warning(session, context) if cost else ""
    if warning and not has_agreed:
        return [OpenSheet(hint_cost_sheet(context.say, warning))]
    model.draft.remark = Cue.HINT_COMING
    if cost and warning:
        return [CloseDialog(), *flow.save(model), Write(partial(cost.pay, session, context)), model.mode.hint(session)]
    return [model.mode.hint(session)]


def _seat_choices(model: Model, seat: Seat) -> list[PlayedBy]:
    """Who may take the seat over."""
    if model.is_over or model.is_first_look or not model.mode.has_free_seats:
        return []
    levels = [level for level in get_args(Level) if level != "random"]
    everybody: list[PlayedBy] = ["person", "away", *levels]
    return [player for player in everybody if model.session.may_hand_over(seat, player)]


def _hand_over(model: Model, seat: Seat, player: PlayedBy) -> Effects:
    """It may have been a slip of the finger, so a seat that goes to a bot can be taken back with one tap."""
    say, session = model.context.say, model.session
    before = session.played_by(seat)
    session.hand_over(seat, player)
    model.plans.pop(seat, None)
    effects = [CloseDialog(), *flow.save(model), *_wake_bots(model), *flow.ask_anew(model)]
    if before in ("person", "away") and session.table.players[seat].bot:
        take_back = Button(table.HandOver(seat, before), say("page.undo"))
        effects.append(Notify(say("play.bot_plays", name=model.wording.names[seat]), take_back))
    return effects


def _give_up(model: Model, seat: Seat) -> Effects:
    if play_goes_on_without(model.session, seat):
        return [table.HandOver(seat, flow.STAND_IN)]
    moves_seen = model.session.moves_made
    model.session.play(Move("resign", seat=seat))
    return [CloseDialog(), *flow.show_moves(model, moves_seen)]


async def _show_picture(model: Model, device: Device) -> Effects:
    wording, session = model.wording, model.session
    assert session.result is not None
    address = await device.photograph(result_picture(wording, session))
    return [OpenSheet(picture_sheet(wording.say, wording.result(session.result), address))]


def _rematch(model: Model, session: Session) -> Effects:
    """Apart, the other player's first link of the rematch may have come already."""
    known = versions_of(model.context.store, session.record.id) if session.apart else []
    return [OpenSave(known[0].key) if known else SitDown(session)]
