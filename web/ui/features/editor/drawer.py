"""The deck editor. Its form is mended in place, so that a change disturbs no typing, no focus and no scrolling."""

from itertools import zip_longest

from pyscript import document

from ui.browser import dom
from ui.browser.dom import Element
from ui.browser.drawer import Drawer
from ui.features.editor.scene import EditorScene


class EditorDrawer(Drawer[EditorScene]):
    def draw(self, scene: EditorScene, is_new_screen: bool) -> None:
        body, form = dom.by_id("editor-body"), dom.by_id("editor-form")
        if is_new_page := dom.set_attribute("editor", "data-page", str(scene.page)):
            body.scrollTop = dom.by_id("editor").scrollTop = 0  # On a very small screen the whole editor scrolls.
            form.replaceChildren()
        body.style.setProperty("--scrolled", f"{body.scrollTop}px")
        parts = scene.parts._asdict()
        wanted = document.createElement("template")
        wanted.innerHTML = str(parts.pop("form"))
        _mend_children(form, wanted.content)
        for id, html in parts.items():
            dom.fill(f"editor-{id}", html)
        if is_new_page:
            dom.focus(dom.by_id("editor-head"))
        for id, value in scene.values.items():
            field = document.getElementById(id)
            if isinstance(value, bool):
                field.checked = value
            elif id != scene.typed_in and field.value != value:
                field.value = value
        if scene.in_view and (changed := document.getElementById(scene.in_view)):
            changed.scrollIntoView(*dom.as_js([{"block": "center"}]))


def _mend_children(parent: Element, model: Element) -> None:
    """Make the parent's children like the model's. An element with an id is never made into another."""
    for child, wanted in zip_longest(list(parent.childNodes), list(model.childNodes)):
        if wanted is None:
            child.remove()
        elif child is None:
            parent.append(wanted)
        elif child.isEqualNode(wanted):
            continue
        elif child.nodeName == wanted.nodeName != "#text" and child.id == wanted.id:
            _mend_attributes(child, wanted)
            _mend_children(child, wanted)
        else:
            child.replaceWith(wanted)


def _mend_attributes(element: Element, model: Element) -> None:
    names = list(model.getAttributeNames())
    for name in set(element.getAttributeNames()).difference(names):
        element.removeAttribute(name)
    for name in names:
        element.setAttribute(name, model.getAttribute(name))
