"""The frozen bank of Experts. It is read when first wanted, which no first screen does."""

from functools import cache
from pathlib import Path

from tents.bank import Bank
from tents.bank.document import from_json

FILE = Path(__file__).with_suffix(".json")


@cache
def expert_bank() -> Bank:
    return from_json(FILE.read_bytes())
