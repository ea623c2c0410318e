"""Works out a puzzle's level in the background, while its answer is already on show."""

from __future__ import annotations

from collections.abc import Callable

from tents.puzzle import Puzzle
from tents_web.model.solver.explanation import Explanation
from tents_web.model.solver.view import LevelTexts
from tents_web.model.tasks import Tasks


class LevelFinder:
    def __init__(self, tasks: Tasks, on_found: Callable[[], object]) -> None:
        self._tasks, self._on_found = tasks, on_found
        self._found: dict[Puzzle, LevelTexts] = {}

    def texts(self, puzzle: Puzzle) -> LevelTexts:
        """Empty until the level is known."""
        return self._found.get(puzzle, LevelTexts())

    def follow(self, explanation: Explanation | None) -> None:
        """Stop any work, and start anew if this stage of the explanation gives the level."""
        self._tasks.cancel()
        if not explanation or explanation.stage not in ("verdict", "ending", "answer"):
            return
        analysis, puzzle = explanation.analysis, explanation.position.puzzle
        if analysis.agreeing and len(analysis.solutions) == 1 and puzzle not in self._found:
            from tents_web.model.solver.level import describe_level

            def found(texts: LevelTexts) -> None:
                self._found = {puzzle: texts}
                self._on_found()

            self._tasks.run(describe_level, puzzle, then=found)
