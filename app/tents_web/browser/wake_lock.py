"""Keeping the screen awake while the player thinks."""

from __future__ import annotations

from typing import Protocol

from pyscript import document, window

from tents_web.browser.scope import Scope

AWAKE_FOR = 240
"""Seconds after the last move."""


class _Sentinel(Protocol):
    def release(self) -> object: ...


class WakeLock:
    def __init__(self, scope: Scope) -> None:
        self._held: _Sentinel | None = None
        self._is_wanted = False
        self._release_in = scope.timer(self.release)
        scope.on_close(self.release)

    def renew(self) -> None:
        """Stay awake for a few minutes from now, where the browser allows it."""
        self._release_in(AWAKE_FOR)
        if not self._is_wanted and not document.hidden:
            self._is_wanted = True
            if hasattr(window.navigator, "wakeLock"):
                # A phone that is saving its battery refuses, and sleeps as usual.
                window.navigator.wakeLock.request("screen").then(self._granted, lambda error: None)

    def release(self) -> None:
        self._is_wanted = False
        if self._held:
            self._held.release()
        self._held = None

    def _granted(self, sentinel: _Sentinel) -> None:
        if self._is_wanted and not self._held:
            self._held = sentinel
        else:
            sentinel.release()
