"""The deck editor. What its fields hold is apart from their markup, so that none is rebuilt while it is typed in."""

from pyscript import document

from ui.browser import dom
from ui.scenes import EditorScene


def draw_editor(scene: EditorScene) -> None:
    for id, html in scene.parts._asdict().items():
        dom.fill(f"editor-{id}", html)
    if dom.set_attribute("editor", "data-page", str(scene.page)):
        dom.by_id("editor-body").scrollTop = 0
        dom.focus(dom.by_id("editor-head"))
    for id, value in scene.values.items():
        field = document.getElementById(id)
        if isinstance(value, bool):
            field.checked = value
        elif id != scene.typed_in and field.value != value:
            field.value = value
    if scene.in_view and (changed := document.getElementById(scene.in_view)):
        changed.scrollIntoView(*dom.as_js([{"block": "center"}]))
