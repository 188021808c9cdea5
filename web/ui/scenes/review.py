"""The charts, marks and words of a review."""

from html import escape

from game.rules.cards import Mode
from game.rules.notation import read_move
from game.rules.view import View
from game.session.jobs.review import Review, TurningPoint
from game.session.table.draft import Draft
from game.session.table.history import turns_up_card
from game.session.table.session import Session
from game.session.table.suggestion import Suggestion
from ui.drawing.chart import chance_chart, height_chart
from ui.drawing.markup import Html, tag
from ui.scenes import Marks
from ui.scenes.marks import draft_marks
from ui.text.events import event_text, lines
from ui.text.language import sentence
from ui.text.wording import Wording


def chances_picture(wording: Wording, review: Review, rounds: list[int], shown: int, mode: Mode) -> Html:
    say, climbers = wording.say, wording.climbers[:1] if mode == "coop" else wording.climbers
    names = [say("review.team")] if mode == "coop" else wording.names
    if review.is_done:
        chances = " · ".join(f"{name} {chance:.0%}" for name, chance in zip(names, review.chances[shown], strict=False))
        caption = tag("small", say("review.chance_of", chances=chances))
    else:
        progress = f'<progress value="{len(review.chances)}" max="{review.positions}"></progress>'
        caption = f'<label class="working">{tag("small", say("review.working"))}{progress}</label>'
    marks = {made: point.kind for made, point in review.turning_points.items()}
    return caption + chance_chart(review.chances, rounds, climbers, marks, shown, say("review.chart"))


def heights_picture(wording: Wording, by_round: dict[int, tuple[int, ...]]) -> Html:
    title = wording.say("ending.chart")
    label = "; ".join(
        f"{name}: {', '.join(str(rows[seat]) for rows in by_round.values())}" for seat, name in enumerate(wording.names)
    )
    return tag("small", title) + height_chart(by_round, wording.grid.rows, wording.climbers, f"{title}. {label}")


def with_move(wording: Wording, view: View, standing: Marks, suggestion: Suggestion) -> Marks:
    """The marks with the move drawn as a hint, and nothing else on offer."""
    move = read_move(suggestion.move, view)
    draft = Draft(view, [move])
    draft.suggest(move, suggestion)
    marks = draft_marks(wording, draft, standing)
    return marks._replace(labels=standing.labels, classes=dict.fromkeys(marks.classes, "hinted"))


def note(wording: Wording, session: Session, review: Review, shown: int, hint: Suggestion | None) -> Html:
    say, points = wording.say, review.turning_points
    if hint:
        words = _advice(wording, session.open_view(shown), hint, "ask.hint")
    elif shown in points:
        return _turning_point(wording, session, points[shown], shown)
    elif shown == session.moves_made and review.is_done:
        words = say("review.found", count=len(points)) if points else say("review.none_found")
    else:
        words = next((line.text for line in lines(wording, session.events(shown - 1, None))), "") if shown else ""
    return f"{tag('b', f'{shown}/{session.moves_made}')} · {escape(words)}"


def _turning_point(wording: Wording, session: Session, point: TurningPoint, shown: int) -> Html:
    say, view = wording.say, session.open_view(shown)
    heading = say(f"review.{point.kind}", points=point.points)
    if point.better:
        played = wording.move(read_move(session.record.moves[shown], view))
        words = sentence(say("review.played", name=wording.names[view.to_act], move=played))
        words += f" {_advice(wording, view, point.better, 'review.better')}"
    else:
        words = sentence(event_text(wording, next(filter(turns_up_card, session.events(shown, None)))))
    return f"{tag('b', heading, point.kind)} {escape(words)}"


def _advice(wording: Wording, view: View, suggestion: Suggestion, key: str) -> str:
    move, reason, seat, cell = suggestion
    because = wording.say.of(reason, seat=wording.names[seat], cell=cell)
    return sentence(wording.say(key, move=wording.move(read_move(move, view)), reason=because))
