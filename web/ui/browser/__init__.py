"""The browser, as `ui.core.ports` describes it, and the listeners that make commands. It knows no screen."""
