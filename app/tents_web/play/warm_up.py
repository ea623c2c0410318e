"""Throwaway taps and hints, for the page to draw unseen while it is idle.

Chromium recompiles Python's interpreter when that first takes a new path, which would make the
first tap or hint of a visit take several times as long as the rest.
"""

from __future__ import annotations

from collections.abc import Iterator

from tents.hinter import next_real_step
from tents.step import Hint
from tents.wording.moves import move_text
from tents_web.board.gestures import DRAW_AND_ZOOM, Gestures
from tents_web.board.labels import change_label
from tents_web.board.marking.history import History
from tents_web.board.marking.marker import Marker
from tents_web.board.scene import Scene
from tents_web.board.viewport import Viewport
from tents_web.platform.settings import Settings
from tents_web.play.feedback import on_the_board
from tents_web.play.hints import marks_after, on_hint

_QUICK_TO_FIND = "last-cells", "only-spot", "exact-fit", "next-door"


def throwaway_taps(history: History, view: Viewport) -> Iterator[Scene]:
    """Yield the scenes of three taps: a tent, another beside it, and grass."""
    marker, gestures = Marker(history, Settings()), Gestures(DRAW_AND_ZOOM)
    cells = view.grid.cells(history.position.open)[:2]
    for point in map(view.centre, cells + cells[:1]):
        before = marker.scene
        gestures.down(view, 0, point, "touch")
        if gesture := gestures.up(view, 0, point):
            marker.gesture(gesture)
        shown = on_the_board(marker.history, shows_faults=True)
        shown.message.text  # noqa: B018 (wording it is the point)
        change_label(before, marker.scene)
        yield marker.scene._replace(faults=shown.faults)


def throwaway_hints(history: History) -> Iterator[Scene]:
    """Yield the scenes of two hints, if the board has steps that are quick to find."""
    marker = Marker(history, Settings())
    for _ in range(2):
        before = marker.history
        routine, step = next_real_step(before.position, techniques=_QUICK_TO_FIND)
        if step := routine or step:
            marker.play(marks_after(before, marker.settings, Hint(step), "move"))
            move_text(step)
            shown = on_hint(before.position, Hint(step), "move")
            yield marker.scene._replace(highlights=shown.highlights)
