"""Starting a game of a chosen size and level: from the bank, or made in the worker."""

from __future__ import annotations

from collections.abc import Callable
from random import random
from time import time

from tents.formats.puzzlink import to_code
from tents.puzzle import Puzzle, PuzzleError
from tents_web.browser.app import App
from tents_web.browser.scope import Scope, guarded, report
from tents_web.model.game.deck import Choice, deal, make
from tents_web.model.game.saves import Game, Slot
from tents_web.model.marking.history import History

MAKING = "Making your puzzle…"


class _Order:
    """A puzzle asked of the worker, perhaps before anyone wants it."""

    def __init__(self, choice: Choice) -> None:
        from tents_web.browser import jobs

        self.choice = choice
        self.outcome: Puzzle | Exception | None = None
        self.on_ready: Callable[[], object] | None = None
        seed = int(random() * 2**48)
        jobs.run(make, choice, seed, then=self._ready, failed=self._ready)

    def _ready(self, outcome: Puzzle | Exception) -> None:
        self.outcome = outcome
        if self.on_ready:
            guarded(self.on_ready)


class Dealer:
    """Deals for one screen. `say` is told when a puzzle is being made, or why it cannot be."""

    _order: _Order | None = None  # Shared, so that a puzzle made ahead outlives its screen.

    def __init__(self, app: App, scope: Scope, say: Callable[[str], object]) -> None:
        self._app, self._say = app, say
        scope.on_close(self.withdraw)

    def prepare(self, choice: Choice) -> None:
        """Have a puzzle of this choice made ahead, if the bank has none."""
        order = Dealer._order
        if choice.codes(self._app.bank) or (order and order.choice == choice):
            return
        # An earlier order is left to end, as cancelling it would restart the worker.
        self.withdraw()
        Dealer._order = _Order(choice)

    def start(self, choice: Choice) -> None:
        self.withdraw()
        if choice.codes(self._app.bank):
            self._open(deal(self._app.store, self._app.bank, choice, random), choice)
            return
        self.prepare(choice)
        self._collect()

    def withdraw(self) -> None:
        """Stop waiting for a puzzle."""
        if Dealer._order:
            Dealer._order.on_ready = None

    def _collect(self) -> None:
        order = Dealer._order
        assert order
        if order.outcome is None:
            order.on_ready = self._collect
            self._say(MAKING)
            return
        Dealer._order = None
        if isinstance(order.outcome, Puzzle):
            self._open(order.outcome, order.choice)
            self.prepare(order.choice)
        elif isinstance(order.outcome, PuzzleError):
            self._say(str(order.outcome))
        else:
            self._say("")
            report(order.outcome)

    def _open(self, puzzle: Puzzle, choice: Choice) -> None:
        app = self._app
        game = Game(to_code(puzzle), History(puzzle), choice.level, played_at=time())
        app.close_screen()
        Slot(app.store, app.tab_store, random).begin(game)
        app.go(game.address)
