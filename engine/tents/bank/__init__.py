"""The shape of the two banks of ready-made puzzles: the main one, and the Experts.

The page imports this as it starts, so the work is in `making`, `checking` and `document`.
"""

from typing import NamedTuple

Bank = dict[str, dict[str, list[str]]]
"""Puzzle codes by side and then level: the "bank" member of puzzles.json."""

FORMAT = 1
SIZES = (6, 8, 10, 12)
BANK_LEVELS = ("easy", "medium", "hard")
PER_LEVEL = 120
EXPERT_SIZES = (8, 10, 12, 15, 20)


class Category(NamedTuple):
    """The puzzles of one size and level."""

    size: int
    level: str

    def __str__(self) -> str:
        return f"{self.size}×{self.size} {self.level}"

    def codes(self, bank: Bank) -> list[str]:
        return bank[str(self.size)][self.level]


Plan = dict[Category, int]
"""How many puzzles a bank has in each category."""

BANK_PLAN: Plan = {Category(size, level): PER_LEVEL for size in SIZES for level in BANK_LEVELS}
EXPERT_PLAN: Plan = {Category(size, "expert"): 120 if size <= 12 else 60 for size in EXPERT_SIZES}
