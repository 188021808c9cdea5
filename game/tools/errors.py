class ToolError(Exception):
    """A command cannot go on. The message says why, and what to do about it."""
