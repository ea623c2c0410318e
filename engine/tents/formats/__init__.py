"""Puzzles as text. `reader.read` takes any form; each other module knows one of them."""
