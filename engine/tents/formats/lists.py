"""The lists of numbers round a block of cells: which is the rows, and which the columns."""

import re
from itertools import pairwise
from typing import NamedTuple

from tents.formats.limits import quoted, whole_number
from tents.formats.lines import NUMBER, TextLine, unpunctuated
from tents.language import N_, _
from tents.plain import MISSING
from tents.puzzle import Numbers, Position, PuzzleError

_LABELS = {
    "row": r"rows?|rij(?:en)?|zeilen?|reihen?|(?<!en )lignes?|filas?|^r(?= ?$)",
    "column": r"col(?:umna?|onne)?s?|kolom(?:men)?|spalten?|^c(?= ?$)",
}
_LABEL = r"(?i:(?<![a-z])(?:{})(?:sum|count|clue|hint|num|total|tent|zahl|(?-i:(?![a-z]))))"
"""A whole word, or the first of a name such as `rowCounts`: "collection" is no label."""
_LABELLED = re.compile(r"([^\d?]*+)((?:[0-9]{1,2}|\?)(?: (?:[0-9]{1,2}|\?))+|[0-9]{4,})([^\d?]*)")
_SEARCH_STEPS = 500
"""Far more than a published puzzle needs, either way round."""


class NumberList(NamedTuple):
    line: TextLine
    axis: str = ""
    """What its label says that it counts, if it has one."""

    def numbers(self, *lengths: int) -> Numbers:
        """They may be run together, if that makes one of these lengths."""
        words = self.line.text.split()
        if len(words) == 1 and len(words[0]) in lengths:
            words = list(words[0])
        return tuple(number_in(word, self.line) for word in words)


def number_in(word: str, line: TextLine) -> int | None:
    if word == MISSING:
        return None
    if not re.fullmatch(NUMBER, word):
        raise line.error(
            N_("Line {line}: a number belongs here, or ? if it is missing, not {text}."),
            text=quoted(word),
        )
    # Translators: The subject of "… is too large for any board".
    return whole_number(word, _("A number on line {line}", line=line.at))


def is_list(text: str) -> bool:
    """Whether it is numbers, if perhaps with a slip or a corner symbol among them."""
    kinds = "".join("n" if re.fullmatch(f"{NUMBER}++", word) else "-" for word in text.split())
    return kinds == "n" or ("nn" in kinds and kinds.count("n") >= kinds.count("-"))


def _axis_named(text: str, most_words: int) -> str:
    """`row` or `column`, if these are the few words of a label in any of our languages."""
    named = [axis for axis, words in _LABELS.items() if re.search(_LABEL.format(words), text)]
    return named[0] if len(named) == 1 and len(text.split()) <= most_words else ""


def labelled(line: TextLine, has_colon: bool) -> NumberList | None:
    """The list in a line such as `rows: 2 0 1`. Other words need a colon to be its label."""
    if not (match := _LABELLED.fullmatch(line.text)):
        return None
    axis = _axis_named(match[1] + match[3], most_words=8 if has_colon else 5)
    if axis or (has_colon and match[2].count(" ") > 2 and not match[3]):
        return NumberList(TextLine(line.at, match[2]), axis)
    return None


def labels_above(lines: list[TextLine], lists: set[int]) -> dict[int, str]:
    """What the label on the line before says of each list. `lists` are their line numbers.

    If some label has no list after it, they may all stand under their lists, and none is trusted.
    """
    axes = {
        after.at: _axis_named(unpunctuated(text), most_words=8 if ":" in text else 3)
        for (_at, text), after in pairwise([*lines, TextLine(-1, "")])
        if not re.search(r"\d", text)
    }
    return axes if all(at in lists for at in axes if axes[at]) else {}


def ways_round(lists: list[NumberList], width: int, height: int) -> list[tuple[Numbers, Numbers]]:
    """Each way to take two lists as (rows, columns) that their labels and lengths allow."""
    first, second = lists
    ways = [
        (rows.numbers(width, height), columns.numbers(width, height))
        for rows, columns in ((first, second), (second, first))
        if rows.axis != "column" and columns.axis != "row"
    ]
    if fitting := [way for way in ways if tuple(map(len, way)) == (height, width)]:
        return fitting
    raise PuzzleError(
        _(
            "The numbers on lines {first} and {second} do not fit the board, which needs {height} "
            "for its rows and {width} for its columns. Write ? for any that is missing.",
            first=first.line.at,
            second=second.line.at,
            height=height,
            width=width,
        )
    )


def solvable_one(readings: set[Position]) -> Position:
    """The only reading, or the only one that has a solution."""
    if len(readings) == 1:
        return next(iter(readings))
    verdicts = {reading: _has_solution(reading) for reading in readings}
    possible = [reading for reading in readings if verdicts[reading] is not False]
    if len(possible) == 1 and verdicts[possible[0]]:
        return possible[0]
    if not possible:
        problem = _("Either list could be the rows, and the puzzle has no solution either way.")
    elif all(verdicts[reading] for reading in possible):
        problem = _("Either list could be the rows, and the puzzle has a solution both ways.")
    else:
        problem = _("Either list could be the rows, and a quick search could not tell which.")
    advice = _("Label them: write “rows:” before one and “columns:” before the other.")
    raise PuzzleError(f"{problem} {advice}")


def _has_solution(reading: Position) -> bool | None:
    from tents.search import solutions_within  # No other input needs the search.

    found = solutions_within(Position(reading.puzzle), _SEARCH_STEPS)
    return None if found is None else bool(found)
