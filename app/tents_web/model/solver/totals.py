"""The running totals of trees, rows and columns, which show a typo at once."""

from __future__ import annotations

from typing import Literal, NamedTuple

from tents.puzzle import Puzzle
from tents.search.totals import adds_up


class Total(NamedTuple):
    amount: int
    is_partial: bool
    """Whether a number is missing, so that the true total may be more."""
    state: Literal["open", "agrees", "differs"]


def totals(puzzle: Puzzle) -> dict[str, Total]:
    """By name. When two agree and the third does not, only the third differs."""
    trees = puzzle.trees.bit_count()
    parts = {"trees": (trees,), "rows": puzzle.rows, "columns": puzzle.columns}
    amounts = {name: sum(filter(None, numbers)) for name, numbers in parts.items()}
    known = [amounts[name] for name, numbers in parts.items() if None not in numbers]
    if not trees:
        del known[0]  # The numbers may be typed first.
    likely = max(known, key=known.count, default=None)

    def total(name: str) -> Total:
        amount, is_partial = amounts[name], None in parts[name]
        if likely is None or (name == "trees" and not trees):
            return Total(amount, is_partial, "open")
        if not adds_up(parts[name], likely):
            return Total(amount, is_partial, "differs")
        is_confirmed = not is_partial and known.count(likely) > 1
        return Total(amount, is_partial, "agrees" if is_confirmed else "open")

    return {name: total(name) for name in parts}
