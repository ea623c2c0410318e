"""A bank as the text of puzzles.json."""

from __future__ import annotations

import json
from collections.abc import Iterable

from tents.bank import BANK_LEVELS, FORMAT, SHELVES, SIZES, Bank, Shelf
from tents.puzzle import PuzzleError


def shelved(puzzles: Iterable[tuple[Shelf, str]]) -> Bank:
    bank: Bank = {str(size): {level: [] for level in BANK_LEVELS} for size in SIZES}
    for shelf, code in puzzles:
        shelf.codes(bank).append(code)
    return bank


def to_json(bank: Bank) -> str:
    return json.dumps({"format": FORMAT, "bank": bank}, indent=1) + "\n"


def from_json(text: str | bytes) -> Bank:
    """The bank in a document of the right shape. Its puzzles are not looked at."""
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise PuzzleError(f"This is not a bank, because it is not JSON: {error}.") from error
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise PuzzleError(f'This is not a bank, because it does not say "format": {FORMAT}.')
    bank = shelved((shelf, code) for shelf in SHELVES for code in _codes(document, shelf))
    if bank != document["bank"]:
        raise PuzzleError("The bank has a size or a level that the game does not know.")
    return bank


def _codes(document: dict[str, Bank], shelf: Shelf) -> list[str]:
    try:
        codes = shelf.codes(document["bank"])
    except (KeyError, TypeError) as error:
        raise PuzzleError(f"The bank has no {shelf} puzzles.") from error
    if not isinstance(codes, list) or not all(isinstance(code, str) for code in codes):
        raise PuzzleError(f"The bank’s {shelf} puzzles are not a list of puzzle codes.")
    return codes
