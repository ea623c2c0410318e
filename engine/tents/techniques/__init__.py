"""The deductions, without words. docs/techniques.md describes each one."""

from tents.techniques.board import Board
from tents.techniques.fixpoint import LEVELS, advance, settle, supposing
from tents.techniques.grading import Grade, grade

__all__ = ["LEVELS", "Board", "Grade", "advance", "grade", "settle", "supposing"]
