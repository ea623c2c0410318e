"""The sentences that end the steps of several techniques. A board outlines a step's move."""

from __future__ import annotations

from tents.language import ngettext
from tents.techniques.finding import Finding


def the_move(finding: Finding) -> str:
    if tents := finding.tents.bit_count():
        return ngettext(
            "So the outlined cell is a tent.", "So the outlined cells are tents.", tents
        )
    grass = finding.grass.bit_count()
    return ngettext("So the outlined cell is grass.", "So the outlined cells are grass.", grass)


def always_touched(finding: Finding) -> str:
    # Translators: a layout is one way to place the tents that were just counted.
    return ngettext(
        "Every layout touches the outlined cell, so it is grass.",
        "Every layout touches the outlined cells, so they are grass.",
        finding.grass.bit_count(),
    )


def blocks_one(finding: Finding) -> str:
    # Translators: it would take away the room for one of the tents just counted.
    return ngettext(
        "A tent in the outlined cell would block one: it is grass.",
        "A tent in any outlined cell would block one: each is grass.",
        finding.grass.bit_count(),
    )


def blocks_two(finding: Finding) -> str:
    # Translators: it would take away two of the places just counted.
    return ngettext(
        "A tent in the outlined cell would block two: it is grass.",
        "A tent in any outlined cell would block two: each is grass.",
        finding.grass.bit_count(),
    )
