"""A game in which somebody is away: the turn goes to them as a link."""

from game.session.storage.saves import Slot, find_save
from game.session.table.session import Session
from ui.app import App
from ui.commands import Command
from ui.commands.general import ShareText, Show, StoreChanged
from ui.commands.table import Answer, Share
from ui.drawing.markup import Button
from ui.drawing.units import icon
from ui.opening import open_save
from ui.scenes import Controls, TableScene
from ui.scenes.sharing import share_sheet
from ui.screens.ending import EndingScreen
from ui.screens.game import GameScreen
from ui.screens.phases import Asking
from ui.screens.play import PlayScreen

MOST_SHOWN = 40  # moves


class SendTurn(Answer): ...


class ApartScreen(PlayScreen):
    def __init__(self, app: App, session: Session, slot: Slot, moves_seen: int | None) -> None:
        super().__init__(app, session, slot)
        self._moves_seen = moves_seen

    def begin(self) -> None:
        seen, self._moves_seen = self._moves_seen, None
        if seen is None or seen >= self.session.moves_made or self.app.page.prefers_stillness():
            super().begin()
        else:
            GameScreen.begin(self)
            self.catch_up(max(seen, self.session.moves_made - MOST_SHOWN))

    def ending(self) -> EndingScreen:
        return ApartEnding(self)

    def question_scene(self, asking: Asking) -> TableScene:
        session, say, scene = self.session, self.app.say, super().question_scene(asking)
        if not (session.is_away(session.to_act) and isinstance(dock := scene.dock, Controls)) or asking.draft.card:
            return scene
        name, is_sent = self.wording.names[session.to_act], session.sealed == session.moves_made > 0
        send = Button(
            SendTurn(), say("apart.send_again" if is_sent else "apart.send"), "main", icon("send"), not is_sent
        )
        hide = dock.buttons * (session.uses_curtains and not session.may_peek)
        buttons = hide or (Button(Show("reply"), say("apart.open_reply")), send)
        words = dock.words if asking.draft.remark else say("apart.waiting" if is_sent else "apart.to_send", name=name)
        return scene._replace(dock=dock._replace(buttons=buttons, words=words, news=dock.news * (not is_sent)))

    def handle(self, command: Command) -> None:
        if isinstance(command, StoreChanged) and self.slot.has_moved_on:  # The reply was opened in another tab.
            self.app.wait_for(open_save(self.app, find_save(self.app.device.store, self.slot.key)))
        else:
            super().handle(command)

    def handle_while_asking(self, asking: Asking, command: Command) -> None:
        if isinstance(command, SendTurn | Share):
            self.session.seal()
            self.save()
        if isinstance(command, SendTurn):
            _send(self, self.app.say("apart.send_to", name=self.wording.names[self.session.to_act]))
        else:
            super().handle_while_asking(asking, command)


class ApartEnding(EndingScreen):
    def extra_buttons(self) -> list[Button]:
        return [Button(SendTurn(), self.app.say("apart.send_result"), "quiet", icon("send"))]

    def handle(self, command: Command) -> None:
        if isinstance(command, SendTurn):
            _send(self, self.app.say("apart.send_result"))
        else:
            super().handle(command)


def _send(screen: GameScreen, title: str) -> None:
    app = screen.app
    app.dialog = share_sheet(app.say, title, app.say("apart.for_friends"), screen.link(), with_code=True)
    app.handle(ShareText())
