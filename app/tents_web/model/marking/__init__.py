"""Marking a board: marks, moves, undo and pencil. Every screen that takes marks builds on it."""
