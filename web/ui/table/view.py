"""From the table's model to its scene."""

from game.rules.moves import NOBODY
from game.session.table.draft import Cue
from game.session.table.sources import Bot, Here, Link, Script, StandIn
from ui.board.scene import Marks
from ui.core.buttons import Button, Node, with_command
from ui.core.commands import Command
from ui.core.common import Redo, Undo
from ui.core.html import NOTHING, Html, joined, tag
from ui.table.commands import AimAt, AskHint, AskToGiveUp, Cover
from ui.table.controls import controls, idle_controls
from ui.table.curtain import closed_curtain, question_curtain
from ui.table.ending import ending
from ui.table.large_card import large_card
from ui.table.marks import draft_marks
from ui.table.mode import Captions
from ui.table.model import Model, Playback
from ui.table.news import News, news_of
from ui.table.payoff import finale_html, finale_of
from ui.table.scene import Dock, Ending, TableScene
from ui.words.prompts import blow


def view(model: Model) -> TableScene:
    session, playback = model.session, model.playback
    dock: Dock
    if playback and model.is_watching:
        setting, captions = model.setting(playback.before, playback.moves_seen), playback.captions
        marks, dock = Marks(setting.marks.labels), _watching_dock(model, playback)
    elif model.is_over:
        setting, captions = model.setting(model.draft.view, session.moves_made), model.captions
        dock = ending(model, model.outcome)
        marks = Marks(setting.marks.labels)
    else:
        setting, captions = model.setting(model.draft.view, session.moves_made), model.captions
        news = news_of(model.wording, model.draft.view, model.news, session.curtain.viewer, session.table.players)
        marks, dock = draft_marks(model.wording, model.draft, setting.marks, news.traces), _asking_dock(model, news)
    piles = NOTHING if model.mode.layout == "puzzle" else setting.piles
    return TableScene(
        board=setting.board,
        marks=marks,
        seats=_seats(model, setting.seats),
        piles=piles + captions.side_buttons,
        log=setting.log,
        dock=dock,
        question=_question(model),
        occasion=(session.to_act, model.draft.view.question, model.is_over),
        is_placing=bool(model.draft.choices.laying) and model.draft.view.question == "action",
        tools=_tools(model),
        goal=_goal(captions),
        look=captions.look,
        hats=model.hats,
        spoken=model.transcript.nodes,
        large_card=None if model.is_watching or model.is_over else large_card(model),
        finale=_finale(model) if isinstance(dock, Ending) else NOTHING,
        is_moving=playback is not None and playback.has_begun,
        kind="puzzle" if model.mode.layout == "puzzle" else "",
    )


def _finale(model: Model) -> Html:
    session, outcome = model.session, model.outcome
    assert session.result is not None
    title = outcome.title or model.wording.result(session.result)
    return finale_html(finale_of(session, model.captions.look, model.hats, outcome.falls_short), title, outcome.stars)


def _goal(captions: Captions) -> Html:
    if not captions.goal:
        return NOTHING
    speaker = tag("span", captions.speaker, class_="speaker") if captions.speaker else ""
    aims = " " + tag("small", captions.aims) if captions.aims else ""
    return joined(tag("b", captions.title), " ", speaker, tag("span", captions.goal), aims)


def _watching_dock(model: Model, playback: Playback) -> Dock:
    session = model.session
    # With open hands, the next player's cards wait until the last move has been seen.
    seat = session.curtain.viewer if session.seats.hide_hands else playback.before.to_act
    if session.curtain.is_down or seat == NOBODY or model.is_over:
        shown, pose = playback.close_up
        return closed_curtain(model.wording, shown, playback.told.text, pose=pose)
    return idle_controls(model.wording, model.draft.view, seat, playback.told.text)._replace(note=_hurry_note(model))


def _hurry_note(model: Model) -> str:
    return model.context.say("ask.hurry") if isinstance(model.source, Bot) and not model.is_hurried else ""


def _asking_dock(model: Model, news: News) -> Dock:
    session, wording, draft, source = model.session, model.wording, model.draft, model.source
    if session.curtain.awaits_mover:
        return question_curtain(model, news.words)
    waiting = _waiting_words(model)
    if session.curtain.is_down:
        return closed_curtain(wording, session.to_act, waiting, news.words)

    dock = controls(wording, draft, session.curtain.viewer)
    if isinstance(source, Script) and source.is_marked:
        return dock._replace(buttons=())
    if draft.view.question == "start" and draft.moves and model.captions.welcome and not draft.remark:
        return dock._replace(words=model.captions.welcome)
    if not (draft.moves or draft.card):
        dock = dock._replace(words=dock.words or waiting, buttons=_waiting_buttons(model), note=_hurry_note(model))
    # A card's text or an answer to a tap needs all the room, and by then the news has been read.
    has_room = not draft.card and draft.remark in (None, Cue.TURN_ENDS)
    return dock._replace(news=news.words) if has_room else dock


def _waiting_words(model: Model) -> str:
    """The words for a question that is not put to the person who holds the device."""
    match model.source:
        case StandIn() if model.draft.view.question == "interrupt":
            return blow(model.wording, model.draft.view)
        case Bot() | Script() | StandIn():
            key = "ask.thinking"
        case _:
            key = "ask.waiting"
    return model.context.say(key, name=model.wording.names[model.session.to_act])


def _waiting_buttons(model: Model) -> tuple[Button, ...]:
    if model.session.curtain.is_used and isinstance(model.source, Here | Link):
        return (Button(Cover(), model.context.say("curtain.done"), "main"),)
    return ()


def _seats(model: Model, chips: tuple[Node, ...]) -> tuple[Node, ...]:
    """The players' buttons. While a card that is aimed at players is chosen, a tap on one of them plays it."""
    if model.is_watching:
        return chips
    can_aim_at = model.draft.can_aim_at
    return tuple([with_command(chip, AimAt(seat)) if can_aim_at(seat) else chip for seat, chip in enumerate(chips)])


def _question(model: Model) -> object | None:
    if model.is_watching or isinstance(model.source, Bot | Script | StandIn):
        return None
    session = model.session
    return session.moves_made, session.curtain.viewer == NOBODY, model.draft.hinted


def _tools(model: Model) -> frozenset[type[Command]]:
    usable = {AskHint: model.can_hint, Undo: model.can_undo, Redo: model.can_redo, AskToGiveUp: model.can_give_up}
    return frozenset([tool for tool, is_usable in usable.items() if is_usable])
