"""A puzzle: it is played by the real rules, and any line that works solves it."""

from game.rules.moves import PASS
from game.rules.notation import write_move
from game.session.modes.puzzles import Puzzle, Verdict, number_of, puzzles, rivals_way_home, verdict
from game.session.storage.progress import finished, tick
from game.session.table.draft import Cue, Draft
from game.session.table.session import Session
from ui.app import App
from ui.commands import Command
from ui.commands.general import Go, Show
from ui.commands.table import Answer, AskHint, TypeMove, Undo
from ui.drawing.markup import Button, tag
from ui.scenes import Controls, TableScene
from ui.scenes.surroundings import side_button
from ui.screens.live import BotMoved, LiveScreen
from ui.screens.phases import Asking
from ui.text.prompts import prompt

SOLUTION_PAUSE = 1.3  # seconds for which each move is marked before it is made


class PlaySolution(Command): ...


class WayFound(Command):
    written: str  # empty if there is none


class PuzzleScreen(LiveScreen):
    def __init__(self, app: App, puzzle: Puzzle) -> None:
        super().__init__(app, Session(puzzle.record))
        self.puzzle = puzzle

    @property
    def verdict(self) -> Verdict | None:
        return verdict(self.puzzle.theme, self.session.view(0), self.session.view())

    def question(self) -> Asking:
        setting, draft, news = super().question()
        say, puzzle = self.app.say, self.puzzle
        title = f"{say(f'puzzle.{puzzle.theme}')} {number_of(puzzle)}"
        sides = side_button(Show("puzzles", puzzle.theme), "puzzle", say("puzzle.all"))
        sides += side_button(Go("puzzle", puzzle.id), "again", say("puzzle.retry"))
        sides += side_button(PlaySolution(), "next", say("puzzle.solution"))
        goal = f"{tag('b', title)} {tag('span', say(f'puzzle.{puzzle.theme}_goal'))}"
        setting = setting._replace(lesson=goal, piles=sides, kind="puzzle")
        return Asking(setting, Draft(draft.view, []) if self.verdict else draft, news)

    def question_scene(self, asking: Asking) -> TableScene:
        scene, session = super().question_scene(asking), self.session
        if not asking.draft.moves and (outcome := self.verdict) and isinstance(scene.dock, Controls):
            return scene._replace(dock=self.closing(scene.dock._replace(news="", hand=()), outcome), kind="verdict")
        usable = ((Undo, session.can_undo), (AskHint, session.may_move))
        return scene._replace(tools=frozenset([tool for tool, can in usable if can]))

    def closing(self, dock: Controls, outcome: Verdict) -> Controls:
        say, retry = self.app.say, Go("puzzle", self.puzzle.id)
        if outcome == "failed":
            buttons = (
                Button(PlaySolution(), say("puzzle.solution"), is_final=True),
                Button(retry, say("puzzle.retry"), "main"),
            )
            return dock._replace(words=say(f"puzzle.{self.puzzle.theme}_failed"), buttons=buttons)
        return dock._replace(words=say(f"puzzle.{self.puzzle.theme}_solved"), buttons=(self.next_button("main"),))

    def next_button(self, css_class: str) -> Button:
        """To the next that is unsolved."""
        ids, solved = list(puzzles()), finished(self.app.device.store, "puzzles")
        at = ids.index(self.puzzle.id)
        following = next((id for id in ids[at + 1 :] + ids[:at] if id not in solved), None)
        command = Go("puzzle", following) if following else Show("puzzles")
        return Button(command, self.app.say("puzzle.next" if following else "puzzle.all"), css_class, is_final=True)

    def ask(self, asking: Asking | None = None) -> None:
        if not (outcome := self.verdict):
            super().ask(asking)
            return
        if outcome == "solved":
            self.note_solved()
        self.transcript.add(self.app.say(f"puzzle.{self.puzzle.theme}_{outcome}"))
        self.enter(self.question())

    def note_solved(self) -> None:
        tick(self.app.device.store, "puzzles", self.puzzle.id)

    def handle_while_asking(self, asking: Asking, command: Command) -> None:
        session, draft = self.session, asking.draft
        match command:
            case PlaySolution():
                self.app.show(SolutionScreen(self.app, self.puzzle))
            case Undo() if session.can_undo and not self.verdict:
                session.undo()
                self.ask()
            case AskHint() if draft.moves:
                draft.remark = Cue.HINT_COMING
                self.enter(asking, self._find_way())
            case WayFound(written):
                draft.remark = Cue.NO_WAY
                if written:
                    draft.suggest(session.read(written), Cue.TRY_THIS)
                self.transcript.add(prompt(self.wording, draft))
            case _:
                super().handle_while_asking(asking, command)

    async def bot_move(self) -> str:
        """The rival takes any way home. There is one, or the puzzle would have been solved."""
        view = self.session.view()
        way = rivals_way_home(view) if view.turn == view.to_act else None
        return write_move(way[0] if way else PASS, view.cliff.grid)

    async def _find_way(self) -> Command:
        record, solution = self.session.record, self.puzzle.solution
        if list(record.moves) == solution[: len(record.moves)]:
            return WayFound(solution[len(record.moves)])
        return WayFound(str(await self.app.work("solve", record.to_json(), self.puzzle.theme)))


class SolutionScreen(PuzzleScreen):
    """It plays itself, and so solves nothing."""

    def note_solved(self) -> None:
        pass

    def closing(self, dock: Controls, outcome: Verdict) -> Controls:
        retry = Button(Go("puzzle", self.puzzle.id), self.app.say("puzzle.try_it"), "main")
        return dock._replace(words=self.app.say("puzzle.was_solution"), buttons=(self.next_button(""), retry))

    def question_scene(self, asking: Asking) -> TableScene:
        scene = super().question_scene(asking)._replace(tools=frozenset())
        is_playing = isinstance(scene.dock, Controls) and asking.draft.moves
        return scene._replace(dock=scene.dock._replace(buttons=())) if is_playing else scene

    def ask(self, asking: Asking | None = None) -> None:
        if self.verdict:
            super().ask(asking)
            return
        asking, written = asking or self.question(), self.puzzle.solution[self.session.moves_made]
        asking.draft.suggest(self.session.read(written), Cue.NEXT_IN_SOLUTION)
        self.enter(asking, self.after(SOLUTION_PAUSE, BotMoved(written)))

    def handle_while_asking(self, asking: Asking, command: Command) -> None:
        if not isinstance(command, Answer | Undo | AskHint | TypeMove):
            super().handle_while_asking(asking, command)


def opened(app: App, id: str) -> PuzzleScreen:
    return PuzzleScreen(app, puzzles()[id])
