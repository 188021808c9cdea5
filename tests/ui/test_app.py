"""The app itself: its features, its dialogs and its crashes."""

import re

from game.tools.site.archives import WEB
from tests.browser.scenes import SIMPLE
from tests.games import position
from ui.core.commands import read_command
from ui.core.common import Back, CloseDialog, ShowMenu
from ui.core.routes import ToStart
from ui.features.start.commands import Resume
from ui.table.commands import TypeMove


def test_every_button_of_the_page_names_a_command():
    named = re.findall(r'data-action="([\w-]+)"(?: data-value="([^"]+)")?', (WEB / "index.html").read_text("utf-8"))
    assert len(named) > 15
    assert [read_command(*name).action for name in named] == [action for action, _ in named]


def test_back_closes_a_dialog_and_then_leaves_the_game_saved(stage):
    stage.open(SIMPLE).do(TypeMove("draw"), ShowMenu(), Back())
    assert stage.page.dialog is None
    assert stage.scene.name == "table"
    assert stage.do(Back()).scene.name == "start"
    assert stage.do(Resume()).wait().moves == ("draw",)


def test_a_command_that_drawing_itself_raises_waits_for_the_drawing_to_end(stage):
    drawn = []

    def draw(picture):
        dialog = picture().dialog
        if not dialog:
            stage.app.dispatch(ShowMenu())
        drawn.append(dialog)

    stage.page.draw = draw
    stage.do(ToStart())
    assert drawn == [None, "menu"]


def test_the_table_goes_on_once_the_sheet_about_a_crash_is_closed(stage):
    stage.open(position("a1", "c1"), table={"players": [{}, {"bot": "easy"}]}).do(TypeMove("end"))
    stage.app.crash(RuntimeError())
    stage.errors.clear()
    assert stage.do(CloseDialog()).wait().session.view().round == 2
