"""The list of lessons."""

from game.session.storage.progress import finished
from ui.commands.general import Play
from ui.context import Context
from ui.drawing.markup import Button, group, tag, tick_mark
from ui.scenes import Sheet


def sheet(context: Context, _: str) -> Sheet:
    say, done, buttons = context.say, finished(context.store, "lessons"), []
    for number, (name, words) in enumerate(say.lessons.items(), 1):
        tick = tick_mark(say("play.lesson_done")) if name in done else ""
        buttons.append(Button(Play("lesson", name), f"{number}. {words['title']}", "lesson", tick))
    return Sheet(say("page.learn"), tag("p", say("play.lessons_note")) + group("stack", *buttons))
