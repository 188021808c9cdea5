"""The curtain, which covers the hand while everybody may look at the screen."""

from game.rules.moves import NOBODY, PASS, Seat
from game.rules.notation import write_move
from ui.board.climbers import Pose, figure
from ui.core.buttons import Button, Slider
from ui.core.html import NOTHING, Html, joined, tag
from ui.table.commands import PressMove, Reveal
from ui.table.controls import move_buttons
from ui.table.model import Model
from ui.table.scene import Curtain
from ui.table.surroundings import hand_slider
from ui.words.prompts import blow, prompt
from ui.words.wording import Wording


def curtain_words(model: Model) -> tuple[str, str]:
    """Whom the curtain waits for, and why."""
    wording, session, draft = model.wording, model.session, model.draft
    say, view, name = wording.say, draft.view, wording.names[session.to_act]
    if session.standing_answers:
        return say("curtain.dodges", name=name), say("curtain.pick_square", blow=blow(wording, view))
    if view.question == "interrupt":
        return say("curtain.hit_or_defend", name=name), blow(wording, view)
    if draft.moves:
        return name, prompt(wording, draft) if draft.remark else say(f"curtain.{view.question}")
    has_kept_device = session.curtain.last_holder == session.to_act
    return say("curtain.go_on" if has_kept_device else "curtain.pass_to", name=name), say("curtain.turn")


def question_curtain(model: Model, news: Html) -> Curtain:
    """The curtain for somebody who must decide. A victim is asked alike whatever they hold, which tells nothing."""
    wording, draft, seat = model.wording, model.draft, model.session.to_act
    pose: Pose = "afraid" if draft.view.question == "interrupt" else "ride"
    say, heading = wording.say, curtain_heading(wording, seat, *curtain_words(model), pose)
    if model.session.standing_answers:
        return Curtain(heading)
    if draft.view.question == "interrupt":
        how = say("curtain.how_to_defend", name=wording.names[seat])
        defend = Slider(Reveal(seat), say("curtain.defend"), how, wording.climbers[seat])
        return Curtain(
            heading, defend, (Button(PressMove(write_move(PASS, wording.grid)), wording.move(PASS, draft.view)),)
        )
    # A cell can be chosen with the hand covered, so the slider is then only on offer.
    slider = hand_slider(wording, seat, "quiet" if draft.moves else "main")
    return Curtain(heading, slider, move_buttons(wording, draft), note=news or joined(say("curtain.peek")))


def closed_curtain(wording: Wording, seat: Seat, words: str, news: Html = NOTHING, pose: Pose = "stand") -> Curtain:
    """The curtain while there is only something to watch."""
    return Curtain(curtain_heading(wording, seat, "", words, pose) if words else NOTHING, note=news)


def curtain_heading(wording: Wording, seat: Seat, title: str, words: str, pose: Pose = "stand") -> Html:
    emblem = figure(wording.climbers[seat], pose) if seat != NOBODY else ""
    return joined(emblem, tag("div", tag("h2", title) if title else "", tag("p", words)))
