"""A fault as a sentence."""

from __future__ import annotations

from tents.language import _, ngettext
from tents.rules import (
    CrowdedTrees,
    Fault,
    LineOver,
    LineShort,
    LoneTent,
    SharedTree,
    TouchingTents,
)
from tents.wording.names import Namer


def describe(fault: Fault, name: Namer | None = None) -> str:
    name = name or Namer()
    match fault:
        case LoneTent(tent):
            return _("The tent at {cell} has no tree beside it.", cell=name.cell(tent))
        case TouchingTents(first, second):
            return _(
                "The tents at {first} and {second} touch.",
                first=name.cell(first),
                second=name.cell(second),
            )
        case SharedTree(tents, trees) if len(tents) == 2:
            return _(
                "The tents at {first} and {second} must share one tree.",
                first=name.cell(min(tents)),
                second=name.cell(max(tents)),
            )
        case SharedTree(tents, trees):
            # Translators: {tents} is 3 or more.
            return ngettext(
                "The {tents} tents starting at {cell} have only {count} tree to share.",
                "The {tents} tents starting at {cell} have only {count} trees to share.",
                len(trees),
                tents=len(tents),
                cell=name.cell(min(tents)),
            )
        case CrowdedTrees(trees, spots) if not spots:
            # Translators: a spot is a cell where a tree's tent could stand.
            return _(
                "The tree at {cell} has no spot left for its tent.", cell=name.cell(min(trees))
            )
        case CrowdedTrees(trees, spots) if len(trees) == 2:
            return _(
                "The trees at {first} and {second} must share one spot.",
                first=name.cell(min(trees)),
                second=name.cell(max(trees)),
            )
        case CrowdedTrees(trees, spots):
            # Translators: {trees} is 3 or more.
            return ngettext(
                "The {trees} trees starting at {cell} have only {count} spot between them.",
                "The {trees} trees starting at {cell} have only {count} spots between them.",
                len(spots),
                trees=len(trees),
                cell=name.cell(min(trees)),
            )
        case LineOver(line, number, placed):
            # Translators: {line} is "Row 3" or "Column 3", wherever it opens a sentence.
            return ngettext(
                "{line} has {count} tent, but its number is {number}.",
                "{line} has {count} tents, but its number is {number}.",
                placed,
                line=name.subject(line),
                number=number,
            )
        case LineShort(line, number, placed, 0):
            return ngettext(
                "{line} still needs {count} tent, but has no room left.",
                "{line} still needs {count} tents, but has no room left.",
                number - placed,
                line=name.subject(line),
            )
        case LineShort(line, number, placed, room):
            return ngettext(
                "{line} still needs {count} tent, but has room for only {room}.",
                "{line} still needs {count} tents, but has room for only {room}.",
                number - placed,
                line=name.subject(line),
                room=room,
            )
