"""A game that counts: it is saved, passed from hand to hand, and played with bots, hints and undo."""

from game.rules.moves import NOBODY, PASS, Seat
from game.session.storage.saves import Slot
from game.session.table.draft import Cue
from game.session.table.news import news
from game.session.table.seating import AWAY
from game.session.table.session import Session
from game.session.table.suggestion import Suggestion
from ui.app import App
from ui.commands import Command
from ui.commands.general import TabHidden
from ui.commands.table import AskHint, Cover, HandOver, Peek, Redo, Reveal, TakeBlow, Undo
from ui.drawing.markup import Button
from ui.scenes import Controls, TableScene
from ui.scenes.curtain import curtain, curtain_words
from ui.scenes.game_sheets import PLAYED_BY
from ui.scenes.surroundings import unsaved_warning
from ui.screens import Screen
from ui.screens.live import LiveScreen, Shown
from ui.screens.phases import Asking, Lifting
from ui.text.events import event_text
from ui.text.prompts import prompt

TURN_ENDS_SECONDS = 1.2  # to see the last move, and to undo it


class TurnSpent(Command): ...


class Hinted(Command):
    suggestion: Suggestion


class PlayScreen(LiveScreen):
    def __init__(self, app: App, session: Session, slot: Slot) -> None:
        super().__init__(app, session)
        self.slot = slot
        self.is_saved = True
        app.device.keep_storage()
        if any(player.bot for player in session.table.players):
            app.bots.wake()

    def ending(self) -> Screen:
        from ui.screens.ending import EndingScreen

        return EndingScreen(self)

    def seat_choices(self, seat: Seat) -> list[str]:
        """Once links have gone round, a hand that is not this device's own stays hidden from it."""
        session = self.session
        is_own = session.here is None or seat in session.here or not (session.sealed and session.hides_hands)
        may_leave = any(other != seat for other in session.people)
        return [it for it in PLAYED_BY if {"person": is_own, AWAY: may_leave}.get(it, True)]

    def scene(self) -> TableScene:
        return super().scene()._replace(warning="" if self.is_saved else unsaved_warning(self.app.say))

    def question_scene(self, asking: Asking) -> TableScene:
        session, scene = self.session, super().question_scene(asking)
        usable = ((Undo, session.can_undo), (Redo, session.can_redo), (AskHint, session.may_move))
        dock = scene.dock
        if session.is_curtained:
            dock = curtain(self.wording, asking.draft, session.may_take_blow, asking.news.words)
        elif isinstance(dock, Controls) and not (session.may_move or session.pending_bot):
            dock = dock._replace(buttons=(Button(Cover(), self.app.say("curtain.done"), "main"),))
        return scene._replace(dock=dock, tools=frozenset([tool for tool, can in usable if can]))

    def ask(self, asking: Asking | None = None) -> None:
        session = self.session
        if session.result is not None:
            self.app.show(self.ending())
            return
        asking = asking or self.question()
        super().ask(asking)
        self._hide_secrets(asking)
        if session.may_move and session.turn_is_spent:
            asking.draft.remark = None if asking.news.words else Cue.TURN_ENDS
            self.enter(asking, self.after(TURN_ENDS_SECONDS, TurnSpent()))

    def skip(self) -> None:
        if isinstance(self.phase, Lifting):
            self._show_hand()
        else:
            super().skip()

    def handle_while_asking(self, asking: Asking, command: Command) -> None:
        session = self.session
        match command:
            case Reveal() if session.is_curtained:
                self._lift_curtain(session.to_act)
            case Peek(seat) if session.may_peek and seat in session.people:
                self.app.dialog = None
                self._lift_curtain(seat)
            case TakeBlow() if session.may_take_blow:
                self.make(PASS)
            case Cover() | TabHidden() if session.uses_curtains:
                self.app.dialog = None
                session.cover()
                self.ask()
            case Undo() if session.can_undo:
                session.undo()
                self.save()
                self.transcript.forget_all()  # A card that was taken back is a secret again.
                self.transcript.add(self.app.say("play.undone"))
                self.ask()
            case Redo() if session.can_redo:
                session.redo()
                self.show_new_moves()
            case TurnSpent():
                session.end_spent_turn()
                self.show_new_moves()
            case AskHint() if session.may_move and asking.draft.remark is not Cue.HINT_COMING:
                asking.draft.remark = Cue.HINT_COMING
                self.enter(asking, self._fetch_hint())
            case Hinted(suggestion):
                asking.draft.suggest(session.read(suggestion.move), suggestion)
                self.transcript.add(prompt(self.wording, asking.draft))
            case HandOver(seat, player) if player in self.seat_choices(seat):
                self._hand_over(seat, player)
            case _:
                super().handle_while_asking(asking, command)

    async def bot_move(self) -> str:
        return (await self.app.suggest(self.session.record, str(self.session.pending_bot))).move

    def show_new_moves(self) -> None:
        self.save()
        super().show_new_moves()

    async def _fetch_hint(self) -> Command:
        return Hinted(await self.app.suggest(self.session.record, "expert"))

    def _hand_over(self, seat: Seat, player: str) -> None:
        from ui.screens.tables import table_for

        session = self.session
        if player == AWAY or (player == "person" and session.here is not None):
            session.mark_away(seat, player == AWAY)
        else:
            session.hand_over(seat, PLAYED_BY[player])
        self.save()
        self.app.show(table_for(self.app, session, self.slot))

    def _lift_curtain(self, seat: Seat) -> None:
        scene = self.drawn._replace(dock=Controls(), is_stale=True)
        self.session.reveal(seat)
        if self.app.page.prefers_stillness():
            self._show_hand()
        else:
            self.enter(Lifting(scene), self.after_frame(Shown()))

    def _show_hand(self) -> None:
        for event in news(self.session, self.session.holder):
            self.transcript.add(event_text(self.wording, event))
        self.ask()

    def _hide_secrets(self, asking: Asking) -> None:
        if self.session.hides_hands and self.session.viewer == NOBODY:
            self.transcript.forget_secrets()
            self.app.page.clear_typed_move()
        if self.session.is_curtained:
            self.transcript.add(". ".join(curtain_words(self.wording, asking.draft)), is_public=True)

    def save(self) -> None:
        key = self.slot.key
        self.is_saved = self.slot.save(self.session, self.app.device.now())
        if self.slot.key != key:
            self.app.page.notify(self.app.say("files.other_tab"))
