"""The page's entry point, run by PyScript. It only wires the parts together."""

from ui import app_buttons, dom
from ui.app import App
from ui.gestures import Gestures
from ui.runtime import Runtime

app = App(Runtime(validation="assets/@@pydantic.zip@@", worker="assets/@@worker.py@@"))
dom.on_error = app.crashed
Gestures(app).listen()
app_buttons.begin(app)
