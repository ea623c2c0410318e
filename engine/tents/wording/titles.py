"""The techniques' English titles and their levels, by id."""

from tents.technique_table import HINT_ORDER, REVEAL, TECHNIQUES

TITLES = {it: TECHNIQUES[it].name for it in (*HINT_ORDER, REVEAL)}
LEVEL_OF = {it: TECHNIQUES[it].level for it in TITLES}
