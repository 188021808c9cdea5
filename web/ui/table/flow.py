"""The round of a game: a move is made, saved and shown, and then the next question is put to its seat's source."""

from functools import partial

from game.errors import GameError
from game.rules.cards import UNKNOWN
from game.rules.events import HazardMoved, Passed, TurnBegan
from game.rules.moves import NOBODY, Move
from game.rules.notation import write_move
from game.session.table.draft import Cue, Draft
from game.session.table.feats import Feat, Shown, with_feats
from game.session.table.history import STAND_IN
from game.session.table.news import news
from game.session.table.sources import Bot, Here, Script, StandIn
from game.session.table.suggestion import Suggestion
from ui.board.poses import close_up
from ui.core.effects import (
    After,
    AskWorker,
    DropPendingWork,
    Effect,
    Effects,
    HideSecrets,
    Pause,
    Perform,
    SaveGame,
    Write,
)
from ui.table.commands import Animated, MoveCame, TurnSpent
from ui.table.curtain import curtain_words
from ui.table.held_up import card_held_up
from ui.table.log import lines_of
from ui.table.mode import plan_came
from ui.table.model import Model, Playback
from ui.table.scene import Animate, BeginMove, ClearTypedMove
from ui.words.events import line_of
from ui.words.prompts import prompt

# All in seconds.
BOT_PAUSE = 0.5  # before a plan's first move, so that people can follow
STEP_PAUSE = 0.2  # before each of its others
MARKED_PAUSE = 1.3  # for which a script's move is marked before it is made
CURTAIN_PAUSE = 0.45  # for the curtain to come down before anything moves
AUTO_END_PAUSE = 1.2  # to see a turn's last move, and to undo it
HASTE = 4  # how many times quicker the bots' moves are shown after a tap


def make(model: Model, move: Move) -> Effects:
    """Make the move and begin to show it. One that is refused changes nothing but the words."""
    session, moves_seen = model.session, model.session.moves_made
    try:
        session.play(move)
    except GameError as error:
        model.draft.choose(None)
        model.draft.remark = error
        model.transcript.add(prompt(model.wording.exact, model.draft))
        return []
    return show_moves(model, moves_seen)


def show_moves(model: Model, moves_seen: int) -> Effects:
    """Save the moves that have just been made, and begin their playback."""
    session, before, captions = model.session, model.draft.view, model.captions
    made = range(moves_seen, session.moves_made)
    seen, public = (lines_of(model.wording, session, made, reader) for reader in (session.curtain.viewer, NOBODY))
    for line, public_line in zip(seen, public, strict=True):
        model.transcript.add(line.text, is_public=line == public_line)
    model.plans = {seat: rest for seat, plan in model.plans.items() if (rest := plan.after(session, moves_seen))}
    if any(session.view(number + 1).question == "interrupt" for number in made):
        # A bot thinks afresh once somebody has been asked to defend, so its moves follow from the position alone.
        model.plans = {seat: plan for seat, plan in model.plans.items() if not session.table.players[seat].bot}
    effects = [*save(model), *_set_question(model)]
    if model.mode.keep_progress:
        effects.append(Write(partial(model.mode.keep_progress, session, model.context)))

    now = model.draft.view
    goes_on = (
        before.question == "action" and now.question == "action" and session.curtain.shows_mover and not model.is_over
    )
    is_same_turn = goes_on and (before.turn, before.round) == (now.turn, now.round)
    model.playback = Playback(before, moves_seen, captions, events_to_show(model, made), is_same_turn)
    effects.append(Perform(BeginMove(model.setting(before, moves_seen).board)))
    had_hand_on_show = any(card is not UNKNOWN for hand in before.hands for card in hand)
    if session.curtain.is_down and had_hand_on_show and model.playback.to_come:
        return [*effects, Pause(CURTAIN_PAUSE, Animated())]
    return [*effects, Animated()]


def show_next_event(model: Model, playback: Playback) -> Effects:
    if not playback.to_come:
        return ask(model)
    event = playback.to_come[0]
    moving = event.after.serial if isinstance(event, HazardMoved) else playback.moving
    if not isinstance(event, Feat) and not (isinstance(event, HazardMoved) and moving == playback.moving):
        told = line_of(model.wording, event)
        playback = playback._replace(told=told, close_up=close_up(event, told.seat))
    model.playback = playback._replace(to_come=playback.to_come[1:], moving=moving, has_begun=True)
    return [Perform(Animate(event, card_held_up(model.wording, event)), Animated(), HASTE if model.is_hurried else 1)]


def ask_anew(model: Model) -> Effects:
    """Put the question again, when it or its holder has changed and there is no move to show."""
    return [*_set_question(model), *ask(model)]


def ask(model: Model) -> Effects:
    """End any playback, and put the question to the source of the seat that must answer it."""
    model.playback = None
    sum_up(model)
    _announce(model)
    session = model.session
    if not isinstance(model.source, Bot):
        model.is_hurried = False
    match model.source:
        case None if model.is_over and model.mode.judge and not model.is_judged:
            return [DropPendingWork(), model.mode.judge(session)]
        case Bot() if plan := _plan_to_go_on_with(model):
            return [DropPendingWork(), After(0 if model.is_hurried else STEP_PAUSE, MoveCame(plan.rest[0]))]
        case Bot(level):
            pause = 0 if model.is_hurried else BOT_PAUSE
            return [DropPendingWork(), AskWorker("suggest", (session.record.to_json(), level), plan_came, pause)]
        case StandIn() if answers := session.standing_answers:  # The game was opened at this question.
            return [DropPendingWork(), After(BOT_PAUSE, MoveCame(write_move(answers[0], model.wording.grid)))]
        case StandIn():
            return [DropPendingWork(), AskWorker("suggest", (session.record.to_json(), STAND_IN), plan_came, BOT_PAUSE)]
        case Script(next_move, is_marked):
            return [DropPendingWork(), After(MARKED_PAUSE if is_marked else BOT_PAUSE, MoveCame(next_move(session)))]
        case Here() if session.curtain.shows_mover and session.turn_is_spent:
            model.draft.remark = Cue.TURN_ENDS
            return [DropPendingWork(), After(AUTO_END_PAUSE, TurnSpent())]
    return [DropPendingWork()]


def take_plan(model: Model, plan: Suggestion) -> Effects:
    """Show the plan to a person, or have anybody else begin on it."""
    if model.draft.view.question != "interrupt":  # A defence that is passed over must not be offered again later.
        model.plans[model.session.to_act] = plan
    if not isinstance(model.source, Here):
        return make(model, model.session.read(plan.rest[0]))
    model.draft.show_plan(plan)
    model.transcript.add(prompt(model.wording.exact, model.draft))
    return []


def sum_up(model: Model) -> None:
    """Work out what the ending says, if the game is over. That reads the store and the clock, which no view may."""
    if model.is_over and not model.is_judged:
        model.outcome = model.mode.outcome(model.session, model.context)
        model.put_hats_on()  # One may just have been won.


def save(model: Model) -> Effects:
    return [SaveGame(model.slot, model.session)] if model.slot and not model.session.curtain.meets_stranger else []


def _set_question(model: Model) -> list[Effect]:
    session, mode = model.session, model.mode
    model.is_over = mode.is_over(session)
    model.captions = mode.captions(session, model.context)
    model.news = news(session, session.curtain.viewer)
    source = model.source
    if isinstance(source, Script) and source.is_marked:
        move = session.read(source.next_move(session))
        model.draft = Draft(session.view(), [move])
        model.draft.suggest(move, Cue.NEXT_IN_SOLUTION)
    else:
        model.draft = Draft(session.view(), session.legal_moves() if isinstance(source, Here) else [])
        if session.curtain.shows_mover and model.draft.moves and (plan := _plan_to_go_on_with(model)):
            model.draft.show_plan(plan)
        elif model.draft.moves and model.captions.pointed:
            model.draft.hinted = session.read(model.captions.pointed)
    if session.seats.hide_hands and session.curtain.viewer == NOBODY:
        model.transcript.forget_secrets()
    if session.curtain.is_down:
        return [DropPendingWork(), HideSecrets(), Perform(ClearTypedMove())]
    return [DropPendingWork()]


def events_to_show(model: Model, moves: range) -> tuple[Shown, ...]:
    session = model.session
    happened = (event for number in moves for event in with_feats(session, number))
    return tuple([event for event in happened if not isinstance(event, TurnBegan | Passed)])


def _announce(model: Model) -> None:
    """Tell a screen reader what is being asked."""
    wording, draft, transcript, session = model.wording, model.draft, model.transcript, model.session
    transcript.add_goal(model.captions.goal)
    if model.is_over:
        if model.mode.layout != "game":
            transcript.add(model.outcome.words)
    elif session.curtain.awaits_mover:
        transcript.add(". ".join(curtain_words(model)), is_public=True)
    elif draft.moves and draft.view.question == "action":
        actions = wording.say("play.actions", count=draft.view.actions)
        transcript.add(f"{wording.names[session.to_act]}: {actions}. {prompt(wording.exact, draft)}")
    elif draft.moves:
        transcript.add(prompt(wording.exact, draft))


def _plan_to_go_on_with(model: Model) -> Suggestion | None:
    """What is left of the plan of the seat to act. No plan foresees that its own player is asked to interrupt."""
    is_interrupt = model.draft.view.question == "interrupt"
    return None if is_interrupt else model.plans.get(model.session.to_act)
