"""What Progress tells of the wins: a row for each size and level, the history, and what to try."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from tents.bank import Bank
from tents.language import _, ngettext
from tents.technique_table import HINT_ORDER
from tents_web.model.game.bank_tally import BankTally
from tents_web.model.game.deck import Choice
from tents_web.model.game.game import Game
from tents_web.model.game.records import WIN
from tents_web.model.game.standings import WinEntry, first_wins
from tents_web.model.levels import LEVEL_NAMES, puzzle_title
from tents_web.model.store import Store

RECENT = 10
"""How many wins count as recent."""
RUN = 5
"""How many unaided wins in a row suggest the next level."""
_SIDES_WITH_EVERY_LEVEL = range(5, 31)
_LEVELS = [*LEVEL_NAMES, ""]
_NEXT_LEVEL = dict(zip(LEVEL_NAMES, _LEVELS[1:], strict=True))


class Category(NamedTuple):
    """The wins of one size and level."""

    size: str
    choice: Choice
    wins: list[WinEntry]
    """Oldest first."""
    times: list[float]
    """Of the unaided ones."""
    tally: BankTally | None
    """`None` if the bank has no puzzles of this size and level."""

    @property
    def title(self) -> str:
        return puzzle_title(self.size, self.choice.level)

    @property
    def counts(self) -> list[str]:
        """Such as "37 of 120", and the number of wins too where that leaves some out."""
        # Translators: How many puzzles of one size and level have been solved.
        wins = ngettext("{count} solved", "{count} solved", len(self.wins))
        if not (self.tally and self.tally.is_counted):
            return [wins]
        # Translators: How many of the ready-made puzzles have been solved, such as "37 of 120".
        banked = _("{solved} of {total}", solved=self.tally.solved, total=self.tally.total)
        return [banked] if self.tally.solved == len(self.wins) else [banked, wins]

    @property
    def best(self) -> float | None:
        return min(self.times, default=None)

    @property
    def recent_times(self) -> list[float]:
        return self.times[-RECENT:]

    @property
    def median(self) -> float | None:
        """Of the recent times. Importing `statistics` would take longer than all of Progress."""
        times = sorted(self.recent_times)
        middle = len(times) // 2
        return (times[middle] + times[~middle]) / 2 if times else None


class Overview:
    def __init__(self, store: Store, bank: Bank) -> None:
        self._store = store
        by_size = first_wins(store)
        self.history = sorted(chain.from_iterable(by_size.values()), reverse=True)
        """Every solved puzzle, the latest first and the undated last."""
        self.categories = sorted(
            (it for size, wins in by_size.items() for it in _categories(store, bank, size, wins)),
            key=lambda it: (it.choice.width, it.choice.height, _LEVELS.index(it.choice.level)),
        )

    def count_on(self) -> bool:
        """Take a step in counting the bank's puzzles, and say whether there was one to take."""
        for category in self.categories:
            if category.tally and not category.tally.is_counted:
                category.tally.count_on()
                return True
        return False

    def lesson(self, unfinished: Iterable[Game]) -> str | None:
        """The technique hinted at in most of the recent games; of several, the one taught first."""
        recent = self.history[:RECENT]
        wins = filter(None, (self._store.read(WIN, it.name) for it in recent if it.helped))
        since = recent[-1].won_at if len(recent) == RECENT else 0
        hinted = Counter(chain.from_iterable(win.hinted for win in wins))
        for game in unfinished:
            if game.played_at >= since:
                hinted.update(set(game.hints))
        return max(filter(hinted.get, HINT_ORDER), key=hinted.__getitem__, default=None)

    def next_level(self) -> Choice | None:
        """After a run of unaided wins at a size and level played lately, until one is won there."""
        won = {it.choice for it in self.categories}
        recent = self.history[:RECENT]
        for category in sorted(self.categories, key=lambda it: it.wins[-1], reverse=True):
            run, choice = category.wins[-RUN:], category.choice
            harder = choice._replace(level=_NEXT_LEVEL.get(choice.level, ""))
            is_run = len(run) == RUN and run[-1] in recent and not any(it.helped for it in run)
            is_on_offer = harder.level and all(it in _SIDES_WITH_EVERY_LEVEL for it in choice[:2])
            if is_run and is_on_offer and harder not in won:
                return harder
        return None


def _categories(store: Store, bank: Bank, size: str, wins: list[WinEntry]) -> Iterable[Category]:
    width, _cross, height = size.partition("×")
    if not (width.isdecimal() and height.isdecimal()):
        return
    by_level: defaultdict[str, list[WinEntry]] = defaultdict(list)
    for win in wins:
        by_level[win.level if win.level in LEVEL_NAMES else ""].append(win)
    for level, its_wins in by_level.items():
        choice = Choice(int(width), int(height), level)
        codes = choice.codes(bank)
        tally = BankTally(store, f"{size}:{level}", codes, its_wins) if codes else None
        times = [it.seconds for it in its_wins if not it.helped]
        yield Category(size, choice, its_wins, times, tally)
