"""What each command does at the table. It changes the model, and returns the effects."""

from functools import partial

from game.rules.moves import NOBODY, Move, Seat, StandingChoice
from game.session.table.draft import Cue
from game.session.table.news import news
from game.session.table.seating import giving_up
from game.session.table.seats import PlayedBy
from game.session.table.sources import Bot, Link, source_of
from game.session.table.story import told
from ui.core.buttons import Button
from ui.core.commands import Command
from ui.core.common import Back, CloseDialog, Redo, ShareText, StoreChanged, TabHidden, Undo
from ui.core.effects import Effects, Notify, OpenSheet, WaitFor, WakeBots, Write
from ui.core.ports import Device
from ui.core.routes import SitDown, ToStart
from ui.core.sharing import share_sheet
from ui.table import answers, flow
from ui.table import commands as table
from ui.table.log import LatestLines
from ui.table.looking import look
from ui.table.model import Model
from ui.table.payoff import finale_of, picture_sheet, result_picture
from ui.table.sheets import give_up_sheet, hint_cost_sheet, seat_sheet
from ui.words.events import event_text
from ui.words.prompts import prompt
from ui.words.wording import Wording


def begin(model: Model) -> Effects:
    session = model.session
    model.wording = Wording(model.context.say, session.table.players, session.view())
    model.log = LatestLines(model.wording, session)
    return [*_wake_bots(model), *flow.ask_anew(model)]


def update(model: Model, command: Command) -> Effects:
    if type(command) in model.mode.commands:
        return model.mode.commands[type(command)]()
    if isinstance(command, table.TapCell | table.TapElsewhere) and isinstance(model.source, Bot):
        model.is_hurried = model.is_hurried or _is_bots_move_on_show(model)
    if ends_playback(model, command):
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
        case table.MoveCame(written):
            return flow.make(model, session.read(written))
        case table.TurnSpent():
            moves_seen = session.moves_made
            session.end_spent_turn()
            return flow.show_moves(model, moves_seen)
        case Redo() if model.can_redo:
            moves_seen = session.moves_made
            session.redo()
            return flow.show_moves(model, moves_seen)
        case Undo() if model.can_undo:
            return _undo(model)
        case table.Reveal(seat) if session.curtain.can_be_lifted and seat in session.seats.people:
            return reveal(model, seat)
        case table.Cover() | TabHidden() if session.curtain.is_used and session.curtain.holder != NOBODY:
            session.curtain.lower()
            return flow.ask_anew(model)
        case table.AskHint() | table.TakeHint() if model.can_hint and draft.remark is not Cue.HINT_COMING:
            return _ask_hint(model, has_agreed=isinstance(command, table.TakeHint))
        case table.PlanCame(plan):
            return flow.take_plan(model, plan)
        case table.NoHint(why):
            draft.remark = why
            model.transcript.add(prompt(model.wording.exact, draft))
        case table.Judged(answer) if model.mode.judged:
            model.outcome, model.is_judged = model.mode.judged(answer), True
            model.transcript.add(model.outcome.words)
        case table.HandOver(seat, player) if player in seat_choices(model, seat):
            return hand_over(model, seat, player)
        case table.ChooseDefence(seat, choice) if seat == session.curtain.viewer and session.seats.pass_device:
            return [CloseDialog(), *choose_defence(model, [seat], choice)]
        case table.ShowSeat(seat):
            return [OpenSheet(seat_sheet(model.wording, session, draft.view, seat, seat_choices(model, seat)))]
        case table.AskToGiveUp() if model.can_give_up:
            return [OpenSheet(give_up_sheet(model.wording, session))]
        case table.GiveUp(seat) if model.can_give_up and seat in session.seats.people:
            return _give_up(model, seat)
        case table.ShareResult() if model.is_over:
            say, text = model.context.say, model.outcome.shared
            return [OpenSheet(share_sheet(say, say("daily.share"), say("daily.spoils_nothing"), text)), ShareText()]
        case table.ShowPicture() if session.result is not None:
            return [WaitFor(partial(_show_picture, model))]
        case table.Rematch() if model.is_over and model.mode.rematch:
            return [SitDown(model.mode.rematch(session, command))]
        case StoreChanged():
            flow.sum_up(model)
        case Back():
            return [ToStart()]
        case _:
            return look(command, model.context, model.wording, session, draft.view)
    return []


def ends_playback(model: Model, command: Command) -> bool:
    return model.playback is not None and isinstance(command, table.Deed | Undo | Redo | TabHidden)


def _is_bots_move_on_show(model: Model) -> bool:
    """Whether it is a bot that is being watched. A second tap on a person's own move should hurry nobody."""
    mover = model.playback.before.to_act if model.playback else model.session.to_act
    return mover not in model.session.seats.people


def _wake_bots(model: Model) -> Effects:
    seats = range(len(model.session.table.players))
    # Somebody who is away needs a bot as their stand-in.
    sources = [source_of(seat, model.session, model.post, model.mode.scripts) for seat in seats]
    needs_bot = any(isinstance(source, Bot | Link) for source in sources)
    return [WakeBots()] if needs_bot else []


def _undo(model: Model) -> Effects:
    model.session.undo()
    model.plans.clear()
    model.transcript.forget_all()  # A card that was taken back is a secret again.
    model.transcript.add(model.context.say("play.undone"))
    return [*flow.save(model), *flow.ask_anew(model)]


def reveal(model: Model, seat: Seat) -> Effects:
    model.session.curtain.lift(seat)
    for event in told(news(model.session, seat)):
        model.transcript.add(event_text(model.wording.exact, event))
    return [CloseDialog(), *flow.ask_anew(model)]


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


def seat_choices(model: Model, seat: Seat) -> list[PlayedBy]:
    """Who may take the seat over just now."""
    if model.source is None or seat in model.session.view().leavers:
        return []
    return model.mode.seat_choices(model.session, seat)


def hand_over(model: Model, seat: Seat, player: PlayedBy) -> Effects:
    """Give the seat away. That may be a slip of the finger, so one that goes to a bot can be taken back with a tap."""
    say, session = model.context.say, model.session
    before = session.seats.played_by(seat)
    session.hand_over(seat, player)
    model.plans.pop(seat, None)
    effects = [CloseDialog(), *flow.save(model), *_wake_bots(model), *flow.ask_anew(model)]
    if before in ("person", "away") and session.table.players[seat].bot:
        take_back = Button(table.HandOver(seat, before), say("page.undo"))
        effects.append(Notify(say("play.bot_plays", name=model.wording.names[seat]), take_back))
    return effects


def choose_defence(model: Model, seats: list[Seat], choice: StandingChoice) -> Effects:
    for seat in seats:
        model.session.play(Move("seat", seat=seat, seating=choice))
    return [*flow.save(model), *flow.ask_anew(model), Notify(model.context.say(f"defence.{choice}"))]


def _give_up(model: Model, seat: Seat) -> Effects:
    moves_seen = model.session.moves_made
    model.session.play(giving_up(model.session, seat))
    return [CloseDialog(), *_wake_bots(model), *flow.show_moves(model, moves_seen)]


async def _show_picture(model: Model, device: Device) -> Effects:
    wording, session = model.wording, model.session
    assert session.result is not None
    finale = finale_of(session, model.captions.look, model.hats, model.outcome.falls_short)
    address = await device.photograph(result_picture(wording, session, finale))
    return [OpenSheet(picture_sheet(wording.say, wording.result(session.result), address))]
