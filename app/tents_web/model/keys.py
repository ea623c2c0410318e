"""A key press as a short name such as `t`, `shift+left` or `undo`."""

from __future__ import annotations

ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_ALIASES = {" ": "press", "enter": "press", "delete": "backspace"}


def key_name(key: str, *, shift: bool = False, command: bool = False, alt: bool = False) -> str:
    """`command` is Ctrl or Cmd. The name is empty for the shortcuts that are the browser's."""
    name = key.lower().removeprefix("arrow")
    if alt:
        return ""
    if command:
        return {"z": "redo" if shift else "undo", "y": "redo"}.get(name, "")
    if shift and name in ARROWS:
        return f"shift+{name}"
    return _ALIASES.get(name, name)
