"""Tents (Tents and Trees): read, solve, explain and generate puzzles."""

from tents.puzzle import Position, Puzzle, PuzzleError

__all__ = ["Position", "Puzzle", "PuzzleError"]
