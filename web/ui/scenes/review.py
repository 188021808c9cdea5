"""The charts, marks and words of a review."""

from html import escape

from game.bots.reasons import Reason
from game.rules.events import Events, Fell
from game.rules.moves import END, Seat
from game.rules.notation import read_move
from game.session.jobs.review import Review, TurningPoint
from game.session.table import story
from game.session.table.history import turns_up_card
from game.session.table.session import Session
from game.session.table.suggestion import Suggestion
from ui.commands.review import ReviewSeat
from ui.drawing.chart import SIGNS, chance_chart, height_chart
from ui.drawing.markup import Html, head, sends, tag
from ui.text.events import event_text
from ui.text.language import sentence
from ui.text.plans import gains_text, plan_text
from ui.text.wording import Wording


def chances_picture(wording: Wording, review: Review, rounds: list[int], shown: int, seat: Seat, is_team: bool) -> Html:
    say = wording.say
    if review.is_done:
        key = "review.team_chance" if is_team else "review.chance_of"
        caption = tag("small", say(key, name=wording.names[seat], chance=review.chances[shown][seat]))
    else:
        progress = f'<progress value="{len(review.chances)}" max="{review.positions}"></progress>'
        caption = f'<label class="working">{tag("small", say("review.working"))}{progress}</label>'
    choices = "" if is_team else "".join([_seat_button(wording, it, it == seat) for it in range(len(wording.names))])
    marks = {made: point.kind for made, point in review.turning_points(seat).items()}
    line = [each[seat] for each in review.chances]
    chart = chance_chart(line, rounds, wording.climbers[seat], marks, shown, say("review.chart"))
    return f'<div class="chart-head">{caption}{choices}</div>{chart}'


def _seat_button(wording: Wording, seat: Seat, is_chosen: bool) -> Html:
    label = escape(wording.say("review.as_seen_by", name=wording.names[seat]))
    start = f'<button type="button" class="tool" {sends(ReviewSeat(seat))} aria-pressed="{str(is_chosen).lower()}"'
    return f'{start} aria-label="{label}" title="{label}">{head(wording.climbers[seat])}</button>'


def heights_picture(wording: Wording, by_round: dict[int, tuple[int, ...]]) -> Html:
    title = wording.say("ending.chart")
    label = "; ".join(
        f"{name}: {', '.join(str(rows[seat]) for rows in by_round.values())}" for seat, name in enumerate(wording.names)
    )
    return tag("small", title) + height_chart(by_round, wording.grid.rows, wording.climbers, f"{title}. {label}")


def note(wording: Wording, session: Session, review: Review, seat: Seat, shown: int, hint: Suggestion | None) -> Html:
    say, points = wording.say, review.turning_points(seat)
    if hint:
        words = plan_text(wording, session.open_view(shown), hint)
    elif shown in points:
        return _turning_point(wording, session, points[shown], shown, seat)
    elif shown == session.moves_made and review.is_done:
        words = say("review.found", count=len(points)) if points else say("review.none_found")
    else:
        words = event_text(wording, events[0]) if shown and (events := session.events(shown - 1, None)) else ""
    return f"{tag('b', f'{shown}/{session.moves_made}')} · {escape(words)}"


def _turning_point(wording: Wording, session: Session, point: TurningPoint, shown: int, seat: Seat) -> Html:
    say, view = wording.say, session.open_view(shown)
    name, move = wording.names[view.to_act], read_move(session.record.moves[shown], view)
    heading = f"{SIGNS[point.kind]} {say(f'review.{point.kind}', name=name)}"
    words = sentence(say("review.played", name=name, move=wording.move(move, view)))
    if point.better:
        words += f" {better_text(wording, point)}"
    elif point.kind.endswith("luck"):
        words = _luck(wording, session.events(shown, None)) or words
        if move == END and point.kind == "good_luck" and view.ruleset.mode == "race":
            words = say("review.no_more", name=name)
    step = f"{point.before}% → {point.after}%"
    if point.kind.startswith("rival"):  # The heading names the rival, but the figures are not theirs.
        step = f"{wording.names[seat]}: {step}"
    return f"{tag('b', heading, point.kind)} {tag('b', step)} {escape(words)}"


def better_text(wording: Wording, point: TurningPoint) -> str:
    """Where a plan gains nothing that can be named, the figure speaks for it."""
    assert point.better
    if point.better.gains[0].reason is Reason.LOOKS_BEST:
        return wording.say("review.keeps_chance", chance=point.before)
    return gains_text(wording, point.better, "review.better")


def _luck(wording: Wording, events: Events) -> str:
    """The cards that turned up, and the falls."""
    told = [
        event_text(wording, event) for event in story.told(events) if turns_up_card(event) or isinstance(event, Fell)
    ]
    return " ".join(map(sentence, told[:2]))
