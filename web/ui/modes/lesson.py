"""A lesson: a scripted game, with a line of words for each of the learner's moves."""

from game.session.modes.lessons import LEARNER, LESSONS, RIVAL
from game.session.storage.progress import tick
from game.session.table.session import Session
from game.session.table.sources import Script
from ui.commands.general import Go, Play
from ui.context import Context
from ui.drawing.markup import Button
from ui.effects import Effects
from ui.table.mode import Captions, Outcome, PlayMode
from ui.table.screen import sit_down


def opened(context: Context, name: str) -> Effects:
    return sit_down(context, _mode(name), Session(LESSONS[name].record))


def _mode(name: str) -> PlayMode:
    moves, names = LESSONS[name].moves, list(LESSONS)
    number = names.index(name) + 1

    def next_move(session: Session) -> str:
        return moves[session.moves_made]

    def is_over(session: Session) -> bool:
        return session.moves_made >= len(moves)

    def captions(session: Session, context: Context) -> Captions:
        words = context.say.lessons[name]
        line = sum(session.is_own_move(made, LEARNER) for made in range(session.moves_made))
        if session.to_act == RIVAL and not is_over(session):  # The learner's last line stays while the rival moves.
            line -= 1
        return Captions(f"{number}/{len(names)} · {words['title']}", words["lines"][line])

    def outcome(session: Session, context: Context) -> Outcome:
        say = context.say
        if number == len(names):
            return Outcome(say("play.lesson_done"), (Button(Go("start"), say("ending.leave"), "main"),))
        following = Button(Play("lesson", names[number]), say("play.next_lesson"), "main")
        return Outcome(say("play.lesson_done"), (Button(Go("start"), say("ending.leave")), following))

    def note_if_done(session: Session, context: Context) -> None:
        if is_over(session):
            tick(context.store, "lessons", name)

    return PlayMode(
        outcome,
        is_over,
        captions,
        layout="lesson",
        scripts={RIVAL: Script(next_move)},
        only_move=next_move,
        hint=None,
        has_undo=False,
        keep_progress=note_if_done,
    )
