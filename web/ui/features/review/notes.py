"""The charts, marks and words of a review."""

from game.bots.reasons import Reason
from game.rules.events import Events, Fell
from game.rules.moves import END, Seat
from game.rules.notation import read_move
from game.session.jobs.review import Review, TurningPoint
from game.session.table import story
from game.session.table.highlights import Highlight
from game.session.table.history import turns_up_card
from game.session.table.session import Session
from game.session.table.suggestion import Suggestion
from ui.board.climbers import Pose, figure
from ui.core.buttons import button, group
from ui.core.html import Content, Html, head, joined, progress_bar, tag
from ui.core.language import sentence
from ui.features.review.chart import SIGNS, chance_chart, height_chart
from ui.features.review.commands import ReviewSeat
from ui.words.events import event_text
from ui.words.plans import gains_text, plan_text
from ui.words.wording import Wording

MARK_WIDTH = 0.075  # of the chart's, on a phone


def moment(wording: Wording, best: Highlight) -> Html:
    say, name, has_fallen = wording.say, wording.names[best.seat], best.rows < 0
    words = say("review.fell" if has_fallen else "review.climbed", name=name, count=abs(best.rows))
    return _told(wording, best.seat, "fall" if has_fallen else "cheer", say("review.moment"), words)


def lesson(wording: Wording, session: Session, review: Review, seat: Seat) -> Html:
    say, made = wording.say, review.lesson(session)
    seats = [] if wording.is_team or len(session.seats.own) < 2 else session.seats.own
    choices = (
        group("chart-head", tag("span"), *[_seat_button(wording, it, it == seat) for it in seats]) if seats else ""
    )
    if not review.is_done:
        words = progress_bar(say("review.working"), len(review.chances), review.positions)
        return _told(wording, seat, "hold", say("review.lesson"), words) + choices
    if made is None:
        return _told(wording, seat, "cheer", say("review.lesson"), say("review.no_mistake")) + choices
    view = session.open_view(made)
    move = wording.move(read_move(session.record.moves[made], view), view)
    played = sentence(say("review.played", name=wording.names[view.to_act], move=move))
    words = joined(played, " ", better_text(wording, review.turning_points[made]))
    return _told(wording, view.to_act, "dazed", say("review.lesson"), words) + choices


def _told(wording: Wording, seat: Seat, pose: Pose, title: str, words: Content) -> Html:
    return group("told", figure(wording.climbers[seat], pose), tag("div", tag("h3", title), tag("div", words)))


def chances_picture(wording: Wording, review: Review, rounds: list[int], shown: int, seat: Seat) -> Html:
    say, is_team = wording.say, wording.is_team
    if review.is_done:
        key = "review.team_chance" if is_team else "review.chance_of"
        caption = tag("small", say(key, name=wording.names[seat], chance=review.chances[shown]))
    else:
        caption = progress_bar(say("review.working"), len(review.chances), review.positions)
    choices = [] if is_team else [_seat_button(wording, it, it == seat) for it in range(len(wording.names))]
    marks = _spaced_marks(review, shown)
    chart = chance_chart(review.chances, rounds, wording.climbers[seat], marks, shown, say("review.chart"))
    return group("chart-head", caption, *choices) + chart


def _spaced_marks(review: Review, shown: int) -> dict[int, str]:
    """The turning points that have room for a mark: the one on show, then mistakes, and then the largest."""
    points, marks = review.turning_points, dict[int, str]()
    for made in sorted(points, key=lambda it: (it != shown, not points[it].better, -points[it].size)):
        if all(abs(made - other) >= MARK_WIDTH * review.positions for other in marks):
            marks[made] = points[made].kind
    return marks


def _seat_button(wording: Wording, seat: Seat, is_chosen: bool) -> Html:
    label, face = wording.say("review.as_seen_by", name=wording.names[seat]), head(wording.climbers[seat])
    return button(ReviewSeat(seat), face, class_="tool", aria_pressed=is_chosen, aria_label=label, title=label)


def heights_picture(wording: Wording, by_round: dict[int, tuple[int, ...]]) -> Html:
    title = wording.say("ending.chart")
    label = "; ".join(
        f"{name}: {', '.join(str(rows[seat]) for rows in by_round.values())}" for seat, name in enumerate(wording.names)
    )
    return tag("small", title) + height_chart(by_round, wording.grid.rows, wording.climbers, f"{title}. {label}")


def note(wording: Wording, session: Session, review: Review, seat: Seat, shown: int, hint: Suggestion | None) -> Html:
    say, points = wording.say, review.turning_points
    if hint:
        words = plan_text(wording, session.open_view(shown), hint)
    elif shown in points:
        return _turning_point(wording, session, points[shown], shown, seat)
    elif shown == session.moves_made and review.is_done:
        words = say("review.found", count=len(points)) if points else say("review.none_found")
    else:
        words = event_text(wording, events[0]) if shown and (events := session.events(shown - 1, None)) else ""
    return tag("b", f"{shown}/{session.moves_made}") + f" · {words}"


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
    return joined(tag("b", heading, class_=point.kind), " ", tag("b", step), " ", words)


def better_text(wording: Wording, point: TurningPoint) -> str:
    """What the better plan gains. Where that has no name, the figure speaks for it."""
    assert point.better
    if point.better.gains[0].reason in (Reason.LOOKS_BEST, Reason.NO_BETTER):
        return wording.say("review.keeps_chance", chance=point.before)
    return gains_text(wording, point.better, "review.better")


def _luck(wording: Wording, events: Events) -> str:
    """The cards that turned up, and the falls."""
    told = [
        event_text(wording, event) for event in story.told(events) if turns_up_card(event) or isinstance(event, Fell)
    ]
    return " ".join(map(sentence, told[:2]))
