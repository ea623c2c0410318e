"""The ids of the direct techniques, in the order of the hints."""

from tents.technique_table import HINT_ORDER, WHAT_IF

FINDERS = tuple(it for it in HINT_ORDER if it != WHAT_IF)
