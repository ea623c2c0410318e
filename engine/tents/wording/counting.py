"""The sentences of the counting techniques: where to look, why, and then the move."""

from __future__ import annotations

from collections.abc import Iterator

from tents.language import _, ngettext
from tents.techniques.finding import Finding
from tents.wording.basic import focus_of
from tents.wording.conclusions import always_touched, blocks_two, the_move
from tents.wording.names import Namer


def _missing_number(finding: Finding, name: Namer) -> Iterator[str]:
    (line, *others), trees = finding.subject, finding.position.trees.bit_count()
    figures = {"taken": trees - finding.tent_count, "left": finding.tent_count}
    if not others:
        yield _("Look at {line}, and count all the trees.", line=name.lines(line))
        if line.axis == "row":
            # Translators: {taken} and {left} are numbers of tents, here and in the next three.
            rest = _(
                "The other rows take {taken}, leaving {left} for {line}.",
                **figures,
                line=name.lines(line),
            )
        else:
            rest = _(
                "The other columns take {taken}, leaving {left} for {line}.",
                **figures,
                line=name.lines(line),
            )
    elif line.axis == "row":
        yield _("Look at the rows with no number, and count all the trees.")
        rest = _("The numbered and finished rows take {taken}, leaving {left}.", **figures)
    else:
        yield _("Look at the columns with no number, and count all the trees.")
        rest = _("The numbered and finished columns take {taken}, leaving {left}.", **figures)
    total = ngettext("{count} tree means {count} tent.", "{count} trees mean {count} tents.", trees)
    yield f"{total} {rest}"
    yield from _outcome(finding)


def _trees_and_lines(finding: Finding, name: Namer) -> Iterator[str]:
    """Trees counted against a line or a band: confined to it, or all that can reach it."""
    yield _(
        "Look at {lines} and the trees that can camp there.", lines=name.lines(*finding.subject)
    )
    lines = name.subject(*finding.subject)
    if finding.outcome:
        yield _confined(finding, lines)
        yield from _outcome(finding)
    else:
        yield _in_reach(finding, lines)
        # Translators: said of the trees just counted. To camp is to have one's tent.
        yield ngettext("It must camp there.", "Each must camp there.", finding.tent_count)
        yield the_move(finding)


def _confined(finding: Finding, lines: str) -> str:
    count = finding.tent_count
    match finding.counts, len(finding.subject):
        case "needed", 1:
            return ngettext(
                "{line} still needs {count} tent, and {count} tree has no spot elsewhere.",
                "{line} still needs {count} tents, and {count} trees have no spot elsewhere.",
                count,
                line=lines,
            )
        case "needed", _:
            # Translators: {lines} is "Rows 2 and 3" or "Columns 2 to 5".
            return ngettext(
                "{lines} still need {count} tent, and {count} tree has no spot elsewhere.",
                "{lines} still need {count} tents, and {count} trees have no spot elsewhere.",
                count,
                lines=lines,
            )
        case "all", 1:
            return ngettext(
                "{line} takes {count} tent in all, and {count} tree must camp there.",
                "{line} takes {count} tents in all, and {count} trees must camp there.",
                count,
                line=lines,
            )
        case "all", _:
            return ngettext(
                "{lines} take {count} tent in all, and {count} tree must camp there.",
                "{lines} take {count} tents in all, and {count} trees must camp there.",
                count,
                lines=lines,
            )
        case _, 1:
            return ngettext(
                "{line} can hold only {count} tent, and {count} tree must camp there.",
                "{line} can hold only {count} tents, and {count} trees must camp there.",
                count,
                line=lines,
            )
        case _:
            return ngettext(
                "{lines} can hold only {count} tent, and {count} tree must camp there.",
                "{lines} can hold only {count} tents, and {count} trees must camp there.",
                count,
                lines=lines,
            )


def _in_reach(finding: Finding, lines: str) -> str:
    count = finding.tent_count
    match finding.counts, len(finding.subject):
        case "needed", 1:
            return ngettext(
                "{line} still needs {count} tent, and only {count} tree can supply it.",
                "{line} still needs {count} tents, and only {count} trees can supply it.",
                count,
                line=lines,
            )
        case "needed", _:
            return ngettext(
                "{lines} still need {count} tent, with only {count} tree in reach.",
                "{lines} still need {count} tents, with only {count} trees in reach.",
                count,
                lines=lines,
            )
        case _, 1:
            return ngettext(
                "{line} takes {count} tent in all, and only {count} tree can supply it.",
                "{line} takes {count} tents in all, and only {count} trees can supply it.",
                count,
                line=lines,
            )
        case _:
            return ngettext(
                "{lines} total {count} tent, with only {count} tree in reach.",
                "{lines} total {count} tents, with only {count} trees in reach.",
                count,
                lines=lines,
            )


def _shared_tree(finding: Finding, name: Namer) -> Iterator[str]:
    yield _("Look at {line} and the trees in it.", line=name.lines(*finding.subject))
    yield ngettext(
        "{line} still needs {count} tent. Just {count} fits, as some cells share one tree.",
        "{line} still needs {count} tents. Just {count} fit, as some cells share one tree.",
        finding.tent_count,
        line=name.subject(*finding.subject),
    )
    yield the_move(finding) if finding.tents else always_touched(finding)


def _line_pair(finding: Finding, name: Namer) -> Iterator[str]:
    yield _("Look at {lines} together.", lines=name.lines(*finding.subject))
    yield ngettext(
        "{lines} still need {count} tent. Just {count} fits: one per 2×2 block.",
        "{lines} still need {count} tents. Just {count} fit: one per 2×2 block.",
        finding.tent_count,
        lines=name.subject(*finding.subject),
    )
    yield the_move(finding) if finding.tents else always_touched(finding)


def _tree_group(finding: Finding, name: Namer) -> Iterator[str]:
    _trees, spots, *rivals = finding.areas
    yield _("Look at the tree at {cell} and the trees near it.", cell=name.cell(focus_of(finding)))
    # Translators: {count} and {spots} are 2 or more, and one of the trees stands at {cell}.
    yield ngettext(
        "{count} tree near {cell} has {spots} spots.",
        "{count} trees near {cell} share {spots} spots.",
        finding.tent_count,
        cell=name.cell(focus_of(finding)),
        spots=spots.cells.bit_count(),
    )
    if finding.grass:
        yield blocks_two(finding)
    else:
        # Translators: two of the spots touch, so only one of those can hold a tent.
        yield _("Two touch, leaving none spare.") if rivals else _("Every spot is needed.")
        yield the_move(finding)


def _outcome(finding: Finding) -> Iterator[str]:
    match finding.outcome:
        case "touched":
            yield always_touched(finding)
            return
        case "fits":
            # Translators: there is room for that many tents, and no more.
            yield _("That just fits.")
        case "full":
            # Translators: no more tents.
            yield _("No more are needed.")
        case "unclaimed":
            # Translators: no other tree can have its tent there.
            yield _("Other trees get none.")
    yield the_move(finding)


SENTENCES = {
    "missing-number": _missing_number,
    "tree-in-line": _trees_and_lines,
    "trees-in-reach": _trees_and_lines,
    "shared-tree": _shared_tree,
    "tree-group": _tree_group,
    "line-pair": _line_pair,
    "line-band": _trees_and_lines,
}
